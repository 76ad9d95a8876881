import { z } from "zod";
import type { Parameter, Word } from "../../rulebook/vocabulary.ts";

export const parameters: Parameter[] = [];

function setting<T>(name: string, about: string, schema: z.ZodType<T>, usual: T): Parameter<T> {
  const declared = { name, about, schema, usual, situational: true };
  parameters.push(declared);
  return declared;
}

const flag = z.boolean();
const count = z.int().min(0).max(20);

export const initiateAddsPower = setting(
  "initiateAddsPower",
  "Initiate raises the Power Limit as well as the Mod Limit",
  flag,
  true,
);
export const legendaryInitiates = setting(
  "legendaryInitiates",
  "A Legendary caster can go on taking Initiate",
  flag,
  false,
);
export const wildMagicPenalty = setting("wildMagicPenalty", "The penalty to Wild Magic", count, 2);
export const masteryPenalty = setting(
  "masteryPenalty",
  "The penalty to Wild Magic above twice the Power Limit",
  count,
  4,
);
export const rerollsWildBacklash = setting(
  "rerollsWildBacklash",
  "A Benny can reroll Wild Magic's backlash",
  flag,
  false,
);
export const wildBacklashWounds = setting("wildBacklashWounds", "Wild Magic's backlash deals a Wound", flag, true);
export const carefulNeedsEdge = setting("carefulNeedsEdge", "Careful Casting needs its Edge", flag, false);
export const bloodPerWound = setting("bloodPerWound", "The points that Blood Magic draws from each Wound", count, 5);
export const domainShift = setting("domainShift", "What a toxic or home domain adds to the Power Limit", count, 2);
export const shallowsShift = setting("shallowsShift", "What astral shallows take off every Power Limit", count, 2);
export const surgeShift = setting("surgeShift", "What an astral surge adds to every Power Limit", count, 2);
export const astral = setting(
  "astral",
  "The state of the astral plane here",
  z.enum(["calm", "shallows", "surge"]),
  "calm",
);
export const inDomain = setting("inDomain", "The caster is always in their own domain", flag, false);
export const wildMagicMastery = setting(
  "wildMagicMastery",
  "Wild Magic can cost three times the Power Limit",
  flag,
  false,
);
export const resistsBacklash = setting("resistsBacklash", "The Wound from backlash can be resisted", flag, false);

export const POWER_LIMIT: Word = { name: "powerLimit", about: "The Power Limit under Drain magic" };
export const MOD_LIMIT: Word = { name: "modLimit", about: "The Mod Limit under Drain magic" };
export const INITIATIONS: Word = { name: "initiations", about: "How many times the figure has taken Initiate" };
export const FOCUSES: Word = { name: "sustainingFocuses", about: "Powers that the figure can sustain with no penalty" };
export const RESIST_DRAIN: Word = { name: "resistDrain", about: "Rolls to resist Drain" };

export const stats = [POWER_LIMIT, MOD_LIMIT, INITIATIONS, FOCUSES, RESIST_DRAIN];
