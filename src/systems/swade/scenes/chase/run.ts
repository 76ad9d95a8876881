import type { Use } from "../../../../chance/chance.ts";
import { regroup } from "../../../../chance/distribution.ts";
import { clamp } from "../../../../chance/lists.ts";
import { type ChaseEnd, heading, runTrack } from "../../../../scenes/chase-run.ts";
import { gapToFoe, nearestFoe, type Track } from "../../../../scenes/chase-track.ts";
import { remembered } from "../../../../scenes/remembered.ts";
import { CARDS, cardTerm, cardValue, type Suit, suitOf } from "../../cards.ts";
import { THIS_TURN } from "../../conditions.ts";
import type { Figure } from "../../figure.ts";
import type { State } from "../../state.ts";
import { type CardOmen, drawOmen } from "../omens.ts";
import { changePosition, faceComplication, flee } from "./manoeuvres.ts";
import type { Runner } from "./state.ts";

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

/** A runner, with what a chase can do to its driver. */
type Driven = Runner & Pick<State, "fatigue" | "distracted">;

/** One roll of a turn. A quarry that means to Flee with its action moves for free first. */
interface Leg {
  readonly deed: "complication" | "action" | "free" | "flee";
  readonly track: Track;
  readonly runners: readonly Driven[];
  readonly runner: Driven;
  readonly joker: boolean;
}

/** All that a roll depends on, so that its many mishaps are solved once for every position that shares it. */
function keyOf({ deed, track, runners, runner, joker }: Leg): string {
  const { id, at, wear, fatigue, distracted } = runner;
  const foe = clamp((nearestFoe(runners, runner)?.at ?? at) - at, -6, 6);
  const room = track.finish && Math.min(2, track.last - at);
  return [
    deed,
    id,
    wear,
    fatigue,
    distracted,
    joker,
    deed !== "complication" && foe,
    room,
    runners.map(({ out }) => !out),
  ].join();
}

/** Plays a chase out, with the runners in a fixed order and each card coming from a full deck. */
export function runChase(use: Use, plan: ChasePlan): ChaseEnd {
  const playLeg = remembered((use, { deed, track, runners, runner: before, joker }: Leg) => {
    const runner = { ...before };
    const self = plan.driver(runner).copy({ fatigue: runner.fatigue, distracted: runner.distracted, joker });
    const pursuit = { use, track, runners, driver: () => self };
    if (deed === "complication") faceComplication(pursuit, runner, drawGround(use));
    else if (deed === "flee") flee(pursuit, runner);
    else changePosition(pursuit, runner, deed === "action", heading(runners, runner));
    const [{ wear, stalled, out }, { fatigue, distracted }] = [runner, self.state];
    return { by: runner.at - before.at, wear, stalled, out, fatigue, distracted };
  }, keyOf);
  const runners = plan.runners.map((runner): Driven => {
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
      const omen = (turn < runners.length && plan.omens?.[runner.id]) || drawOmen(use, plan.driver(runner));
      const play = (deed: Leg["deed"]): void => {
        if (runner.out || (runner.stalled && deed !== "complication")) return;
        const { by, ...changes } = playLeg(use, { deed, track, runners, runner, joker: omen === "joker" });
        Object.assign(runner, changes, { at: runner.at + by });
      };
      const mayFlee = (): boolean => runner.side === "quarry" && gapToFoe(runners, runner) >= plan.fleeAt;
      runner.distracted = Math.min(runner.distracted, THIS_TURN);
      if (omen === "club") play("complication");
      const fleeing = mayFlee();
      if (heading(runners, runner) !== 0) play(fleeing ? "free" : "action");
      if (fleeing && mayFlee()) play("flee");
      Object.assign(runner, { stalled: false, distracted: runner.distracted === THIS_TURN ? 0 : runner.distracted });
    },
  });
}
