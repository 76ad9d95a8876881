import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { applyCondition } from "../conditions.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { beginTimed } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import { HOUR, MINUTE, ROUND } from "../spans.ts";
import { ATTRIBUTES, capital } from "../trait.ts";
import { immuneToPoison } from "../vocabulary/parameters.ts";
import { changeFatigue, incapacitate, shortOfIncapacitating, takeWounds } from "../wounds.ts";

export const poisonSchema = z.strictObject({
  name: z.string().min(1).max(60),
  kind: z
    .enum(["mild", "disabling", "knockout", "paralyzing", "lethal"])
    .describe("What it does to a victim who fails"),
  strength: z.int().min(-10).max(10).optional().describe("It comes off the Vigor roll"),
  attribute: z.enum(ATTRIBUTES).optional().describe("What a disabling poison lowers; Agility, when not given"),
  delivery: z.enum(["contact", "inhaled", "ingested", "injury"]).optional(),
  cost: z.number().min(0).optional(),
});

export type Poison = z.output<typeof poisonSchema>;

export const poisons: Section<Poison> = {
  name: "poisons",
  about: "Poisons",
  schema: poisonSchema,
  usual: [
    { name: "Crypt Spores", kind: "mild", delivery: "inhaled", cost: 75 },
    { name: "Goblin Poison", kind: "disabling", attribute: "agility", delivery: "injury", cost: 150 },
    { name: "Ether", kind: "knockout", delivery: "inhaled", cost: 300 },
    { name: "Wyvern Poison", kind: "paralyzing", delivery: "injury", cost: 100 },
    { name: "Assassin's Brew", kind: "lethal", delivery: "ingested", cost: 250 },
    { name: "Giant Snake Venom", kind: "lethal", delivery: "injury", cost: 400 },
  ],
};

export const resistPoison = (use: Use, self: Figure, strength: number, more: readonly Modifier[] = []): TraitResult =>
  rollFor(use, self, {
    trait: "Vigor",
    what: "Vigor against poison",
    context: { roll: "hazard", tags: ["poison"] },
    modifiers: [{ label: "the poison's Strength", value: -strength }, ...more],
    target: { upTo: 1 },
    verdict: verdicts("poisoned", "resists"),
  });

export const rollSpanOfTime = (use: Use, who: Figure, unit: string): number =>
  rollPlain(use, { what: `the ${unit}`, who, automatic: true }, 2, 6);

/** `doses` is 2 after a Critical Failure. */
function suffer(
  use: Use,
  self: Figure,
  { name, kind, strength = 0, attribute = "agility" }: Poison,
  doses: number,
): void {
  const cure = { penalty: strength, tried: [] };
  if (kind === "mild") changeFatigue(use, self, shortOfIncapacitating(self, doses), name);
  else if (kind === "disabling") {
    const about = `${capital(attribute)} and its skills are lower.`;
    const rules = [{ when: { linked: attribute }, add: { dieSteps: -doses } }];
    beginTimed(use, self, { name: `Poison (${capital(attribute)})`, about, rules, cure }, 30 * MINUTE);
  } else if (kind === "lethal") {
    applyCondition(use, self, "stunned", name);
    takeWounds(use, self, doses, { source: name });
    const doom = {
      name: "Lethal poison",
      about: "It kills when its time is up.",
      rules: [],
      after: [{ die: true }],
      cure,
    };
    const seconds = ROUND * rollSpanOfTime(use, self, "rounds left to live");
    beginTimed(use, self, doom, Math.min(seconds, self.state.expires[doom.name] ?? seconds));
  } else {
    const [state, unit, length] =
      kind === "knockout" ? ["Unconscious", "hours", HOUR] : ["Paralysis", "minutes", MINUTE];
    beginTimed(use, self, { name: state, rules: [], cure }, doses * length * rollSpanOfTime(use, self, unit));
    incapacitate(use, self);
  }
}

/** Gives the doses that take hold: 0 if it is resisted, and 2 after a Critical Failure. */
export function expose(use: Use, self: Figure, poison: Poison, modifiers?: readonly Modifier[]): number {
  if (self.setting(immuneToPoison)) {
    use.story?.tell(self, "is immune to poison");
    return 0;
  }
  const { successes, criticalFailure } = resistPoison(use, self, poison.strength ?? 0, modifiers);
  if (successes > 0) return 0;
  const doses = criticalFailure ? 2 : 1;
  applyCondition(use, self, "distracted", poison.name);
  suffer(use, self, poison, doses);
  return doses;
}
