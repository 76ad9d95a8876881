import { spend } from "./budget.ts";
import type { Purpose, Rolled, Source, Use } from "./chance.ts";
import { acingDie, type Die, plainDie } from "./dice.ts";
import { cached } from "./distribution.ts";
import { at, times } from "./lists.ts";
import { type Modifier, modifierTerms, totalOf } from "./modifier.ts";
import { dieTerm, type Part, type Story, secretOf, verdict } from "./story.ts";
import { successVerdict, type Target, targetKey, targetTerms } from "./target.ts";
import { traitOdds } from "./trait-odds.ts";
import { needsConfirming, type TraitFaces, type TraitFact, type TraitPool, TraitResult } from "./trait-result.ts";

/** The work that a rule does to gather a trait roll's modifiers, which it does again on every branch. */
const GATHERING_WORK = 700;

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
  /** Odds need not tell apart the observed totals up to the first of these, nor those from the second on. */
  readonly totalsFrom?: number;
  readonly totalsTo?: number;
  /** The words that open the explanation, in place of the roller and the purpose. */
  readonly opening?: () => Part;
  /** The words for a result, in place of "success" and the like. */
  readonly verdict?: (successes: number) => Part;
}

export function rollTrait(use: Use, roll: TraitRoll): TraitResult {
  const { sides, count = 1, wildDie = 0, target = { value: 4 }, observe = [], totalsFrom, totalsTo } = roll;
  const modifier = totalOf(roll.modifiers ?? []);
  const pool: TraitPool = { sides, count, wildDie, modifier, target, observe, totalsFrom, totalsTo };
  if (use.chance.use === "odds") spend(GATHERING_WORK);
  return use.chance.ask({
    odds: () =>
      cached(
        `trait ${count} ${sides} ${wildDie} ${targetKey(target, modifier)} ${observe} ${observe.includes("total") && [modifier, totalsFrom, totalsTo]}`,
        () => traitOdds(pool),
      ),
    play: (source) => playTrait(use, source, roll, pool),
  });
}

function playTrait({ story }: Use, source: Source, roll: TraitRoll, pool: TraitPool): TraitResult {
  const { what, who, modifiers = [] } = roll;
  const dice = rollTraitDice(source, roll, pool);
  const result = new TraitResult(pool, dice.faces);
  if (!story) return result;
  tellTrait(story, {
    pool,
    dice,
    result,
    opening: roll.opening?.() ?? [who, who ? `rolls ${what}` : what],
    added: modifierTerms(modifiers),
    verdict: roll.verdict,
    secrets: { dice: [who?.id], total: modifiers.map((each) => each.secretOf) },
  });
  return result;
}

/** A trait roll's dice as they lie. */
export interface TraitDice extends Rolled {
  readonly dice: readonly Die[];
  /** The place of the die that is not kept, or -1. */
  readonly dropped: number;
  readonly confirming: number | undefined;
  readonly faces: TraitFaces;
}

export function rollTraitDice(source: Source, { what, who }: Purpose, pool: TraitPool): TraitDice {
  const { sides, count, wildDie, modifier } = pool;
  const dice: Die[] = times(count, () => acingDie(sides));
  if (wildDie) dice.push({ sides: wildDie, aces: true, role: WILD_DIE });
  const facts = pool.observe.filter((fact) => fact !== "total");
  const { totals, called } = source.roll({ what, who, dice, modifier, facts, call: count === 1 ? "best" : undefined });

  const kept: number[] = [];
  const faces = { kept, aces: 0, ones: 0, twos: 0, otherOne: totals[count] === 1 };
  let dropped = wildDie ? count : -1;
  for (let place = count - 1; place >= 0; place--) {
    const total = at(totals, place);
    if (total > sides) faces.aces++;
    else if (total === 1) faces.ones++;
    if (total === 2) faces.twos++;
    if (wildDie && total < at(totals, dropped)) dropped = place;
  }
  for (let place = 0; place < totals.length; place++) if (place !== dropped) kept.push(at(totals, place));
  if (count > 1) kept.sort((a, b) => b - a);
  const confirming = needsConfirming(pool, faces.ones)
    ? at(source.roll({ what: `confirming the 1 on ${what}`, who, dice: [plainDie(6)], automatic: true }).totals, 0)
    : undefined;
  faces.otherOne ||= confirming === 1;
  return { dice, totals, called, dropped, confirming, faces };
}

interface Telling {
  readonly pool: TraitPool;
  readonly dice: TraitDice;
  readonly result: TraitResult;
  readonly opening: Part;
  /** All that was added to the dice. */
  readonly added: Part;
  readonly verdict?: (successes: number) => Part;
  /** The figures whose numbers the dice and the total would give away. */
  readonly secrets?: Readonly<Record<"dice" | "total", readonly (string | undefined)[]>>;
}

export function tellTrait(story: Story, telling: Telling): void {
  const { pool, result, secrets } = telling;
  const { dice, totals, called, dropped, confirming, faces } = telling.dice;
  const verdicts = result.results.map((successes) => (telling.verdict ?? successVerdict)(successes));
  // A roll with no verdict of its own is measured against something else, in a later line.
  const judged = verdicts.some(Boolean);
  story.tell(
    telling.opening,
    secretOf(
      secrets?.dice ?? [],
      ":",
      called
        ? `${faces.kept[0]} (called)`
        : dice.map((die, place) => dieTerm(die, at(totals, place), place === dropped)),
      confirming !== undefined && dieTerm({ ...plainDie(6), role: "confirming d6" }, confirming, true),
      telling.added,
      secretOf(secrets?.total ?? [], "=", {
        kind: "total",
        text: faces.kept.map((total) => total + pool.modifier).join(", "),
      }),
      judged && targetTerms(pool.target),
    ),
    result.criticalFailure
      ? [":", verdict("Critical Failure", "bad")]
      : judged && verdicts.map((words, place) => [place > 0 ? "," : ":", words]),
  );
}
