import { distance } from "fastest-levenshtein";

/** A word with case, accents and punctuation taken out. */
export const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");

export const titleCase = (text: string): string =>
  text.toLowerCase().replace(/(?<![\p{L}\p{N}'’])\p{L}/gu, (letter) => letter.toUpperCase());

export const wordCount = (text: string): number => text.split(" ").length;

/** Looks a word up among its spellings, which are listed with commas. */
export function glossary<Meaning extends string>(spellings: Record<Meaning, string>): Map<string, Meaning> {
  return new Map(
    (Object.entries(spellings) as [Meaning, string][]).flatMap(([meaning, words]) =>
      words.split(", ").map((word) => [keyOf(word), meaning] as const),
    ),
  );
}

const sorted = (word: string): string => [...word].sort().join("");

/** The meaning of a word, allowing a long one a single slip of the keys. */
export function meaningOf<Meaning>(word: string, known: ReadonlyMap<string, Meaning>): Meaning | undefined {
  const key = keyOf(word);
  if (known.has(key) || key.length < 5 || key.length > 30) return known.get(key);
  for (const [spelling, meaning] of known) {
    if (spelling[0] !== key[0] || spelling.length < 5 || Math.abs(spelling.length - key.length) > 1) continue;
    const slips = distance(key, spelling);
    if (slips === 1 || (slips === 2 && sorted(key) === sorted(spelling))) return meaning;
  }
  return undefined;
}

/** Text without the spaces and punctuation that are left at its ends when something is cut from it. */
export function trimmed(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && (" ,;:.|".includes(text.charAt(from)) || text.startsWith("- ", from))) from++;
  while (from < to && " ,;:.|-".includes(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}

export const depthChange = (letter: string): number =>
  letter === "(" || letter === "[" ? 1 : letter === ")" || letter === "]" ? -1 : 0;

/** The brackets that are still open at the end of a text. */
export function openBrackets(text: string, from = 0): number {
  let depth = from;
  for (const bracket of text.match(/[()[\]]/g) ?? []) depth = Math.max(0, depth + depthChange(bracket));
  return depth;
}

/** Splits at each match of a global pattern that is outside brackets. A bracket that never closes hides nothing. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const closes = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    if (depthChange(bracket) > 0) open.push(index);
    else closes.set(open.pop() ?? -1, index);
  }
  const pieces: string[] = [];
  let [from, scanned] = [0, 0];
  for (const { 0: found, index } of text.matchAll(separator)) {
    while (scanned < index) scanned = (closes.get(scanned) ?? scanned) + 1;
    if (scanned > index) continue;
    pieces.push(text.slice(from, index));
    from = index + found.length;
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}

/** "Staff (Str+d4) [old] of oak" is the words "Staff of oak" and two brackets. */
export function unbracket(text: string): { words: string; brackets: string[] } {
  const brackets: string[] = [];
  let [words, depth, from] = ["", 0, 0];
  for (const { 0: bracket, index } of text.matchAll(/[()[\]]/g)) {
    const change = depthChange(bracket);
    if (depth === 0 && change < 0) continue;
    depth += change;
    if (change > 0 && depth === 1) words += text.slice(from, index);
    else if (depth === 0) brackets.push(text.slice(from, index).trim());
    else continue;
    from = index + 1;
  }
  if (depth > 0) brackets.push(text.slice(from).trim());
  else words += text.slice(from);
  return { words: words.replace(/ {2,}/g, " ").trim(), brackets };
}

/** How an empty section reads. */
export const isNothing = (text: string): boolean =>
  /^(?:[-.\s]*|\(?(?:none|n\/a|nil|nothing|keine?|aucune?|ningun[ao]|nenhuma?|brak)\b\)?\.?)$/i.test(text);
