import { dieIn, skillNamed } from "../trait-names.ts";
import { isNothing, openBrackets, unbracket, wordCount } from "../words.ts";
import type { Block } from "./blocks.ts";
import type { Kind } from "./labels.ts";
import { isAmongAbilities, type Marked, traitKind } from "./marks.ts";
import { isMark } from "./title.ts";

/** A list on one line, or one entry of a list, with its wrapped lines joined. */
export interface Field {
  readonly kind: Kind | "prose";
  text: string;
  /** It had a line or a bullet to itself, so it may be "Name: what it does". */
  readonly entry?: boolean;
}

const LISTS: readonly Kind[] = [
  "edges",
  "hindrances",
  "gear",
  "weapons",
  "attacks",
  "armors",
  "abilities",
  "powers",
  "notes",
  "overruled",
];
const FURNITURE =
  /^(?:(?:page|p\.) ?\d{1,3}\b.*|\d{1,3}(?: ?\|.*)?|.{0,40}\| ?\d{1,3}|chapter \w+\b.{0,40}|\d{1,2}(?:\.\d{1,2})*\. [^\d:.,]{3,40}|(?:\d+ )?savage worlds.{0,30})$/i;
/** Past this many characters, a field has run on into something else. */
const LONGEST = 4000;
const STATTED = /^[^():]{2,40}\((?:str ?\+|range|damage|\d+\/\d+\/|\dd\d|\+\d)/i;
const AWAITS = /(?:[,;:+/&-]|\b(?:and|or|of|the|an?|to|with|in|at|by|for))$/i;

/** "Name: what it does". */
export const isHeaded = (text: string): boolean =>
  /^[^:.,;]{1,40}(?:\([^()]{0,60}\))? ?:(?: |$)/.test(text) &&
  wordCount(unbracket(text.slice(0, text.indexOf(":"))).words) <= 5;

const isSentence = (text: string): boolean =>
  /[.!?]["”]?$/.test(text) &&
  unbracket(text)
    .words.split(/[,;]/)
    .some((piece) => wordCount(piece.trim()) > 5);

function join(field: Field, text: string): void {
  const broken = /\p{L}-$/u.test(field.text.slice(-2));
  if (broken) field.text = /^\p{Ll}/u.test(text) ? field.text.slice(0, -1) + text : field.text + text;
  else field.text = `${field.text} ${text}`.trimStart();
}

/** Gathers a block's lines into its fields. What belongs to none is prose. */
export function fieldsOf({ lines, title }: Block): Field[] {
  const fields: Field[] = [];
  let section: Marked | undefined;
  let open: Field | undefined;
  let last: Marked | undefined;
  let [depth, bulleted, spacing, afterTraits] = [0, false, 0, false];

  const start = (kind: Field["kind"], text: string, entry?: boolean): void => {
    open = { kind, text, entry };
    fields.push(open);
    afterTraits ||= kind === "attributes";
    depth = 0;
  };
  const aside = (text: string): void => void fields.push({ kind: "prose", text });

  /** Puts a line without a label where it belongs. False if it is an interruption, such as a page's header. */
  function place(line: Marked): boolean {
    const { text, bullet, gap } = line;
    const kind = section?.kind;
    const tail = open?.text.slice(-40) ?? "";
    const unfinished = depth > 0 || (AWAITS.test(tail) && !/(?:^|[: ])-$/.test(tail));
    const near = gap <= spacing && !line.heading && !line.whole && !last?.whole;
    const shouted = /^[\p{Lu} ]{6,}$/u.test(text) && /\p{Ll}/u.test(tail);
    const awaitsNumber = open?.kind === "numbers" && /[\p{L}:]$/u.test(tail);
    if (
      isMark(text) ||
      (open && !bullet && !awaitsNumber && (FURNITURE.test(text) || (shouted && (unfinished || !/[.:]$/.test(tail)))))
    )
      return false;

    if (open && (kind === "attributes" || kind === "skills") && open.kind === kind) {
      const traits =
        dieIn(text) !== undefined &&
        (traitKind(text) !== undefined || !(isSentence(text) || /\b(?:at|is|are|the) d\d/i.test(text)) || unfinished) &&
        !/\bstr ?\+/i.test(text);
      if (
        traits ||
        skillNamed(text) ||
        /^\([^()]*\)[,;.]?$/.test(text) ||
        (near && wordCount(text) < 3 && !isHeaded(text) && !bullet)
      ) {
        join(open, bullet || line.whole || (/\d\)$/.test(tail) && !text.startsWith("(")) ? `, ${text}` : text);
        return true;
      }
      if (!open.text || unfinished) return false;
    }
    if (
      kind &&
      LISTS.includes(kind) &&
      (!section?.value || kind === "abilities") &&
      !isNothing(section?.value || "x")
    ) {
      const headed = isHeaded(text);
      const described = open?.entry && isHeaded(open.text);
      const short = wordCount(text) <= 3 && !/[.,]$/.test(text) && /[.!]$/.test(tail);
      const wraps =
        !headed && (depth > 0 || (unfinished && !tail.endsWith(":")) || (near && (bulleted || (described && !short))));
      if (/^desc:/i.test(text)) return false;
      if (open?.text && !bullet && wraps) join(open, text);
      else if (open && !open.text && open.entry) join(open, text);
      else if (open?.entry && !bullet && last?.heading && !line.heading && !headed) join(open, `: ${text}`);
      else if (bullet || headed || line.heading || !open?.text || (!isSentence(text) && (near || !bulleted)))
        start(kind, text, true);
      else start("prose", text);
      if (line.heading && gap > spacing && !headed && section?.heading && bulleted)
        [section, (open as Field & { kind: string }).kind] = [undefined, "prose"];
      bulleted ||= bullet !== undefined;
      return true;
    }

    const stats = /\bstr ?\+|^(?:armou?r|size|fear) ?[+-]?\d/i.test(text) && (isHeaded(text) || wordCount(text) < 5);
    if (
      afterTraits &&
      !unfinished &&
      open?.kind !== "gear" &&
      !isHeaded(text) &&
      STATTED.test(text) &&
      !isSentence(text)
    ) {
      start("gear", text);
      return true;
    }
    if (
      afterTraits &&
      (kind !== "remark" || section?.value) &&
      !(unfinished && !bullet) &&
      ((bullet && (bullet !== section?.bullet || stats)) || stats)
    ) {
      section = { ...line, kind: "abilities", value: "", bullet: undefined };
      bulleted = bullet !== undefined;
      start("abilities", text, true);
      return true;
    }
    const list = open && open.kind !== "prose" && open.kind !== "remark";
    const closed =
      list &&
      (/\.$/.test(tail) ||
        isNothing(tail || "x") ||
        isSentence(text) ||
        ["name", "ancestry", "rank", "kind"].includes(open?.kind ?? ""));
    if (open && !bullet && (depth > 0 || (!isHeaded(text) && (unfinished || !open.text || (near && !closed)))))
      join(open, last?.heading && !list ? `- ${text}` : text);
    else start("prose", text);
    return true;
  }

  for (const [index, line] of lines.entries()) {
    // Where every line is followed by a blank one, a blank line parts nothing.
    spacing = Math.min(...lines.slice(Math.max(1, index - 3), index + 3).map(({ gap }) => gap));
    if (open && open.text.length > LONGEST) start("prose", "");
    if (line === title) open = undefined;
    else if (line.kind) {
      const inner = isAmongAbilities(line, section);
      if (!inner) [section, bulleted] = [line, false];
      const kept = line.kind === "remark" || line.kind === "kind";
      start(line.kind, kept ? line.text : (line.value ?? ""), !line.value || line.kind === "abilities");
    } else if (!place(line)) {
      aside(line.text);
      continue;
    }
    depth = line.text.length > 400 ? 0 : openBrackets(line.text, depth);
    last = line;
    if (line.aside && open?.entry && open.kind !== "attributes" && open.kind !== "skills")
      join(open, line.aside.slice(line.aside.indexOf(":") + 2));
    else if (line.aside) aside(line.aside);
  }
  return fields.filter(({ text }) => !isNothing(text));
}
