import { type ReactNode, useEffect, useRef, useState } from "react";
import type { SimulateOptions } from "../../lab/fight/simulate.ts";
import { Button, Notice } from "../kit/index.ts";
import { pool } from "./pool.ts";

/** One seed for every run, so that a change in the results comes from a change in the encounter. */
export const SEED = 1;

/** Few enough fights to give a rough answer at once. */
export const EARLY_TRIALS = 30;

/** A run waits this long, so that stepping a number up starts one and not five. */
const SETTLE_MS = 150;

export interface Run<Result> {
  /** The latest answer or early estimate, which stays until the next arrives. */
  readonly result?: Result;
  readonly error?: string;
  /** From 0 to 1, while it is working. */
  readonly progress?: number;
  stop(): void;
}

export type Job<Result> = (options: SimulateOptions, show: (early: Result) => void) => Promise<Result>;

/** Runs a job on the workers whenever it changes. */
export function useRun<Result>(job: Job<Result> | undefined): Run<Result> {
  const [run, setRun] = useState<Omit<Run<Result>, "stop">>({});
  const stopper = useRef<AbortController>(undefined);
  useEffect(() => {
    if (!job) return;
    stopper.current = new AbortController();
    const { signal } = stopper.current;
    let wanted = true;
    const change = (next: Omit<Run<Result>, "stop">): void =>
      void (wanted && setRun(({ result, progress }) => ({ result, progress, ...next })));
    change({ progress: 0 });
    const timer = setTimeout(
      () =>
        job(
          { pool, signal, seed: SEED, onProgress: ({ done, total }) => change({ progress: done / total }) },
          (result) => change({ result }),
        ).then(
          (result) => change({ result, progress: undefined }),
          (error: Error) => change({ result: undefined, progress: undefined, error: error.message }),
        ),
      SETTLE_MS,
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
      stopper.current?.abort();
    };
  }, [job]);
  return { ...run, stop: () => stopper.current?.abort() };
}

/** A run's progress and its refusal, and below them whatever it has to show. */
export function Running<Result>({
  run,
  children,
}: {
  readonly run: Run<Result>;
  children(result: Result): ReactNode;
}): ReactNode {
  const working = run.progress !== undefined;
  return (
    <div className="stack" aria-busy={working}>
      <div className="row encounter-progress no-print">
        {working && (
          <>
            <progress className="grow" aria-label="Fights played" value={run.progress || undefined} />
            <Button size="small" onClick={run.stop}>
              Stop
            </Button>
          </>
        )}
      </div>
      {run.error && <Notice tone="bad">{run.error}</Notice>}
      {run.result === undefined ? working && <p className="muted">Playing the first fights…</p> : children(run.result)}
    </div>
  );
}
