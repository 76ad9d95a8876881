import { z } from "zod";
import { ABILITIES, CODES, NPC_SCORES } from "./abilities.ts";
import { FATE_DECK } from "./cards.ts";
import { callSchema, sideSchema } from "./intents.ts";
import { ART_NAMES } from "./spell.ts";
import { itemSchema, roleSchema, weightSchema } from "./vocabulary.ts";

const id = z.string();
const cards = z.array(z.enum(FATE_DECK));
const ability = z.enum(ABILITIES);

/** Where someone stands in a fight, and what they have done this turn. */
const place = z.object({
  band: z.int(),
  moved: z.boolean(),
  manoeuvred: z.boolean(),
  acted: z.boolean(),
  /** Part of a failed attempt to form a group. */
  scattered: z.boolean(),
});

const hero = z.object({
  id,
  name: z.string(),
  scores: z.record(ability, z.int()),
  codes: z.record(ability, z.enum(CODES)),
  /** From magic items and the like. */
  bonuses: z.partialRecord(ability, z.int()),
  quests: z.int(),
  wealth: z.int(),
  nature: z.string(),
  demeanour: z.string(),
  role: roleSchema.nullable(),
  /** The actions that have a double trump for some reason besides the role. */
  doubleTrumps: z.array(z.string()),
  allies: z.array(z.string()),
  enemies: z.array(z.string()),
  weapons: z.array(itemSchema),
  offHand: itemSchema.nullable(),
  armour: itemSchema.nullable(),
  shield: itemSchema.nullable(),
  spheres: z.array(z.string()),
  hand: cards,
  /** Spell points spent. */
  spent: z.record(z.enum(ART_NAMES), z.int()),
  /** Damage taken while unconscious. */
  harm: z.int(),
  dead: z.boolean(),
  /** First aid has been tried since the last fight. */
  tended: z.boolean(),
  /** Hours of rest towards the next card. */
  rested: z.int(),
  place: place.nullable(),
});

const npc = z.object({
  id,
  name: z.string(),
  scores: z.record(z.enum(NPC_SCORES), z.int()),
  weapon: weightSchema,
  armour: z.enum(["none", ...weightSchema.options]),
  damage: z.int(),
  defence: z.int(),
  /** How many bands its missiles carry; 0 if it has none. */
  reach: z.int(),
  /** Damage taken. */
  harm: z.int(),
  /** Players may know its numbers. */
  open: z.boolean(),
  /** Players have not met it. */
  hidden: z.boolean(),
  place: place.nullable(),
});

const fight = z.object({
  /** Starting range and surprise are settled in the approach, and a side with surprise then has a free turn. */
  stage: z.enum(["approach", "surprise", "battle"]),
  round: z.int(),
  turn: sideSchema,
  surprise: sideSchema.nullable(),
  /** Those who were assigned; otherwise the best scores decide. */
  leaders: z.partialRecord(sideSchema, id),
  scouts: z.partialRecord(sideSchema, id),
  /** The Scout's Change Range actions that are used up, by side. */
  scouted: z.array(sideSchema),
  /** Who is at personal range with whom. */
  holds: z.array(z.object({ hero: id, foe: id })),
  /** Each group's members, its organiser first. */
  groups: z.array(z.array(id)),
});

export const stateSchema = z.object({
  deck: cards,
  discards: cards,
  /** Twelve cards that are waiting to be made into a hero. */
  drafts: z.array(z.object({ id, name: z.string(), cards })),
  heroes: z.array(hero),
  npcs: z.array(npc),
  fight: fight.nullable(),
  calls: z.array(callSchema),
  callsMade: z.int(),
});

export type State = z.output<typeof stateSchema>;
export type Draft = State["drafts"][number];
export type Hero = z.output<typeof hero>;
export type Npc = z.output<typeof npc>;
export type Place = z.output<typeof place>;
export type Fight = z.output<typeof fight>;

export function freshState(): State {
  return { deck: [...FATE_DECK], discards: [], drafts: [], heroes: [], npcs: [], fight: null, calls: [], callsMade: 0 };
}
