import { type Remote, wrap } from "comlink";
import type { Pool } from "../../lab/fight/runner.ts";
import type { FightWork } from "./worker.ts";

/** Each worker keeps tables of its own, so past this many they cost more memory than they save time. */
const MOST_WORKERS = 8;

const size = Math.min(MOST_WORKERS, navigator.hardwareConcurrency);
const hands: { readonly work: Remote<FightWork>; jobs: number }[] = [];

/** Gives a job to the least busy worker, starting one if all are busy and a core is free. */
export async function offload<T>(job: (work: Remote<FightWork>) => Promise<T>): Promise<T> {
  if (hands.length < size && hands.every(({ jobs }) => jobs > 0))
    hands.push({
      work: wrap<FightWork>(new Worker(new URL("./worker.ts", import.meta.url), { type: "module" })),
      jobs: 0,
    });
  const hand = hands.reduce((best, each) => (each.jobs < best.jobs ? each : best));
  hand.jobs++;
  try {
    return await job(hand.work);
  } finally {
    hand.jobs--;
  }
}

export const pool: Pool = { size, run: (job) => offload((work) => work.runJob(job)) };
