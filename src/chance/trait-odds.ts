import { spend } from "./budget.ts";
import { acingDie } from "./dice.ts";
import { type Distribution, each, Tally } from "./distribution.ts";
import { successesOf } from "./target.ts";
import { dieTotals } from "./totals.ts";
import { needsConfirming, type TraitFaces, type TraitPool, TraitResult } from "./trait-result.ts";

/** The work of merging one partial roll, in the budget's units. */
const MERGE_WORK = 900;

/** Solves a trait roll die by die, merging the partial rolls that the pool's grain cannot tell apart. */
export function traitOdds(pool: TraitPool): Distribution<TraitResult> {
  const results = new Tally<TraitResult>();
  const finish = (faces: TraitFaces, chance: number): void => results.add(new TraitResult(pool, faces), chance);
  let rolls: Distribution<TraitFaces> = {
    values: [{ kept: [], aces: 0, ones: 0, twos: 0, otherOne: false }],
    chances: [1],
  };
  for (let die = 0; die < pool.count; die++) rolls = addDie(pool, rolls, pool.sides, false);
  if (pool.wildDie) rolls = addDie(pool, rolls, pool.wildDie, true);
  each(rolls, (faces, chance) => {
    if (!needsConfirming(pool, faces.ones)) return finish(faces, chance);
    finish({ ...faces, otherOne: true }, chance / 6);
    finish(faces, (chance * 5) / 6);
  });
  return results;
}

function addDie(
  pool: TraitPool,
  rolls: Distribution<TraitFaces>,
  sides: number,
  wild: boolean,
): Distribution<TraitFaces> {
  const faces = distinctFaces(pool, sides, wild);
  spend(rolls.values.length * faces.values.length * (MERGE_WORK + 30 * pool.count));
  const next = new Tally<TraitFaces>();
  each(rolls, (roll, reach) =>
    each(faces, (die, chance) => {
      const kept = [...roll.kept, ...die.kept].sort((a, b) => b - a).slice(0, pool.count);
      const [aces, ones, twos] = [roll.aces + die.aces, roll.ones + die.ones, roll.twos + die.twos];
      next.add(
        { kept, aces, ones, twos, otherOne: die.otherOne },
        reach * chance,
        `${kept} ${aces} ${ones} ${twos} ${die.otherOne}`,
      );
    }),
  );
  return next;
}

/** One die's totals, with the lowest of them standing for all that give the same successes and observed facts. */
function distinctFaces(
  { modifier, target, observe, totalsFrom = Number.NEGATIVE_INFINITY, totalsTo = Number.POSITIVE_INFINITY }: TraitPool,
  sides: number,
  wild: boolean,
): Distribution<TraitFaces> {
  const faces = new Tally<TraitFaces>();
  const [exact, aces, twos] = [observe.includes("total"), observe.includes("aces"), observe.includes("twos")];
  let standing = 1;
  dieTotals(acingDie(sides)).chances.forEach((chance, place) => {
    const total = place + 1;
    const distinct = exact && total + modifier > totalsFrom && total + modifier <= totalsTo;
    if (distinct || successesOf(total + modifier, target) > successesOf(standing + modifier, target)) standing = total;
    const die = {
      kept: [standing],
      aces: Number(!wild && aces && total > sides),
      ones: Number(!wild && total === 1),
      twos: Number(!wild && twos && total === 2),
      otherOne: wild && total === 1,
    };
    faces.add(die, chance, standing * 16 + die.aces * 8 + die.ones * 4 + die.twos * 2 + Number(die.otherOne));
  });
  return faces;
}
