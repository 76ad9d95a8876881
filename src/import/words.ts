import { distance } from "fastest-levenshtein";

/** A word with case, accents and punctuation taken out. */
export function keyOf(text: string): string {
  const lower = text.toLowerCase();
  return /^[ -~]*$/.test(lower)
    ? lower.replace(/[^a-z\d]/g, "")
    : lower.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "");
}

/** Every match of a global pattern that cannot match nothing. `matchAll` copies its pattern, which costs more than the search. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches: RegExpExecArray[] = [];
  pattern.lastIndex = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) matches.push(found);
  return matches;
}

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

/** Gives the meaning of a word, allowing a long one a single slip of the keys. */
export function forgiving<Meaning>(known: ReadonlyMap<string, Meaning>): (word: string) => Meaning | undefined {
  const byInitial = new Map<string | undefined, string[]>();
  for (const key of known.keys()) if (key.length >= 5) byInitial.set(key[0], [...(byInitial.get(key[0]) ?? []), key]);
  const isSlip = (key: string, spelling: string): boolean => {
    const slips = Math.abs(spelling.length - key.length) > 1 ? 3 : distance(key, spelling);
    return slips === 1 || (slips === 2 && sorted(key) === sorted(spelling));
  };
  return (word) => {
    if (word.length > 40) return undefined;
    const key = keyOf(word);
    if (known.has(key) || key.length < 5) return known.get(key);
    return known.get(byInitial.get(key[0])?.find((spelling) => isSlip(key, spelling)) ?? "");
  };
}

/** The point of ".38 revolver" stays. */
const LEADING = /^(?:[ ,;:|·]|\.(?!\d)|- )/;

/** Text without the spaces and punctuation that are left at its ends when something is cut from it. */
export function trimmed(text: string): string {
  let [from, to] = [0, text.length];
  while (from < to && LEADING.test(text.slice(from, from + 2))) from++;
  while (from < to && " ,;:.|·-".includes(text.charAt(to - 1))) to--;
  return text.slice(from, to);
}

const BRACKET = /[()[\]]/g;

const depthChange = (letter: string): number =>
  letter === "(" || letter === "[" ? 1 : letter === ")" || letter === "]" ? -1 : 0;

/** The brackets that are still open at the end of a text. */
export function openBrackets(text: string, from = 0): number {
  let depth = from;
  for (const bracket of text.match(BRACKET) ?? []) depth = Math.max(0, depth + depthChange(bracket));
  return depth;
}

/** Splits at each match of a global pattern that is outside brackets. A bracket that never closes hides nothing. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const separators = matchesIn(text, separator);
  if (separators.length === 0) return text.trim() ? [text.trim()] : [];
  const closes = new Map<number, number>();
  const open: number[] = [];
  for (const { 0: bracket, index } of matchesIn(text, BRACKET)) {
    if (depthChange(bracket) > 0) open.push(index);
    else closes.set(open.pop() ?? -1, index);
  }
  const pieces: string[] = [];
  let [from, scanned] = [0, 0];
  for (const { 0: found, index } of separators) {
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
  for (const { 0: bracket, index } of matchesIn(text, BRACKET)) {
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
