import type { Use } from "../../../../chance/chance.ts";
import { plainDie } from "../../../../chance/dice.ts";
import { at } from "../../../../chance/lists.ts";
import { verdict } from "../../../../chance/story.ts";
import { rollAndRead, rollPlain } from "../../../../chance/sum-roll.ts";
import type { Figure } from "../../figure.ts";
import { rollFor } from "../../roll.ts";
import type { Part } from "../cast.ts";
import { bruise, wound } from "../harm.ts";
import { type Army, loseTokens } from "./army.ts";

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

function rollBattleEffect(use: Use, who: Figure): BattleEffect {
  const row = rollAndRead(
    use,
    { what: "a Battle Effect", who, dice: [plainDie(6), plainDie(6)] },
    {
      key: "battle effect",
      read: (total) => BATTLE_EFFECTS.findIndex(({ upTo }) => total <= upTo),
      explain: (row) => [":", verdict(at(BATTLE_EFFECTS, row).words, "good")],
    },
  );
  return at(BATTLE_EFFECTS, row);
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

/** A hero's part in one round of a battle. */
export function fightHeroically(use: Use, { self, check }: Part, own: Army, enemy: Army): void {
  const { successes, criticalFailure } = rollFor(use, self, { ...check, target: { upTo: 2 } });
  if (criticalFailure || (successes > 1 && prefersEffect(use, self)))
    rollBattleEffect(use, self).apply(use, own, enemy);
  else if (successes > 0) {
    own.aid += successes;
    use.story?.tell(self, "gives the commander", verdict(`+${successes}`, "good"));
  }
  if (successes === 1) bruise(use, self);
  if (successes === 0)
    wound(use, self, criticalFailure ? 1 + rollPlain(use, { what: "Wounds", who: self }, 1, 4) : 1, "the battle");
}
