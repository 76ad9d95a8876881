import { z } from "zod";
import { takeSteps } from "../../../chance/explore.ts";
import { refuse } from "../../../chance/refusal.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { takeAction } from "../actions/action.ts";
import { healAction } from "../actions/care.ts";
import { healNaturally } from "../clock.ts";
import { checkFear } from "../hazards/fear.ts";
import { expose, poisonSchema } from "../hazards/poison.ts";
import { bleedOut, settleFalling } from "../incapacitation.ts";
import { soak as soakWounds } from "../soak.ts";
import { perInput, standIn } from "../stand-in.ts";
import { craft, noRecipe, recipeNamed } from "../trades/crafting.ts";
import { traitSchema } from "../trait.ts";
import { startTurn } from "../turn.ts";
import { woundsCarried } from "../wounds.ts";
import { bennies, checkWounds, extra, modifier, rerolling, sheetWith, vigor, wounds } from "./fields.ts";

const sufferer = perInput((given: { vigor?: string; spirit?: string; extra?: boolean; wounds?: number }) => {
  checkWounds(given.extra, given.wounds);
  return sheetWith(given.extra ? "Extra" : "Hero", given.vigor ?? given.spirit ?? "d6", !given.extra);
});

const spirit = traitSchema.describe("The figure's Spirit");
const hurt = z
  .int()
  .min(1)
  .max(3)
  .default(2)
  .meta({ examples: [1, 2, 3] })
  .describe("The patient's Wounds");
const penalty = z
  .int()
  .min(-10)
  .max(10)
  .default(0)
  .meta({ examples: [0, 2, 4] });
const extraModifier = (value: number): { label: string; value: number }[] => [{ label: "modifier", value }];

export const soak = procedure({
  name: "soak",
  about: "A Soak roll against incoming Wounds",
  input: z.strictObject({
    vigor,
    incoming: z
      .int()
      .min(1)
      .max(20)
      .default(2)
      .meta({ examples: [1, 2, 3, 4] })
      .describe("The Wounds that the hit would deal"),
    wounds,
    bennies: bennies.describe("Further Bennies, to reroll while any Wound is left"),
    extra,
  }),
  outcome: {
    wounds: "The Wounds that are taken",
    incapacitated: "They are more than the figure can carry",
    benniesSpent: "The Bennies spent, with the first",
  },
  examples: [
    { vigor: "d8" },
    { vigor: "d6", incoming: 3, wounds: 2, bennies: 2 },
    { vigor: "d10", incoming: 1, extra: true },
  ],
  run(use, given, rules) {
    const self = standIn(sufferer(given), rules, { wounds: given.wounds, bennies: 1 + given.bennies });
    const taken = soakWounds(rerolling(use, given.incoming), self, given.incoming, { defending: true });
    const incapacitated = taken > 0 && given.wounds + taken > woundsCarried(self);
    return { wounds: taken, incapacitated, benniesSpent: 1 + given.bennies - self.state.bennies };
  },
});

export const recover = procedure({
  name: "recover",
  about: "The roll to recover from Shaken as a turn starts",
  input: z.strictObject({ spirit, wounds, extra }),
  outcome: { recovers: "The figure is no longer Shaken" },
  examples: [{ spirit: "d6" }, { spirit: "d8", extra: true }, { spirit: "d8", wounds: 2 }],
  run(use, given, rules) {
    const self = standIn(sufferer(given), rules, { wounds: given.wounds, shaken: true });
    startTurn(use, self);
    return { recovers: !self.state.shaken };
  },
});

export const incapacitation = procedure({
  name: "incapacitation",
  about: "A Wild Card's Incapacitation roll, and any Bleeding Out until help comes",
  input: z.strictObject({
    vigor,
    turns: z
      .int()
      .min(0)
      .max(100)
      .default(2)
      .meta({ examples: [0, 1, 2, 3, 5] })
      .describe("The turns that pass before someone stabilizes the victim"),
  }),
  outcome: {
    dies: "The figure dies",
    permanent: "It lives, with a permanent injury",
    injury: "The injury, if it lives",
  },
  examples: [{ vigor: "d6" }, { vigor: "d12", turns: 0 }],
  run(use, given, rules) {
    const self = standIn(sufferer(given), rules, { incapacitated: true, falling: true });
    self.state.wounds = woundsCarried(self);
    settleFalling(use, self);
    const { dead } = takeSteps(use, {
      start: { turn: 0, dead: self.state.dead, bleeding: self.state.bleeding },
      done: ({ turn, bleeding }) => !bleeding || turn >= given.turns,
      step(inner, { turn }) {
        const victim = self.copy();
        bleedOut(inner, victim);
        return { turn: turn + 1, dead: victim.state.dead, bleeding: victim.state.bleeding };
      },
    });
    const [injury] = dead ? [] : self.state.lasting;
    return {
      dies: dead,
      permanent: injury !== undefined && !injury.wounds,
      injury: injury?.name.replace("Injury: ", "") ?? "none",
    };
  },
});

const healerOf = perInput((given: { skill: string; extra: boolean }) =>
  sheetWith("Healer", given.skill, !given.extra, ["Healing", "Alchemy"]),
);
const PATIENT = sheetWith("Patient", "d6", true);

export const heal = procedure({
  name: "heal",
  about: "The Healing skill, within the Golden Hour",
  input: z.strictObject({
    skill: traitSchema.describe("The healer's Healing"),
    wounds: hurt,
    modifier,
    withoutKit: z.boolean().default(false).describe("The healer has no kit: −1"),
    extra,
  }),
  outcome: { healed: "The Wounds that are removed", worse: "A Critical Failure adds a Wound" },
  examples: [{ skill: "d8" }, { skill: "d4-2", wounds: 1, withoutKit: true, extra: true }],
  run(use, given, rules) {
    const patient = standIn(PATIENT, rules, { wounds: given.wounds });
    const act = {
      actor: standIn(healerOf(given), rules),
      targets: [patient],
      options: { kit: !given.withoutKit },
      modifiers: extraModifier(given.modifier),
    };
    const { worse = false } = takeAction(use, healAction, act);
    return { healed: Math.max(0, given.wounds - patient.state.wounds), worse };
  },
});

export const mend = procedure({
  name: "mend",
  about: "One natural healing roll, which comes every five days",
  input: z.strictObject({ vigor, wounds: hurt, modifier }),
  outcome: { wounds: "The Wounds afterwards", incapacitated: "A Critical Failure has Incapacitated the patient" },
  examples: [{ vigor: "d6" }, { vigor: "d8", wounds: 3, modifier: 2 }],
  run(use, given, rules) {
    const self = standIn(sufferer(given), rules, { wounds: given.wounds });
    healNaturally(use, self, extraModifier(given.modifier));
    return { wounds: self.state.wounds, incapacitated: self.state.incapacitated };
  },
});

export const fear = procedure({
  name: "fear",
  about: "A Fear check, with the Fear table",
  input: z.strictObject({
    spirit,
    penalty: penalty.describe("The creature's Fear penalty, as a positive number"),
    nausea: z.boolean().default(false).describe("It sickens more than it terrifies"),
    extra,
  }),
  outcome: { passes: "The check is passed", result: "What comes of it" },
  examples: [
    { spirit: "d6", penalty: 2 },
    { spirit: "d8", nausea: true },
    { spirit: "d6", extra: true },
  ],
  run(use, given, rules) {
    const result = checkFear(use, standIn(sufferer(given), rules), given);
    return { passes: result === undefined, result: result ?? "none" };
  },
});

export const poison = procedure({
  name: "poison",
  about: "The Vigor roll against a poison, and what it does",
  input: z.strictObject({
    vigor,
    kind: poisonSchema.shape.kind.default("mild").describe("What it does to a victim who fails"),
    strength: penalty.describe("The poison's Strength"),
    extra,
  }),
  outcome: {
    poisoned: "It takes hold",
    badly: "On a Critical Failure, it does twice as much",
    incapacitated: "The victim is Incapacitated",
  },
  examples: [
    { vigor: "d6", strength: 2 },
    { vigor: "d8", kind: "lethal", extra: true },
    { vigor: "d4", kind: "knockout" },
  ],
  run(use, given, rules) {
    const self = standIn(sufferer(given), rules);
    const doses = expose(use, self, { name: "poison", kind: given.kind, strength: given.strength });
    return { poisoned: doses > 0, badly: doses > 1, incapacitated: self.state.incapacitated };
  },
});

export const brew = procedure({
  name: "brew",
  about: "Making an alchemical item or a poison",
  input: z.strictObject({
    skill: traitSchema.describe("The maker's Alchemy"),
    item: z.string().max(60).default("Acid Flask").describe("What is made"),
    modifier,
    extra,
  }),
  outcome: { made: "How many are made", cost: "The worth of the parts that are used up" },
  examples: [{ skill: "d8" }, { skill: "d4", item: "Ether", extra: true }],
  run(use, given, rules) {
    const recipe = recipeNamed(rules, given.item) ?? refuse(noRecipe(rules, given.item));
    const { made, partsUsed } = craft(use, standIn(healerOf(given), rules), recipe, extraModifier(given.modifier));
    return { made, cost: partsUsed ? (recipe.cost ?? 0) / 2 : 0 };
  },
});
