import { type Die, facesOf } from "./dice.ts";

/** Anyone who rolls, decides or is named in the log. */
export interface Named {
  readonly id: string;
  readonly name: string;
}

export type Tone = "bad" | "good" | "great";

/** One word or figure of an explanation. */
export interface Term {
  readonly kind: "text" | "name" | "die" | "modifier" | "total" | "verdict" | "card" | "aside";
  readonly text: string;
  /** For a name, whose it is, so that a viewer can be shown an alias instead. */
  readonly figure?: string;
  /** The audience: only those who may know the numbers of all these figures. Everyone, when absent. */
  readonly secret?: readonly string[];
  readonly die?: {
    readonly sides: number;
    readonly faces: readonly number[];
    readonly role?: string;
    readonly dropped?: boolean;
  };
  /** For a card, its id, such as "K-spades". */
  readonly card?: string;
  readonly tone?: Tone;
}

export type Line = readonly Term[];
export type Part = string | Named | Term | false | undefined | readonly Part[];

/** Stands in `secret` for what no player may see. */
export const GM_ONLY = "gm";

/** The explanation of what is being played. Rules reach it as `use.story?.tell(…)`, which costs nothing in odds. */
export class Story {
  readonly lines: Line[] = [];

  tell(...parts: Part[]): void {
    this.lines.push(termsOf(parts));
  }
}

export function termsOf(part: Part, terms: Term[] = []): Term[] {
  if (!part) return terms;
  if (typeof part === "string") terms.push({ kind: "text", text: part });
  else if (isParts(part)) for (let place = 0; place < part.length; place++) termsOf(part[place], terms);
  else terms.push("id" in part ? { kind: "name", text: part.name, figure: part.id } : part);
  return terms;
}

const isParts: (part: Part) => part is readonly Part[] = Array.isArray;

/** These parts, for only those who may know the numbers of every one of `owners`. */
export function secretOf(owners: readonly (string | undefined)[], ...parts: Part[]): Term[] {
  if (owners.every((owner) => owner === undefined)) return termsOf(parts);
  const known = owners.filter((owner) => owner !== undefined);
  return termsOf(parts).map((term) => ({ ...term, secret: [...new Set([...(term.secret ?? []), ...known])] }));
}

export function verdict(text: string, tone?: Tone): Term {
  return tone ? { kind: "verdict", text, tone } : { kind: "verdict", text };
}

export function dieTerm(die: Die, total: number, dropped = false): Term {
  const { sides, role } = die;
  const faces = facesOf(die, total);
  const shown: { sides: number; faces: number[]; role?: string; dropped?: boolean } = { sides, faces };
  if (role) shown.role = role;
  if (dropped) shown.dropped = true;
  return {
    kind: "die",
    text: `${role ?? `d${sides}`} [${faces.length > 1 ? `${faces.join("+")} Ace` : total}]`,
    die: shown,
  };
}

/** Whether a space belongs before this term in running text. */
export const isSpaced = (term: Term, before?: Term): boolean =>
  (term.kind === "name" || !":,.;'’)".includes(term.text[0] ?? " ")) && before?.text !== "(";

export function lineText(line: Line): string {
  let text = "";
  let before: Term | undefined;
  for (const term of line) {
    text += before && isSpaced(term, before) ? ` ${term.text}` : term.text;
    before = term;
  }
  return text;
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}
