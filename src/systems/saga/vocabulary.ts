import { z } from "zod";
import type { Module } from "../../rulebook/module.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Parameter, Section } from "../../rulebook/vocabulary.ts";
import { CODES } from "./abilities.ts";
import { titled } from "./cards.ts";
import { ITEM_KINDS, type Item, WEIGHTS } from "./gear.ts";
import type { Role } from "./roles.ts";
import { type Figures, ORIGINAL_LADDER, RUNGS, type Setting, SPELL_ROWS, USUAL_SETTING } from "./setting.ts";

export const nameSchema = z.string().trim().min(1, "a name cannot be empty.").max(60);
export const amount = z.int().min(0).max(200);
export const weightSchema = z.enum(WEIGHTS);
const five = <T>(each: z.ZodType<T>): z.ZodType<readonly T[]> => z.array(each).length(5);

function figure<Key extends keyof Figures>(key: Key, about: string, schema: z.ZodType<Figures[Key]>): Parameter {
  return { name: `saga${titled(key)}`, about: `SAGA: ${about}`, schema, usual: USUAL_SETTING[key] };
}

export const FIGURES: Readonly<Record<keyof Figures, Parameter>> = {
  ladder: figure(
    "ladder",
    "each rung's difficulty, and what an unopposed action adds",
    z.record(z.enum([...RUNGS, "unopposed"]), amount),
  ),
  reputations: figure(
    "reputations",
    "each reputation, the quests that earn it, and its hand of cards",
    z.array(z.strictObject({ name: nameSchema, quests: amount, cards: z.int().min(1).max(12) })).min(1),
  ),
  heaviest: figure("heaviest", "the heaviest gear that each code allows", z.record(z.enum(CODES), weightSchema)),
  heavyArmourHinders: figure(
    "heavyArmourHinders",
    "armour or a shield above one's code makes avoiding an attack one rung harder",
    z.boolean(),
  ),
  personalWeapons: figure("personalWeapons", "the heaviest weapon that works at personal range", weightSchema),
  groupPhysique: figure("groupPhysique", "the least Physique that heroes may form a group against", amount),
  woundTrumps: figure("woundTrumps", "a card paid for a wound can be trump", z.boolean()),
  firstAid: figure("firstAid", "the difficulty of first aid", z.enum(RUNGS)),
  hoursPerCard: figure("hoursPerCard", "the hours of rest that heal one card", z.int().min(1).max(1000)),
  pointsPerHour: figure("pointsPerHour", "the spell points that an hour restores", amount),
  schoolsByCode: figure(
    "schoolsByCode",
    "the schools or spheres that each code gives",
    z.record(z.enum(CODES), amount),
  ),
  spellSteps: figure("spellSteps", "the names of a spell's steps", z.record(z.enum(SPELL_ROWS), five(nameSchema))),
  spellTargets: figure("spellTargets", "the people that each step of a spell's area covers", five(amount)),
  spellDamage: figure("spellDamage", "the damage of each step of a spell's effect", five(amount)),
  spellHealing: figure("spellHealing", "the cards that each step of a spell's effect heals", five(amount)),
};

export const itemSchema = z.strictObject({
  name: nameSchema,
  kind: z.enum(ITEM_KINDS),
  weight: weightSchema,
  rating: amount,
  reach: z.int().min(1).max(3).optional(),
  twoHanded: z.boolean().optional(),
});

export const roleSchema = z.strictObject({ name: nameSchema, trump: nameSchema, anathema: nameSchema });

export const gear: Section<Item> = {
  name: "sagaGear",
  about: "SAGA: weapons, armour and shields",
  schema: itemSchema,
  usual: USUAL_SETTING.gear,
};

export const roles: Section<Role> = {
  name: "sagaRoles",
  about: "SAGA: roles, each with a double trump and an anathema",
  schema: roleSchema,
  usual: USUAL_SETTING.roles,
};

export const originalLadder: Module = {
  id: "saga-original-ladder",
  name: "SAGA's original ladder",
  about: "Difficulties rise by 4 from 0 to 24, and an unopposed action adds nothing.",
  set: { [FIGURES.ladder.name]: ORIGINAL_LADDER },
};

/** Each figure is read when a rule asks for it, so that the lab can count how often a house rule comes into play. */
function liveSetting(rules: Rules): Setting {
  const setting: Partial<Setting> = { gear: rules.entries(gear), roles: rules.entries(roles) };
  for (const [key, parameter] of Object.entries(FIGURES))
    Object.defineProperty(setting, key, { enumerable: true, get: () => rules.get(parameter) });
  return setting as Setting;
}

const settings = new WeakMap<Rules, Setting>();

export function settingOf(rules: Rules): Setting {
  if (rules.witness) return liveSetting(rules);
  const setting = settings.get(rules) ?? { ...liveSetting(rules) };
  settings.set(rules, setting);
  return setting;
}
