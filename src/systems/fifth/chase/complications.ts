import { z } from "zod";
import { parameter } from "../../../rulebook/vocabulary.ts";
import { dcSchema } from "../settings.ts";
import { nameSchema } from "../sheet.ts";

export const CHASE_KINDS = ["foot", "mounted", "ship", "flying"] as const;
export type ChaseKind = (typeof CHASE_KINDS)[number];

export const KIND_NAMES: Readonly<Record<ChaseKind, string>> = {
  foot: "On foot",
  mounted: "Mounts or wagons",
  ship: "Ships",
  flying: "Flying or airships",
};

const kindSchema = z.strictObject({ feet: z.int().min(1).max(100_000), skill: nameSchema });

export const chaseKinds = parameter({
  name: "5e-chase-kinds",
  about: "The length of an interval, and the manoeuvring skill, for each kind of chase.",
  schema: z.strictObject({ foot: kindSchema, mounted: kindSchema, ship: kindSchema, flying: kindSchema }),
  usual: {
    foot: { feet: 30, skill: "Athletics" },
    mounted: { feet: 30, skill: "Animal Handling" },
    ship: { feet: 100, skill: "Navigator's Tools" },
    flying: { feet: 200, skill: "Navigator's Tools" },
  },
});

export const SETBACKS = ["back", "stalled", "distracted", "damage"] as const;
export type Setback = (typeof SETBACKS)[number];

export const SETBACK_WORDS: Readonly<Record<Setback, string>> = {
  back: "loses an interval",
  stalled: "cannot Change Position this turn",
  distracted: "is Distracted this turn",
  damage: "takes hazard damage",
};

export const complicationSchema = z.strictObject({
  name: nameSchema,
  dc: dcSchema,
  /** The runner's manoeuvring skill, when absent. */
  skill: nameSchema.optional(),
  /** What a failed check does. */
  setback: z.enum(SETBACKS),
});

export type Complication = z.output<typeof complicationSchema>;

const row = (name: string, dc: number, setback: Setback, skill?: string): Complication => ({
  name,
  dc,
  setback,
  ...(skill && { skill }),
});

const table = z.array(complicationSchema).min(1).max(100);

export const chaseComplications = parameter({
  name: "5e-chase-complications",
  about: "The complications of each kind of chase: a check, and what failing it does.",
  schema: z.strictObject({ foot: table, mounted: table, ship: table, flying: table }),
  usual: {
    foot: [
      row("Washing strung across the way", 11, "distracted", "Acrobatics"),
      row("A gate swings shut", 14, "stalled"),
      row("Three ways to go, and no clear view", 12, "back", "Perception"),
      row("A drop that is longer than it looked", 13, "damage", "Acrobatics"),
      row("A wedding party fills the street", 12, "stalled", "Persuasion"),
      row("A long, steep stair", 11, "back"),
    ],
    mounted: [
      row("Something spooks the animals", 13, "stalled"),
      row("A low branch or shop sign", 12, "damage", "Dexterity"),
      row("A ford runs deeper than usual", 13, "back"),
      row("A strap works loose", 11, "distracted", "Sleight of Hand"),
      row("Sheep, all over the road", 12, "stalled"),
      row("A short cut that is not one", 12, "back", "Survival"),
    ],
    ship: [
      row("The wind backs without warning", 13, "back"),
      row("Pale water ahead: a sandbar", 14, "stalled", "Perception"),
      row("A green sea breaks over the deck", 12, "damage", "Strength"),
      row("A bank of fog", 12, "distracted"),
      row("A halyard parts", 11, "stalled", "Athletics"),
      row("The tide turns in the channel", 13, "back", "Nature"),
    ],
    flying: [
      row("A downdraught", 13, "back"),
      row("Geese, hundreds of them", 11, "distracted"),
      row("A crag looms out of the cloud", 14, "damage", "Perception"),
      row("Dead air", 12, "stalled"),
      row("Straight into the sun", 11, "distracted", "Constitution"),
      row("Ice on every surface", 13, "back", "Survival"),
    ],
  },
});
