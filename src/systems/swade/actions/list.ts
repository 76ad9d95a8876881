import type { Rules } from "../../../rulebook/rules.ts";
import type { Hook } from "../../../rulebook/vocabulary.ts";
import { inspireAction } from "../features/inspire.ts";
import { powerActions } from "../powers/actions.ts";
import { castAction } from "../powers/cast-action.ts";
import type { Action } from "./action.ts";
import { readyAction, reloadAction } from "./arms.ts";
import { attackAction, freeAttackAction } from "./attack.ts";
import { houseActions, toAction } from "./house-actions.ts";
import { aimAction, defendAction, multiActionAction, proneAction, runAction } from "./stances.ts";
import { supportAction, testAction } from "./test.ts";

/** Where a module adds an action that needs code. */
export const moreActions: Hook<Action> = { name: "more actions" };

const CORE: readonly Action[] = [
  attackAction,
  castAction,
  testAction,
  supportAction,
  defendAction,
  aimAction,
  reloadAction,
  multiActionAction,
  runAction,
  freeAttackAction,
  readyAction,
  proneAction,
];

const known = new WeakMap<Rules, readonly Action[]>();

/** Every action under these rules. */
export function actionsOf(rules: Rules): readonly Action[] {
  const actions = known.get(rules) ?? [
    ...CORE,
    ...powerActions,
    inspireAction,
    ...rules.hooks(moreActions),
    ...rules.entries(houseActions).map((entry) => toAction(entry, rules)),
  ];
  known.set(rules, actions);
  return actions;
}
