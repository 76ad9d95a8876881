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
export const offHandPenalty = setting("offHandPenalty", "The penalty for attacking with the off hand", count, 2);
export const recoilPenalty = setting("recoilPenalty", "The penalty for firing at a Rate of Fire above 1", count, 2);
export const unstablePenalty = setting(
  "unstablePenalty",
  "The penalty for shooting from an Unstable Platform",
  count,
  2,
);
export const runningPenalty = setting("runningPenalty", "The penalty to actions on a turn spent running", count, 2);
export const improvisedPenalty = setting("improvisedPenalty", "The penalty for an improvised weapon", count, 2);
export const vitalsDamage = setting(
  "vitalsDamage",
  "What a Called Shot to the head or vitals adds against the figure",
  count,
  4,
);
export const wildAttackBonus = setting("wildAttackBonus", "What a Wild Attack adds to Fighting and damage", count, 2);
export const defendBonus = setting("defendBonus", "What Defend adds to Parry", count, 4);
export const mostActions = setting("mostActions", "The most actions in one turn", count.min(1), 3);
export const naturalHealingHours = setting(
  "naturalHealingHours",
  "The hours between natural healing rolls",
  z.int().min(1).max(10_000),
  120,
);
export const mostHealingHours = setting(
  "mostHealingHours",
  "A cap on those hours, whatever else sets them; 0 is no cap",
  z.int().min(0).max(10_000),
  0,
);
export const bruiseHours = setting(
  "bruiseHours",
  "The hours in which a level of Bumps & Bruises fades",
  z.int().min(1).max(10_000),
  24,
);
export const fearless = setting("fearless", "The figure is immune to Fear and Intimidation", flag, false);
export const immuneToPoison = setting("immuneToPoison", "Poison does nothing to the figure", flag, false);
export const heavyArmor = setting("heavyArmor", "Only Heavy Weapons can harm the figure", flag, false);
export const alwaysArmed = setting("alwaysArmed", "The figure is never an Unarmed Defender", flag, false);
export const cheatsDeath = setting(
  "cheatsDeath",
  "The figure has an even chance to survive what would kill it",
  flag,
  false,
);
export const creativeCombat = setting(
  "creativeCombat",
  "A Test with a raise rolls on the Creative Combat table",
  flag,
  false,
);
export const rerollsCriticalFailures = setting(
  "rerollsCriticalFailures",
  "A Benny can reroll a Critical Failure",
  flag,
  false,
);

export const gmBenniesPerHero: Parameter<number> = {
  name: "gmBenniesPerHero",
  about: "The GM's Bennies for each hero, at the start of a game night",
  schema: count,
  usual: 1,
};
parameters.push(gmBenniesPerHero);
export const encumbrance = setting("encumbrance", "A load over the limit has its penalty", flag, true);
