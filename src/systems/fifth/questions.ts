import { z } from "zod";
import { onBudget } from "../../chance/budget.ts";
import { checked } from "../../rulebook/input.ts";
import type { OddsOptions } from "../../rulebook/procedure.ts";
import { chancesAround, type Fit } from "../../scenes/design.ts";
import { roundsSchema } from "../../scenes/schemas.ts";
import { PASSING, type Passing } from "../../scenes/task-plan.ts";
import * as design from "./design.ts";
import { MOST_PARTY } from "./fields.ts";
import { quickChecks, quickInput } from "./procedures.ts";
import { setupOf, taskInput } from "./task/procedure.ts";

type Asking = Pick<OddsOptions, "rules">;

const want = z.number().min(1).max(99).default(65).describe("The chance of winning that you want, as a percentage");

/** The number that comes nearest to the wanted chance, with the chances at two on either side. */
export interface Nearest extends Fit {
  readonly around: readonly Fit[];
}

const nearest = (fit: Fit, chanceAt: (value: number) => number): Nearest => ({
  ...fit,
  around: chancesAround(fit.value, 2, 1, chanceAt),
});

export const taskQuestion = taskInput.omit({ scored: true }).extend({ want });

/** The chance to win a Dramatic Task, and the DC or the last stage's tokens that give the wanted chance. */
export function designTask(
  given: z.input<typeof taskQuestion>,
  { rules }: Asking = {},
): { chance: number; dc: Nearest; tokens: Nearest } {
  const input = checked(taskQuestion, given) as z.output<typeof taskQuestion>;
  const setup = setupOf({ ...input, scored: false });
  return onBudget(() => {
    const { chance, dc, tokens } = design.fitTask(setup, input.want / 100, rules);
    return {
      chance,
      dc: nearest(dc, (each) => design.taskChance(design.withDc(setup, each), rules)),
      tokens: nearest(tokens, (each) => design.taskChance(design.withTokens(setup, each), rules)),
    };
  });
}

export const quickQuestion = quickInput.extend({ want });

/** The chance that a Quick Encounter has no negative development, and the one DC that gives the wanted chance. */
export function designQuick(
  given: z.input<typeof quickQuestion>,
  { rules }: Asking = {},
): { chance: number; dc: Nearest } {
  const input = checked(quickQuestion, given) as z.output<typeof quickQuestion>;
  const checks = quickChecks(input);
  return {
    chance: design.quickChance(checks, rules),
    dc: nearest(design.fitQuick(checks, input.want / 100, rules), (each) =>
      design.quickChance(design.allAt(checks, each), rules),
    ),
  };
}

export const passingQuestion = taskInput.omit({ pass: true, inspiration: true, scored: true });

export interface PassingAnswer {
  /** The chance to win with each habit. */
  readonly chance: Readonly<Record<Passing, number>>;
  /** For each turn, the counts of tokens gathered at which passing is the better bet. */
  readonly turns: readonly {
    readonly round: number;
    readonly character: number;
    readonly holding: readonly number[];
  }[];
}

/** When passing on a Complication is the better bet. */
export function whenToPass(given: z.input<typeof passingQuestion>, { rules }: Asking = {}): PassingAnswer {
  const input = checked(passingQuestion, given) as z.output<typeof passingQuestion>;
  const [setup, size] = [setupOf({ ...input, pass: "best", scored: false }), input.bonus.length];
  return onBudget(() => ({
    chance: Object.fromEntries(
      PASSING.map((passing) => [passing, design.taskChance({ ...setup, passing }, rules)]),
    ) as PassingAnswer["chance"],
    turns: design
      .passingAdvice(setup, rules)
      .map(({ turn, holding }) => ({ round: 1 + Math.floor(turn / size), character: 1 + (turn % size), holding })),
  }));
}

export const tiersQuestion = z.strictObject({
  party: z.int().min(1).max(MOST_PARTY).default(4).describe("The characters who take part"),
  rounds: roundsSchema.default(3).describe("The rounds allowed"),
});

/** The DC table's tasks at each tier, with the chances that proficient characters really have. */
export function tierTable(
  given: z.input<typeof tiersQuestion> = {},
  { rules }: Asking = {},
): { rows: design.TierRow[] } {
  const { party, rounds } = checked(tiersQuestion, given) as z.output<typeof tiersQuestion>;
  return { rows: onBudget(() => design.tierRows(party, rounds, rules)) };
}
