import type { Line } from "../../chance/story.ts";
import { readDataFile } from "../../rulebook/document.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { type Encounter, encounterSchema } from "../../systems/saga/lab/encounter.ts";
import { type Simulation, simulate, tellFight } from "../../systems/saga/lab/simulate.ts";

/** One seed for every run, so that a change in the results comes from a change in the encounter. */
const SEED = 1;

export function fightOut(
  given: Encounter | string,
  trials: number,
  rules: Rules,
): { simulation: Simulation; story: readonly Line[] } {
  const encounter = typeof given === "string" ? readDataFile(given, "The encounter").check(encounterSchema) : given;
  const simulation = simulate(encounter, { trials, seed: SEED, rules });
  return { simulation, story: tellFight(encounter, SEED, simulation.grouped !== undefined, rules) };
}
