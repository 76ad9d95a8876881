import { z } from "zod";
import { verdict } from "../../../chance/story.ts";
import { type Module, provide } from "../../../rulebook/module.ts";
import { action } from "../actions/action.ts";
import { moreActions } from "../actions/list.ts";
import { beginLasting, isUnder } from "../lasting.ts";
import type { Lasting } from "../state.ts";

const NAME = "Conviction";

const CONVINCED: Lasting = {
  name: NAME,
  about: "A d6 on every Trait and damage total, until the next turn starts.",
  forFight: true,
  rules: [{ add: { rollD6: 1, damageD6: 1 } }, { on: "turnStart", do: [{ upkeep: NAME }] }],
};

const award = action({
  id: "award-conviction",
  name: "Award Conviction",
  about: "For a great triumph or tragedy. It is kept from one game night to the next.",
  targets: "none",
  takes: "event",
  options: z.strictObject({}),
  results: {},
  suits: ({ sheet }) => sheet.wildCard,
  run(use, { actor }) {
    actor.state.conviction += 1;
    use.story?.tell(actor, "gains", verdict(NAME, "great"));
    return {};
  },
});

const spend = action({
  id: "conviction",
  name: "Spend Conviction",
  about:
    "Adds a d6 to every Trait and damage total until the next turn starts. A Benny then keeps it for a round more.",
  targets: "none",
  takes: "free",
  whileBound: true,
  options: z.strictObject({}),
  results: {},
  suits: ({ state }) => state.conviction > 0,
  forbidden({ actor }) {
    if (isUnder(actor, NAME)) return "Conviction is already at work.";
    return actor.state.conviction > 0 ? undefined : "This figure has no Conviction.";
  },
  run(use, { actor }) {
    actor.state.conviction -= 1;
    beginLasting(use, actor, CONVINCED);
    return {};
  },
});

export const conviction: Module = {
  id: "conviction",
  name: NAME,
  about: "A token for a triumph or a tragedy, spent to add a d6 to every total for a round.",
  hooks: [provide(moreActions, award), provide(moreActions, spend)],
};
