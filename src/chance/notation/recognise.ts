import type { Die } from "../dice.ts";
import { times } from "../lists.ts";
import { type Modifier, totalOf } from "../modifier.ts";
import { operation } from "./expression.ts";
import { type Aim, type Dice, type Expression, isSimple, type SumNotation, type TraitNotation } from "./syntax.ts";

interface Addend {
  readonly sign: 1 | -1;
  readonly part: Expression;
}

function addendsOf(part: Expression, sign: 1 | -1 = 1): Addend[] {
  if (part.kind !== "operation" || (part.operator !== "+" && part.operator !== "-")) return [{ sign, part }];
  return [...addendsOf(part.left, sign), ...addendsOf(part.right, part.operator === "+" ? sign : (-sign as 1 | -1))];
}

/** A sum as its flat modifiers and all the rest. */
function split(expression: Expression): { modifiers: Modifier[]; rest: Addend[] } {
  const addends = addendsOf(expression);
  return {
    modifiers: addends.flatMap(({ sign, part }) =>
      part.kind === "number" ? [{ label: part.label ?? "", value: sign * part.value + 0 }] : [],
    ),
    rest: addends.filter(({ part }) => part.kind !== "number"),
  };
}

const addedDice = ({ sign, part }: Addend): Dice | undefined =>
  sign === 1 && part.kind === "dice" && isSimple(part) ? part : undefined;

export const dieOf = ({ sides, aces, label }: Dice): Die => ({
  sides,
  aces,
  ...(label && { role: `d${sides} ${label}` }),
});

type Pool = Pick<TraitNotation, "count" | "sides" | "wildDie" | "modifiers">;

/** The trait roll that a group stands for: single acing dice with one modifier, all kept but the lowest. */
function poolOf({ sign, part }: Addend): Pool | undefined {
  if (sign < 0 || part.kind !== "group" || !part.keep.highest) return undefined;
  const items = part.items.map(split);
  const modifiers = items[0]?.modifiers ?? [];
  const dice = items.flatMap((item) => {
    const [only, more] = item.rest;
    const die = only && !more && totalOf(item.modifiers) === totalOf(modifiers) ? addedDice(only) : undefined;
    return die?.aces && die.count === 1 ? [die] : [];
  });
  const [first] = dice;
  if (!first || dice.length < items.length) return undefined;
  if (part.savage && dice.length === 1) return { count: 1, sides: first.sides, wildDie: 0, modifiers };
  if (part.keep.count !== dice.length - 1) return undefined;

  const othersOf = (wild: Dice): Dice[] => dice.toSpliced(dice.lastIndexOf(wild), 1);
  const likeliest = [
    dice.find(({ wild, label = "" }) => wild || /wild/i.test(label)),
    dice.findLast(({ sides }) => sides === 6),
  ];
  const wild = [...likeliest, ...dice.toReversed()].find(
    (die) => die && new Set(othersOf(die).map(({ sides }) => sides)).size === 1,
  );
  return wild && { count: part.keep.count, sides: othersOf(wild)[0]?.sides ?? 0, wildDie: wild.sides, modifiers };
}

/** What an expression is as a roll: a trait roll if one is all that it adds to, and otherwise a number. */
export function recognise(expression: Expression, aim: Aim): TraitNotation | SumNotation {
  const { modifiers, rest } = split(expression);
  const [pool, second] = rest.flatMap((addend) => poolOf(addend) ?? []);
  if (pool && !second && aim.margin !== "under") {
    const others = rest.filter((addend) => !poolOf(addend));
    const lead = others[0]?.sign === 1 ? others.shift()?.part : undefined;
    const add = (left: Expression | undefined, { sign, part }: Addend): Expression =>
      operation(sign < 0 ? "-" : "+", left ?? { kind: "number", value: 0 }, part);
    return {
      kind: "trait",
      ...pool,
      modifiers: [...pool.modifiers, ...modifiers],
      bonus: others.reduce(add, lead),
      target: { value: aim.value ?? 4, step: aim.step ?? 4 },
    };
  }
  const added = rest.flatMap((addend) => addedDice(addend) ?? []);
  if (added.length === 0 || added.length < rest.length) return { kind: "sum", expression, aim };
  const dice = added.flatMap((term) => times(term.count, () => dieOf(term)));
  return { kind: "sum", expression, aim, pool: { dice, modifier: totalOf(modifiers) } };
}
