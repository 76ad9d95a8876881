import { z } from "zod";
import { compileCondition, nameKey } from "../../../rulebook/condition.ts";
import { conditionSchema, deedSchema } from "../../../rulebook/module.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { gainBennies } from "../bennies.ts";
import type { Figure } from "../figure.ts";
import { rollOpposed } from "../opposed.ts";
import { holds, resourceLeft, resources } from "../resources.ts";
import { rollFor } from "../roll.ts";
import { ATTRIBUTES } from "../trait.ts";
import { languageOf } from "../vocabulary/language.ts";
import { type Action, action, actionModifiers, ownModifiers } from "./action.ts";

const name = z.string().min(1).max(60);
const trait = name.meta({ words: ATTRIBUTES, names: ["skills"] });
const supply = name.meta({ words: ["Bennies", "Benny"], names: ["resources"] });
const deeds = z.array(deedSchema).max(20).optional();

const houseActionSchema = z.strictObject({
  name,
  about: z.string().optional(),
  when: conditionSchema.optional().describe("When it can be taken"),
  free: z.boolean().optional().describe("It is a free action"),
  limited: z.boolean().optional().describe("It is a limited action"),
  target: z.boolean().optional().describe("It is aimed at another figure"),
  cost: z.record(supply, z.int().min(1).max(100)).optional().describe("So many Bennies, or so much of a resource"),
  roll: trait.optional().describe("The Trait to roll; it always succeeds, when not given"),
  modifier: z.int().min(-20).max(20).optional(),
  against: trait.optional().describe("The target's Trait, for an opposed roll"),
  success: deeds,
  raise: deeds.describe("In place of the success"),
  failure: deeds,
  criticalFailure: deeds.describe("In place of the failure"),
});

type HouseAction = z.output<typeof houseActionSchema>;

export const houseActions: Section<HouseAction> = {
  name: "actions",
  about: "Actions with a cost, a roll and results",
  schema: houseActionSchema,
  usual: [],
};

const isBennies = (supply: string): boolean => /^benn(y|ies)$/i.test(supply);
const left = (self: Figure, supply: string): number =>
  isBennies(supply) ? self.state.bennies : resourceLeft(self, supply);

export function toAction(entry: HouseAction, rules: Rules): Action {
  const costs = Object.entries(entry.cost ?? {});
  const allowed = compileCondition(entry.when ?? {}, languageOf(rules));
  return action({
    id: `house-${nameKey(entry.name)}`,
    name: entry.name,
    about: entry.about ?? "A house rule's action.",
    targets: entry.target || entry.against ? "one" : "none",
    takes: entry.free ? "free" : "action",
    whileBound: true,
    limited: () => entry.limited === true,
    options: z.strictObject({}),
    results: { success: "Success", raise: "Raise" },
    suits: (actor) =>
      costs.flatMap(([supply]) => rules.find(resources, supply) ?? []).every((each) => holds(actor, each)),
    forbidden({ actor, targets }) {
      const short = costs.find(([supply, amount]) => left(actor, supply) < amount);
      if (short) return `${entry.name} costs ${short[1]} ${short[0]}, and ${left(actor, short[0])} is left.`;
      return allowed({ self: actor, context: { other: targets[0] } })
        ? undefined
        : `The conditions for ${entry.name} are not met.`;
    },
    run(use, act) {
      const { actor } = act;
      const context = { other: act.targets[0], action: entry.name };
      rules.witness?.(entry.name);
      use.story?.tell(actor, `uses ${entry.name}`, context.other && ["on", context.other]);
      for (const [supply, amount] of costs) {
        if (isBennies(supply)) gainBennies(use, actor, -amount, entry.name);
        else actor.perform(use, [{ regain: { [supply]: -amount } }], entry.name);
      }
      const modifiers = [
        { label: entry.name, value: entry.modifier ?? 0 },
        ...(entry.free ? ownModifiers : actionModifiers)(act),
      ];
      const check = entry.roll && { trait: entry.roll, context, modifiers, target: { upTo: 2 } };
      const { successes, criticalFailure } = !check
        ? { successes: 1, criticalFailure: false }
        : entry.against && context.other
          ? rollOpposed(use, actor, check, context.other, { trait: entry.against })
          : rollFor(use, actor, check);
      const results =
        successes > 0
          ? (successes > 1 && entry.raise) || entry.success
          : (criticalFailure && entry.criticalFailure) || entry.failure;
      actor.perform(use, results ?? [], entry.name, context);
      return { success: successes > 0, raise: successes > 1 };
    },
  });
}
