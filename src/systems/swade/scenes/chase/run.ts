import type { Use } from "../../../../chance/chance.ts";
import { regroup } from "../../../../chance/distribution.ts";
import { type ChaseEnd, heading, runTrack } from "../../../../scenes/chase-run.ts";
import { gapToFoe, type Track } from "../../../../scenes/chase-track.ts";
import { CARDS, cardTerm, cardValue, type Suit, suitOf } from "../../cards.ts";
import type { Figure } from "../../figure.ts";
import { endTurn, startTurn } from "../../turn.ts";
import { type CardOmen, drawOmen } from "../omens.ts";
import { changePosition, FLEE_GAP, faceComplication, flee } from "./manoeuvres.ts";
import type { Pursuit, Runner } from "./state.ts";

export const USUAL_FLEE_GAP = 5;

export const groundOf = (card: string): Suit | "joker" => suitOf(cardValue(card)) ?? "joker";

const GROUNDS = regroup({ values: CARDS, chances: CARDS.map(() => 1 / CARDS.length) }, groundOf);

function drawGround(use: Use): Suit | "joker" {
  return use.chance.ask({
    odds: () => GROUNDS,
    play(source) {
      const card = source.draw({ what: "the Chase Card", from: CARDS });
      use.story?.tell("The Chase Card there is", cardTerm(cardValue(card)));
      return groundOf(card);
    },
  });
}

export interface ChasePlan {
  readonly track: Track;
  /** In turn order. */
  readonly runners: readonly Runner[];
  driver(runner: Runner): Figure;
  /** What each runner's card for the current round means, where that is known. */
  readonly omens?: Readonly<Record<string, CardOmen>>;
  /** The turns of the round that are already over. */
  readonly taken: number;
  /** How many rounds to follow it for, the current one included. */
  readonly rounds: number;
  /** The gap at which a quarry tries to Flee. */
  readonly fleeAt: number;
}

/** Everyone spends their action on Change Position, but for a quarry that is far enough ahead to Flee with it. */
function playTurn(pursuit: Pursuit, runner: Runner, complicated: boolean, fleeAt: number): void {
  const { use, runners } = pursuit;
  const able = (): boolean => !runner.out && !runner.stalled;
  if (complicated) faceComplication(pursuit, runner, drawGround(use));
  const fleeing = runner.side === "quarry" && gapToFoe(runners, runner) >= fleeAt;
  const direction = heading(runners, runner);
  if (able() && direction !== 0) changePosition(pursuit, runner, !fleeing, direction);
  if (able() && fleeing && gapToFoe(runners, runner) >= FLEE_GAP) flee(pursuit, runner);
}

/** Plays a chase out, with the runners in a fixed order and each card coming from a full deck. */
export function runChase(use: Use, plan: ChasePlan): ChaseEnd {
  const runners = plan.runners.map((runner) => {
    const { fatigue, distracted } = plan.driver(runner).state;
    return { ...runner, fatigue, distracted };
  });
  return runTrack(use, {
    ...plan,
    runners,
    changing: ["wear", "stalled", "fatigue", "distracted"],
    anchored: false,
    dealt: plan.omens !== undefined,
    playTurn(use, track, runners, runner, turn) {
      const base = plan.driver(runner);
      const omen = (turn < runners.length && plan.omens?.[runner.id]) || drawOmen(use, base);
      const { fatigue, distracted } = runner;
      const self = base.copy({ fatigue, distracted, joker: omen === "joker", shaken: false, stunned: false });
      startTurn(use, self);
      playTurn({ use, track, runners, driver: () => self }, runner, omen === "club", plan.fleeAt);
      endTurn(use, self);
      Object.assign(runner, { stalled: false, fatigue: self.state.fatigue, distracted: self.state.distracted });
    },
  });
}
