import type { Use } from "../../../chance/chance.ts";
import { takeSteps } from "../../../chance/explore.ts";
import { at, sum } from "../../../chance/lists.ts";
import { type Modifier, signed } from "../../../chance/modifier.ts";
import { verdict } from "../../../chance/story.ts";
import { remembered } from "../../../scenes/remembered.ts";
import type { Passing, TaskPlan } from "../../../scenes/task-plan.ts";
import {
  type Effort,
  effortOf,
  type Goal,
  NO_PROGRESS,
  type Progress,
  stillNeeded,
} from "../../../scenes/token-task.ts";
import { type Check, rollFor } from "../roll.ts";
import { type Part, withModifiers } from "./cast.ts";
import { type CardOmen, drawOmen, FULL_DECK, OMENS } from "./omens.ts";

const MOST_SUPPORT = 4;

const hardship = (complicated: boolean): Modifier[] => (complicated ? [{ label: "Complication", value: -2 }] : []);

export const supportGiven = (total: number): Modifier[] => [{ label: "Support", value: Math.min(MOST_SUPPORT, total) }];

export interface Footing {
  readonly complicated: boolean;
  /** What Support rolls have added up to. */
  readonly support: number;
  /** The tokens that would finish the stage. */
  readonly needed: number;
}

export const taskCheck = (check: Check, { complicated, support }: Omit<Footing, "needed">): Check =>
  withModifiers(check, [...hardship(complicated), ...supportGiven(support)]);

export function attemptTask(use: Use, { self, check }: Part, footing: Footing): Effort {
  const { complicated, needed } = footing;
  const { successes, criticalFailure } = rollFor(use, self, {
    ...taskCheck(check, footing),
    // Raises past the stage's end change nothing, but the story should still count them.
    target: { upTo: use.story ? undefined : needed },
  });
  return effortOf(successes, criticalFailure, complicated);
}

/** What a supporter adds to the lead's roll. A Club makes it harder, but cannot ruin the task. */
export function supportTask(use: Use, { self, check }: Part, complicated: boolean): number {
  const { successes, criticalFailure } = rollFor(use, self, {
    ...withModifiers(check, hardship(complicated)),
    context: { roll: "support" },
    target: { upTo: 2 },
  });
  const bonus = criticalFailure ? -2 : successes;
  if (bonus !== 0) use.story?.tell(self, "Supports:", verdict(signed(bonus), bonus > 0 ? "good" : "bad"));
  return bonus;
}

export interface Seat {
  /** Its roll in each stage. */
  readonly parts: readonly Part[];
  /** Its card, if that has been dealt. */
  readonly omen?: CardOmen | undefined;
}

export interface PlannedTurn extends Seat {
  /** They roll just before it. */
  readonly supporters: readonly Seat[];
  /** What earlier Support has given it. */
  readonly support?: number;
  /** It opens a round, which needs this many cards. */
  readonly opens?: number;
}

export interface TaskSetup {
  readonly goal: Goal;
  readonly turns: readonly PlannedTurn[];
  readonly scored: boolean;
  readonly passing: Passing;
  readonly progress?: Progress;
  /** Follow the deck as it runs down. Otherwise each card comes from a full one, which is far quicker to solve. */
  readonly countsCards: boolean;
}

/** The stock of its runs is the Support waiting for this turn, then the deck. */
export function planTask({ goal, turns, scored, passing, progress = NO_PROGRESS, countsCards }: TaskSetup): TaskPlan {
  const dealt = new Set<string>();
  const draw = (use: Use, { parts, omen }: Seat, deck: readonly number[]): [CardOmen, readonly number[]] => {
    if (omen) return [omen, deck];
    const drawn = drawOmen(use, at(parts, 0).self, deck, dealt);
    const place = OMENS.indexOf(drawn);
    return [drawn, countsCards ? deck.with(place, at(deck, place) - 1) : deck];
  };
  const partOf = ({ parts }: Seat, stage: number, joker: boolean): Part => {
    const { self, check } = at(parts, stage);
    return { self: self.copy({ joker }), check };
  };
  // The same seats come up in every round, and with every state of the deck.
  const seats = [...new Set(turns.flatMap((turn) => [turn, ...turn.supporters]).map(({ parts }) => parts))];
  const keyOf = (seat: Seat, ...rest: unknown[]): string => `${seats.indexOf(seat.parts)} ${rest}`;
  const supportBy = remembered(
    (use, [seat, stage, card]: [Seat, number, CardOmen]) =>
      supportTask(use, partOf(seat, stage, card === "joker"), card === "club"),
    (input) => keyOf(...input),
  );
  const effortBy = remembered(
    (use, [seat, stage, lucky, footing]: [Seat, number, boolean, Footing]) =>
      attemptTask(use, partOf(seat, stage, lucky), footing),
    ([seat, stage, lucky, footing]) => keyOf(seat, stage, lucky, ...Object.values(footing)),
  );
  return {
    goal,
    scored,
    passing,
    turns: turns.length,
    start: { ...progress, turn: 0, stock: [0, ...FULL_DECK] },
    deal(use, { turn, stage, stock: [, ...left] }) {
      const planned = at(turns, turn);
      const { opens, supporters } = planned;
      const shuffled = opens !== undefined && (at(left, 1) < 2 || sum(left) < opens);
      const [omen, rest] = draw(use, planned, shuffled ? FULL_DECK : left);
      const start = { next: 0, support: planned.support ?? 0, deck: rest };
      const { support, deck } =
        supporters.length === 0
          ? start
          : takeSteps(use, {
              start,
              done: ({ next }) => next === supporters.length,
              step(use, { next, support, deck }) {
                const [card, after] = draw(use, at(supporters, next), deck);
                const bonus = supportBy(use, [at(supporters, next), stage, card]);
                return { next: next + 1, support: support + bonus, deck: after };
              },
            });
      return {
        complicated: omen === "club",
        lucky: omen === "joker",
        stock: [Math.min(MOST_SUPPORT, support), ...deck],
      };
    },
    attempt(use, run, { complicated, lucky = false, stock }) {
      const footing = { complicated, support: at(stock, 0), needed: stillNeeded(goal, run) };
      return {
        effort: effortBy(use, [at(turns, run.turn), run.stage, lucky, footing]),
        stock: stock.with(0, 0),
      };
    },
  };
}
