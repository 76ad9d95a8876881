import { z } from "zod";
import { verdict } from "../../../chance/story.ts";
import { applyCondition, clearCondition, isHeld } from "../conditions.ts";
import { rollRun } from "../pace.ts";
import { mostActions, multiActionPenalty } from "../vocabulary/parameters.ts";
import { type Act, action } from "./action.ts";

export const NO_OPTIONS = z.strictObject({});

function whyNotWholeTurn({ actor: { state } }: Act): string | undefined {
  if (state.actionsTaken > 0 || state.extraActions > 0) return "That takes the whole turn, with no other action.";
  return state.running ? "That cannot be done while running." : undefined;
}

export const defendAction = action({
  id: "defend",
  name: "Defend",
  about: "The whole turn, for +4 Parry until the next one starts.",
  targets: "none",
  takes: "action",
  options: NO_OPTIONS,
  results: {},
  forbidden: whyNotWholeTurn,
  run(use, { actor }) {
    actor.state.stance = "defend";
    use.story?.tell(actor, verdict("Defends"));
    return {};
  },
});

export const aimAction = action({
  id: "aim",
  name: "Aim",
  about: "The whole turn, so that the next turn's first shot at that target has +2 or ignores 4 points of penalties.",
  targets: "one",
  takes: "action",
  options: NO_OPTIONS,
  results: {},
  suits: ({ sheet }) => sheet.weapons.some(({ range }) => range),
  forbidden: whyNotWholeTurn,
  run(use, { actor, targets }) {
    actor.state.stance = "aiming";
    use.story?.tell(actor, verdict("Aims"), "at", targets[0]);
    return {};
  },
});

export const multiActionAction = action({
  id: "multi-action",
  name: "Multi-Action",
  about: "Declares two or three actions for this turn, all at −2 for each past the first.",
  targets: "none",
  takes: "free",
  whileBound: true,
  options: z.strictObject({ actions: z.int().min(1).max(5).default(2).describe("The actions in this turn") }),
  results: {},
  forbidden({ actor, options }) {
    if (actor.state.actionsTaken > 0) return "Multi-Actions are declared before the first action.";
    const most = actor.setting(mostActions);
    return options.actions > most ? `A turn has at most ${most} actions.` : undefined;
  },
  run(use, { actor, options: { actions } }) {
    actor.state.extraActions = actions - 1;
    use.story?.tell(
      actor,
      actions > 1
        ? `declares ${actions} actions, each at −${(actions - 1) * actor.setting(multiActionPenalty)}`
        : "takes one action",
    );
    return {};
  },
});

export const runAction = action({
  id: "run",
  name: "Run",
  about: "Adds the running die to Pace, for −2 on every action this turn.",
  targets: "none",
  takes: "free",
  options: NO_OPTIONS,
  results: {},
  forbidden({ actor }) {
    if (isHeld(actor)) return "A figure that is Entangled or Bound cannot move.";
    if (actor.state.running) return "It is already running.";
    return actor.state.actionsTaken > 0 ? "A run is declared before the turn's first action." : undefined;
  },
  run(use, { actor, modifiers }) {
    actor.state.running = true;
    // Nothing reads the distance but the people at the table.
    if (use.story) rollRun(use, actor, modifiers);
    return {};
  },
});

export const proneAction = action({
  id: "prone",
  name: "Go prone or stand",
  about: "Dropping is free, and standing costs 2″ of Pace.",
  targets: "none",
  takes: "free",
  rare: true,
  options: NO_OPTIONS,
  results: {},
  run(use, { actor }) {
    if (actor.state.prone) clearCondition(use, actor, "prone", "2″ of Pace");
    else applyCondition(use, actor, "prone");
    return {};
  },
});
