import { attributeNamed, DIE } from "../trait-names.ts";
import { keyOf } from "../words.ts";
import { type Marked, TWO_NUMBERS, traitKind } from "./marks.ts";
import { titleIn } from "./title.ts";

/** One character's lines. */
export interface Block {
  readonly lines: readonly Marked[];
  /** The line that names it. */
  readonly title: Marked | undefined;
}

const DICE = new RegExp(DIE, "giu");
const HEADER = ["name", "ancestry", "rank", "kind", "remark"];

/** What a line states that a character has only one of. */
function claimsOf({ kind, text, value = text }: Marked, section: Marked["kind"]): string[] {
  if (kind === "name") return ["name"];
  if (kind === "numbers") return TWO_NUMBERS.test(text) ? ["numbers"] : [];
  if (kind === "skills") return /^skills/i.test(text) ? ["skills"] : [];
  if (section !== "attributes" || !(kind || traitKind(text))) return [];
  const named = (value.match(/\p{L}{2,}/gu) ?? []).slice(0, 12).flatMap((word) => attributeNamed(word) ?? []);
  const dice = value.match(DICE)?.length ?? 0;
  return dice === 0 ? [] : named.length > 0 ? named : dice >= 5 || /^all\b/i.test(value) ? ["agility"] : [];
}

/** The first line of the run of prose and header fields that ends just above `start`. */
function headStart(lines: readonly Marked[], floor: number, start: number): number {
  let from = start;
  for (; from > floor; from--) {
    const { kind, text, value, bullet, heading } = lines[from - 1] as Marked;
    const bare = (kind === "attributes" && !value) || (kind === "numbers" && /^(?:size|bennies)/i.test(text));
    if (
      kind ? !(bare || HEADER.includes(kind)) : bullet && bullet !== "·" && !heading && bullet !== lines[start]?.bullet
    )
      break;
  }
  return from;
}

/** Splits a paste into characters: a new one starts, at its title, where something is stated for a second time. */
export function blocksOf(lines: readonly Marked[]): Block[] {
  const starts: { at: number; floor: number }[] = [];
  let claimed = new Set<string>();
  let section: Marked["kind"];
  let floor = 0;
  lines.forEach((line, at) => {
    section = line.kind ?? section;
    const claims = claimsOf(line, section);
    // These are too slight to start a character, as an ability may repeat a number, but they show that it has its own.
    if (
      claims.length === 0 &&
      starts.length > 0 &&
      (line.kind === "skills" || (line.kind === "numbers" && /parry|tough/i.test(line.text)))
    )
      claimed.add(line.kind);
    if (claims.length === 0) return;
    const [first = ""] = claims;
    const complete = claimed.size > (claimed.has("name") ? 1 : 0);
    if (starts.length === 0 || (complete && (claimed.has(first) || (first === "name" && claimed.size > 5)))) {
      starts.push({ at, floor });
      claimed = new Set();
    }
    for (const claim of claims) claimed.add(claim);
    floor = at + 1;
  });

  const heads = starts.map(({ at, floor }, index) => {
    const from = index === 0 ? 0 : headStart(lines, floor, at);
    const head = lines.slice(from, at);
    const named = lines[at]?.kind === "name" ? keyOf(lines[at].value ?? "") : undefined;
    const title = named
      ? head.findLast(({ kind, heading, text }) => !kind && heading && keyOf(text).includes(named))
      : titleIn(head, index === 0 ? undefined : lines[from - 1]);
    // With no title, the header fields and marks just above still belong to it.
    const own = head.findLastIndex(
      ({ kind, text }) =>
        kind === "remark" ||
        kind === "numbers" ||
        !(kind || /^(?:wild ?card|novice|seasoned|veteran|heroic|legendary)/i.test(text)),
    );
    return { title, from: index === 0 ? 0 : from + (title ? head.indexOf(title) : own + 1) };
  });
  return heads.map(({ title, from }, index) => ({ title, lines: lines.slice(from, heads[index + 1]?.from) }));
}
