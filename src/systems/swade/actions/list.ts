import type { Rules } from "../../../rulebook/rules.ts";
import type { Hook } from "../../../rulebook/vocabulary.ts";
import { inspireAction } from "../features/inspire.ts";
import { events } from "../hazards/events.ts";
import { powerActions } from "../powers/actions.ts";
import { castAction } from "../powers/cast-action.ts";
import { craftAction, useItemAction } from "../trades/crafting.ts";
import type { Action } from "./action.ts";
import { readyAction, reloadAction } from "./arms.ts";
import { attackAction, freeAttackAction } from "./attack.ts";
import { cureAction, healAction, stabilizeAction } from "./care.ts";
import { houseActions, toAction } from "./house-actions.ts";
import { finishAction, suppressAction, withdrawAction } from "./manoeuvres.ts";
import { breakAction, disarmAction } from "./objects.ts";
import { aimAction, defendAction, multiActionAction, proneAction, runAction } from "./stances.ts";
import { supportAction, testAction } from "./test.ts";
import { crushAction, escapeAction, grappleAction, pushAction, releaseAction } from "./wrestling.ts";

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
  healAction,
  escapeAction,
  useItemAction,
  grappleAction,
  crushAction,
  releaseAction,
  pushAction,
  disarmAction,
  suppressAction,
  withdrawAction,
  finishAction,
  breakAction,
  stabilizeAction,
  cureAction,
  craftAction,
  freeAttackAction,
  readyAction,
  proneAction,
  ...events,
];

const known = new WeakMap<Rules, readonly Action[]>();

/** The actions that modules and rule files add. */
export const addedActions = (rules: Rules): Action[] => [
  ...rules.hooks(moreActions),
  ...rules.entries(houseActions).map((entry) => toAction(entry, rules)),
];

/** Every action under these rules. */
export function actionsOf(rules: Rules): readonly Action[] {
  const actions = known.get(rules) ?? [...CORE, ...powerActions, inspireAction, ...addedActions(rules)];
  known.set(rules, actions);
  return actions;
}
