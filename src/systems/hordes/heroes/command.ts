import type { Use } from "../../../chance/chance.ts";
import { plainDie } from "../../../chance/dice.ts";
import { signed } from "../../../chance/modifier.ts";
import { type Named, plural, type Term, verdict } from "../../../chance/story.ts";
import { rollAndRead } from "../../../chance/sum-roll.ts";
import { supportGiven, supportTask } from "../../swade/scenes/task.ts";
import type { Trait } from "../../swade/trait.ts";
import { type Actor, checkOf, rollOnTable, withMore } from "./roll.ts";

export const BATTLE = "Battle";

export const bonusVerdict = (value: number, to: string): Term =>
  value === 0 ? verdict(`nothing ${to}`) : verdict(`${signed(value)} ${to}`, value > 0 ? "good" : "bad");

/** An adviser's part in a council of war, which is Support. */
export const advise = (use: Use, adviser: Actor): number =>
  supportTask(use, { self: adviser.self, check: checkOf(adviser) }, false);

/** What a general's Battle roll adds to the PIP die, after advice that has added up to `support`. */
export function giveOrders(use: Use, general: Actor, support = 0): number {
  const modifier = rollOnTable(use, withMore(general, ...supportGiven(support)), "to command", [-2, -1, 0, 1, 2]);
  use.story?.tell(general.self, "adds", bonusVerdict(modifier, "to the PIP die"));
  return modifier;
}

/** It is no Trait roll: it does not Ace, and no Benny rerolls it. */
export function rollPips(use: Use, command: string, modifier: number, general?: Named): number {
  return rollAndRead(
    use,
    {
      what: `the PIP die of ${command}`,
      who: general,
      dice: [plainDie(6)],
      modifiers: [{ label: BATTLE, value: modifier }],
      opening: () => `${command} rolls for PIPs`,
    },
    {
      key: "pips",
      read: (total) => Math.max(0, total),
      explain: (pips) => [":", verdict(plural(pips, "PIP"), pips > 0 ? "good" : "bad")],
    },
  );
}

const UNSKILLED_VALUE = 5;

/** For games in which commanders have a Command Value: 6 for a d4, up to 10 for a d12 or better. */
export function commandValueOf(battle: Trait | undefined): number {
  return !battle || (battle.sides === 4 && battle.bonus <= -2) ? UNSKILLED_VALUE : 4 + battle.sides / 2;
}
