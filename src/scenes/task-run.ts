import { onBudget, spend } from "../chance/budget.ts";
import type { Use } from "../chance/chance.ts";
import { usualChoices } from "../chance/choices.ts";
import { type Distribution, Tally } from "../chance/distribution.ts";
import { walk } from "../chance/explore.ts";
import type { Attempt, Omen, TaskPlan, TaskRun } from "./task-plan.ts";
import { advance, gathered, isSettled, isWon, NO_EFFORT, type Progress, progressTerms } from "./token-task.ts";

/** What each choice is worth: the chance of winning or, in a scored task, the tokens to expect. */
export interface Prospects {
  readonly roll: number;
  readonly pass: number;
}

/** A turn about to be played, whatever the tokens held. */
interface Moment {
  readonly run: TaskRun;
  /** By the tokens held. */
  readonly worth: number[];
  deals?: Deal[];
}

interface Branch extends Attempt {
  readonly chance: number;
  /** The moment that follows, by the stage that is then reached. */
  readonly next: Moment[];
}

interface Deal {
  readonly omen: Omen;
  readonly chance: number;
  readonly roll: readonly Branch[];
  readonly pass: readonly Branch[];
}

/** The work of following one branch, in the budget's units. */
const BRANCH_WORK = 25;

/** Passing must be better by more than rounding. */
const SLIGHT = 1e-12;

/** Works back from a task's last turn to what each earlier moment is worth, or forward to how it ends. */
export class TaskOutlook {
  readonly #plan: TaskPlan;
  readonly #moments = new Map<string, Moment>();

  constructor(plan: TaskPlan) {
    this.#plan = plan;
  }

  worth(run: TaskRun = this.#plan.start): number {
    return onBudget(() => this.#worthOf(this.#moment(run), run));
  }

  prospects(run: TaskRun, omen: Omen): Prospects {
    return onBudget(() => {
      const moment = this.#moment(run);
      const { roll, pass } = this.#deal(moment, omen, 1);
      return { roll: this.#expect(moment, run, roll), pass: this.#expect(moment, run, pass) };
    });
  }

  passes(run: TaskRun, omen: Omen): boolean {
    const { passing } = this.#plan;
    if (!omen.complicated || passing !== "best") return omen.complicated && passing === "always";
    const { roll, pass } = this.prospects(run, omen);
    return pass - roll > SLIGHT;
  }

  /** How far the task will have come when it is over. */
  ends(): Distribution<Progress> {
    const { start, goal } = this.#plan;
    const ends = new Tally<Progress>();
    let open = new Map<Moment, number[]>();
    const reach = (moment: Moment, now: Progress, chance: number): void => {
      if (this.#isOver(moment, now)) ends.add(now, chance, 2 * gathered(goal, now) + Number(now.ruined));
      else {
        const chances = open.get(moment) ?? (open.set(moment, []).get(moment) as number[]);
        chances[now.tokens] = (chances[now.tokens] ?? 0) + chance;
      }
    };
    reach(this.#moment(start), start, 1);
    while (open.size > 0) {
      const playing = open;
      open = new Map();
      for (const [moment, chances] of playing)
        chances.forEach((chance, tokens) => {
          const now = { stage: moment.run.stage, tokens, ruined: false };
          for (const deal of this.#deals(moment))
            for (const branch of this.#taken(moment, now, deal)) {
              const after = advance(goal, now, branch.effort);
              reach(this.#after(moment, branch, after), after, chance * deal.chance * branch.chance);
            }
        });
    }
    return ends;
  }

  #isOver({ run }: Moment, now: Progress): boolean {
    return run.turn >= this.#plan.turns || isSettled(this.#plan.goal, now);
  }

  #moment({ turn, stage, stock }: Pick<TaskRun, "turn" | "stage" | "stock">): Moment {
    const key = `${turn} ${stage} ${stock}`;
    if (!this.#moments.has(key))
      this.#moments.set(key, { run: { turn, stage, stock, tokens: 0, ruined: false }, worth: [] });
    return this.#moments.get(key) as Moment;
  }

  #after({ run }: Moment, { next, stock }: Branch, { stage }: Progress): Moment {
    next[stage] ??= this.#moment({ turn: run.turn + 1, stage, stock });
    return next[stage];
  }

  #deal({ run }: Moment, omen: Omen, chance: number): Deal {
    const roll: Branch[] = [];
    walk(
      (use) => this.#plan.attempt(use, run, omen),
      usualChoices,
      ({ effort, stock }, chance) => roll.push({ effort, stock, chance, next: [] }),
    );
    return { omen, chance, roll, pass: [{ effort: NO_EFFORT, stock: omen.stock, chance: 1, next: [] }] };
  }

  #deals(moment: Moment): Deal[] {
    if (moment.deals) return moment.deals;
    const deals: Deal[] = [];
    walk(
      (use) => this.#plan.deal(use, moment.run),
      usualChoices,
      (omen, chance) => deals.push(this.#deal(moment, omen, chance)),
    );
    moment.deals = deals;
    return deals;
  }

  #taken(moment: Moment, now: Progress, { omen, roll, pass }: Deal): readonly Branch[] {
    const { passing } = this.#plan;
    spend(BRANCH_WORK * roll.length);
    if (!omen.complicated || passing === "never") return roll;
    return passing === "always" || this.#expect(moment, now, pass) - this.#expect(moment, now, roll) > SLIGHT
      ? pass
      : roll;
  }

  #expect(moment: Moment, now: Progress, branches: readonly Branch[]): number {
    let total = 0;
    for (const branch of branches) {
      const after = advance(this.#plan.goal, now, branch.effort);
      total += branch.chance * this.#worthOf(this.#after(moment, branch, after), after);
    }
    return total;
  }

  #worthOf(moment: Moment, now: Progress): number {
    const { goal, scored } = this.#plan;
    if (this.#isOver(moment, now)) return scored ? gathered(goal, now) : Number(isWon(goal, now));
    let worth = moment.worth[now.tokens];
    if (worth === undefined) {
      worth = 0;
      for (const deal of this.#deals(moment))
        worth += deal.chance * this.#expect(moment, now, this.#taken(moment, now, deal));
      moment.worth[now.tokens] = worth;
    }
    return worth;
  }
}

/** Plays a task to its end. */
export function runTask(use: Use, plan: TaskPlan, outlook: TaskOutlook): Progress {
  const play = (): Progress => {
    let run = plan.start;
    while (run.turn < plan.turns && !isSettled(plan.goal, run)) {
      const omen = plan.deal(use, run);
      const passes = outlook.passes(run, omen);
      const { effort, stock } = passes ? { effort: NO_EFFORT, stock: omen.stock } : plan.attempt(use, run, omen);
      const after = advance(plan.goal, run, effort);
      use.story?.tell(
        passes ? "The turn is passed, rather than risk the Complication" : progressTerms(plan.goal, run, after),
      );
      run = { ...after, turn: run.turn + 1, stock };
    }
    return run;
  };
  return use.chance.use === "odds" ? use.chance.ask({ play, odds: () => outlook.ends() }) : play();
}
