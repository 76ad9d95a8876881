import { onBudget, spend } from "./budget.ts";
import { type Chance, playing, type Question, type Use } from "./chance.ts";
import { type Choices, usualChoices } from "./choices.ts";
import { cached, type Distribution, each, Tally } from "./distribution.ts";

/** The work of running a rule once, and of each question that it asks, in the budget's units. */
const [RUN_WORK, ASK_WORK] = [600, 250];

/** Branches less likely than this are left unresolved. */
const NEGLIGIBLE = 1e-17;

interface Fork {
  readonly odds: Distribution<unknown>;
  /** The chance of reaching this fork. */
  readonly reach: number;
  taken: number;
}

/** Branches less likely than this are left too, for as long as a walk's slack lasts. */
const SLIGHT = 3e-12;

/**
 * Runs a rule once for every way that its questions can come out, and hands `visit` each result with its chance.
 * `slack` is how much chance in all it may leave unresolved, to save following the far ends of acing tails, in branches
 * that are each less likely than `slight`.
 */
export function walk<T>(
  rule: (use: Use) => T,
  choices: Choices,
  visit: (result: T, chance: number) => void,
  slack = 0,
  slight = SLIGHT,
): void {
  let spare = slack;
  const isWorth = (branch: number): boolean => {
    if (branch >= slight || branch > spare) return branch > NEGLIGIBLE;
    spare -= branch;
    return false;
  };
  const trail: Fork[] = [];
  let depth = 0;
  let reach = 1;
  const chance: Chance = {
    use: "odds",
    ask<V>(question: Question<V>): V {
      const fork = trail[depth] ?? { odds: question.odds(), reach, taken: 0 };
      trail[depth++] = fork;
      reach = fork.reach * (fork.odds.chances[fork.taken] as number);
      return fork.odds.values[fork.taken] as V;
    },
  };
  const use: Use = { chance, choices };
  onBudget(() => {
    do {
      depth = 0;
      reach = 1;
      const result = rule(use);
      spend(RUN_WORK + ASK_WORK * depth);
      visit(result, reach);
    } while (takeNextBranch(trail, isWorth));
  });
}

function takeNextBranch(trail: Fork[], isWorth: (chance: number) => boolean): boolean {
  for (let fork = trail.at(-1); fork; trail.pop(), fork = trail.at(-1)) {
    const { chances } = fork.odds;
    while (++fork.taken < chances.length) if (isWorth(fork.reach * (chances[fork.taken] as number))) return true;
  }
  return false;
}

/** The exact distribution of a rule's result. The rule must build any state that it changes afresh on each run. */
export function solve<T>(rule: (use: Use) => T, choices: Choices = usualChoices): Distribution<T> {
  const tally = new Tally<T>();
  walk(rule, choices, (result, chance) => tally.add(result, chance));
  return tally;
}

/**
 * Makes a rule into one question, so that its inner branches merge and its odds are solved once for each input.
 * The rule may read nothing but its plain-JSON input, and outside play its decisions are the usual ones. `keyOf` can
 * leave out what bears only on the story, such as names.
 */
export function question<Input, T>(
  name: string,
  rule: (use: Use, input: Input) => T,
  keyOf: (input: Input) => string = JSON.stringify,
): (use: Use, input: Input) => T {
  return (use, input) =>
    use.chance.ask({
      play: (source) => rule({ ...use, chance: playing(source) }, input),
      odds: () => cached(`${name} ${keyOf(input)}`, () => solve((inner) => rule(inner, input))),
    });
}

export interface Steps<State> {
  readonly start: State;
  /** Returns the next state, and leaves the one that it was given unchanged. */
  step(use: Use, state: State): State;
  done(state: State): boolean;
}

/** Moves a small state along until it is done, which it must come to be. In odds, equal states merge after every step. */
export function takeSteps<State>(use: Use, steps: Steps<State>): State {
  const run = (): State => {
    let state = steps.start;
    while (!steps.done(state)) state = steps.step(use, state);
    return state;
  };
  return use.chance.use === "odds" ? use.chance.ask({ play: run, odds: () => solveSteps(steps, use.choices) }) : run();
}

function solveSteps<State>({ start, step, done }: Steps<State>, choices: Choices): Distribution<State> {
  const ends = new Tally<State>();
  let open: Distribution<State> = { values: [start], chances: [1] };
  while (open.values.length > 0) {
    const next = new Tally<State>();
    each(open, (state, reach) => {
      if (done(state)) ends.add(state, reach);
      else if (reach > NEGLIGIBLE)
        walk(
          (use) => step(use, state),
          choices,
          (after, chance) => next.add(after, reach * chance),
        );
    });
    open = next;
  }
  return ends;
}
