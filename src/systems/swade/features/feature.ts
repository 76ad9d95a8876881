import { z } from "zod";
import { ruleSchema } from "../../../rulebook/module.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { RANKS } from "../sheet.ts";
import { ATTRIBUTES, traitSchema } from "../trait.ts";
import { ABILITIES } from "./abilities.ts";
import { COMBAT_EDGES } from "./combat-edges.ts";
import { EDGES } from "./edges.ts";
import { HINDRANCES } from "./hindrances.ts";
import { POWER_EDGES } from "./power-edges.ts";

const name = z.string().min(1).max(200);
const shift = z.int().min(-100).max(100).optional();
const dice = z.record(z.string(), traitSchema).optional();

/** An Edge, a Hindrance or a special ability, as the rules know it. */
export const knownFeatureSchema = z.strictObject({
  name,
  about: z.string().optional().describe("A line on what it does"),
  aliases: z.array(name).optional().describe("Other names that sheets give it"),
  group: z.string().optional().describe("Its kind, such as Combat or Leadership"),
  severity: z.enum(["minor", "major"]).optional().describe("For a Hindrance"),
  takenFor: z
    .enum(["trait", "skill", "weapon", "word"])
    .optional()
    .describe('What its detail on a sheet names, which stands in for "$chosen" in its rules'),
  needsPowerPoints: z.boolean().optional().describe("It is switched off where powers are not paid for in points"),
  arcaneSkill: name.optional().describe("For an Arcane Background, the skill that casts its powers"),
  repeatable: z.boolean().optional().describe("It can be taken more than once"),
  oncePerRank: z.boolean().optional().describe("It can be repeated only once in each Rank below Legendary"),
  requires: z
    .strictObject({
      rank: z.enum(RANKS).optional(),
      wildCard: z.boolean().optional(),
      traits: dice.describe("All of these"),
      anyTrait: dice.describe("One of these"),
      edges: z.array(name).optional().describe("All of these"),
      anyFeature: z.array(name).optional().describe("One of these Edges or Hindrances"),
      without: z.array(name).optional().describe("None of these Edges or Hindrances"),
    })
    .optional(),
  replaces: name.optional().describe("The lesser form, which stops applying"),
  derived: z
    .strictObject({
      pace: shift,
      runningDie: shift,
      parry: shift,
      toughness: shift,
      size: shift,
      powerPoints: shift,
      powers: shift,
    })
    .optional()
    .describe("What the builder adds to a sheet's printed numbers, which already count it. Size adds to Toughness too"),
  creation: z
    .strictObject({
      attributePoints: shift,
      skillPoints: shift,
      skillsOf: z.enum(ATTRIBUTES).optional().describe("Those points go only to the skills of this attribute"),
      edges: shift,
      fundsTimes: z.number().min(0).optional(),
    })
    .optional()
    .describe("What it changes in making a character"),
  rules: z.array(ruleSchema).optional(),
  followers: z.array(ruleSchema).optional().describe("Rules for the allied Extras whom the figure leads"),
});

export type KnownFeature = z.output<typeof knownFeatureSchema>;

const section = (name: string, about: string, usual: readonly KnownFeature[]): Section<KnownFeature> => ({
  name,
  about,
  schema: knownFeatureSchema,
  usual,
});

export const edges = section("edges", "Edges", [...EDGES, ...COMBAT_EDGES, ...POWER_EDGES]);
export const hindrances = section("hindrances", "Hindrances", HINDRANCES);
export const abilities = section("abilities", "Special abilities of monsters and ancestries", ABILITIES);
