import { z } from "zod";
import { action, actionModifiers } from "../actions/action.ts";
import { giveSupport } from "../actions/test.ts";
import { rollFor } from "../roll.ts";
import { inspires, leadsWildCards } from "./words.ts";

export const inspireAction = action({
  id: "inspire",
  name: "Inspire",
  about: "One Battle roll Supports a Trait for every allied Extra in range.",
  targets: "many",
  aim: "ally",
  takes: "action",
  options: z.strictObject({
    for: z.string().min(1).max(200).default("Fighting").meta({ title: "To help with" }).describe("The allies' Trait"),
  }),
  results: { success: "+1 or more", raise: "+2" },
  suits: (actor) => actor.peek(inspires).value,
  limited: () => true,
  forbidden({ actor, targets }) {
    if (!actor.setting(inspires)) return "That needs the Inspire Edge.";
    if (targets.includes(actor)) return "A leader Inspires only others.";
    return targets.some(({ sheet }) => sheet.wildCard) && !actor.setting(leadsWildCards)
      ? "Only a Natural Leader can Inspire a Wild Card."
      : undefined;
  },
  run(use, act) {
    const { actor, targets, options } = act;
    const roll = rollFor(use, actor, {
      trait: "Battle",
      context: { action: "support", roll: "support" },
      modifiers: actionModifiers(act),
      target: { upTo: 2 },
      opening: () => [actor, `Inspires ${options.for} with Battle`],
    });
    for (const ally of targets) giveSupport(use, ally, options.for, roll);
    return { success: roll.successes > 0, raise: roll.successes > 1 };
  },
});
