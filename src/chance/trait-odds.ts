import { spend } from "./budget.ts";
import { acingDie } from "./dice.ts";
import { type Distribution, each, Tally } from "./distribution.ts";
import { successesOf } from "./target.ts";
import { dieTotals } from "./totals.ts";
import { needsConfirming, type TraitFaces, type TraitFact, type TraitPool, TraitResult } from "./trait-result.ts";

/** The work of merging one partial roll, in the budget's units. */
const MERGE_WORK = 900;

const TRAIT_DICE = new Map([4, 6, 8, 10, 12].map((sides) => [sides, dieTotals(acingDie(sides)).chances]));

const acingChances = (sides: number): Float64Array => TRAIT_DICE.get(sides) ?? dieTotals(acingDie(sides)).chances;

/** An Extra rolls as if beside a die that always shows 1. */
const NO_WILD_DIE = Float64Array.of(1);

/** Whether the pool can tell a die's total from a lower one. */
function grainOf({
  modifier,
  target,
  observe,
  totalsFrom,
  totalsTo,
}: TraitPool): (total: number, lower: number) => boolean {
  const from = observe.includes("total") ? (totalsFrom ?? Number.NEGATIVE_INFINITY) : Number.POSITIVE_INFINITY;
  const to = totalsTo ?? Number.POSITIVE_INFINITY;
  return (total, lower) =>
    (total + modifier > from && total + modifier <= to) ||
    successesOf(total + modifier, target) > successesOf(lower + modifier, target);
}

/** What can be observed of a lone trait die. */
const [PLAIN, ONE, TWO, ACE] = [0, 1, 2, 3];

/** One trait die, in a single pass: the kept total is the one that either die shows while the other shows no more. */
function loneTraitOdds(pool: TraitPool): Distribution<TraitResult> {
  const { sides, wildDie, observe } = pool;
  const own = acingChances(sides);
  const wild = wildDie ? acingChances(wildDie) : NO_WILD_DIE;
  const last = Math.max(own.length, wild.length);
  spend(last * 100);
  const kindIf = (fact: TraitFact, kind: number): number => (observe.includes(fact) ? kind : PLAIN);
  const [one, two, ace] = [kindIf("ones", ONE), kindIf("twos", TWO), kindIf("aces", ACE)];
  const kinds = Math.max(one, two, ace) + 1;
  const differs = grainOf(pool);
  const odds = { values: [] as TraitResult[], chances: [] as number[] };
  // A result keeps nothing of the faces that it is made from, so one set serves for all.
  const faces = { kept: [1], aces: 0, ones: 0, twos: 0, otherOne: false };
  const add = (total: number, kind: number, otherOne: boolean, chance: number): void => {
    if (chance <= 0) return;
    faces.kept[0] = total;
    faces.aces = kind === ACE ? 1 : 0;
    faces.ones = kind === ONE ? 1 : 0;
    faces.twos = kind === TWO ? 1 : 0;
    faces.otherOne = otherOne;
    odds.values.push(new TraitResult(pool, faces));
    odds.chances.push(chance);
  };

  // By kind: the chance that the trait die is below this total, and that the kept total is like the standing one.
  const [below, gathered] = [
    [0, 0, 0, 0],
    [0, 0, 0, 0],
  ];
  const [ownOne, wildOne] = [own[0] as number, wild[0] as number];
  const bothOnes = ownOne * (needsConfirming(pool, 1) ? 1 / 6 : wildOne);
  add(1, ONE, true, bothOnes);
  below[one] = ownOne;
  gathered[one] = ownOne * wildOne - bothOnes;
  let wildSoFar = wildOne;
  let standing = 1;
  for (let total = 2; total <= last + 1; total++) {
    const ends = total > last || differs(total, standing);
    const ownHere = total > own.length ? 0 : (own[total - 1] as number);
    const wildHere = total > wild.length ? 0 : (wild[total - 1] as number);
    const shown = total > sides ? ace : total === 2 ? two : PLAIN;
    wildSoFar += wildHere;
    for (let kind = 0; kind < kinds; kind++) {
      if (ends) add(standing, kind, false, gathered[kind] as number);
      const earlier = ends ? 0 : (gathered[kind] as number);
      gathered[kind] = earlier + (below[kind] as number) * wildHere + (kind === shown ? ownHere * wildSoFar : 0);
    }
    below[shown] = (below[shown] as number) + ownHere;
    if (ends) standing = total;
  }
  return odds;
}

/** Solves a trait roll die by die, merging the partial rolls that the pool's grain cannot tell apart. */
export function traitOdds(pool: TraitPool): Distribution<TraitResult> {
  if (pool.count === 1) return loneTraitOdds(pool);
  const results = new Tally<TraitResult>();
  let rolls: Distribution<TraitFaces> = {
    values: [{ kept: [], aces: 0, ones: 0, twos: 0, otherOne: false }],
    chances: [1],
  };
  for (let die = 0; die < pool.count; die++) rolls = addDie(pool, rolls, pool.sides, false);
  if (pool.wildDie) rolls = addDie(pool, rolls, pool.wildDie, true);
  each(rolls, (faces, chance) => results.add(new TraitResult(pool, faces), chance));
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
function distinctFaces(pool: TraitPool, sides: number, wild: boolean): Distribution<TraitFaces> {
  const faces = new Tally<TraitFaces>();
  const [aces, twos] = [pool.observe.includes("aces"), pool.observe.includes("twos")];
  const differs = grainOf(pool);
  let standing = 1;
  acingChances(sides).forEach((chance, place) => {
    const total = place + 1;
    if (differs(total, standing)) standing = total;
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
