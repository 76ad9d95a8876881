import type { Module } from "../../rulebook/module.ts";
import { type Rules, switchOn } from "../../rulebook/rules.ts";
import { loadSystems } from "../../systems/registry.ts";
import type { Method, Stage } from "../steps/stage.ts";
import { addCounts, type Counts } from "./counts.ts";
import { type Encounter, isPlain } from "./encounter.ts";
import { BLOCK, Simulation } from "./simulation.ts";
import { Troupe } from "./troupe.ts";

/** Some of a run's trials. */
export interface Batch {
  readonly encounter: Encounter;
  readonly seed: number;
  readonly first: number;
  readonly last: number;
}

/** A batch as plain JSON for a worker. A module with code in it goes by its id. */
export interface Job extends Batch {
  readonly modules: readonly (string | Module)[];
}

/** Workers that each answer with `runJob`. */
export interface Pool {
  readonly size: number;
  run(job: Job): Promise<Counts>;
}

/** Past this many entries the tables are thrown away, which bounds memory and changes no result. */
const MOST_ENTRIES = 120_000;

const hasRoom = ({ size, states, effects }: Stage): boolean =>
  size + states.all.length + effects.all.length <= MOST_ENTRIES;

/** Plays batches under one set of rules, keeping what it learns from one to the next. */
export class Runner {
  readonly #rules: Rules;
  readonly #method: Method;
  /** By whether it is for plain tactics. */
  readonly #troupes = new Map<boolean, Troupe>();
  #latest: { readonly encounter: Encounter; readonly simulation: Simulation } | undefined;

  constructor(rules: Rules, method: Method = "tables") {
    this.#rules = rules;
    this.#method = method;
  }

  run({ encounter, seed, first, last }: Batch): Counts {
    let counts: Counts | undefined;
    for (let next = first; next < last || !counts; ) {
      const simulation = this.#simulationOf(encounter);
      for (; next < last && hasRoom(simulation.stage); next += BLOCK)
        simulation.play(seed, next / BLOCK, Math.min(BLOCK, last - next));
      counts = addCounts(counts, simulation.takeCounts());
    }
    return counts;
  }

  #simulationOf(encounter: Encounter): Simulation {
    if (this.#latest?.encounter === encounter && hasRoom(this.#latest.simulation.stage)) return this.#latest.simulation;
    const plain = isPlain(encounter);
    const known = this.#troupes.get(plain);
    const troupe = known && hasRoom(known.stage) ? known : new Troupe(this.#rules, this.#method, plain);
    this.#troupes.set(plain, troupe);
    this.#latest = { encounter, simulation: new Simulation(encounter, troupe) };
    return this.#latest.simulation;
  }
}

export async function rulesOf(modules: readonly (string | Module)[]): Promise<Rules> {
  const systems = modules.length > 0 ? await loadSystems() : [];
  return switchOn(
    modules,
    systems.flatMap((system) => system.modules ?? []),
  );
}

export const portable = (rules: Rules): Job["modules"] =>
  rules.modules.map((module) => (module.hooks ? module.id : module));

const RUNNERS_KEPT = 2;
const runners = new Map<string, Runner>();

/** What a worker does with a job. It keeps the tables of the latest two sets of rules, as a comparison needs. */
export async function runJob(job: Job): Promise<Counts> {
  const key = JSON.stringify(job.modules);
  const runner = runners.get(key) ?? new Runner(await rulesOf(job.modules));
  runners.delete(key);
  runners.set(key, runner);
  if (runners.size > RUNNERS_KEPT) runners.delete(runners.keys().next().value as string);
  return runner.run(job);
}
