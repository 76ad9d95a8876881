import { freshSeed } from "../../chance/generator.ts";
import { clamp, sum, times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { addCounts, type Counts } from "./counts.ts";
import { type Encounter, fightsOf, isPlain } from "./encounter.ts";
import { type Report, reportOf, trialsFor } from "./report.ts";
import { type Batch, type Pool, portable, Runner, rulesOf } from "./runner.ts";
import { BLOCK } from "./simulation.ts";

export interface SimulateOptions {
  /** When absent, enough for `margin`. */
  readonly trials?: number;
  /** The half-width wanted of each side's 95% interval; `usualMargin`, when absent. */
  readonly margin?: number;
  readonly seed?: number;
  /** In place of the modules that the encounter lists. */
  readonly rules?: Rules;
  /** Without one, the fights are played on this thread. The result is the same. */
  readonly pool?: Pool;
  /** Runs the rules for every step, and keeps no tables. The result is the same. */
  readonly direct?: boolean;
  /** Ends the run early, with a report on the trials so far. */
  readonly signal?: AbortSignal;
  /** `early` makes a report on the trials so far. It is awaited, so it can let other work in. */
  readonly onProgress?: (progress: { done: number; total: number; early(): Report }) => unknown;
}

/** Smart fights cost far more to play, and how a real table would play them is not known to within a point anyway. */
export const usualMargin = (encounter: Encounter): number => (isPlain(encounter) ? 0.01 : 0.025);

const FEWEST_TRIALS = 3 * BLOCK;

/** About a tenth of a second's work, in figures times fights. */
const BATCH_WORK = 500_000;
const SMART_COST = 100;

/** How much work one trial is, next to one figure's part in a plain fight. */
export const trialWork = (encounter: Encounter): number =>
  (isPlain(encounter) ? 1 : SMART_COST) *
  sum(fightsOf(encounter).flatMap(({ sides }) => sides.flatMap(({ members }) => members.map(({ count }) => count))));

const runners = new WeakMap<Rules, Runner>();

function playerFor(rules: Rules, { pool, direct }: SimulateOptions): (batch: Batch) => Counts | Promise<Counts> {
  if (pool && !direct) return (batch) => pool.run({ ...batch, modules: portable(rules) });
  const runner = direct ? new Runner(rules, "direct") : (runners.get(rules) ?? new Runner(rules));
  if (!direct) runners.set(rules, runner);
  return (batch) => runner.run(batch);
}

const wholeBlocks = (trials: number): number => Math.ceil(trials / BLOCK) * BLOCK;

/** Plays an encounter many times. A seed gives the same report on any number of workers. */
export async function simulate(encounter: Encounter, options: SimulateOptions = {}): Promise<Report> {
  const { trials, margin = usualMargin(encounter), seed = freshSeed(), signal, onProgress } = options;
  if (trials !== undefined && !(Number.isInteger(trials) && trials > 0))
    refuse("Give a whole number of trials, 1 or more.");
  const rules = options.rules ?? (await rulesOf(encounter.rules));
  const play = playerFor(rules, options);
  const lanes = options.pool?.size ?? 1;
  const largest = wholeBlocks(BATCH_WORK / trialWork(encounter));
  const report = (): Report => reportOf(encounter, rules, seed, counts as Counts);
  let counts: Counts | undefined;
  let next = 0;
  let total = trials ?? FEWEST_TRIALS;

  const lane = async (): Promise<void> => {
    while (next < total && !(signal?.aborted && next > 0)) {
      const first = next;
      // Small batches first, for an early estimate, and last, so that no worker is left with a long one.
      next = Math.min(total, first + clamp(wholeBlocks(Math.min(first, (total - first) / lanes)), BLOCK, largest));
      const played = await play({ encounter, seed, first, last: next });
      counts = addCounts(counts, played);
      await onProgress?.({ done: counts.trials, total, early: report });
    }
  };
  while (next < total && !(signal?.aborted && next > 0)) {
    await Promise.all(times(lanes, lane));
    total = trials ?? Math.max(total, wholeBlocks(trialsFor(encounter, counts as Counts, margin)));
  }
  return report();
}
