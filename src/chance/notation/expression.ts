import { times } from "../lists.ts";
import { Cursor } from "./cursor.ts";
import { refuseForeign } from "./foreign.ts";
import { readAim, readDiceSuffixes, readKeep, readLabel } from "./suffixes.ts";
import { type Aim, type Dice, type Expression, LIMITS, type Operator, type Rounding } from "./syntax.ts";

/** A count stands apart from its die only if it also stands apart from what is before it: "d20+5 d8" is two rolls. */
const DIE = /(?:(\d+)|(?<![^\s(,{[;:])(\d+) +|)(dw|[dse]) ?(\d+|%)/iy;
const CLAMP = /\s*\[\s*(-?\d+)?\s*:\s*(-?\d+)?\s*\]/y;
const STRENGTH = /@?str(?:ength)?\b/iy;

export const operation = (operator: Operator, left: Expression, right: Expression, exact = false): Expression => ({
  kind: "operation",
  operator,
  left,
  right,
  exact,
});

/** Reads one roll's arithmetic, and gathers its dice and its aim on the way. */
export class ExpressionReader {
  readonly aim: Aim;
  readonly dice: Dice[] = [];
  /** How many separate rolls a count before `e` asked for. */
  extras = 1;
  readonly #cursor: Cursor;
  readonly #strength: string | undefined;
  #exact = false;
  #damage = false;

  constructor(cursor: Cursor, aim: Aim, strength: string | undefined) {
    this.#cursor = cursor;
    this.aim = aim;
    this.#strength = strength;
  }

  read(): Expression {
    const expression = this.#sum();
    // With Str in it, this is a weapon's damage, where every die Aces.
    if (this.#damage) for (const dice of this.dice) dice.aces = dice.sides > 1 && !dice.explode;
    return expression;
  }

  #sum(): Expression {
    return this.#chain(/[^\S\n]*([+-])/y, () => this.#chain(/[^\S\n]*([*%]|\/(?![a-z]+ ))/iy, () => this.#signed()));
  }

  #chain(operators: RegExp, operand: () => Expression): Expression {
    let left = operand();
    for (let sign = this.#cursor.take(operators); sign; sign = this.#cursor.take(operators))
      left = operation(sign[1] as Operator, left, operand(), this.#exact);
    return left;
  }

  #signed(): Expression {
    const signs = this.#cursor.take(/[\s+-]*/y)?.[0] ?? "";
    const inner = this.#trimmed(this.#primary());
    if (signs.split("-").length % 2 === 1) return inner;
    return inner.kind === "number"
      ? { ...inner, value: 0 - inner.value }
      : operation("-", { kind: "number", value: 0 }, inner);
  }

  /** An operand with whatever follows it: a label, an aim, bounds. */
  #trimmed(inner: Expression): Expression {
    const cursor = this.#cursor;
    readAim(cursor, this.aim);
    const label = readLabel(cursor);
    if (label && (inner.kind === "dice" || inner.kind === "number")) inner.label = label;
    const start = cursor.at;
    const bounds = cursor.take(CLAMP);
    readAim(cursor, this.aim);
    if (!bounds) return inner;
    const least = bounds[1] ? cursor.number(bounds[1]) : Number.NEGATIVE_INFINITY;
    const most = bounds[2] ? cursor.number(bounds[2]) : Number.POSITIVE_INFINITY;
    if (least > most) cursor.fail("The lower bound is above the upper one", start);
    return this.#trimmed({ kind: "clamp", inner, least, most });
  }

  #primary(): Expression {
    const cursor = this.#cursor;
    const start = cursor.at;
    refuseForeign(cursor);
    const die = cursor.take(DIE);
    if (die) return this.#dice(die, start);
    const digits = cursor.take(/\d+/y)?.[0];
    if (cursor.sees(/(?<=\d)\.\d/y)) cursor.fail("Only whole numbers can be used", start, "To halve, write /2.");
    if (digits) return { kind: "number", value: cursor.number(digits) };
    if (cursor.take(/\(/y)) return cursor.inside(() => this.#sum(), ")");
    if (cursor.take(/\[\[/y)) return cursor.inside(() => this.#sum(), "]]");
    if (cursor.take(/\{/y)) return this.#group();
    if (cursor.take(STRENGTH)) return this.#strengthDie(start);
    const name = cursor.take(/(floor|ceil|round|abs)\s*\(/iy)?.[1]?.toLowerCase() as Rounding | undefined;
    if (!name) return cursor.fail("A die or a number is needed here", start, "Write a roll such as s8+1 or 2d6!+1.");
    const outside = this.#exact;
    this.#exact ||= name !== "abs";
    const inner = cursor.inside(() => this.#sum(), ")");
    this.#exact = outside;
    return { kind: "call", name, inner };
  }

  #made(start: number, count: number, sides: number, aces: boolean, wild = false): Dice {
    const cursor = this.#cursor;
    if (count > LIMITS.dice) cursor.fail(`That is past the limit of ${LIMITS.dice} dice`, start);
    if (sides > LIMITS.sides) cursor.fail(`That is past the limit of ${LIMITS.sides} sides`, start);
    if (count === 0) cursor.fail("There must be at least one die", start);
    if (sides === 0) cursor.fail("A d0 has no sides to roll", start);
    if (sides === 1 && aces) cursor.fail("A d1 would Ace without end", start);
    const dice: Dice = { kind: "dice", count, sides, aces, wild };
    this.dice.push(dice);
    return dice;
  }

  #dice([, near, apart, letters = "", size]: RegExpExecArray, start: number): Expression {
    const cursor = this.#cursor;
    const [count, sides, letter] = [
      Number(near ?? apart ?? 1),
      size === "%" ? 100 : Number(size),
      letters.toLowerCase(),
    ];
    const dice = this.#made(start, count, sides, letter[0] !== "d", letter === "dw");
    if (letter[0] === "d") {
      readDiceSuffixes(cursor, dice);
      return dice;
    }
    cursor.take(/!!?/y);
    const one: Dice = { ...dice, count: 1 };
    if (letter === "e") {
      if (count > 1 && this.dice.length > 1) cursor.fail("Several Extras' rolls must come first", start);
      this.extras *= count;
      dice.count = 1;
      return { kind: "group", items: [one], keep: { count: 1, highest: true }, savage: true };
    }
    readAim(cursor, this.aim);
    const wildDie = this.#made(cursor.at, 1, Number(cursor.take(/\s*wd?(\d+)/iy)?.[1] ?? 6), true, true);
    return {
      kind: "group",
      items: [...times(count, () => one), wildDie],
      keep: { count, highest: true },
      savage: true,
    };
  }

  #group(): Expression {
    const cursor = this.#cursor;
    const items = cursor.inside(() => {
      const read = [this.#sum()];
      while (cursor.take(/\s*,/y)) read.push(this.#sum());
      return read;
    }, "}");
    const [only] = items;
    // Roll20 keeps among the dice themselves when there is one item.
    if (items.length === 1 && only?.kind === "dice" && !only.keep && !only.successes) {
      only.keep = readKeep(cursor, only.count);
      return only;
    }
    const keep = readKeep(cursor, items.length);
    if (keep && items.length === 1)
      cursor.fail("There is only one thing to keep here", cursor.at - 1, "Put commas between them.");
    return keep ? { kind: "group", items, keep } : items.reduce((left, right) => operation("+", left, right));
  }

  #strengthDie(start: number): Expression {
    const fix = "Write the die in its place, as in d8!+d6!, or give it with --strength.";
    const given =
      this.#strength ?? this.#cursor.fail("Str is a sheet reference, and no Strength was given", start, fix);
    const [, sides, bonus] =
      /^\s*1?d(\d+)\s*([+-]\d+)?\s*$/i.exec(new Cursor(given).text) ??
      this.#cursor.fail(`"${given}" is not a Strength`, start, "Write one as d8 or d12+2.");
    this.#damage = true;
    const die = this.#made(start, 1, Number(sides), true);
    return bonus ? operation("+", die, { kind: "number", value: this.#cursor.number(bonus) }) : die;
  }
}
