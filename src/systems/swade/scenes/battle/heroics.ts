import type { Use } from "../../../../chance/chance.ts";
import { plainDie } from "../../../../chance/dice.ts";
import { at } from "../../../../chance/lists.ts";
import { verdict } from "../../../../chance/story.ts";
import { rollAndRead, rollPlain } from "../../../../chance/sum-roll.ts";
import type { Figure } from "../../figure.ts";
import { rollFor } from "../../roll.ts";
import type { Part } from "../cast.ts";
import { bruise, wound } from "../harm.ts";
import { type Armies, type Army, loseTokens } from "./army.ts";

interface BattleEffect {
  readonly upTo: number;
  readonly words: string;
  apply(use: Use, own: Army, enemy: Army): void;
}

const BATTLE_EFFECTS: readonly BattleEffect[] = [
  {
    upTo: 2,
    words: "a lost Force Token is regained",
    apply(_, own) {
      own.tokens = Math.min(own.full, own.tokens + 1);
    },
  },
  {
    upTo: 4,
    words: "−2 to the enemy's morale",
    apply(_, _own, enemy) {
      enemy.dread -= 2;
    },
  },
  {
    upTo: 9,
    words: "+2 to the commander",
    apply(_, own) {
      own.aid += 2;
    },
  },
  {
    upTo: 11,
    words: "−2 to the enemy commander",
    apply(_, _own, enemy) {
      enemy.aid -= 2;
    },
  },
  { upTo: 12, words: "an enemy force breaks", apply: (use, _, enemy) => loseTokens(use, enemy, 1) },
];

function rollBattleEffect(use: Use, who: Figure): number {
  return rollAndRead(
    use,
    { what: "a Battle Effect", who, dice: [plainDie(6), plainDie(6)] },
    {
      key: "battle effect",
      read: (total) => BATTLE_EFFECTS.findIndex(({ upTo }) => total <= upTo),
      explain: (row) => [":", verdict(at(BATTLE_EFFECTS, row).words, "good")],
    },
  );
}

function prefersEffect(use: Use, who: Figure): boolean {
  const answer = use.choices.choose({
    what: "heroics",
    who,
    options: ["bonus", "effect"],
    usual: "bonus",
    offer: "quiet",
    describe: () => ({
      prompt: "A raise: give the commander +2, or roll a Battle Effect?",
      labels: { bonus: "Give +2", effect: "Roll a Battle Effect instead" },
    }),
  });
  return answer === "effect";
}

/** What a hero does for an army in one round: a bonus to its commander, or a row of the Battle Effects. */
export type Deed = { readonly bonus: number } | { readonly effect: number };

export function fightHeroically(use: Use, { self, check }: Part): Deed {
  const { successes, criticalFailure } = rollFor(use, self, { ...check, target: { upTo: 2 } });
  const chancy = criticalFailure || (successes > 1 && prefersEffect(use, self));
  const deed = chancy ? { effect: rollBattleEffect(use, self) } : { bonus: successes };
  if (!chancy && successes > 0) use.story?.tell(self, "gives the commander", verdict(`+${successes}`, "good"));
  if (successes === 1) bruise(use, self);
  if (successes === 0)
    wound(use, self, criticalFailure ? 1 + rollPlain(use, { what: "Wounds", who: self }, 1, 4) : 1, "the battle");
  return deed;
}

export function applyDeed(use: Use, deed: Deed, armies: Armies, side: 0 | 1): void {
  if ("bonus" in deed) armies[side].aid += deed.bonus;
  else at(BATTLE_EFFECTS, deed.effect).apply(use, armies[side], at(armies, 1 - side));
}
