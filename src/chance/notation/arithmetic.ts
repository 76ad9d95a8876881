import { refuse } from "../refusal.ts";
import { type Dice, type Keep, type Operator, type Rounding, within } from "./syntax.ts";

export function operate(operator: Operator, left: number, right: number, exact: boolean): number {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "*") {
    if (Math.abs(left * right) > 1e12) refuse("This roll's total is past the limit of a trillion.");
    return left * right + 0;
  }
  if (right === 0) refuse("This roll divides by zero. Keep what it divides by away from 0.");
  return (operator === "%" ? left % right : exact ? left / right : Math.trunc(left / right)) + 0;
}

/** A third times three must round as 1, whatever the last binary digit says. */
export const rounded = (name: Rounding, value: number): number => Math[name](Number(value.toPrecision(14))) + 0;

/** What one die adds to its term: its total, or its part in a count of successes. */
export const worthOf = ({ successes, failures }: Dice, total: number): number =>
  successes ? Number(within(total, successes)) - Number(within(total, failures)) : total;

/** Whether each total is dropped. Of equal totals, the first is kept. */
export function droppedOf(totals: readonly number[], { count, highest }: Keep): boolean[] {
  const sign = highest ? 1 : -1;
  return totals.map((total, place) => {
    let better = 0;
    for (let other = 0; other < totals.length; other++) {
      const lead = sign * ((totals[other] as number) - total);
      if (lead > 0 || (lead === 0 && other < place)) better++;
    }
    return better >= count;
  });
}
