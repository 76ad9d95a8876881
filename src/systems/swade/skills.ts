import { z } from "zod";
import { nameKey } from "../../rulebook/condition.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Section } from "../../rulebook/vocabulary.ts";
import { ATTRIBUTES, type Attribute, capital } from "./trait.ts";

export const skillSchema = z.strictObject({
  name: z.string().min(1).max(200),
  attribute: z.enum(ATTRIBUTES),
  core: z.boolean().optional().describe("Every hero starts with a d4 in it"),
  arcane: z.boolean().optional().describe("It casts powers, and cannot be used unskilled"),
  about: z.string().optional(),
  success: z.string().optional().describe("What a success means"),
  opposedBy: z.string().optional().describe("The Trait that resists it, when it is used on someone"),
  raise: z.string().optional().describe("What a raise means"),
});

export type Skill = z.output<typeof skillSchema>;

const linked = (attribute: Attribute, names: string, more?: Partial<Skill>): Skill[] =>
  names.split(", ").map((name) => ({ name, attribute, ...more }));

export const skills: Section<Skill> = {
  name: "skills",
  about: "Skills, each with its linked attribute",
  schema: skillSchema,
  usual: [
    ...linked("agility", "Athletics, Stealth", { core: true }),
    ...linked("smarts", "Common Knowledge, Notice", { core: true }),
    ...linked("spirit", "Persuasion", { core: true }),
    ...linked("agility", "Boating, Driving, Fighting, Piloting, Riding, Shooting, Thievery"),
    ...linked("smarts", "Academics, Battle, Electronics, Gambling, Hacking, Healing, Language, Occult"),
    ...linked("smarts", "Repair, Research, Science, Survival, Taunt"),
    ...linked("spirit", "Intimidation, Performance"),
    ...linked("smarts", "Psionics, Spellcasting, Weird Science", { arcane: true }),
    ...linked("spirit", "Faith, Focus", { arcane: true }),
  ],
};

/** The attribute that a skill is linked to; an attribute is its own. */
export const linkedAttribute = (rules: Rules, trait: string): string =>
  capital(ATTRIBUTES.find((each) => each === nameKey(trait)) ?? rules.find(skills, trait)?.attribute ?? "smarts");
