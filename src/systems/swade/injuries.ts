import { z } from "zod";
import type { Use } from "../../chance/chance.ts";
import { verdict } from "../../chance/story.ts";
import { rollPlain } from "../../chance/sum-roll.ts";
import { type Rule, ruleSchema } from "../../rulebook/module.ts";
import type { Section } from "../../rulebook/vocabulary.ts";
import type { Figure } from "./figure.ts";
import { beginLasting, beginTimed, isUnder } from "./lasting.ts";
import { DAY } from "./spans.ts";

export const rollSpan = z.tuple([z.int(), z.int()]);

export const within = ([least, most]: readonly [number, number], roll: number): boolean =>
  roll >= least && roll <= most;

const injurySchema = z.strictObject({
  name: z.string().min(1).max(60),
  about: z.string().max(500).optional(),
  roll: rollSpan.describe("The lowest and highest 2d6 that give it"),
  d6: rollSpan.optional().describe("The same for a further d6, when several share those totals"),
  rules: z.array(ruleSchema).max(20).optional(),
  again: z.array(ruleSchema).max(20).optional().describe("In place of the rules, for a figure that already has it"),
});

export type Injury = z.output<typeof injurySchema>;

const lowers = (trait: string): Pick<Injury, "about" | "rules"> => ({
  about: `${trait} is a die type lower.`,
  rules: [{ when: { trait }, add: { dieSteps: -1 } }],
});

const oneArm: Rule[] = [{ when: { tag: "needing two hands" }, add: { attack: -4 } }];

export const injuries: Section<Injury> = {
  name: "injuries",
  about: "The Injury Table",
  schema: injurySchema,
  usual: [
    { name: "Unmentionables", roll: [2, 2], about: "No children, if it is permanent. Nothing else changes." },
    { name: "Left arm", roll: [3, 4], d6: [1, 3], about: "The left arm is useless.", rules: oneArm },
    { name: "Right arm", roll: [3, 4], d6: [4, 6], about: "The right arm is useless.", rules: oneArm },
    { name: "Broken", roll: [5, 9], d6: [1, 2], ...lowers("Agility") },
    { name: "Battered", roll: [5, 9], d6: [3, 4], ...lowers("Vigor") },
    { name: "Busted", roll: [5, 9], d6: [5, 6], ...lowers("Strength") },
    {
      name: "Leg",
      roll: [10, 11],
      about: "Slow: Pace −1 and a smaller running die. A second costs 1 more Pace, and −2 to Athletics.",
      rules: [{ add: { pace: -1, runningSteps: -1 } }],
      again: [{ add: { pace: -1 } }, { when: { trait: "Athletics" }, add: { roll: -2 } }],
    },
    {
      name: "Hideous scar",
      roll: [12, 12],
      d6: [1, 3],
      about: "−2 to Persuasion.",
      rules: [{ when: { trait: "Persuasion" }, add: { roll: -2 } }],
      again: [],
    },
    {
      name: "Blinded",
      roll: [12, 12],
      d6: [4, 5],
      about: "One eye is lost: −2 to attacks at range. With both, all attacks are at −6.",
      rules: [{ when: { attack: "ranged" }, add: { attack: -2 } }],
      again: [
        { when: { attack: "ranged" }, add: { attack: -4 } },
        { when: { attack: "melee" }, add: { attack: -6 } },
      ],
    },
    { name: "Brain damage", roll: [12, 12], d6: [6, 6], ...lowers("Smarts") },
  ],
};

/** How long an injury lasts: for good, until every Wound is healed, a day at most, or until the latest Wound is healed. */
export const INJURY_SPANS = ["permanent", "healed", "day", "wound"] as const;

export function rollInjury(use: Use, self: Figure, span: (typeof INJURY_SPANS)[number]): Injury | undefined {
  const total = rollPlain(use, { what: "on the Injury Table", who: self }, 2, 6);
  const rows = self.rules.entries(injuries).filter(({ roll }) => within(roll, total));
  const further = rows.some(({ d6 }) => d6) ? rollPlain(use, { what: "for the kind of injury", who: self }, 1, 6) : 0;
  const injury = rows.findLast(({ d6 }) => !d6 || within(d6, further));
  if (!injury) return undefined;
  let count = 1;
  const nameOf = (): string => `Injury: ${injury.name}${count > 1 ? ` (${count})` : ""}`;
  while (isUnder(self, nameOf())) count++;
  use.story?.tell(
    verdict(injury.name, "bad"),
    span === "permanent" && ", for good",
    injury.about && `: ${injury.about}`,
  );
  const lasting = {
    name: nameOf(),
    ...(injury.about && { about: injury.about }),
    rules: (count > 1 && injury.again) || injury.rules || [],
    ...(span !== "permanent" && { wounds: span === "wound" ? Math.max(1, self.state.wounds) : 1 }),
  };
  if (span === "day") beginTimed(use, self, lasting, DAY);
  else beginLasting(use, self, lasting);
  return injury;
}
