import { z } from "zod";
import { conditionSchema, deedSchema, ruleSchema } from "../../../rulebook/module.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { damageSchema } from "../damage-dice.ts";
import { RANKS, TEMPLATES } from "../sheet.ts";
import { AIDING_POWERS } from "./aiding-powers.ts";
import { GENERAL_MODIFIERS } from "./general-modifiers.ts";
import { HOSTILE_POWERS } from "./hostile-powers.ts";
import { OTHER_POWERS } from "./other-powers.ts";

const name = z.string().min(1).max(200);
const points = z.int().min(0).max(100);
const flag = z.boolean().optional();

const resultSchema = z.strictObject({
  rules: z.array(ruleSchema).max(20).optional().describe("What each target is under while the power lasts"),
  do: z.array(deedSchema).max(20).optional().describe("What happens to each target at once"),
  damage: damageSchema.optional(),
  say: z.string().max(200).optional().describe("A line for the log, for what the table plays itself"),
});

export const powerModifierSchema = z.strictObject({
  name,
  about: z.string().optional(),
  cost: z.union([points, z.array(points).min(1).max(20)]).describe("Its points, or the points of each of its levels"),
  levels: z.array(name).optional().describe("A name for each level"),
  ranks: z.array(z.enum(RANKS)).optional().describe("The Rank that each level needs"),
  powers: z.array(name).optional().describe("The only powers that it suits"),
  suits: z.enum(["damage", "foes", "range", "area", "figures"]).optional().describe("What a power must have for it"),
  when: conditionSchema.optional().describe("Which casters can use it"),
  epic: flag.describe("Only a caster with `epicModifiers` can use it"),
  trapping: flag.describe("It changes the trapping, for a caster with `changesTrappings`"),
  uncounted: flag.describe("It is a part of the base cost, as a Size is, and no modifier"),
  area: z.enum(TEMPLATES).optional(),
  ap: points.optional().describe("For each level"),
  damageDice: points.optional().describe("Further dice of the power's own kind"),
  dice: points.max(5).optional().describe("Further arcane dice for each level, each one a missile"),
  rangeTimes: points.optional().describe("So many times the range again, for each level"),
  resistAt: z.int().min(-20).max(20).optional().describe("Added to rolls to resist the power or shake it off"),
  lingers: flag.describe("The damage comes again, a die type smaller, on the target's next turn"),
  hasty: flag.describe("The casting is a free action"),
  tag: name.optional().describe("A word that rules can test with `tag`"),
  rules: resultSchema.shape.rules.describe("What each target is also under, once for each level"),
  do: resultSchema.shape.do,
});

export const powerSchema = z.strictObject({
  name,
  about: z.string().optional(),
  aliases: z.array(name).optional().describe("Other names on sheets, such as that of the pair which it is one of"),
  rank: z.enum(RANKS),
  cost: points,
  range: z
    .union([z.enum(["self", "touch", "cone"]), z.int().min(1).max(100)])
    .describe("A number is so many times Smarts"),
  aim: z.enum(["foe", "ally", "self", "place"]),
  rounds: z.int().min(1).max(100).optional(),
  minutes: z.int().min(1).max(1440).optional().describe("With neither this nor `rounds`, the power is instant"),
  slow: flag.describe("It takes too long to cast in a fight"),
  modifier: z.int().min(-20).max(20).optional().describe("Added to the casting roll"),
  summons: flag.describe("It puts a servant on the table, as its modifiers describe"),
  area: z.enum(TEMPLATES).optional(),
  recipientCost: points.optional().describe("The points for each target past the first"),
  missile: flag.describe("The casting roll is a ranged attack too, so cover and the like can make it miss"),
  choice: z
    .union([z.enum(["trait", "weapon", "combatEdge"]), z.array(name).min(1)])
    .optional()
    .describe('What the caster picks, which stands in for "$chosen"'),
  opposedBy: name.optional().describe('The Trait that opposes the casting roll, or "arcane" for the arcane skill'),
  foreignPenalty: points.optional().describe("Its penalty against a caster of another arcane skill"),
  resistedBy: name.optional().describe("The Trait that resists it, at −2 after a raise"),
  shakenOffBy: name
    .optional()
    .describe("The Trait that ends it at the end of a turn. Without a `raise`, a raise doubles it"),
  always: resultSchema.optional().describe("What happens even to a target who resists"),
  success: resultSchema.optional(),
  raise: resultSchema.optional().describe("In place of the success"),
  modifiers: z.array(powerModifierSchema).max(30).optional(),
});

export type Power = z.output<typeof powerSchema>;
export type PowerResult = z.output<typeof resultSchema>;
export type PowerModifier = z.output<typeof powerModifierSchema>;

export const powers: Section<Power> = {
  name: "powers",
  about: "Powers, each with its cost, range, duration, results and own modifiers",
  schema: powerSchema,
  usual: [...HOSTILE_POWERS, ...AIDING_POWERS, ...OTHER_POWERS].sort((one, other) => (one.name < other.name ? -1 : 1)),
};

export const powerModifiers: Section<PowerModifier> = {
  name: "powerModifiers",
  about: "Modifiers that any suitable power can take",
  schema: powerModifierSchema,
  usual: GENERAL_MODIFIERS,
};
