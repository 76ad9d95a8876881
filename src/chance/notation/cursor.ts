import { refuse } from "../refusal.ts";
import { LIMITS } from "./syntax.ts";

/** What phones and word processors put in place of plain signs. Each is one character, so places are kept. */
const TYPESET: Readonly<Record<string, string>> = {
  "−": "-",
  "–": "-",
  "—": "-",
  "×": "*",
  "÷": "/",
  "“": '"',
  "”": '"',
  "＋": "+",
};

/** A place in the text being read. Every pattern that it is given must be sticky. */
export class Cursor {
  readonly text: string;
  at = 0;
  #depth = 0;

  constructor(text: string) {
    this.text = text.replace(/[−–—×÷“”＋]/g, (sign) => TYPESET[sign] as string);
  }

  sees(pattern: RegExp): boolean {
    pattern.lastIndex = this.at;
    return pattern.test(this.text);
  }

  take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text);
    if (match) this.at = pattern.lastIndex;
    return match;
  }

  /** Reads what lies inside one more level of brackets, and then the bracket that closes them. */
  inside<T>(read: () => T, close: string): T {
    if (++this.#depth > LIMITS.depth) this.fail(`Brackets are nested past the limit of ${LIMITS.depth} deep`);
    const result = read();
    this.take(/\s*/y);
    if (!this.text.startsWith(close, this.at)) this.fail(`A closing ${close} is missing`);
    this.at += close.length;
    this.#depth--;
    return result;
  }

  number(digits: string): number {
    const value = Number(digits);
    if (Math.abs(value) > LIMITS.number)
      this.fail(`${digits} is past the limit of a billion for a number`, this.at - 1);
    return value;
  }

  /** Refuses the text, and points at a place in it. */
  fail(problem: string, at = this.at, fix = ""): never {
    const place = at + (/^\s*/.exec(this.text.slice(at))?.[0].length ?? 0);
    const from = Math.max(0, place - 40);
    const shown = this.text.slice(from, place + 30).replace(/\s/g, " ");
    const where = place < this.text.length ? `at character ${place + 1}` : "at the end";
    return refuse(`${`${problem} (${where}). ${fix}`.trimEnd()}\n  ${shown}\n  ${" ".repeat(place - from)}^`);
  }
}
