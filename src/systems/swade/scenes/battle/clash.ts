import type { Use } from "../../../../chance/chance.ts";
import { takeSteps } from "../../../../chance/explore.ts";
import { at } from "../../../../chance/lists.ts";
import { type Modifier, totalOf } from "../../../../chance/modifier.ts";
import { verdict } from "../../../../chance/story.ts";
import { remembered } from "../../../../scenes/remembered.ts";
import type { Figure } from "../../figure.ts";
import { rollFor } from "../../roll.ts";
import { raiseStep } from "../../vocabulary/parameters.ts";
import type { Part } from "../cast.ts";
import { type Armies, type Army, battleWords, FATE_WORDS, isDecided, loseTokens } from "./army.ts";
import { fightHeroically } from "./heroics.ts";

type Pair<T> = readonly [T, T];

/** Rolls both commanders' Battle: 0 for a draw, 1 for a win and 2 with a raise, below 0 when the second side wins. */
export type Duel = (use: Use, modifiers: Pair<readonly Modifier[]>) => number;

/** More than any modifiers can make up. */
const DISASTER = 1000;

export function duelOf(commanders: () => Pair<Figure>): Duel {
  // Modifiers only shift the gap between the two totals, so its odds are solved once for all of them.
  const naturalGap = remembered(
    (use, modifiers: Pair<readonly Modifier[]>) => {
      const [ours, theirs] = commanders().map((self, side) => {
        const check = { trait: "Battle", modifiers: at(modifiers, side), target: { upTo: 1 }, verdict: () => "rolled" };
        const { total, criticalFailure } = rollFor(use, self, { ...check, observe: ["total"] });
        return criticalFailure ? undefined : total - totalOf(check.modifiers);
      });
      if (ours !== undefined && theirs !== undefined) return ours - theirs;
      return ours === theirs ? null : ours === undefined ? -DISASTER : DISASTER;
    },
    () => 0,
  );
  const net = ([ours, theirs]: Pair<readonly Modifier[]>): number => totalOf(ours) - totalOf(theirs);
  const step = commanders()[0].setting(raiseStep);
  return remembered((use, modifiers) => {
    const natural = naturalGap(use, modifiers);
    const gap = natural === null ? 0 : natural + net(modifiers);
    return Math.sign(gap) * (Math.abs(gap) >= step ? 2 : 1);
  }, net);
}

const battleModifiers = (own: Army, enemy: Army): Modifier[] => [
  { label: "larger force", value: Math.max(0, own.tokens - enemy.tokens) },
  { label: "position and plan", value: own.advantage },
  { label: "heroes", value: own.aid },
];

function checkMorale(use: Use, army: Army, leader: Figure): void {
  const { successes, criticalFailure } = rollFor(use, leader, {
    trait: "Spirit",
    what: "morale",
    modifiers: [
      { label: "losses", value: army.tokens - army.full },
      { label: "resolve", value: army.resolve },
      { label: "enemy heroes", value: army.dread },
    ],
    target: { upTo: 1 },
  });
  if (successes === 0) army.fate = criticalFailure ? "routed" : "retreats";
}

/** Ends a round: the Battle rolls, the losses, and the morale of each side that took any. */
export function clash(use: Use, armies: Armies, commanders: Pair<Figure>, duel = duelOf(() => commanders)): void {
  const [ours, theirs] = armies;
  if (ours.tokens > 0 && theirs.tokens > 0) {
    const result = duel(use, [battleModifiers(ours, theirs), battleModifiers(theirs, ours)]);
    const [winner, loser] = result < 0 ? [theirs, ours] : armies;
    const raise = Math.abs(result) > 1;
    use.story?.tell(
      result === 0
        ? verdict("A draw")
        : [winner.name, verdict(`wins the round${raise ? " with a raise" : ""}`, "good")],
    );
    loseTokens(use, winner, raise ? 0 : 1);
    loseTokens(use, loser, result === 0 ? 1 : 2);
  }
  for (const army of armies) if (army.tokens === 0) army.fate = "destroyed";
  const fightsOn = !isDecided(armies);
  armies.forEach((army, side) => {
    if (fightsOn && army.bloodied) checkMorale(use, army, at(commanders, side));
    if (army.fate) use.story?.tell(army.name, verdict(FATE_WORDS[army.fate], "bad"));
    Object.assign(army, { aid: 0, dread: 0, bloodied: false });
  });
  if (isDecided(armies)) use.story?.tell(verdict(battleWords(armies), "great"));
}

export interface Hero extends Part {
  readonly side: 0 | 1;
  /** It has already fought in the current round. */
  readonly fought?: boolean;
}

export interface BattleEnd {
  readonly armies: Armies;
  readonly rounds: number;
}

/** Fights a battle to its end. Heroes come to each round as they are now, and take the +2 for a raise. */
export function runBattle(use: Use, start: Armies, commanders: Pair<Figure>, heroes: readonly Hero[]): BattleEnd {
  const fresh = (): Pair<Figure> => [commanders[0].copy(), commanders[1].copy()];
  const duel = duelOf(fresh);
  const { armies, rounds } = takeSteps(use, {
    start: { armies: start, rounds: 0, next: 0 },
    done: ({ armies }) => isDecided(armies),
    step(use, { armies: [ours, theirs], rounds, next }) {
      const armies: Armies = [{ ...ours }, { ...theirs }];
      const hero = heroes[next];
      if (!hero) clash(use, armies, fresh(), duel);
      else if (rounds > 0 || !hero.fought)
        fightHeroically(
          use,
          { self: hero.self.copy(), check: hero.check },
          armies[hero.side],
          at(armies, 1 - hero.side),
        );
      return hero ? { armies, rounds, next: next + 1 } : { armies, rounds: rounds + 1, next: 0 };
    },
  });
  return { armies, rounds };
}
