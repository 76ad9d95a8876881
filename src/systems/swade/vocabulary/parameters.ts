import { z } from "zod";
import type { Parameter } from "../../../rulebook/vocabulary.ts";

/** Every setting that a module can `set`. */
export const parameters: Parameter[] = [];

/** A setting that is read for a figure, so that a rule can set it under a condition. */
export function setting<T>(name: string, about: string, schema: z.ZodType<T>, usual: T): Parameter<T> {
  const declared = { name, about, schema, usual, situational: true };
  parameters.push(declared);
  return declared;
}

const count = z.int().min(0).max(100);
const flag = z.boolean();
const die = z.enum(["none", "d4", "d6", "d8", "d10", "d12"]);

/** 0 for "none". */
export const sidesOf = (text: z.output<typeof die>): number => (text === "none" ? 0 : Number(text.slice(1)));

export const targetNumber = setting("targetNumber", "The usual target of a Trait roll", count, 4);
export const raiseStep = setting("raiseStep", "How far past the target each raise lies", count.min(1), 4);
export const wildDie = setting("wildDie", "A Wild Card's Wild Die", die, "d6");
export const unskilledPenalty = setting("unskilledPenalty", "The penalty to an unskilled d4", count, 2);
export const jokerBonus = setting("jokerBonus", "What a Joker adds to Trait and damage rolls", count, 2);
export const multiActionPenalty = setting("multiActionPenalty", "The penalty for each action past the first", count, 2);
export const gangUpLimit = setting("gangUpLimit", "The most that Gang Up adds", count, 4);
export const raiseDie = setting("raiseDie", "The damage die for a hit with a raise", die, "d6");
export const damageAces = setting("damageAces", "Damage dice Ace", flag, true);
export const damageMultiplier = setting("damageMultiplier", "What the figure's damage is multiplied by", count, 1);
export const woundStep = setting("woundStep", "How far past Toughness each Wound lies", count.min(1), 4);
export const secondShakenWounds = setting("secondShakenWounds", "Shaking a Shaken figure deals a Wound", flag, true);
export const woundCap = setting("woundCap", "The most Wounds from one hit, before Soak; 0 is no cap", count, 0);
export const woundCapAfterSoak = setting("woundCapAfterSoak", "The same cap, counted after Soak", count, 0);
export const wildCardWounds = setting(
  "wildCardWounds",
  "The Wounds that a Wild Card carries and still stands",
  count,
  3,
);
export const woundPenaltyLimit = setting("woundPenaltyLimit", "The worst penalty from Wounds", count, 3);
export const canSoak = setting("canSoak", "A Benny buys a Soak roll", flag, true);
export const keepsLowestCard = setting("keepsLowestCard", "Of several Action Cards, the lowest is kept", flag, false);
export const redrawsUpTo = setting("redrawsUpTo", "Action Cards this low are redrawn", count.max(10), 0);
export const heroBennies = setting("heroBennies", "A hero's Bennies at the start of a game night", count, 3);
export const foeBennies = setting("foeBennies", "Any other Wild Card's Bennies", count, 2);
export const jokersWild = setting("jokersWild", "A Joker gives a Benny to each Wild Card on its side", flag, true);
