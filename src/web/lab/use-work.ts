import { type Remote, wrap } from "comlink";
import { useEffect, useState } from "react";
import type { Work } from "./worker.ts";

/** A worker that has been at an unwanted question for this long is replaced, as it cannot be interrupted. */
const PATIENCE_MS = 1500;

interface Hand {
  readonly worker: Worker;
  readonly work: Remote<Work>;
  readonly loaded: Promise<unknown>;
  busy?: Promise<unknown>;
}

let hand: Hand | undefined;

function hire(): Hand {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const work = wrap<Work>(worker);
  return { worker, work, loaded: work.loaded() };
}

function dismissIfBusy(): void {
  if (!hand?.busy) return;
  hand.worker.terminate();
  hand = undefined;
}

async function freeHand(wanted: () => boolean): Promise<Hand | undefined> {
  const current = hand;
  await current?.loaded;
  if (current?.busy) await Promise.race([current.busy, new Promise((done) => setTimeout(done, PATIENCE_MS))]);
  if (!wanted()) return undefined;
  dismissIfBusy();
  hand ??= hire();
  return hand;
}

export interface Progress<Result> {
  /** The latest answer, which stays until the next one arrives. */
  readonly result: Result | undefined;
  readonly working: boolean;
}

/** Does a job off the main thread whenever its arguments change. Only the latest is ever answered. */
export function useWork<Job extends keyof Work>(
  job: Job,
  ...given: Parameters<Work[Job]>
): Progress<Awaited<ReturnType<Work[Job]>>> {
  const key = JSON.stringify(given);
  const [done, setDone] = useState<{ readonly key: string; readonly result: never }>();
  useEffect(() => dismissIfBusy, []);
  useEffect(() => {
    let wanted = true;
    void freeHand(() => wanted).then((free) => {
      if (!free) return;
      free.busy = (free.work[job] as unknown as (...given: unknown[]) => Promise<never>)(...JSON.parse(key))
        .then(
          (result) => wanted && setDone({ key, result }),
          // Throwing while React updates hands the fault to the screen's error boundary.
          (error) =>
            wanted &&
            setDone(() => {
              throw error;
            }),
        )
        .finally(() => {
          free.busy = undefined;
        });
    });
    return () => {
      wanted = false;
    };
  }, [job, key]);
  return { result: done?.result, working: done?.key !== key };
}
