import { attributeNamed, DIE, INITIALS, skillNamed } from "../trait-names.ts";
import { openBrackets, splitOutside, unbracket, wordCount } from "../words.ts";
import { type Kind, labelNamed, numberNamed, numberWords, sectionWords } from "./labels.ts";
import type { Line } from "./lines.ts";

/** A line, and the section that it opens if it opens one. */
export interface Marked extends Line {
  readonly kind?: Kind;
  /** What follows the label. */
  readonly value?: string;
}

const START = String.raw`(?<![\p{L}\d])`;
const END = String.raw`(?!\p{L})`;
const MAIN = sectionWords("attributes", "skills", "edges", "hindrances", "gear", "weapons", "abilities", "powers");
const CORE = numberWords("pace", "parry", "toughness");

const LABEL = new RegExp(
  String.raw`^(${sectionWords()})${END}(?: ?(\([^()]{0,60}\)))? ?(:{1,2}|=|\.(?= )|-(?= |$))? ?`,
  "iu",
);
const RUN_IN = /^(Edges?|Hindrances?|Gear|Skills|Attributes|Powers)(?=\p{Lu})/u;
const NUMBER = new RegExp(
  String.raw`^(${numberWords()})${END}(?: ?\([^()]{0,20}\))?(?: ?[:=] ?(?:$|-|[+dw]?\d|\p{L}+ \([+-]?\d)|$| ?[+-]?[dw]?\d)`,
  "iu",
);
export const TWO_NUMBERS = new RegExp(String.raw`(?:${START}(?:${CORE}):? ?\d.{0,40}?){2}`, "iu");
const FIRST_TRAIT = new RegExp(String.raw`^(?:([^\d,;]{2,50}?)[ :=(]{0,3}${DIE}|${DIE} (\p{L}+))`, "iu");
const CUT = new RegExp(
  String.raw` ?• ?|(?<=[.,;)|\d] ?)[ |](?=(?:${MAIN}|attacks|armou?r|languages?|notes|race|rank) ?:)| (?=(?:attributes|skills|edges|hindrances|gear|special abilities|rank|race) ?:)(?<!(?:raise|military|core|other|derived|combat|leadership|&|and) )| (?=(?:${CORE}|charisma):? ?[-+\d].{0,30}?(?:${CORE}):? ?\d)(?<!(?:${CORE}|charisma):? ?[-+\d].{0,30})`,
  "giu",
);
const UNLABELLED = new RegExp(
  String.raw` (?=ag\p{L}*:? d\d+[,;]? sm)(?<=^[^\d]{2,80}(?:\d{1,3}\)?[:.)-]|[:.)-]) )(?<!^(?:${sectionWords("attributes")}) ?[:-] )|(?<=\d\)?[,;.]?) (?=(?:skills|edges|hindrances|gear|special abilities) )`,
  "giu",
);

/** The sections whose entries may be named like a label: an ability "Toughness", a power "Armor". */
const LISTS: readonly (Kind | undefined)[] = [
  "abilities",
  "powers",
  "edges",
  "hindrances",
  "gear",
  "weapons",
  "attacks",
  "notes",
  "overruled",
];
const FREE_TEXT: readonly (Kind | undefined)[] = ["notes", "overruled", "remark"];
const startsBlock = (text: string): boolean => /^attributes:.*d\d.*d\d/i.test(text);
const ALWAYS: readonly Kind[] = ["attributes", "skills", "edges", "hindrances", "gear", "abilities", "powers", "notes"];

/** A paragraph that holds several sections or bullets, as a line for each. */
function unrun(line: Line): Line[] {
  if (line.whole) return [line];
  const pieces = splitOutside(line.text, CUT).flatMap((piece) => splitOutside(piece, UNLABELLED));
  if (pieces.length < 2) return [line];
  let from = 0;
  return pieces.map((text, index) => {
    const at = line.text.indexOf(text, from);
    const bulleted = line.text.slice(from, at).includes("•");
    from = at + text.length;
    return index === 0 ? { ...line, text, leads: true } : { text, gap: 0, bullet: bulleted ? "·" : undefined };
  });
}

/** Attributes or skills, if a line starts with one and its die. */
export function traitKind(text: string): "attributes" | "skills" | undefined {
  if (INITIALS.test(text)) return "attributes";
  const found = FIRST_TRAIT.exec(text);
  const name = found?.[1] ?? found?.[8];
  if (name === undefined) return undefined;
  const { words } = unbracket(name.replace(/:.*/, ""));
  if (attributeNamed(words)) return /^str\w*[+-]/i.test(text) ? undefined : "attributes";
  return skillNamed(words) ? "skills" : undefined;
}

function labelOf({ text, heading }: Line): Pick<Marked, "kind" | "value"> | undefined {
  const [found, label = "", bracket = "", colon] = LABEL.exec(text) ?? RUN_IN.exec(text) ?? [];
  const kind = labelNamed(label);
  if (found === undefined || !kind) return undefined;
  const value = text.slice(found.length);
  const listed =
    ALWAYS.includes(kind) &&
    (RUN_IN.test(text) || /s$|^gear$/i.test(label)) &&
    !/^(?:specials|stats|traits|notes|items|miracles)/i.test(label);
  const traits = kind === "attributes" || kind === "skills";
  if (colon === "." && !ALWAYS.includes(kind)) return undefined;
  if (colon && traits && !/[dw]\d/i.test(value))
    return {
      kind,
      value: `${bracket} ${value.replace(/(?<=\p{L}\)?:? )(?=(?:4|6|8|10|12)(?:$|[,;. +-]))/gu, "d")}`.trim(),
    };
  if (colon || (!value && kind !== "kind" && !(kind === "name" && bracket)))
    return { kind, value: `${bracket} ${value}`.trim() };
  if (traits && heading && !/\d/.test(value)) return { kind, value: "" };
  if (
    RUN_IN.test(text) ||
    (traits
      ? traitKind(value) || /^all d\d/i.test(value)
      : listed && !heading && /^\p{Lu}/u.test(label) && !/^(?:of|are|and|is|in|the|that)\b/i.test(value))
  )
    return { kind, value };
  return undefined;
}

/** A section on one line, in the midst of a list of abilities, does not end that list. */
export const isAmongAbilities = ({ kind, value, bullet }: Marked, section: Marked | undefined): boolean =>
  section?.kind === "abilities" &&
  Boolean(value) &&
  (kind === "powers" || (bullet !== undefined && bullet !== section.bullet));

/** Finds the lines that open a section, by their label or, if they have none, by what they hold. */
export function markLines(lines: readonly Line[]): Marked[] {
  const seen = new Set<string>();
  let section: Marked | undefined;
  let depth = 0;

  function mark(line: Line): Marked {
    const { text } = line;
    if (
      line.bullet &&
      !section?.value &&
      FREE_TEXT.includes(section?.kind) &&
      line.bullet !== section?.bullet &&
      !startsBlock(text)
    )
      return line;
    if (
      section?.kind === "remark" &&
      /^advance/i.test(section.text) &&
      /^(?:edge|skill|attribute|hindrance):/i.test(text)
    )
      return line;
    const listing = LISTS.includes(section?.kind);
    const entry = listing && line.bullet !== undefined && line.bullet !== section?.bullet;
    const label = labelOf(line);
    const wrapped = depth > 0 && !line.bullet && !line.whole;

    const number = numberNamed(NUMBER.exec(text)?.[1] ?? "");
    if (number && !wrapped && !(label && !/^\d{1,2}\b[^:]*$/.test(label.value ?? ""))) {
      const alone = /^[^:]{2,20}: ?[+-]?\d+(?: ?\(\d+\))?$/.test(text);
      const named = number === "size" || number === "armor" || number === "other" || number === "runningDie";
      const isEntry = listing
        ? named
          ? entry || !alone
          : seen.has(number) || (entry && !alone)
        : number === "armor" && !alone;
      if ((TWO_NUMBERS.test(text) && !(entry && seen.has(number))) || !(isEntry || /^size [^:]{1,20}:/i.test(text)))
        return { ...line, kind: "numbers", value: text };
    }
    if (label?.kind) {
      const certain =
        ALWAYS.includes(label.kind) && !(entry && /^(?:special|power|edge|skill|traits|items|note)\b/i.test(text));
      const natural = label.kind === "armors" && section?.kind === "abilities" && /^\+?\d/.test(label.value ?? "");
      const nested = listing && !section?.value && /^desc:/i.test(text);
      const language =
        section?.kind === "skills" &&
        label.kind === "remark" &&
        /^language ?\(.*d\d|^language:? \p{L}+:? d\d+$/iu.test(text);
      const named = label.kind === "name" && line.gap > 0 && /^name/i.test(text);
      if (certain || named || !(entry || wrapped || natural || nested || language)) return { ...line, ...label };
    }
    const traits = wrapped ? undefined : traitKind(text);
    const fresh =
      traits === "attributes"
        ? !listing || /\d.{1,12} [dw]\d.{1,18} [dw]\d/i.test(text)
        : !listing || !seen.has("skills");
    if (traits && fresh && traits !== section?.kind && !(entry && wordCount(text) > 4 && traits === "skills"))
      return { ...line, kind: traits, value: text };
    return line;
  }

  return lines.flatMap(unrun).map((line, index, all) => {
    // A bracket that was never closed ends with its paragraph.
    if (line.gap > (all[index - 1]?.gap ?? 0)) depth = 0;
    const marked = mark(line);
    depth = openBrackets(line.text, marked.kind || line.bullet || line.text.length > 200 ? 0 : depth);
    if (!marked.kind) {
      if (line.heading && !line.bullet && section?.value) section = undefined;
      return marked;
    }
    if (!isAmongAbilities(marked, section)) section = marked;
    if (marked.kind === "attributes") seen.clear();
    seen.add(marked.kind);
    if (marked.kind === "numbers")
      for (const word of line.text.split(/[^\p{L}]+/u, 40)) seen.add(numberNamed(word) ?? "");
    return marked;
  });
}
