import { PMF } from "@yipe/dice";
import { builderPMFCache, d6, d10, roll } from "@yipe/dice/builder";
import { acingDie } from "../../src/chance/dice.ts";
import { dieTotals } from "../../src/chance/totals.ts";

/** The peer has no acing die, so it is given ours, with the same cut-off, before any timing starts. */
const ACING = new Map(
  [4, 6, 8, 10, 12].map((sides) => {
    const chances = [...dieTotals(acingDie(sides)).chances].map((chance, place): [number, number] => [
      place + 1,
      chance,
    ]);
    return [sides, PMF.fromMap(new Map(chances.filter(([, chance]) => chance > 0)), 0)];
  }),
);

const acing = (sides: number): PMF => ACING.get(sides) as PMF;

export function forgetPeerOdds(): void {
  PMF.clearCache();
  builderPMFCache.clear();
  // The builder is bundled with a PMF class, and so a cache, of its own.
  BuilderPmf.clearCache();
}

const BuilderPmf = d6.toPMF().constructor as typeof PMF;

/** The peer has no maximum of two unlike dice either. This is the one-pass way. */
function higherOf(one: PMF, other: PMF): PMF {
  const chances = new Map<number, number>();
  let [oneBelow, otherBelow] = [0, 0];
  for (let total = 1; total <= Math.max(one.max(), other.max()); total++) {
    const [oneHere, otherHere] = [one.pAt(total), other.pAt(total)];
    const chance = oneHere * (otherBelow + otherHere) + oneBelow * otherHere;
    if (chance > 0) chances.set(total, chance);
    [oneBelow, otherBelow] = [oneBelow + oneHere, otherBelow + otherHere];
  }
  return PMF.fromMap(chances, 0);
}

const successes =
  (target: number) =>
  (total: number): number =>
    total < target ? 0 : 1 + Math.floor((total - target) / 4);

/** A trait roll's totals and successes. */
export function peerTrait(sides: number, modifier: number, wildCard: boolean): { total: PMF; successes: PMF } {
  const total = (wildCard ? higherOf(acing(sides), acing(6)) : acing(sides)).mapDamage((natural) => natural + modifier);
  return { total, successes: total.mapDamage(successes(4)) };
}

/** The Wounds from Fighting d8 against Parry 6, for d8+d6 against Toughness 7, Soaked with Vigor d8. */
export function peerAttack(): PMF {
  const wildD8 = higherOf(acing(8), acing(6));
  const [hit, raise] = [wildD8.tailProbGE(6), wildD8.tailProbGE(10)];
  const damage = acing(8).convolve(acing(6), 0);
  const woundsOf = (totals: PMF): PMF => totals.mapDamage((total) => Math.max(0, successes(7)(total) - 1));
  const landed = PMF.mix(
    [
      [woundsOf(damage), hit - raise],
      [woundsOf(damage.convolve(acing(6), 0)), raise],
      [PMF.delta(0), 1 - hit],
    ],
    0,
  );
  const soaked = wildD8.mapDamage((total) => -successes(4)(total));
  return landed.convolve(soaked, 0).mapDamage((wounds) => Math.max(0, wounds));
}

export const PEER_SUMS: Readonly<Record<string, () => { mean(): number }>> = {
  "10d6!": () => acing(6).power(10, 0),
  "20d10k5": () => d10.keepHighest(20, 5).toPMF(),
  "100d6": () => roll(100, d6).toPMF(),
};
