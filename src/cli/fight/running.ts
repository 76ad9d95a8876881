import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { SingleBar } from "cli-progress";
import { percent } from "../../chance/figures.ts";
import type { Pool } from "../../lab/fight/runner.ts";
import { type SimulateOptions, trialWork } from "../../lab/fight/simulate.ts";
import { safe, warn } from "../output.ts";
import type { EncounterFile, FightOptions } from "./encounter-file.ts";

/** Each worker has to start and fill its own tables, which only a run with this much work pays back. */
const WORTH_WORKERS = 4_000_000;
const USUAL_TRIALS = 2000;
const QUIET_MS = 400;

async function poolOf(size: number): Promise<Pool & { close(): Promise<void> }> {
  const { Tinypool } = await import("tinypool");
  const filename = new URL(/* @vite-ignore */ "./simulate.worker.js", import.meta.url).href;
  const threads = new Tinypool({ filename, minThreads: size, maxThreads: size });
  return { size, run: (job) => threads.run(job), close: () => threads.destroy() };
}

/** Runs simulations on the machine's cores. A terminal shows an early estimate, and Ctrl-C ends the run with its report so far. */
export async function running<T>(
  { encounter, rules }: Pick<EncounterFile, "encounter" | "rules">,
  options: FightOptions,
  run: (how: SimulateOptions) => Promise<T>,
): Promise<T> {
  const { trials, seed } = options;
  const workers =
    options.workers ?? (trialWork(encounter) * (trials ?? USUAL_TRIALS) > WORTH_WORKERS ? availableParallelism() : 1);
  const pool = workers > 1 ? await poolOf(workers) : undefined;
  const cancel = new AbortController();
  const stop = (): void => cancel.abort();
  const started = performance.now();
  let bar: Promise<SingleBar> | undefined;

  const onProgress: SimulateOptions["onProgress"] = async ({ done, total, early }) => {
    if (process.stderr.isTTY && performance.now() - started > QUIET_MS) {
      bar ??= import("cli-progress").then(({ SingleBar, Presets }) => {
        const made = new SingleBar(
          { format: "{bar} {value}/{total}  {early}", clearOnComplete: true },
          Presets.shades_classic,
        );
        made.start(total, done, { early: "" });
        return made;
      });
      const [first] = early().sides;
      (await bar).setTotal(total);
      (await bar).update(done, { early: first ? `${safe(first.name)} ${percent(first.win)}` : "" });
    }
    await setImmediate();
  };
  process.once("SIGINT", stop);
  try {
    return await run({ trials, seed, rules, pool, signal: cancel.signal, onProgress });
  } finally {
    process.off("SIGINT", stop);
    (await bar)?.stop();
    await pool?.close();
    if (cancel.signal.aborted) {
      warn("Cancelled. These are the fights so far.");
      process.exitCode = 130;
    }
  }
}
