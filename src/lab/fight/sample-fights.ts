import { at, sum, times } from "../../chance/lists.ts";
import type { Line } from "../../chance/story.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { type Encounter, isPlain } from "./encounter.ts";
import { trialWork } from "./simulate.ts";
import { Simulation } from "./simulation.ts";
import { Troupe } from "./troupe.ts";

export interface SampleFights {
  /** How many fights these two were picked from. */
  readonly of: number;
  /** The middle one, by what it cost the party. */
  readonly typical: readonly Line[];
  readonly disastrous: readonly Line[];
}

const [FEWEST, MOST, WORK] = [5, 61, 50_000];

/** Two fights to read. They are separate samples, played with faces as at the table. */
export function sampleFights(
  encounter: Encounter,
  { seed = 1, rules = usualRules }: { seed?: number; rules?: Rules } = {},
): SampleFights {
  const simulation = new Simulation(encounter, new Troupe(rules, "faces", isPlain(encounter)));
  const of = Math.round(Math.min(MOST, Math.max(FEWEST, WORK / trialWork(encounter))));
  const fights = times(of, (sample) => {
    // Streams that no block of trials uses.
    simulation.play(seed, -1 - sample, 1);
    const cost = sum(simulation.party.map(({ known, fell }) => known.harm + 3 * Number(fell) + 6 * Number(known.dead)));
    return { cost: cost + (simulation.won ? 0 : 1000), lines: simulation.stage.story?.lines ?? [] };
  }).sort((one, other) => one.cost - other.cost);
  return { of, typical: at(fights, of >> 1).lines, disastrous: at(fights, of - 1).lines };
}
