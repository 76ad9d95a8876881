import { z } from "zod";
import { refuse } from "../../chance/refusal.ts";
import { procedure } from "../../rulebook/procedure.ts";
import { dcToFlee, rollToFlee } from "./chase/manoeuvres.ts";
import { bareRoller, numbered, type Roller, rollCheck } from "./check.ts";
import { penaltyFor, rollContest } from "./contest.ts";
import { anyDc, bonusField, dcField, MOST_PARTY, partyField } from "./fields.ts";
import { type QuickCheck, runQuick } from "./quick/degrees.ts";

const edgeFields = {
  advantage: z.boolean().default(false).describe("Roll two d20s and keep the higher"),
  disadvantage: z.boolean().default(false).describe("Roll two d20s and keep the lower"),
  inspiration: z.int().min(0).max(5).default(0).describe("Inspiration tokens, each spent to reroll a failure"),
};

function rollerFrom(
  what: string,
  input: { bonus: number; advantage: boolean; disadvantage: boolean; inspiration?: number },
): Roller {
  return {
    ...bareRoller(what, input.bonus),
    advantage: input.advantage ? [""] : [],
    disadvantage: input.disadvantage ? [""] : [],
    inspiration: input.inspiration ?? 0,
  };
}

export const check = procedure({
  name: "5e check",
  about: "An ability check that explodes on a 20, with its raises",
  input: z.strictObject({ bonus: bonusField, dc: dcField, ...edgeFields }),
  outcome: {
    total: "The d20, its explosions and the bonus",
    successes: "0 for a failure, 1 for a success, and one more for each raise",
    atCost: "It failed narrowly enough for the DM to grant a success at a cost",
  },
  examples: [
    { bonus: 5, dc: 15 },
    { bonus: 2, dc: 12, advantage: true, inspiration: 1 },
    { bonus: -1, dc: 10, disadvantage: true },
  ],
  run(use, input, rules) {
    const trial = { value: input.dc, exact: true, costs: true };
    const { total, successes, atCost } = rollCheck(use, rules, rollerFrom("Ability check", input), trial);
    return { total, successes, atCost };
  },
});

export const contest = procedure({
  name: "5e contest",
  about: "A Contest of Will, which leaves its loser Distracted or Exposed",
  input: z.strictObject({
    bonus: bonusField.describe("The attacker's bonus"),
    against: bonusField.describe("The defender's bonus"),
    advantage: edgeFields.advantage.describe("The attacker has advantage"),
    disadvantage: edgeFields.disadvantage.describe("The attacker has disadvantage"),
  }),
  outcome: { penalty: "What the defender suffers: 0, 2 for a win, or 3 for a win with a raise" },
  examples: [
    { bonus: 5, against: 2 },
    { bonus: 0, against: 4, advantage: true },
  ],
  run(use, input, rules) {
    const attacker = { ...rollerFrom("a check", input), who: { id: "attacker", name: "The attacker" } };
    const defender = bareRoller("a check", input.against, { id: "defender", name: "The defender" });
    return { penalty: penaltyFor(rollContest(use, rules, attacker, defender)) };
  },
});

export const quickInput = z.strictObject({
  bonus: partyField,
  dc: dcField,
  dcs: z.array(anyDc).max(MOST_PARTY).optional().describe("A DC for each character, where they differ from --dc"),
});

export function quickChecks({ bonus, dc, dcs = [] }: z.output<typeof quickInput>): QuickCheck[] {
  if (dcs.length > bonus.length)
    refuse(`There are ${dcs.length} DCs for ${bonus.length} characters. Give one for each.`);
  return bonus.map((each, place) => ({
    roller: bareRoller("a check", each, numbered(place)),
    dc: dcs[place] ?? dc,
  }));
}

export const quick = procedure({
  name: "5e quick",
  about: "A Quick Encounter: one check each, counted against the size of the party",
  input: quickInput,
  outcome: {
    margin: "Successes and raises, less the size of the party, from −2 to 3",
    expenditures: "The resources that each character expends",
    positive: "Positive developments",
    negative: "Negative developments",
  },
  examples: [
    { bonus: [5, 5, 3, 2], dc: 14 },
    { bonus: [7, 4], dc: 12, dcs: [16, 10] },
  ],
  run: (use, input, rules) => runQuick(use, rules, quickChecks(input)),
});

export const flee = procedure({
  name: "5e flee",
  about: "The Flee manoeuvre, which gets easier as the gap grows",
  input: z.strictObject({
    bonus: bonusField,
    gap: z
      .int()
      .min(0)
      .max(100)
      .describe("Intervals to the closest foe, at least 2")
      .meta({ examples: [2, 3, 4, 5, 6] }),
    ...edgeFields,
  }),
  outcome: { dc: "The DC for this gap", escaped: "The runner leaves the chase" },
  examples: [
    { bonus: 5, gap: 3 },
    { bonus: 0, gap: 9, disadvantage: true },
  ],
  run: (use, input, rules) => ({
    dc: dcToFlee(input.gap, rules),
    escaped: rollToFlee(use, rules, rollerFrom("Flee", input), input.gap).successes > 0,
  }),
});
