import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** One row of the report. A file in `bench/` exports `measure()`, which gives a list of these. */
export interface Figure {
  readonly work: string;
  readonly figure: string;
  readonly target?: string;
  readonly met?: boolean;
}

export const COMMAND = fileURLToPath(new URL("../../dist/cli/wilddie.js", import.meta.url));

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1] ?? Number.NaN;

export function duration(ms: number): string {
  const [size, unit] = ms >= 1000 ? [ms / 1000, "s"] : ms >= 1 ? [ms, "ms"] : [ms * 1000, "µs"];
  return `${Number(size.toPrecision(3))} ${unit}`;
}

/** The milliseconds that one call takes. */
export function timeOnce(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** The median milliseconds of a few calls, each awaited. */
export async function timeAsync(work: () => unknown, runs = 5): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times);
}

function timeFor(work: () => unknown, ms: number): number {
  const start = performance.now();
  let calls = 0;
  for (let batch = 1; performance.now() - start < ms; batch = Math.ceil(calls / 4)) {
    for (let call = 0; call < batch; call++) work();
    calls += batch;
  }
  return (performance.now() - start) / calls;
}

/** The median milliseconds a call of each, once warm. They take turns, so that noise falls on all alike. */
export function sideBySide<const Works extends readonly (() => unknown)[]>(
  works: Works,
  { rounds = 7, ms = 60 } = {},
): { [Place in keyof Works]: number } {
  for (const work of works) timeFor(work, 4 * ms);
  const times = Array.from({ length: rounds }, () => works.map((work) => timeFor(work, ms)));
  return works.map((_, place) => median(times.map((round) => round[place] as number))) as never;
}

export const timeWarm = (work: () => unknown): number => sideBySide([work], { rounds: 5 })[0];

export function runNode(args: readonly string[]): string {
  return execFileSync(process.execPath, args, { encoding: "utf8", maxBuffer: 1 << 30, stdio: "pipe" });
}

/** The median milliseconds of the built command, from the start of its process to its end. */
export function timeCommand(args: readonly string[], runs = 5): number {
  return median(Array.from({ length: runs }, () => timeOnce(() => runNode([COMMAND, ...args]))));
}

/** A time, with the limit that it should be under if it has one. */
export function took(work: string, ms: number, limit?: number): Figure {
  return { work, figure: duration(ms), ...(limit && { target: `under ${duration(limit)}`, met: ms < limit }) };
}

/** Our time against a peer's, with how many times as fast we should be. */
export function against(work: string, ours: number, theirs: number, target: number): Figure {
  const ratio = theirs / ours;
  return {
    work,
    figure: `${duration(ours)} against ${duration(theirs)}: ${ratio.toFixed(1)}×`,
    target: `${target}×`,
    met: ratio >= target,
  };
}
