import { z } from "zod";
import type { Use } from "../../../../chance/chance.ts";
import { parameter } from "../../../../rulebook/vocabulary.ts";
import type { Track } from "../../../../scenes/chase-track.ts";
import { markerSchema } from "../../../../scenes/schemas.ts";
import type { Figure } from "../../figure.ts";

export const TRAVELS = ["foot", "mounted", "driving", "boating", "flying", "starship"] as const;
export type Travel = (typeof TRAVELS)[number];

export const TRAVEL_NAMES: Readonly<Record<Travel, string>> = {
  foot: "On foot",
  mounted: "Mounted",
  driving: "Car or wagon",
  boating: "Ship",
  flying: "Aircraft",
  starship: "Jet or starship",
};

const way = z.strictObject({ skill: z.string().min(1).max(80), range: z.int().min(1).max(10_000) });

export const chaseTravel = parameter({
  name: "chaseTravel",
  about: "The manoeuvring skill, and the Range between two Chase Cards, for each way of travelling",
  schema: z.record(z.enum(TRAVELS), way),
  usual: {
    foot: { skill: "Athletics", range: 5 },
    mounted: { skill: "Riding", range: 5 },
    driving: { skill: "Driving", range: 5 },
    boating: { skill: "Boating", range: 25 },
    flying: { skill: "Piloting", range: 25 },
    starship: { skill: "Piloting", range: 50 },
  },
});

/** A group that moves as one. */
export const runnerSchema = markerSchema.extend({
  travel: z.enum(TRAVELS),
  skill: z.string(),
  handling: z.int(),
  /** A vehicle's, against a Ram. */
  toughness: z.int(),
  /** The damage that it does in a Ram. */
  ram: z.string(),
  /** A mount's Fatigue, or a vehicle's Wounds. */
  wear: z.int().min(0),
  /** It loses the rest of this turn or, outside its turn, the next. */
  stalled: z.boolean(),
  /** The runner whose crew has come aboard. */
  boardedBy: z.string().optional(),
});

export type Runner = z.output<typeof runnerSchema>;

/** A chase as its rules see it, at a table or in the odds. */
export interface Pursuit {
  readonly use: Use;
  readonly track: Track;
  readonly runners: readonly Runner[];
  driver(runner: Runner): Figure;
}

export const UNHARMED = { toughness: 12, ram: "2d6", wear: 0, stalled: false } as const;
