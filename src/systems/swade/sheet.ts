import { z } from "zod";
import { damageSchema } from "./damage-dice.ts";
import { ATTRIBUTES, traitSchema } from "./trait.ts";

export const RANKS = ["novice", "seasoned", "veteran", "heroic", "legendary"] as const;
export type Rank = (typeof RANKS)[number];

export const LOCATIONS = ["torso", "head", "arms", "legs"] as const;
export const TEMPLATES = ["small", "medium", "large", "cone", "stream"] as const;

const name = z.string().min(1).max(200);
const count = z.int().min(0).max(1000);
const shift = z.int().min(-100).max(100);

export const weaponSchema = z.strictObject({
  name,
  /** Such as "Str+d6" or "2d6+1". Absent for a weapon that deals none. */
  damage: damageSchema.optional(),
  /** Short, medium and long range. Absent for a weapon that is only used in melee. */
  range: z.tuple([z.number().min(0), z.number().min(0), z.number().min(0)]).optional(),
  /** It has a range and can be used in melee too, as a hand axe can. */
  melee: z.boolean().optional(),
  /** The skill at range; Shooting when absent. */
  skill: name.optional(),
  ap: count.optional(),
  rof: z.int().min(1).max(6).optional(),
  shots: count.optional(),
  /** The actions that reloading takes. */
  reload: count.optional(),
  /** Its shots are all that there are, as with grenades: they are always counted, and never reloaded. */
  expendable: z.boolean().optional(),
  reach: count.optional(),
  parry: shift.optional(),
  minStrength: traitSchema.optional(),
  twoHands: z.boolean().optional(),
  natural: z.boolean().optional(),
  improvised: z.boolean().optional(),
  shotgun: z.boolean().optional(),
  heavy: z.boolean().optional(),
  template: z.enum(TEMPLATES).optional(),
  evadable: z.boolean().optional(),
  notes: z.string().optional(),
});

export const armorSchema = z.strictObject({
  name,
  armor: count,
  /** The torso alone, when absent; all over, if natural. */
  covers: z.array(z.enum(LOCATIONS)).optional(),
  natural: z.boolean().optional(),
  heavy: z.boolean().optional(),
  minStrength: traitSchema.optional(),
  notes: z.string().optional(),
});

export const shieldSchema = z.strictObject({
  name,
  parry: count,
  /** The penalty to ranged attacks from its side, as a positive number. */
  cover: count.optional(),
  minStrength: traitSchema.optional(),
  notes: z.string().optional(),
});

/** An Edge, Hindrance, special ability or power. One whose name the rules know is automated; the rest are reminders. */
export const featureSchema = z.strictObject({
  name,
  /** What it is taken for: "Major", "Magic", "Long Sword", "-2". */
  detail: z.string().optional(),
  text: z.string().optional(),
});

/** One Advance, as it was spent. It holds one of the first four. */
export const advanceSchema = z.strictObject({
  edge: featureSchema.optional(),
  attribute: z.enum(ATTRIBUTES).optional(),
  skills: z.array(name).min(1).max(2).optional(),
  /** The Hindrance that was bought off or lessened, as it stood before. */
  hindrance: featureSchema.optional(),
  /** The powers that came with the Edge. */
  powers: z.array(name).min(1).max(20).optional(),
  /** A setting rule gave it, so it is not counted. */
  free: z.boolean().optional(),
});

const features = z.array(featureSchema).max(500).default([]);

/** All of a figure that does not change in a fight. Pace, Parry, Toughness and Size are as printed, with Edges and gear counted in. */
export const sheetSchema = z.strictObject({
  name,
  wildCard: z.boolean().default(false),
  attributes: z.strictObject({
    agility: traitSchema,
    smarts: traitSchema,
    spirit: traitSchema,
    strength: traitSchema,
    vigor: traitSchema,
  }),
  skills: z.record(z.string(), traitSchema).default({}),
  pace: count.default(6),
  runningDie: traitSchema.optional(),
  parry: count,
  /** Armour included. */
  toughness: count,
  armor: count.default(0),
  size: shift.default(0),
  /** Smarts is an animal's. */
  animal: z.boolean().optional(),
  /** The real sheet is on paper, so its player is asked for each number. */
  paper: z.boolean().optional(),
  rank: z.enum(RANKS).optional(),
  advances: count.optional(),
  /** How many of those are earned, and not yet spent. */
  unspent: count.optional(),
  ancestry: name.optional(),
  bennies: count.optional(),
  powerPoints: count.optional(),
  edges: features,
  hindrances: features,
  abilities: features,
  powers: features,
  weapons: z.array(weaponSchema).max(200).default([]),
  armors: z.array(armorSchema).max(200).default([]),
  shield: shieldSchema.optional(),
  gear: z.array(z.string()).default([]),
  notes: z.array(z.string()).default([]),
  /** The latest Advances, oldest first. All else on the sheet already counts them. */
  history: z.array(advanceSchema).max(1000).optional(),
  /** The faults in building her that the GM has allowed. */
  overruled: z.array(z.string()).max(500).optional(),
});

export type Sheet = z.output<typeof sheetSchema>;
export type Advance = z.output<typeof advanceSchema>;
export type Weapon = z.output<typeof weaponSchema>;
export type Armor = z.output<typeof armorSchema>;
export type Shield = z.output<typeof shieldSchema>;
export type Feature = z.output<typeof featureSchema>;
