import type { Use } from "../../../../chance/chance.ts";
import { at } from "../../../../chance/lists.ts";
import { type Modifier, totalOf } from "../../../../chance/modifier.ts";
import { verdict } from "../../../../chance/story.ts";
import { remembered } from "../../../../scenes/remembered.ts";
import type { Figure } from "../../figure.ts";
import { rollFor } from "../../roll.ts";
import { raiseStep } from "../../vocabulary/parameters.ts";
import { FATE_WORDS } from "../words.ts";
import { type Armies, type Army, battleWords, type Fate, isDecided, loseTokens } from "./army.ts";

export type Pair<T> = readonly [T, T];

/** Rolls both commanders' Battle: 0 for a draw, 1 for a win and 2 with a raise, below 0 when the second side wins. */
type Duel = (use: Use, modifiers: Pair<readonly Modifier[]>) => number;

/** More than any modifiers can make up. */
const DISASTER = 1000;

function duelOf(commanders: () => Pair<Figure>): Duel {
  // Modifiers only shift the gap between the two totals, so its odds are solved once for all of them.
  const naturalGap = remembered(
    (use, modifiers: Pair<readonly Modifier[]>) => {
      const [ours, theirs] = commanders().map((self, side) => {
        const check = {
          trait: "Battle",
          modifiers: at(modifiers, side),
          target: { upTo: 1 },
          verdict: () => "for the clash",
        };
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

const moraleModifiers = ({ tokens, full, resolve, dread }: Army): Modifier[] => [
  { label: "losses", value: tokens - full },
  { label: "resolve", value: resolve },
  { label: "enemy heroes", value: dread },
];

/** The rolls that the two commanders make. */
export interface Command {
  readonly duel: Duel;
  /** What becomes of a side's army, or null if it fights on. */
  morale(use: Use, roll: [side: number, modifiers: readonly Modifier[]]): Fate | null;
}

export function commandOf(commanders: () => Pair<Figure>): Command {
  const morale: Command["morale"] = (use, [side, modifiers]) => {
    const check = { trait: "Spirit", what: "morale", modifiers, target: { upTo: 1 } };
    const { successes, criticalFailure } = rollFor(use, at(commanders(), side), check);
    return successes > 0 ? null : criticalFailure ? "routed" : "retreats";
  };
  return { duel: duelOf(commanders), morale: remembered(morale, ([side, modifiers]) => 2 * totalOf(modifiers) + side) };
}

/** Ends a round: the Battle rolls, the losses, and the morale of each side that took any. */
export function clash(use: Use, armies: Armies, { duel, morale }: Command): void {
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
    const fate = fightsOn && army.bloodied && morale(use, [side, moraleModifiers(army)]);
    if (fate) army.fate = fate;
    if (army.fate) use.story?.tell(army.name, verdict(FATE_WORDS[army.fate], "bad"));
    Object.assign(army, { aid: 0, dread: 0, bloodied: false });
  });
  if (isDecided(armies)) use.story?.tell(verdict(battleWords(armies), "great"));
}
