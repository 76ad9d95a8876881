import { z } from "zod";
import { deedSchema } from "../../../rulebook/module.ts";
import type { Effect, Fact } from "../../../rulebook/vocabulary.ts";
import { beginLasting, endLasting } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import type { Situation } from "../situation.ts";

const name = z.string().min(1).max(200);
const deeds = z.array(deedSchema).max(20).optional();

const checkSchema = z.strictObject({
  trait: name,
  modifier: z.int().min(-20).max(20).optional(),
  success: deeds,
  raise: deeds.describe("In place of the success"),
  failure: deeds,
});

/** A rule that rolls on a roll's own moment would go round for ever. */
const underWay = new Set<string>();

const check: Effect<Situation, z.output<typeof checkSchema>> = {
  name: "check",
  about: "Calls for a free Trait roll, and does what its result says",
  schema: checkSchema,
  apply(use, { self, context }, { trait, modifier = 0, success, raise, failure }, source) {
    if (underWay.has(source)) return;
    underWay.add(source);
    try {
      const { successes } = rollFor(use, self, {
        trait,
        what: `${trait} (${source})`,
        modifiers: [{ label: source, value: modifier }],
        target: { upTo: raise ? 2 : 1 },
      });
      self.perform(use, (successes > 0 ? (successes > 1 && raise) || success : failure) ?? [], source, context);
    } finally {
      underWay.delete(source);
    }
  },
};

const end: Effect<Situation, string> = {
  name: "end",
  about: "Ends the lasting effect of this name",
  schema: name,
  apply: (use, { self }, ended) => endLasting(use, self, ended),
};

const provoke: Effect<Situation, number> = {
  name: "provoke",
  about: "For the rest of the fight, the target has this penalty against anyone but the figure",
  schema: z.int().min(1).max(20),
  apply(use, { self, context: { other } }, penalty) {
    const when = { roll: ["attack", "test", "casting"], target: { not: { name: self.sheet.name } } };
    if (other)
      beginLasting(use, other, { name: "Provoked", rules: [{ when, add: { roll: -penalty } }], forFight: true });
  },
};

export const featureEffects = [check, end, provoke] as readonly Effect<Situation>[];

export const featureFacts: readonly Fact<Situation>[] = [
  { name: "dead", about: "The figure is dead", type: "flag", read: ({ self }) => self.state.dead },
  { name: "against", about: "The Trait that is being resisted", type: "word", read: ({ context }) => context.against },
  {
    name: "ending",
    about: "This lasting effect is in its last turn",
    type: "word",
    read: ({ self }) => Object.entries(self.state.countdown).flatMap(([each, turns]) => (turns === 1 ? [each] : [])),
  },
  {
    name: "firstAction",
    about: "The figure has taken no action yet this turn",
    type: "flag",
    read: ({ self }) => self.state.actionsTaken === 0,
  },
  {
    name: "multiAction",
    about: "The figure is taking more than one action this turn",
    type: "flag",
    read: ({ self }) => self.state.extraActions > 0,
  },
  {
    name: "smallerBy",
    about: "How many Sizes smaller the figure is than the other",
    type: "count",
    read: ({ self, context }) => context.other && context.other.sheet.size - self.sheet.size,
  },
  {
    name: "trapping",
    about: "A word in the name or notes of the weapon or power, such as fire",
    type: "word",
    read: ({ context: { weapon, trapping = "" } }) =>
      `${weapon?.name ?? ""} ${weapon?.notes ?? ""} ${trapping}`.split(/[^\p{L}]+/u),
  },
];
