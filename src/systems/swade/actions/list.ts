import type { Rules } from "../../../rulebook/rules.ts";
import type { Hook } from "../../../rulebook/vocabulary.ts";
import type { Action } from "./action.ts";
import { attackAction } from "./attack.ts";
import { houseActions, toAction } from "./house-actions.ts";

/** Where a module adds an action that needs code. */
export const moreActions: Hook<Action> = { name: "more actions" };

const known = new WeakMap<Rules, readonly Action[]>();

/** Every action under these rules. */
export function actionsOf(rules: Rules): readonly Action[] {
  const actions = known.get(rules) ?? [
    attackAction,
    ...rules.hooks(moreActions),
    ...rules.entries(houseActions).map((entry) => toAction(entry, rules)),
  ];
  known.set(rules, actions);
  return actions;
}
