import { z } from "zod";
import { procedure } from "../../../../rulebook/procedure.ts";
import { traitSchema } from "../../trait.ts";
import { bareParts, modifierField, someone } from "../cast.ts";
import { FULL_STRENGTH, muster, victorOf } from "./army.ts";
import { runBattle } from "./run.ts";

const tokens = z
  .int()
  .min(1)
  .max(20)
  .default(FULL_STRENGTH)
  .meta({ examples: [4, 6, 8, 10] });

export const massBattle = procedure({
  name: "mass-battle",
  about: "A Mass Battle, fought until one side breaks",
  input: z.strictObject({
    battle: traitSchema.describe("Your commander's Battle"),
    enemyBattle: traitSchema.describe("The enemy commander's Battle"),
    tokens: tokens.describe("Your Force Tokens"),
    enemyTokens: tokens.describe("The enemy's Force Tokens"),
    spirit: traitSchema.default("d8").describe("Your commander's Spirit"),
    enemySpirit: traitSchema.default("d8").describe("The enemy commander's Spirit"),
    advantage: modifierField.describe("What your position and plan add to Battle"),
    enemyAdvantage: modifierField.describe("What the enemy's add"),
    resolve: modifierField.describe("Added to your morale: 2 each for fearless troops, walls, and no way to retreat"),
    enemyResolve: modifierField.describe("Added to the enemy's morale"),
    heroes: z
      .array(traitSchema)
      .max(6)
      .optional()
      .describe("The skill of each hero on your side, who starts each round unhurt"),
  }),
  outcome: {
    result: "won, lost, or drawn if both sides break at once",
    rounds: "The rounds that it took",
    tokens: "Your Force Tokens at the end, before any are recovered",
    enemyTokens: "The enemy's",
  },
  examples: [
    { battle: "d10", enemyBattle: "d6", tokens: 8 },
    { battle: "d6", enemyBattle: "d8", tokens: 3, enemyTokens: 4, resolve: 4, enemyAdvantage: 1, heroes: ["d8"] },
  ],
  run(use, input, rules) {
    const { armies, rounds } = runBattle(
      use,
      [
        muster("Your army", input.tokens, input.advantage, input.resolve),
        muster("The enemy", input.enemyTokens, input.enemyAdvantage, input.enemyResolve),
      ],
      [
        someone("Your commander", { Battle: input.battle, Spirit: input.spirit }, rules),
        someone("The enemy commander", { Battle: input.enemyBattle, Spirit: input.enemySpirit }, rules),
      ],
      bareParts("Hero", input.heroes ?? [], rules).map((part) => ({ ...part, side: 0 })),
    );
    const victor = victorOf(armies);
    const result = victor ? (victor === armies[0] ? "won" : "lost") : "drawn";
    return { result, rounds, tokens: armies[0].tokens, enemyTokens: armies[1].tokens };
  },
});
