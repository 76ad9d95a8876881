import { z } from "zod";
import type { Use } from "../../chance/chance.ts";
import { verdict } from "../../chance/story.ts";
import { procedure } from "../../rulebook/procedure.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { bennies, modifier, rerolling, wounds } from "../swade/procedures/fields.ts";
import { given } from "../swade/scenes/cast.ts";
import { RANKS, type Rank, type Sheet } from "../swade/sheet.ts";
import { perInput, plainSheet, standIn } from "../swade/stand-in.ts";
import { parseTrait, traitSchema } from "../swade/trait.ts";
import { hurt, survive } from "./heroes/aftermath.ts";
import { BATTLE, commandValueOf } from "./heroes/command.ts";
import { checkRash, joinCombat } from "./heroes/melee.ts";
import type { Actor } from "./heroes/roll.ts";
import { holdCouncil } from "./outlook.ts";
import { cappedFactor } from "./stands/factors.ts";

export const SKILL = "the skill";

const condition = {
  modifier,
  wounds,
  bennies,
  rank: z.enum(RANKS).default("novice").describe("The hero's Rank, which counts under the hordes-rank rule"),
};

const body = {
  rash: z
    .int()
    .min(-2)
    .max(2)
    .default(0)
    .describe(
      "Under the hordes-rash rule, what the hero adds to the factor and takes off survival; negative if cautious",
    ),
  toughness: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .meta({ examples: [5, 7, 9, 11] })
    .describe("The hero's Toughness, to roll the damage too"),
  vigor: traitSchema.default("d6").describe("The hero's Vigor, to Soak with a Benny that is left"),
};

interface Known {
  readonly modifier?: number;
  readonly wounds?: number;
  readonly bennies?: number;
  readonly rank?: Rank;
  readonly toughness?: number | undefined;
  readonly vigor?: string;
}

/** By input, as odds run a procedure again for every branch, and a new sheet is slow to read. */
const sheetsFor = perInput(() => new Map<string, Sheet>());

/** A Wild Card of whom one skill is known, and perhaps a little more. No two of one input share a name. */
export function bareHero(
  input: object,
  name: string,
  skill: string,
  die: string,
  rules: Rules,
  known: Known = {},
): Actor {
  const { rank, wounds = 0, bennies = 0, modifier = 0 } = known;
  const sheets = sheetsFor(input);
  let sheet = sheets.get(name);
  if (!sheet) {
    const usual = plainSheet(name, { wildCard: true, skills: { [skill]: die }, rank });
    const { vigor = usual.attributes.vigor, toughness = usual.toughness } = known;
    sheet = { ...usual, attributes: { ...usual.attributes, vigor }, toughness };
    sheets.set(name, sheet);
  }
  return { self: standIn(sheet, rules, { wounds, bennies }), skill, modifiers: given(modifier) };
}

const spending = (use: Use, input: { bennies: number }): Use => (input.bennies > 0 ? rerolling(use) : use);

export const command = procedure({
  name: "hordes command",
  about: "A general's Battle roll, after any council of war, and the PIP die",
  input: z.strictObject({
    battle: traitSchema.describe("The general's Battle; d4-2 if unskilled"),
    advisers: z.array(traitSchema).max(12).optional().describe("The Battle of each adviser in a council of war"),
    ...condition,
  }),
  outcome: { pipModifier: "What the Battle roll adds to the PIP die", pips: "The PIPs for the bound" },
  examples: [{ battle: "d8" }, { battle: "d6", advisers: ["d8", "d4-2"], wounds: 1, bennies: 1 }],
  run: (use, input, rules) =>
    holdCouncil(spending(use, input), {
      general: bareHero(input, "The general", BATTLE, input.battle, rules, input),
      advisers: (input.advisers ?? []).map((die, place) => bareHero(input, `Adviser ${place + 1}`, BATTLE, die, rules)),
    }),
});

const skill = traitSchema.describe("The skill that the hero fights with on that stand");
const WOUNDS = "The Wounds taken, when Toughness is given";

export const melee = procedure({
  name: "hordes melee",
  about: "A hero's roll when their stand is in combat",
  input: z.strictObject({
    skill,
    leading: z.boolean().default(false).describe("The hero leads the stand, and does not just accompany it"),
    ...condition,
    ...body,
  }),
  outcome: { factor: "The tactical factor for the stand", damageDice: "The d6s of damage to the hero", wounds: WOUNDS },
  examples: [
    { skill: "d8", leading: true },
    { skill: "d6", toughness: 8 },
  ],
  run(use, input, rules) {
    const { leading, rash, toughness } = input;
    checkRash(rash, rules);
    const hero = { ...bareHero(input, "The hero", SKILL, input.skill, rules, input), leading, rash };
    const { factor, damageDice } = joinCombat(spending(use, input), hero);
    if (factor !== cappedFactor(factor)) use.story?.tell("Heroes change a stand's total by 2 at most");
    const harm: { wounds?: number } = toughness ? { wounds: hurt(use, hero.self, damageDice).wounds } : {};
    return { factor: cappedFactor(factor), damageDice, ...harm };
  },
});

export const aftermath = procedure({
  name: "hordes aftermath",
  about: "A hero's survival roll when their stand recoils or is destroyed",
  input: z.strictObject({
    skill,
    destroyed: z.boolean().default(false).describe("The stand was destroyed; otherwise it recoiled"),
    ...condition,
    ...body,
  }),
  outcome: { damageDice: "The d6s of damage to the hero", captured: "The enemy takes the hero", wounds: WOUNDS },
  examples: [
    { skill: "d8", destroyed: true },
    { skill: "d10", toughness: 9 },
  ],
  run(use, input, rules) {
    const { destroyed, rash, toughness } = input;
    checkRash(rash, rules);
    const hero = { ...bareHero(input, "The hero", SKILL, input.skill, rules, input), rash };
    const { damageDice, captured, wounds } = survive(
      spending(use, input),
      hero,
      destroyed ? "destroyed" : "recoil",
      toughness !== undefined,
    );
    const harm: { wounds?: number } = toughness ? { wounds } : {};
    return { damageDice, captured, ...harm };
  },
});

export const value = procedure({
  name: "hordes value",
  about: "The Command Value for a Battle skill, in wargames that use one",
  input: z.strictObject({
    battle: traitSchema.optional().describe("The commander's Battle; unskilled, when not given"),
  }),
  outcome: { commandValue: "From 5 to 10" },
  examples: [{ battle: "d8" }, {}],
  run(use, { battle }) {
    const commandValue = commandValueOf(battle === undefined ? undefined : parseTrait(battle));
    use.story?.tell(battle ? `Battle ${battle}` : "Unskilled", "gives", verdict(`Command Value ${commandValue}`));
    return { commandValue };
  },
});
