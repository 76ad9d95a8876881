import { z } from "zod";
import { modifierTerms, totalOf } from "../../../chance/modifier.ts";
import { plural } from "../../../chance/story.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { ABILITIES, CODES } from "../abilities.ts";
import { actionTest, opposedBy, playCard } from "../action.ts";
import { auraOf, cardOf, titled } from "../cards.ts";
import { codeMeaning } from "../creation.ts";
import { damageBand, defenceBand, spanOf } from "../damage.ts";
import { deckWithout } from "../deck.ts";
import { WEIGHTS, weightName } from "../gear.ts";
import { stepSchema } from "../intents.ts";
import { spellCost, spellDifficulty } from "../spell.ts";
import { consultOracle } from "../table/narrator.ts";
import { settingOf, weightSchema } from "../vocabulary.ts";
import { actionFields, card, foeScore } from "./fields.ts";

const { ability, suit, ...conditions } = actionFields;

export const action = procedure({
  name: "saga action",
  about: "One action: an ability and a card from the hand, with its trumps",
  input: z.strictObject({ ability, suit, card, ...conditions }),
  outcome: {
    total: "The ability, the card and any cards turned by trumps",
    target: "The number to reach",
    success: "The total reached the target",
    mishap: "The action failed with a Dragon played",
  },
  examples: [
    { ability: 6, suit: "swords", card: "5-swords", difficulty: "hard" },
    { ability: 4, suit: "moons", card: "6-dragons", difficulty: "average", opposed: 7 },
    { ability: 6, suit: "swords", card: "5-arrows", difficulty: "legendary", doubleTrumps: 2 },
    { ability: 6, suit: "orbs", card: "5-orbs", difficulty: "easy", anathema: true },
  ],
  run(use, input, rules) {
    const { id } = cardOf(input.card);
    const test = actionTest(settingOf(rules), input);
    const { total, target, success, mishap } = playCard(use, deckWithout(id), test, id, { opening: "Action" });
    return { total, target, success, mishap };
  },
});

const step = (about: string): typeof stepSchema => stepSchema.meta({ examples: [1, 2, 3, 4, 5] }).describe(about);

export const spell = procedure({
  name: "saga spell",
  about: "A spell's difficulty and cost, from the base game's five categories",
  input: z.strictObject({
    invocation: step("From 1 for 30 minutes to 5 for an instant"),
    range: step("From 1 for personal to 5 for artillery"),
    duration: step("From 1 for an instant to 5 for an hour"),
    area: step("From 1 for one person to 5 for a crowd"),
    effect: step("From 1 for irritating to 5 for painful"),
    spheres: z
      .int()
      .min(0)
      .max(100)
      .default(1)
      .meta({ examples: [1, 2, 3] })
      .describe("The schools or spheres that apply"),
    opposed: foeScore.optional().describe("The score of the ability that resists it"),
  }),
  outcome: { difficulty: "The number to reach", cost: "The spell points that it takes" },
  examples: [
    { invocation: 3, range: 2, duration: 5, area: 3, effect: 3, spheres: 2 },
    { invocation: 1, range: 1, duration: 1, area: 1, effect: 1, spheres: 3, opposed: 2 },
  ],
  run(use, input) {
    const parts = spellDifficulty(input, Math.max(1, input.spheres), opposedBy(input.opposed));
    const [difficulty, cost] = [totalOf(parts), spellCost(parts)];
    use.story?.tell(
      "Each category counts 1 less:",
      modifierTerms(parts),
      "=",
      { kind: "total", text: String(difficulty) },
      `, for ${plural(cost, "spell point")}`,
    );
    return { difficulty, cost };
  },
});

export const npc = procedure({
  name: "saga npc",
  about: "The damage and defence ratings that suit an NPC's Physique and gear",
  input: z.strictObject({
    physique: foeScore.min(1).describe("The NPC's Physique"),
    weapon: weightSchema.default("medium").describe("The class of its weapon, for a creature of its size"),
    armour: z
      .enum(["none", ...WEIGHTS])
      .default("none")
      .describe("The class of its armour"),
  }),
  outcome: {
    damage: "The damage rating in the middle of its band",
    defence: "The defence rating in the middle of its band",
  },
  examples: [{ physique: 20, weapon: "heavy", armour: "light" }, { physique: 1 }],
  run(use, { physique, weapon, armour }) {
    const [damage, defence] = [damageBand(physique, weapon), defenceBand(physique, armour)];
    use.story?.tell(`At Physique ${physique}, a ${weightName(weapon)} weapon deals ${spanOf(damage)}.`);
    if (armour !== "none") use.story?.tell(`Its ${weightName(armour)} armour stops ${spanOf(defence)}.`);
    return { damage: damage.middle, defence: defence.middle };
  },
});

export const code = procedure({
  name: "saga code",
  about: "What an ability's code allows: gear, expertise, magic, sight, allies and enemies",
  input: z.strictObject({
    ability: z.enum(ABILITIES).describe("The ability"),
    code: z.enum(CODES).describe("Its code"),
  }),
  outcome: { allows: "What the code gives" },
  examples: [
    { ability: "presence", code: "A" },
    { ability: "strength", code: "B" },
  ],
  run(use, input, rules) {
    use.story?.tell(`${titled(input.ability)} code ${input.code}`);
    return { allows: codeMeaning(settingOf(rules), input.ability, input.code) };
  },
});

export const draw = procedure({
  name: "saga draw",
  about: "Turn one card of a full deck, and read its aura",
  input: z.strictObject({}),
  outcome: { value: "The card's value", suit: "Its suit", aura: "White for good, red for neither, black for ill" },
  examples: [{}],
  run(use) {
    const turned = cardOf(consultOracle({ use, state: deckWithout() }));
    return { value: turned.value, suit: turned.suit, aura: auraOf(turned) };
  },
});
