import type { Purpose, Use } from "../../chance/chance.ts";
import { acingDie, type Die, plainDie } from "../../chance/dice.ts";
import { cached, regroup } from "../../chance/distribution.ts";
import { question } from "../../chance/explore.ts";
import { at, times } from "../../chance/lists.ts";
import { dieTerm, type Part } from "../../chance/story.ts";
import { dieTotals, readTotals } from "../../chance/totals.ts";

export type Edge = "none" | "advantage" | "disadvantage";

/** Any advantage cancels all disadvantage, and neither stacks. */
export function edgeOf(advantage: boolean, disadvantage: boolean): Edge {
  if (advantage === disadvantage) return "none";
  return advantage ? "advantage" : "disadvantage";
}

export interface D20 extends Purpose {
  readonly edge: Edge;
  readonly explodes: boolean;
  /** What will be added, for the prompt. */
  readonly modifier: number;
  /** A reroll may follow, so the higher of two dice must be remembered. */
  readonly rerollable: boolean;
  /** In a reroll with two dice, the one that stays on the table. */
  readonly standing?: number | undefined;
}

export interface Thrown {
  /** The kept die, with its explosions. */
  readonly natural: number;
  /** The die that a reroll would leave standing. */
  readonly higher?: number;
  /** The dice as the story shows them. Only in play. */
  readonly shown?: Part;
}

const PLAIN = plainDie(20);
const EXPLODING = acingDie(20);

function rollDie(use: Use, { what, who, modifier }: D20, die: Die): { total: number; called?: boolean | undefined } {
  return use.chance.ask({
    odds: () => cached(`d20 ${die.aces}`, () => readTotals(dieTotals(die), (total) => ({ total }))),
    play(source) {
      const { totals, called } = source.roll({ what, who, dice: [die], modifier, call: "sum" });
      return { total: at(totals, 0), called };
    },
  });
}

/** Two dice, or one beside the die that stands. Outside play they come lower first, and only as finely as is needed. */
function rollPair(use: Use, roll: D20): readonly number[] {
  const { what, who, modifier, standing, edge } = roll;
  if (standing) return [standing, rollDie(use, roll, PLAIN).total];
  return use.chance.ask({
    play: (source) =>
      source.roll({ what, who, dice: [PLAIN, PLAIN], modifier, ...(edge === "advantage" && { call: "best" }) }).totals,
    odds: () =>
      regroup(
        {
          values: times(400, (pair) => [1 + Math.floor(pair / 20), 1 + (pair % 20)]),
          chances: times(400, () => 1 / 400),
        },
        (pair) => (roll.rerollable ? pair.toSorted((a, b) => a - b) : [keptOf(pair, edge), keptOf(pair, edge)]),
      ),
  });
}

const keptOf = (pair: readonly number[], edge: Edge): number => Math[edge === "advantage" ? "max" : "min"](...pair);

/** One d20 is kept first, and only then does a 20 explode, on single dice. */
export const throwD20 = question(
  "5e d20",
  (use, roll: D20): Thrown => {
    const die = roll.explodes ? EXPLODING : PLAIN;
    if (roll.edge === "none") {
      const { total, called } = rollDie(use, roll, die);
      return { natural: total, ...(use.story && { shown: called ? `${total} (called)` : dieTerm(die, total) }) };
    }
    const pair = rollPair(use, roll);
    const kept = keptOf(pair, roll.edge);
    const explosion = { ...roll, what: `the explosion of ${roll.what}`, modifier: roll.modifier + 20 };
    const natural = kept === 20 && roll.explodes ? 20 + rollDie(use, explosion, die).total : kept;
    return {
      natural,
      ...(roll.rerollable && { higher: Math.max(...pair) }),
      ...(use.story && {
        shown: pair.map((face, place) =>
          place === pair.indexOf(kept) ? dieTerm(die, natural) : dieTerm(PLAIN, face, true),
        ),
      }),
    };
  },
  ({ edge, explodes, rerollable, standing }) => `${edge} ${explodes} ${rerollable} ${standing}`,
);
