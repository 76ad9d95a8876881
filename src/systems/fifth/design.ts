import { onBudget } from "../../chance/budget.ts";
import { chanceOf, mean } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import { at, times } from "../../chance/lists.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { type Fit, fitChance } from "../../scenes/design.ts";
import { TaskOutlook } from "../../scenes/task-run.ts";
import { DIFFICULTIES, type Difficulty, MOST_TOKENS } from "../../scenes/token-task.ts";
import { bareRoller } from "./check.ts";
import { type QuickCheck, runQuick } from "./quick/degrees.ts";
import { attemptTask } from "./task/attempt.ts";
import { planTask, type TaskSetup } from "./task/plan.ts";
import { groupTask, soloTask, type TaskSize } from "./task/sizing.ts";

const HIGHEST_DC = 50;

/** The chance that a task is won. */
export const taskChance = (setup: TaskSetup, rules: Rules = usualRules): number =>
  new TaskOutlook(planTask({ ...setup, scored: false }, rules)).worth();

/** Every stage's DC moves by as much as the first's. */
export const withDc = (setup: TaskSetup, dc: number): TaskSetup => ({
  ...setup,
  dcs: setup.dcs.map((each) => each + dc - at(setup.dcs, 0)),
});

export const withTokens = (setup: TaskSetup, tokens: number): TaskSetup => ({
  ...setup,
  goal: setup.goal.with(-1, tokens),
});

export interface TaskDesign {
  readonly chance: number;
  /** The first stage's DC that comes nearest to the wanted chance, with the tokens as they are. */
  readonly dc: Fit;
  /** The last stage's tokens that come nearest, with the DC as it is. */
  readonly tokens: Fit;
}

export function fitTask(setup: TaskSetup, wanted: number, rules: Rules = usualRules): TaskDesign {
  const most = Math.min(MOST_TOKENS, 4 * setup.turns.length + 4);
  return onBudget(() => ({
    chance: taskChance(setup, rules),
    dc: fitChance(1, HIGHEST_DC, wanted, (dc) => taskChance(withDc(setup, dc), rules)),
    tokens: fitChance(1, most, wanted, (tokens) => taskChance(withTokens(setup, tokens), rules)),
  }));
}

export interface PassingAdvice {
  /** Counted from 0 over the whole task. */
  readonly turn: number;
  /** Passing is the better bet with these many tokens gathered, over all stages. */
  readonly holding: readonly number[];
}

/** For each turn, when to pass on a Complication, if no Inspiration is left to fall back on. */
export function passingAdvice(setup: TaskSetup, rules: Rules = usualRules): PassingAdvice[] {
  const outlook = new TaskOutlook(planTask({ ...setup, passing: "best", inspiration: [] }, rules));
  const progress = setup.goal.flatMap((needed, stage) => times(needed, (tokens) => ({ stage, tokens, ruined: false })));
  return onBudget(() =>
    setup.turns.map((_, turn) => ({
      turn,
      holding: progress.flatMap((now, held) =>
        outlook.passes({ ...now, turn, stock: [] }, { complicated: true, stock: [] }) ? [held] : [],
      ),
    })),
  );
}

/** The chance that a Quick Encounter brings no negative development: a success for each character, or better. */
export const quickChance = (checks: readonly QuickCheck[], rules: Rules = usualRules): number =>
  chanceOf(
    solve((use) => runQuick(use, rules, checks)),
    ({ margin }) => margin >= 0,
  );

export const allAt = (checks: readonly QuickCheck[], dc: number): QuickCheck[] =>
  checks.map(({ roller }) => ({ roller, dc }));

/** The one DC for everyone that comes nearest to the wanted chance. */
export const fitQuick = (checks: readonly QuickCheck[], wanted: number, rules: Rules = usualRules): Fit =>
  fitChance(1, HIGHEST_DC, wanted, (dc) => quickChance(allAt(checks, dc), rules));

/** A proficient character's bonus with their best ability, at each tier. */
export const TYPICAL_BONUS = [5, 7, 9, 11] as const;

export interface TierRow {
  readonly tier: number;
  readonly bonus: number;
  readonly difficulty: Difficulty;
  readonly dc: number;
  /** The tokens that one check gives on average, a natural 1 counting as −1. */
  readonly perTurn: number;
  /** The chance of gathering one token a turn. */
  readonly fair: number;
  /** The tokens that the DC table asks of the group, and the chance of gathering them. */
  readonly tokens: number;
  readonly group: number;
  /** The chance that one character wins the preset of this difficulty. */
  readonly solo: number;
}

/** What the DC table really gives a party of proficient characters at each tier. */
export function tierRows(party: number, rounds: number, rules: Rules = usualRules): TierRow[] {
  return TYPICAL_BONUS.flatMap((bonus, place) =>
    DIFFICULTIES.map((difficulty) => {
      const [tier, roller] = [place + 1, bareRoller("a check", bonus)];
      const chance = (size: TaskSize, characters: number): number =>
        taskChance(
          {
            goal: [size.tokens],
            dcs: [size.dc],
            turns: times(size.rounds * characters, () => ({ place: 0, rollers: [roller] })),
            hazard: 0,
            scored: false,
            passing: "never",
          },
          rules,
        );
      const size = groupTask(tier, difficulty, party, rounds, rules);
      const turn = solve((use) =>
        attemptTask(use, rules, roller, { dc: size.dc, complicated: false, needed: MOST_TOKENS }),
      );
      return {
        tier,
        bonus,
        difficulty,
        dc: size.dc,
        perTurn: mean(turn, ({ tokens }) => tokens),
        fair: chance({ ...size, tokens: party * rounds }, party),
        tokens: size.tokens,
        group: chance(size, party),
        solo: chance(soloTask(tier, difficulty, rules), 1),
      };
    }),
  );
}
