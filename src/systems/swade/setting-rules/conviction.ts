import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { verdict } from "../../../chance/story.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { type Module, provide } from "../../../rulebook/module.ts";
import { action } from "../actions/action.ts";
import { moreActions } from "../actions/list.ts";
import type { Figure } from "../figure.ts";
import { beginLasting, endLasting, isUnder } from "../lasting.ts";
import { beforeRoll } from "../roll.ts";
import { inTally, type Lasting, withTally } from "../state.ts";
import { settles } from "../table/hooks.ts";
import { figureOf } from "../table/pieces.ts";
import type { SwadeState } from "../table/state.ts";

const NAME = "Conviction";

const CONVINCED: Lasting = {
  name: NAME,
  about: "A d6 on every Trait and damage total, until the next turn starts.",
  forFight: true,
  rules: [{ add: { rollD6: 1, damageD6: 1 } }, { on: "turnStart", do: [{ upkeep: NAME }] }],
};

function spendConviction(use: Use, self: Figure): void {
  self.state.conviction -= 1;
  beginLasting(use, self, CONVINCED);
}

const ROLLED = "rolled with Conviction";

/** The offer stays open after the roll, so it can be taken once the dice are seen. */
function offer(use: Use, self: Figure): void {
  if (self.state.conviction > 0 && !isUnder(self, NAME)) {
    const answer = use.choices.choose({
      what: "conviction",
      who: self,
      options: ["keep", "spend"],
      usual: "keep",
      offer: "quiet",
      describe: () => ({
        prompt: "Spend Conviction for a d6 more?",
        labels: { keep: "Keep it", spend: "Spend Conviction" },
      }),
    });
    if (answer === "spend") spendConviction(use, self);
  }
  if (isUnder(self, NAME)) self.state.marks = withTally(self.state.marks, ROLLED, 1);
}

/** With no fight there is no next turn to end it, so it lasts for one deed. */
function lapse(table: Sitting, state: SwadeState): void {
  for (const piece of state.figures.filter((each) => inTally(each.state.marks, ROLLED))) {
    piece.state.marks = withTally(piece.state.marks, ROLLED, 0);
    if (!state.fight) endLasting(table, figureOf(state, table.rules, piece), NAME);
  }
}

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
    spendConviction(use, actor);
    return {};
  },
});

export const conviction: Module = {
  id: "conviction",
  name: NAME,
  about: "A token for a triumph or a tragedy, spent to add a d6 to every total for a round.",
  hooks: [
    provide(moreActions, award),
    provide(moreActions, spend),
    provide(beforeRoll, offer),
    provide(settles, lapse),
  ],
};
