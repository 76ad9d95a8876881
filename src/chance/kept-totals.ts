import { spend } from "./budget.ts";
import { addTotals, type Totals } from "./totals.ts";

/** The chance of each number of successes in so many tries, worked outwards from the likeliest so as not to underflow. */
function binomial(tries: number, chance: number, against: number): Float64Array {
  const row = new Float64Array(tries + 1);
  const likeliest = Math.round((tries * chance) / (chance + against));
  let total = 1;
  row[likeliest] = 1;
  for (let count = likeliest, term = 1; count < tries; count++) {
    term *= ((tries - count) * chance) / ((count + 1) * against);
    row[count + 1] = term;
    total += term;
  }
  for (let count = likeliest, term = 1; count > 0; count--) {
    term *= (count * against) / ((tries - count + 1) * chance);
    row[count - 1] = term;
    total += term;
  }
  for (let count = 0; count <= tries; count++) row[count] = (row[count] as number) / total;
  return row;
}

function sumFrom(chances: Float64Array, start: number): number {
  let total = 0;
  for (let place = chances.length - 1; place >= start; place--) total += chances[place] as number;
  return total;
}

const mirrored = ({ least, chances }: Totals): Totals => ({
  least: -(least + chances.length - 1),
  chances: chances.toReversed(),
});

/**
 * The sum of the highest or lowest few of so many like dice. For each value that the last kept die could show, the sum
 * is that value for every kept die, plus the excess of those that beat it.
 */
export function keptTotals(die: Totals, count: number, kept: number, highest: boolean): Totals {
  if (!highest) return mirrored(keptTotals(mirrored(die), count, kept, true));
  const faces = die.chances.length;
  spend(faces * (kept * count * 4 + faces) + (faces ** 3 * (kept - 1) * (kept - 2)) / 12);
  const chances = new Float64Array(kept * (faces - 1) + 1);
  let below = 0;
  die.chances.forEach((equal, last) => {
    if (equal === 0) return;
    const above = sumFrom(die.chances, last + 1);
    const beating = binomial(count, above, equal + below);
    const excess = {
      least: 0,
      chances: die.chances.slice(last).map((chance, by) => (by && above ? chance / above : 0)),
    };
    let sums: Totals | undefined;
    for (let better = above > 0 ? kept - 1 : 0; better >= 0; better--) {
      sums = sums ? addTotals(excess, sums) : { least: 0, chances: new Float64Array(1) };
      sums.chances[0] = (beating[better] as number) * sumFrom(binomial(count - better, equal, below), kept - better);
    }
    sums?.chances.forEach((chance, by) => {
      chances[kept * last + by] = (chances[kept * last + by] as number) + chance;
    });
    below += equal;
  });
  return { least: kept * die.least, chances };
}
