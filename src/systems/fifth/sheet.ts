import { z } from "zod";
import type { Modifier } from "../../chance/modifier.ts";
import { refuse, suggestion } from "../../chance/refusal.ts";
import { nameKey } from "../../rulebook/condition.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Section } from "../../rulebook/vocabulary.ts";
import type { Ability } from "./abilities.ts";
import { ABILITIES } from "./abilities.ts";

export const nameSchema = z.string().trim().min(1, "Give it a name.").max(80);

const skillSchema = z.strictObject({ name: nameSchema, ability: z.enum(ABILITIES) });
export type Skill = z.output<typeof skillSchema>;

const under = (ability: Ability, ...names: string[]): Skill[] => names.map((name) => ({ name, ability }));

export const skills: Section<Skill> = {
  name: "5e-skills",
  about: "The skills and tools that a 5e character can be proficient in, each with its usual ability.",
  schema: skillSchema,
  usual: [
    ...under("Strength", "Athletics"),
    ...under("Dexterity", "Acrobatics", "Sleight of Hand", "Stealth", "Thieves' Tools", "Land Vehicles"),
    ...under("Intelligence", "Arcana", "History", "Investigation", "Nature", "Religion"),
    ...under("Wisdom", "Animal Handling", "Insight", "Medicine", "Perception", "Survival"),
    ...under("Wisdom", "Navigator's Tools", "Water Vehicles"),
    ...under("Charisma", "Deception", "Intimidation", "Performance", "Persuasion"),
  ],
};

const score = z.int().min(1).max(30).default(10);
const trained = z.array(nameSchema).max(60).default([]);

/** As much of a 5e character as the set pieces need. */
export const sheetSchema = z.strictObject({
  name: nameSchema,
  npc: z.boolean().default(false),
  level: z.int().min(1).max(20).default(1),
  abilities: z
    .strictObject({
      Strength: score,
      Dexterity: score,
      Constitution: score,
      Intelligence: score,
      Wisdom: score,
      Charisma: score,
    })
    .prefault({}),
  proficient: trained,
  expertise: trained,
  saves: z.array(z.enum(ABILITIES)).max(6).default([]),
  speed: z.int().min(0).max(2000).default(30),
  /** It can Dash as a bonus action. */
  bonusDash: z.boolean().default(false),
  /** One bonus for every roll, in place of abilities and proficiencies: enough for most NPCs. */
  bonus: z.int().min(-20).max(50).optional(),
  /** The Inspiration tokens that an NPC starts each day with. */
  ownInspiration: z.int().min(0).max(2).default(0),
});

export type Sheet = z.output<typeof sheetSchema>;

export const abilityModifier = (score: number): number => Math.floor((score - 10) / 2);

export const proficiencyBonus = (level: number): number => 2 + Math.floor((level - 1) / 4);

export const tierOf = (level: number): number => 1 + [5, 11, 17].filter((from) => level >= from).length;

/** The tier of a party's average level. */
export function partyTier(party: readonly Pick<Sheet, "level">[]): number {
  return tierOf(Math.round(party.reduce((total, { level }) => total + level, 0) / Math.max(1, party.length)));
}

/** What a check is made with: a skill, a tool or a bare ability. A skill may be paired with another ability. */
export interface Approach {
  readonly skill: string;
  readonly ability?: Ability | undefined;
}

export function findSkill(name: string, rules: Rules): Skill {
  const bare = ABILITIES.find((ability) => nameKey(ability) === nameKey(name));
  const found = bare ? { name: bare, ability: bare } : rules.find(skills, name);
  if (found) return found;
  const known = [...rules.entries(skills).map((skill) => skill.name), ...ABILITIES];
  return refuse(`"${name}" is not a skill, a tool or an ability. ${suggestion(name, known)}`);
}

export function approachName({ skill, ability }: Approach, rules: Rules): string {
  const found = findSkill(skill, rules);
  return ability && ability !== found.ability ? `${ability} (${found.name})` : found.name;
}

export function sheetModifiers(sheet: Sheet, approach: Approach, rules: Rules): Modifier[] {
  const skill = findSkill(approach.skill, rules);
  if (sheet.bonus !== undefined) return [{ label: "bonus", value: sheet.bonus }];
  const ability = approach.ability ?? skill.ability;
  const listed = (names: readonly string[]): boolean => names.some((name) => nameKey(name) === nameKey(skill.name));
  const expert = listed(sheet.expertise);
  const training = expert ? 2 : Number(listed(sheet.proficient));
  return [
    { label: ability, value: abilityModifier(sheet.abilities[ability]) },
    { label: expert ? "Expertise" : "proficiency", value: training * proficiencyBonus(sheet.level) },
  ];
}
