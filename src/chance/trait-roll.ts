import type { Purpose, Source, Use } from "./chance.ts";
import { acingDie, type Die, plainDie } from "./dice.ts";
import { cached } from "./distribution.ts";
import { at, times } from "./lists.ts";
import { type Modifier, modifierTerms, totalOf } from "./modifier.ts";
import { dieTerm, type Part, secretOf, verdict } from "./story.ts";
import { successVerdict, type Target, targetKey, targetTerms } from "./target.ts";
import { traitOdds } from "./trait-odds.ts";
import { needsConfirming, type TraitFact, type TraitPool, TraitResult } from "./trait-result.ts";

export const WILD_DIE = "Wild Die";

export interface TraitRoll extends Purpose {
  readonly sides: number;
  /** How many trait dice; 1 when absent. */
  readonly count?: number;
  /** The Wild Die's sides; none when absent. */
  readonly wildDie?: number;
  readonly modifiers?: readonly Modifier[];
  /** 4, counting every raise, when absent. */
  readonly target?: Target;
  /** The facts that will be read from the result besides its successes and a Critical Failure. */
  readonly observe?: readonly TraitFact[];
  /** The words that open the explanation, in place of the roller and the purpose. */
  readonly opening?: () => Part;
  /** The words for a result, in place of "success" and the like. */
  readonly verdict?: (successes: number) => Part;
}

export function rollTrait(use: Use, roll: TraitRoll): TraitResult {
  const { sides, count = 1, wildDie = 0, target = { value: 4 }, observe = [] } = roll;
  const modifier = totalOf(roll.modifiers ?? []);
  const pool: TraitPool = { sides, count, wildDie, modifier, target, observe };
  return use.chance.ask({
    odds: () =>
      cached(
        `trait ${count} ${sides} ${wildDie} ${targetKey(target, modifier)} ${observe} ${observe.includes("total") && modifier}`,
        () => traitOdds(pool),
      ),
    play: (source) => playTrait(use, source, roll, pool),
  });
}

function playTrait({ story }: Use, source: Source, roll: TraitRoll, pool: TraitPool): TraitResult {
  const { what, who, modifiers = [] } = roll;
  const { sides, count, wildDie, modifier } = pool;
  const dice: Die[] = times(count, () => acingDie(sides));
  if (wildDie) dice.push({ sides: wildDie, aces: true, role: WILD_DIE });
  const facts = pool.observe.filter((fact) => fact !== "total");
  const { totals, called } = source.roll({ what, who, dice, modifier, facts, ...(count === 1 && { call: "best" }) });

  const own = totals.slice(0, count);
  const ones = own.filter((total) => total === 1).length;
  const confirming = needsConfirming(pool, ones)
    ? at(source.roll({ what: `confirming the 1 on ${what}`, who, dice: [plainDie(6)], automatic: true }).totals, 0)
    : undefined;
  const dropped = wildDie ? totals.lastIndexOf(Math.min(...totals)) : -1;
  const kept = totals.filter((_, place) => place !== dropped).sort((a, b) => b - a);
  const result = new TraitResult(pool, {
    kept,
    ones,
    aces: own.filter((total) => total > sides).length,
    twos: own.filter((total) => total === 2).length,
    otherOne: (confirming ?? totals[count]) === 1,
  });

  story?.tell(
    roll.opening?.() ?? [who, who ? `rolls ${what}` : what],
    secretOf(
      [who?.id],
      ":",
      called ? `${kept[0]} (called)` : dice.map((die, place) => dieTerm(die, at(totals, place), place === dropped)),
      confirming !== undefined && dieTerm({ ...plainDie(6), role: "confirming d6" }, confirming, true),
      modifierTerms(modifiers),
      secretOf(
        modifiers.map((each) => each.secretOf),
        "=",
        { kind: "total", text: kept.map((total) => total + modifier).join(", ") },
      ),
      targetTerms(pool.target),
    ),
    ":",
    result.criticalFailure
      ? verdict("Critical Failure", "bad")
      : result.results.map((successes, place) => [place > 0 && ",", (roll.verdict ?? successVerdict)(successes)]),
  );
  return result;
}
