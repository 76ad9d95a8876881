import { z } from "zod";
import { modifierTerms } from "../../chance/modifier.ts";
import { refuse } from "../../chance/refusal.ts";
import { procedure } from "../../rulebook/procedure.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Figure } from "../swade/figure.ts";
import { bareCasting, castBare, sustaining } from "../swade/powers/bare.ts";
import { RANKS } from "../swade/sheet.ts";
import { perInput, plainSheet, standIn } from "../swade/stand-in.ts";
import type { State } from "../swade/state.ts";
import { traitSchema } from "../swade/trait.ts";
import { STORED } from "./blood.ts";
import { limitsOf, MOST_INITIATIONS, modeOf } from "./limits.ts";
import { withDrain } from "./module.ts";
import { legendaryInitiates } from "./words.ts";

const SKILL = "Spellcasting";

const limitsInput = z.strictObject({
  skill: traitSchema.describe("The arcane skill"),
  rank: z.enum(RANKS).describe("The caster's Rank"),
  initiate: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .meta({ examples: [0, 1, 2, 3] })
    .describe("How often the caster has taken Initiate"),
  mastery: z.boolean().default(false).describe("The caster has Wild Magic Mastery"),
  arcaneMastery: z.boolean().default(false).describe("The caster has Arcane Mastery"),
  domain: z.boolean().default(false).describe("The caster is in a toxic or home domain"),
  shift: z
    .int()
    .min(-20)
    .max(20)
    .default(0)
    .meta({ examples: [-2, 0, 2] })
    .describe("What shallows or a surge add to the Power Limit"),
  blood: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .meta({ examples: [0, 5, 10] })
    .describe("Points of Blood Magic added to the Power Limit"),
});

const castInput = limitsInput.extend({
  cost: z
    .int()
    .min(0)
    .max(100)
    .meta({ examples: [1, 2, 3, 4] })
    .describe("The Power Points, modifiers included"),
  modifiers: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .meta({ examples: [0, 1, 2, 3] })
    .describe("How many modifiers are on the power"),
  sustained: z
    .int()
    .min(0)
    .max(100)
    .default(0)
    .meta({ examples: [0, 1, 2, 3] })
    .describe("How many powers are already sustained"),
  resist: traitSchema
    .optional()
    .describe("The linked attribute, to spend a Benny on resisting whenever Drain allows it"),
  careful: z.boolean().default(false).describe("A Careful Casting, whose resisting is free; it needs --resist"),
  masochist: z.boolean().default(false).describe("The caster has Wild Magic Masochist"),
  extra: z.boolean().default(false).describe("The caster is an Extra"),
});

type Given = z.output<typeof limitsInput> & Partial<z.output<typeof castInput>>;

const sheetOf = perInput(
  ({ skill, rank, initiate, mastery, arcaneMastery, masochist, careful, resist, extra }: Given) => {
    const has = {
      "Wild Magic Mastery": mastery,
      "Arcane Mastery": arcaneMastery,
      "Wild Magic Masochist": masochist,
      "Careful Casting": careful,
    };
    const names = [
      ...Array<string>(initiate).fill("Initiate"),
      ...Object.entries(has).flatMap(([name, on]) => (on ? name : [])),
    ];
    const attributes = { ...plainSheet("").attributes, smarts: resist ?? "d6" };
    return plainSheet("Caster", {
      wildCard: !extra,
      rank,
      attributes,
      skills: { [SKILL]: skill },
      edges: names.map((name) => ({ name })),
    });
  },
);

/** There is no sheet to check, so every Initiate that is given counts, whatever the Rank. */
const AS_GIVEN = [{ name: "As given", rules: [{ set: { [legendaryInitiates.name]: true } }] }];

const casterOf = (given: Given, rules: Rules, state?: Partial<State>): Figure =>
  standIn(sheetOf(given), withDrain(rules), {
    ...state,
    ...(given.initiate > MOST_INITIATIONS && { lasting: AS_GIVEN }),
  });

export const limits = procedure({
  name: "drain limits",
  about: "A caster's Power Limit and Mod Limit under Drain magic",
  input: limitsInput,
  outcome: {
    powerLimit: "The most that Controlled Magic can cost",
    modLimit: "The most modifiers on Controlled Magic",
    wildLimit: "The most that Wild Magic can cost",
  },
  examples: [
    { skill: "d12", rank: "veteran", initiate: 1 },
    { skill: "d4", rank: "novice", mastery: true, shift: -2 },
  ],
  run({ story }, given, rules) {
    const { power, mods, most, powerParts, modParts } = limitsOf(casterOf(given, rules), SKILL, given);
    story?.tell("Power Limit:", modifierTerms(powerParts), "=", { kind: "total", text: String(power) });
    story?.tell("Mod Limit:", modifierTerms(modParts), "=", { kind: "total", text: String(mods) });
    story?.tell(`Wild Magic can cost up to ${most}`);
    return { powerLimit: power, modLimit: mods, wildLimit: most };
  },
});

export const cast = procedure({
  name: "drain cast",
  about: "One casting under Drain magic, with its backlash and its Drain",
  input: castInput,
  outcome: {
    mode: "Controlled or Wild Magic",
    success: "The power works",
    raise: "It works with a raise",
    backlash: "The caster suffers backlash",
    shaken: "The caster is Shaken",
    stunned: "The caster is Stunned",
    fatigue: "The Fatigue from Drain, before any resisting",
    wounds: "The Wounds from Drain and backlash, before any resisting",
    resisted: "With --resist, the points of Drain that were resisted",
  },
  examples: [
    { skill: "d8", rank: "novice", cost: 3, modifiers: 1 },
    { skill: "d12", rank: "veteran", initiate: 1, cost: 6, modifiers: 2, resist: "d8", careful: true },
    { skill: "d8", rank: "novice", cost: 5, mastery: true, masochist: true, resist: "d6", sustained: 1 },
  ],
  run(use, given, rules) {
    const { cost, modifiers, domain, shift, blood, careful, resist } = given;
    if (careful && !resist)
      refuse("A Careful Casting rolls to resist its Drain. Give the linked attribute with --resist.");
    const caster = casterOf(given, rules, {
      ...sustaining(given.sustained),
      bennies: resist ? 2 : 0,
      marks: { [STORED]: blood },
    });
    const extras = { domain: Number(domain), shift, blood, careful: Number(careful) };
    const mode = modeOf(limitsOf(caster, SKILL, given), cost, modifiers);
    const choices = {
      ...use.choices,
      choose: (decision) => decision.options.find((option) => option === "resist") ?? use.choices.choose(decision),
    } satisfies typeof use.choices;
    const { success, raise, backlash, ...due } = castBare(
      { ...use, choices },
      bareCasting(caster, cost, modifiers, extras),
    );
    const { state } = caster;
    const [fatigue, wounds] = [Number(due.drainFatigue), Number(due.drainWound)];
    const taken = state.fatigue + state.wounds + Number(state.falling);
    return {
      mode,
      success,
      raise,
      backlash,
      shaken: state.shaken,
      stunned: state.stunned,
      fatigue,
      wounds,
      ...(resist && { resisted: fatigue + wounds - taken }),
    };
  },
});
