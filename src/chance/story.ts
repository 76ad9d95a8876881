import { type Die, facesOf } from "./dice.ts";

/** Anyone who rolls, decides or is named in the log. */
export interface Named {
  readonly id: string;
  readonly name: string;
}

export type Tone = "bad" | "good" | "great";

/** One word or figure of an explanation. */
export interface Term {
  readonly kind: "text" | "name" | "die" | "modifier" | "total" | "verdict" | "card";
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

export function termsOf(part: Part): Term[] {
  if (!part) return [];
  if (typeof part === "string") return [{ kind: "text", text: part }];
  if ("id" in part) return [{ kind: "name", text: part.name, figure: part.id }];
  return "kind" in part ? [part] : part.flatMap(termsOf);
}

/** These parts, for only those who may know the numbers of every one of `owners`. */
export function secretOf(owners: readonly (string | undefined)[], ...parts: Part[]): Term[] {
  const known = owners.filter((owner) => owner !== undefined);
  if (known.length === 0) return termsOf(parts);
  return termsOf(parts).map((term) => ({ ...term, secret: [...new Set([...(term.secret ?? []), ...known])] }));
}

export function verdict(text: string, tone?: Tone): Term {
  return { kind: "verdict", text, ...(tone && { tone }) };
}

export function dieTerm(die: Die, total: number, dropped = false): Term {
  const faces = facesOf(die, total);
  const text = `${die.role ?? `d${die.sides}`} [${faces.join("+")}${faces.length > 1 ? " Ace" : ""}]`;
  return {
    kind: "die",
    text,
    die: { sides: die.sides, faces, ...(die.role && { role: die.role }), ...(dropped && { dropped }) },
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
