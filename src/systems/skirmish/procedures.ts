import { z } from "zod";
import { verdict } from "../../chance/story.ts";
import { procedure } from "../../rulebook/procedure.ts";
import { modifier, sheetWith } from "../swade/procedures/fields.ts";
import { perInput, standIn } from "../swade/stand-in.ts";
import { traitSchema, UNSKILLED } from "../swade/trait.ts";
import {
  defeatModifiers,
  evades,
  gmModifiers,
  resistsFatigue,
  rollAmmo,
  rollCasualty,
  rollGrenades,
  rollReplacements,
  rollSurvival,
} from "./rolls.ts";
import { supplySchema } from "./state.ts";
import { STATUS_NAMES } from "./terms.ts";

const flag = (about: string): z.ZodDefault<z.ZodBoolean> => z.boolean().default(false).describe(about);

const casualtySheet = perInput(({ vigor, stealth }: { vigor: string; stealth: string }) =>
  sheetWith("The Extra", vigor, false, [], { skills: { Stealth: stealth } }),
);

export const casualty = procedure({
  name: "skirmish casualty",
  about: "What becomes of an Extra who was put out of action, and whether the enemy takes them",
  input: z.strictObject({
    vigor: traitSchema.describe("The Extra's Vigor"),
    lost: flag("Their side lost"),
    abandoned: flag("They were left on a field that the enemy holds"),
    stealth: traitSchema.default(UNSKILLED).describe("Their Stealth, to evade capture"),
    modifier: modifier.describe("Added to the Vigor roll: harsh conditions, medical care"),
  }),
  outcome: { fate: "killed, serious, light or knocked-out", captured: "The enemy takes them prisoner" },
  examples: [
    { vigor: "d6", abandoned: true, stealth: "d6" },
    { vigor: "d8" },
    { vigor: "d6", lost: true, modifier: 1 },
  ],
  run(use, input, rules) {
    const self = standIn(casualtySheet(input), rules);
    const fate = rollCasualty(use, self, [
      ...defeatModifiers(input.lost, input.abandoned),
      ...gmModifiers(input.modifier),
    ]);
    use.story?.tell(self, "is", verdict(STATUS_NAMES[fate], fate === "killed" || fate === "serious" ? "bad" : "good"));
    return { fate, captured: input.abandoned && fate !== "killed" && !evades(use, self, fate) };
  },
});

export const replacements = procedure({
  name: "skirmish replacements",
  about: "A leader's roll for replacement credits",
  input: z.strictObject({ cutOff: flag("The force is cut off from higher echelons") }),
  outcome: { credits: "The replacement credits gained", lost: "An Extra of that leader's is lost between games" },
  examples: [{}, { cutOff: true }],
  run: (use, { cutOff }) => rollReplacements(use, undefined, cutOff),
});

export const ammo = procedure({
  name: "skirmish ammo",
  about: "A unit's or a Wild Card's roll for ammunition credits",
  input: z.strictObject({ supply: supplySchema.describe("The supply state") }),
  outcome: { credits: "The ammunition credits gained" },
  examples: [{ supply: "good" }, { supply: "poor" }, { supply: "out" }],
  run: (use, { supply }) => ({ credits: rollAmmo(use, undefined, supply) }),
});

export const grenades = procedure({
  name: "skirmish grenades",
  about: "The grenades that one ammunition credit buys",
  input: z.strictObject({}),
  outcome: { grenades: "The grenades gained" },
  examples: [{}],
  run: (use) => ({ grenades: rollGrenades(use) }),
});

const tired = z.int().min(0).max(2).default(0).describe("The Fatigue already carried");

export const fatigue = procedure({
  name: "skirmish fatigue",
  about: "A Wild Card's or a unit's Fatigue check",
  input: z.strictObject({ vigor: traitSchema.describe("Their Vigor"), fatigue: tired }),
  outcome: { fatigued: "They gain a level of Fatigue" },
  examples: [{ vigor: "d6" }, { vigor: "d8", fatigue: 1 }],
  run: (use, { vigor, fatigue }, rules) => ({
    fatigued: !resistsFatigue(use, standIn(sheetWith("The unit", vigor, false), rules, { fatigue }), true, "Fatigue"),
  }),
});

export const survival = procedure({
  name: "skirmish survival",
  about: "A Survival roll that spares a force out of supply its Fatigue checks",
  input: z.strictObject({
    skill: traitSchema.describe("Their Survival"),
    hard: flag("They are on the move, or food and water are hard to find"),
    fatigue: tired,
  }),
  outcome: { excused: "How many are spared the check, the roller among them" },
  examples: [{ skill: "d6" }, { skill: "d8", hard: true }],
  run: (use, { skill, hard, fatigue }, rules) => ({
    excused: rollSurvival(
      use,
      standIn(sheetWith("The forager", skill, true, ["Survival"]), rules, { fatigue }),
      false,
      hard,
    ),
  }),
});
