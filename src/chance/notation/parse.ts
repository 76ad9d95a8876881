import { sum, times } from "../lists.ts";
import { refuse } from "../refusal.ts";
import { Cursor } from "./cursor.ts";
import { ExpressionReader } from "./expression.ts";
import { refuseForeign } from "./foreign.ts";
import { makeRoll } from "./make.ts";
import { recognise } from "./recognise.ts";
import { readAim } from "./suffixes.ts";
import { type Aim, LIMITS, type Notation, type Roll } from "./syntax.ts";

const COMMAND = /(?:[/!](?:(gm?r|gmroll|br|blindroll|sr|selfroll)|r|roll|pr|publicroll)(?![a-z\d])|!)\s*/iy;
const STARTS_ROLL =
  /[\d({+-]|(?:dw|[dse]) ?[\d%]|(?:t[nr]?|r)\d|@?str(?:ength)?\s*(?:[-+*/;]|$)|(?:floor|ceil|round|abs)\s*\(/iy;
/** A word of a sentence, or a number that a word follows. */
const WORD = /(?:\p{L}{2,}|[ai])(?:['’-]\p{L}+)*(?![\p{L}\d])[:.!?]*|(?<=^|\p{L}:? +)\d+(?= +\p{L}{2,}\b)/iuy;
const ENDS_ROLL = /$|[\s;,#\]]|[.?!]+(?:\s|$)/y;
/** An inline roll that is part of a larger one, where its brackets are only brackets. */
const INLINE_IN_SUM = /.*(?:[\d!\]] ?[-+*/] ?\[\[|\]\] ?[-+*/] ?d?\d)/iy;
const EXAMPLE = "Write a roll such as s8+1 or 2d6!+1.";

interface Counted {
  readonly roll: Roll;
  readonly dice: number;
}

/** Reads a line of chat: rolls, with any words around them as their labels. */
class StatementReader {
  hidden = false;
  readonly #cursor: Cursor;
  readonly #strength: string | undefined;

  constructor(text: string, strength: string | undefined) {
    this.#cursor = new Cursor(text);
    this.#strength = strength;
  }

  all(): Counted[] {
    const cursor = this.#cursor;
    const rolls = cursor.text.includes("[[") && !cursor.sees(INLINE_IN_SUM) ? this.#inline() : this.#sentence();
    if (cursor.at < cursor.text.length) cursor.fail("This bracket was never opened");
    return rolls.length > 0 ? rolls : refuse(`There are no dice in "${cursor.text.trim()}". ${EXAMPLE}`);
  }

  /** Roll20's inline rolls: all that is outside [[ ]] is talk. */
  #inline(): Counted[] {
    const cursor = this.#cursor;
    const rolls: Counted[] = [];
    this.#command();
    for (let lead = cursor.take(/(.*?)\[\[/sy); lead; lead = cursor.take(/(.*?)\[\[/sy))
      rolls.push(
        ...labelled(
          cursor.inside(() => this.#sentence(), "]]"),
          [lead[1] ?? ""],
        ),
      );
    cursor.at = cursor.text.length;
    return this.#limited(rolls, 1, 0);
  }

  #command(): boolean {
    const command = this.#cursor.take(COMMAND);
    this.hidden ||= Boolean(command?.[1]);
    return command !== null;
  }

  #sentence(): Counted[] {
    const cursor = this.#cursor;
    const rolls: Counted[] = [];
    let last: Counted[] = [];
    let words: string[] = [];
    const close = (trailing: boolean): void => {
      rolls.push(...(trailing ? labelled(last, words) : last));
      if (trailing && last.length > 0) words = [];
      last = [];
    };
    while (cursor.take(/[^\S\n]*/y) && !cursor.sees(/$|\]/y)) {
      const start = cursor.at;
      if (cursor.take(/[;,\n]|[.?!]+(?=\s|$)/y)) close(true);
      else if (!this.#command()) {
        const word = this.#word();
        if (word !== undefined) words.push(word);
        else {
          close(false);
          last = labelled(this.#statement(), words);
          if (last[0]?.dice === 0 && rolls.length > 0)
            cursor.fail("This number is not joined to a roll", start, "Put + or - before it.");
          words = [];
          this.#limited([...rolls, ...last], 1, start);
        }
      }
    }
    close(true);
    return rolls;
  }

  #word(): string | undefined {
    const cursor = this.#cursor;
    const start = cursor.at;
    const quoted = cursor.take(/"([^"]*)"|#([^;\n\]]*)|\[(?!\[)([^\][]*)\]/y);
    if (quoted) return quoted[1] ?? quoted[2] ?? quoted[3];
    refuseForeign(cursor);
    if (cursor.sees(STARTS_ROLL) && !(cursor.sees(/\d/y) && cursor.sees(WORD))) return undefined;
    if (cursor.sees(/\[\[/y)) return undefined;
    const word = cursor.take(WORD)?.[0] ?? cursor.fail("This is not dice notation", start, EXAMPLE);
    if (!word.endsWith(":") && cursor.sees(/\s*[-+*/]/y))
      cursor.fail(
        `"${word}" has no value here, as sheet references are not supported`,
        start,
        "Write the die or the number in its place.",
      );
    return word;
  }

  #statement(): Counted[] {
    const cursor = this.#cursor;
    const start = cursor.at;
    const repeats = cursor.take(/(\d+)\s*x\s*/iy)?.[1];
    if (repeats !== undefined) {
      const batch = cursor.take(/\[(?!\[)/y) ? cursor.inside(() => this.#sentence(), "]") : this.#statement();
      if (Number(repeats) === 0 || batch.length === 0 || batch.some(({ dice }) => dice === 0))
        cursor.fail("There are no dice to repeat", start, "To multiply, write * as in 2*3.");
      return this.#limited(batch, Number(repeats), start);
    }
    const reader = new ExpressionReader(cursor, this.#leadingAim(), this.#strength);
    const read = recognise(reader.read(), reader.aim);
    if (!cursor.sees(ENDS_ROLL)) cursor.fail("This is not dice notation", cursor.at, EXAMPLE);
    if (read.kind === "sum" && read.aim.step !== undefined && (read.aim.value === undefined || read.aim.margin))
      cursor.fail("A raise step needs a Savage roll or a target", start, "Write it as s8r6 or 2d6!t6r6.");
    if (reader.extras > 1 && read.kind === "sum")
      cursor.fail("Several Extras' rolls can only have something added", start);
    const roll = { ...read, text: makeRoll(read) };
    return this.#limited([{ roll, dice: sum(reader.dice.map(({ count }) => count)) }], reader.extras, start);
  }

  #leadingAim(): Aim {
    const cursor = this.#cursor;
    const [, value, sign] = cursor.take(/tn(\d+)([+-]?)\s*:/iy) ?? [];
    if (value) return { value: cursor.number(value), margin: sign === "-" ? "under" : "over" };
    const aim: Aim = {};
    if (cursor.sees(/(?:t[nr]?|r)\d/iy)) {
      readAim(cursor, aim);
      if (!cursor.take(/\s*:/y)) cursor.fail("A target before a roll needs a colon", cursor.at, "Write it as t7:2d6!.");
    }
    return aim;
  }

  #limited(batch: Counted[], repeats: number, start: number): Counted[] {
    if (repeats * sum(batch.map(({ dice }) => dice)) > LIMITS.dice)
      this.#cursor.fail(`That is past the limit of ${LIMITS.dice} dice`, start);
    return times(repeats, () => batch).flat();
  }
}

function labelled(rolls: Counted[], words: readonly string[]): Counted[] {
  const more = words.join(" ").replace(/^[\s,.;]+|[\s:,.!?]+$/g, "");
  if (!more) return rolls;
  return rolls.map(({ roll, dice }) => ({
    dice,
    roll: { ...roll, label: roll.label ? `${roll.label} ${more}` : more },
  }));
}

const known = new Map<string, Notation>();

/** Reads dice notation. `strength` is the die that `Str` stands for. */
export function parseNotation(text: string, strength?: string): Notation {
  let notation = strength === undefined ? known.get(text) : undefined;
  if (notation) return notation;
  if (typeof text !== "string" || text.trim() === "") refuse(`No dice were given. ${EXAMPLE}`);
  if (text.length > LIMITS.characters)
    refuse(`That is past the limit of ${LIMITS.characters} characters for notation.`);
  const reader = new StatementReader(text.trim(), strength);
  notation = { rolls: reader.all().map(({ roll }) => roll), hidden: reader.hidden };
  if (known.size >= 500) known.clear();
  if (strength === undefined) known.set(text, notation);
  return notation;
}
