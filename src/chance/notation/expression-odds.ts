import { spend } from "../budget.ts";
import { type Distribution, each, regroup, Tally } from "../distribution.ts";
import { keptTotals } from "../kept-totals.ts";
import { clamp, sum, times } from "../lists.ts";
import { addTotals, dieTotals, listTotals, repeatTotals, sumTotals, TAIL, type Totals, totalsOf } from "../totals.ts";
import { droppedOf, operate, rounded, worthOf } from "./arithmetic.ts";
import { dieOf } from "./recognise.ts";
import { type Dice, type Expression, type Group, isSimple, within } from "./syntax.ts";

/** The work of putting one number, and one list, into a tally. */
const [NUMBER_WORK, LIST_WORK] = [100, 900];

export function expressionOdds(part: Expression): Distribution<number> {
  switch (part.kind) {
    case "number":
      return { values: [part.value], chances: [1] };
    case "dice":
      return listTotals(diceTotals(part));
    case "group":
      return groupOdds(part);
    case "call":
      return regroup(expressionOdds(part.inner), (value) => rounded(part.name, value));
    case "clamp":
      return regroup(expressionOdds(part.inner), (value) => clamp(value, part.least, part.most));
    case "operation": {
      const [left, right] = [expressionOdds(part.left), expressionOdds(part.right)];
      if (part.operator === "+") return addOdds(left, right);
      if (part.operator === "-") return addOdds(left, { ...right, values: right.values.map((value) => 0 - value) });
      return combine(left, right, (one, other) => operate(part.operator, one, other, part.exact));
    }
  }
}

export function addOdds(left: Distribution<number>, right: Distribution<number>): Distribution<number> {
  const [one, other] = [totalsOf(left), totalsOf(right)];
  return one && other ? listTotals(addTotals(one, other)) : combine(left, right, (a, b) => a + b);
}

function combine(
  left: Distribution<number>,
  right: Distribution<number>,
  join: (left: number, right: number) => number,
): Distribution<number> {
  spend(left.values.length * right.values.length * NUMBER_WORK);
  const tally = new Tally<number>();
  each(left, (one, reach) => {
    const known = tally.values.length;
    each(right, (other, chance) => tally.add(join(one, other), reach * chance));
    spend((tally.values.length - known) * 20 * NUMBER_WORK);
  });
  return tally;
}

function groupOdds({ items, keep }: Group): Distribution<number> {
  let kept: Distribution<readonly number[]> = { values: [[]], chances: [1] };
  for (const item of items) {
    const odds = expressionOdds(item);
    spend(kept.values.length * odds.values.length * LIST_WORK * keep.count);
    const next = new Tally<readonly number[]>();
    each(kept, (earlier, reach) =>
      each(odds, (value, chance) => {
        const totals = [...earlier, value].sort((one, other) => one - other);
        const dropped = droppedOf(totals, keep);
        next.add(
          totals.filter((_, place) => !dropped[place]),
          reach * chance,
        );
      }),
    );
    kept = next;
  }
  return regroup(kept, sum);
}

function diceTotals(dice: Dice): Totals {
  const die = dieOf(dice);
  if (isSimple(dice)) return sumTotals(times(dice.count, () => die));
  const one = dice.explode || dice.reroll ? oddDieTotals(dice) : dieTotals(die);
  if (dice.keep) return keptTotals(one, dice.count, dice.keep.count, dice.keep.highest);
  const worth = dice.successes && totalsOf(regroup(listTotals(one), (total) => worthOf(dice, total)));
  return repeatTotals(worth ?? one, dice.count);
}

/** One die with rerolls or explosions of its own. */
function oddDieTotals({ sides, aces, explode, reroll }: Dice): Totals {
  const again = aces ? { least: sides, most: sides, once: false } : explode;
  const share = reroll ? (reroll.most - reroll.least + 1) / sides : 0;
  const firstFace = (face: number): number => {
    if (reroll?.once) return (Number(!within(face, reroll)) + share) / sides;
    return within(face, reroll) ? 0 : 1 / sides / (1 - share);
  };
  const ends: number[] = [];
  let open: Totals = { least: 0, chances: Float64Array.of(1) };
  for (let roll = 0; sum(open.chances) > TAIL; roll++) {
    const faces = (goOn: boolean): Totals => ({
      least: 1,
      chances: Float64Array.from({ length: sides }, (_, place) => {
        const explodes = within(place + 1, again) && !(again?.once && roll > 0);
        return explodes !== goOn ? 0 : roll === 0 ? firstFace(place + 1) : 1 / sides;
      }),
    });
    const ended = addTotals(open, faces(false));
    while (ends.length < ended.least + ended.chances.length - 1) ends.push(0);
    ended.chances.forEach((chance, place) => {
      ends[ended.least + place - 1] = (ends[ended.least + place - 1] as number) + chance;
    });
    open = addTotals(open, faces(true));
  }
  return { least: 1, chances: Float64Array.from(ends) };
}
