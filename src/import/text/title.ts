import { RANKS } from "../../systems/swade/sheet.ts";
import { trimmed, unbracket, wordCount } from "../words.ts";
import type { Marked } from "./marks.ts";

const WILD = "(?:wild ?card|wc|comodín|carta selvagem)";
const MARK = new RegExp(
  String.raw`[([{] ?(${WILD}|extras?|w) ?[)\]}]|(?:^|[-,:;|] )(${WILD}|extras?)(?=$|[.,;:]| [-(|])|^(${WILD}) | (${WILD})$`,
  "i",
);
const SYMBOL = /^(?:[★☆✪✦♠♣♦♥☠†⚔🃏•]\ufe0f? ?|[WwCS] (?=\p{Lu}))| ?[★☆✪✦♠♣♦♥☠†🃏]\ufe0f?(?=$| [([])/gu;
const NUMBERING = /^(?:\d{1,3}(?:\.\d{1,3}){1,5}\.?|#?\d{1,4}[.):]) /;
const DESCRIBES = new RegExp(
  String.raw`^(?:${RANKS.join("|")})(?:$|,| (?:male|female|rank|human|construct|android|elf|dwarf)\b)|\byears? old\b|^(?:tiny|small|medium|large|huge) (?:humanoid|beast|undead)`,
  "i",
);
const MARKED_SUBTITLE = new RegExp(`^(?:${WILD}|extra) ?[,;|·]`, "i");
/** The whole of an entry that has no numbers of its own: "As Zombie, but with Fighting d10". */
const VARIANT = /^(?:as|same as|like|use|treat as) .{2,60}\b(?:but|except|with)\b.{0,60}\d/i;
const DOCUMENT =
  /\b(?:bestiary|appendix|(?:chapter|session|page|encounter) \d+|notes|stat ?blocks?|npcs|characters|monsters|enemies|foes|allies|encounters|campaign$|savage worlds|swade|export(?:ed)?|(?:character|player) sheet)\b/i;

const SECTION =
  /^(?:(?:game |combat |base )?stat(?:istic)?s|overview|summary|details|history|lore|ecology|behaviou?r|combat|profile|introduction|roleplaying|in play|contents)$/i;
/** A bracket after a name that holds a role or a count, and no part of the name. */
const ROLE = new RegExp(
  String.raw` ?\((?:[x×]? ?\d+|[^()]{0,60}\b(?:${RANKS.join("|")}|${WILD}|extras?)\b[^()]{0,60})\)(?=$|[ :,;.])`,
  "i",
);

/** Whether words mark a Wild Card or an Extra. */
export function wildCardIn(text: string): boolean | undefined {
  const mark = MARK.exec(text)?.slice(1).find(Boolean);
  return mark === undefined ? undefined : !/^extra/i.test(mark);
}

/** A line that says only "Wild Card" or "Extra". */
export const isMark = (text: string): boolean =>
  text.length < 30 && wildCardIn(text) !== undefined && !trimmed(text.replace(MARK, ""));

export interface Title {
  readonly name: string;
  readonly wildCard: boolean | undefined;
  /** What follows the name, such as a role. */
  readonly rest: string;
}

export function readTitle(text: string): Title {
  const unnumbered = text.replace(NUMBERING, "");
  const bare = unnumbered.replace(SYMBOL, "");
  const role = ROLE.exec(bare.replace(/\((?:wild ?card|wc|extras?)\)/i, " "))?.[0] ?? "";
  const wildCard = wildCardIn(bare) ?? wildCardIn(role.trim().slice(1, -1)) ?? (bare === unnumbered ? undefined : true);
  const unmarked = trimmed(
    bare
      .replace(role, "")
      .replace(MARK, (mark) => (/^[-,:;|] /.test(mark) ? " - " : " "))
      .replace(/ {2,}/g, " "),
  );
  const cut =
    /(?: -| \||[,;:]) (?![^(]{0,200}\))(?!(?:jr|sr|giant|large|small|greater|lesser|young|adult)\.?$)|(?<=\p{L}{5})\. /iu.exec(
      unmarked,
    );
  // "Spider, Giant" is how bestiaries file things.
  const end = /^\S+, \S+$/.test(unmarked) ? null : cut;
  const name = trimmed(unmarked.slice(0, end?.index));
  const rest = [role.trim().slice(1, -1), end && trimmed(unmarked.slice(end.index + end[0].length))]
    .filter(Boolean)
    .join("; ");
  return { name, wildCard, rest };
}

/** How much a line looks like a name; 0 if it cannot be one. */
function likeness(line: Marked, before: Marked | undefined): number {
  const { text, heading, kind, gap } = line;
  if (kind || line.whole || line.bullet === "·" || isMark(text)) return 0;
  const { name, wildCard, rest } = readTitle(text.slice(0, 300));
  const { words } = unbracket(name);
  if (!/[\p{L}\ue000]/u.test(words) || wordCount(words) > 8 || name.length > 120 || DESCRIBES.test(text)) return 0;
  if (!heading && gap === 0 && /[,+]$/.test(before?.text ?? "")) return 0;
  if (wildCard !== undefined) return MARKED_SUBTITLE.test(text) || DESCRIBES.test(name) ? 3 : 5;
  if (DOCUMENT.test(name) || SECTION.test(words) || /^title:/i.test(text)) return 0;
  if (line.leads && wordCount(words) <= 4 && (gap > 0 || !before)) return 4;
  if (heading) return /[.!?]$/.test(text) && wordCount(text) > 4 ? 1 : 4;
  if (/^[^:]{1,40}: /.test(text)) return before ? 0 : /^[^:]*\p{Lu}/u.test(text) ? 1 : 0;
  if (/\bd\d|[+-]\d/i.test(words) || (/^["“„]/.test(text) && /["”]$/.test(text))) return 0;
  if (/[.!?,]["”)]?$/.test(text) && wordCount(text) > 1) return rest && wordCount(name) < 4 && !before ? 1 : 0;
  if (wordCount(rest) > 8 || text.endsWith(".")) return 2;
  const plain = words
    .split(" ")
    .filter((word) => /^\p{Ll}{3}/u.test(word) && !/^(?:the|and|von|van|der|del)$/.test(word)).length;
  return plain > 2 || (plain > 0 && /^\p{Ll}/u.test(words)) ? 2 : plain > 0 ? 3 : 4;
}

/** The likeliest name among the lines above a block. `before` is the last line of the character above, if any. */
export function titleIn(head: readonly Marked[], before: Marked | undefined): Marked | undefined {
  let [best, most, at]: [Marked | undefined, number, number] = [undefined, 1, -2];
  // A heading as deep as "Attributes" is another section of the same page, unless there is nothing better.
  const sectionLevel = head.findLast(({ kind }) => kind === "attributes")?.level ?? Number.POSITIVE_INFINITY;
  head.forEach((line, index) => {
    const score = Math.min(likeness(line, head[index - 1] ?? before), (line.level ?? 0) >= sectionLevel ? 3 : 5);
    // Of two lines together that are set off from what is above, the first is the name and the second its subtitle.
    const subtitle =
      best &&
      at === index - 1 &&
      most > 1 &&
      !line.heading &&
      line.gap === 0 &&
      (!before || best.gap > 0 || best.heading);
    if (VARIANT.test(line.text) && head[index + 1]?.gap) most = Math.min(most, 3);
    else if (score >= most && !(subtitle && score < 5)) [best, most, at] = [line, score, index];
  });
  return best;
}
