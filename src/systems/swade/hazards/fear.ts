import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { plainDie } from "../../../chance/dice.ts";
import { clamp } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { verdict } from "../../../chance/story.ts";
import { rollTotal } from "../../../chance/sum-roll.ts";
import { type Deed, deedSchema } from "../../../rulebook/module.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import { applyCondition } from "../conditions.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import { rollSpan, within } from "../injuries.ts";
import { beginTimed, isUnder } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import { ROUND } from "../spans.ts";
import { fearless } from "../vocabulary/parameters.ts";
import { FEAR_TABLE } from "../vocabulary/stats.ts";
import { changeFatigue, incapacitate, shortOfIncapacitating } from "../wounds.ts";
import { rollSpanOfTime } from "./poison.ts";

const deeds = z.array(deedSchema).max(20);

const frightSchema = z.strictObject({
  name: z.string().min(1).max(60),
  roll: rollSpan.describe("The lowest and highest totals of the d20 that give it"),
  do: deeds,
  again: deeds.optional().describe("In place of those, for a figure that is already under something of this name"),
});

type Fright = z.output<typeof frightSchema>;

const PANIC: Deed[] = [{ say: "flees at once, at its Pace and its running die" }, { become: "shaken" }];

const phobia = (name: string, roll: number): Deed[] => [
  { lasting: { name, rules: [{ when: { tag: "near its phobia" }, add: { roll } }] } },
];

export const frights: Section<Fright> = {
  name: "frights",
  about: "The Fear table",
  schema: frightSchema,
  usual: [
    { name: "Adrenaline", roll: [1, 3], do: [{ lasting: { turns: 1, rules: [{ add: { roll: 2, damage: 2 } }] } }] },
    { name: "Flustered", roll: [4, 6], do: [{ become: "distracted" }] },
    { name: "Off guard", roll: [7, 9], do: [{ become: "vulnerable" }] },
    { name: "Rattled", roll: [10, 12], do: [{ become: "shaken" }] },
    {
      name: "Marked by fear",
      roll: [13, 13],
      do: [{ become: "stunned" }, { say: "bears a mark of it, such as white hair" }],
    },
    {
      name: "Frightened",
      roll: [14, 15],
      do: [{ lasting: { forFight: true, rules: [{ add: { cards: 1 }, set: { keepsLowestCard: true } }] } }],
      again: PANIC,
    },
    { name: "Panicked", roll: [16, 17], do: PANIC },
    { name: "Minor Phobia", roll: [18, 19], do: phobia("Minor Phobia", -1) },
    { name: "Major Phobia", roll: [20, 21], do: phobia("Major Phobia", -2) },
    { name: "Heart attack", roll: [22, 22], do: [{ heartAttack: true }] },
  ],
};

export function haveHeartAttack(use: Use, self: Figure): void {
  const { successes } = rollFor(use, self, {
    trait: "Vigor",
    what: "Vigor against a heart attack",
    context: { roll: "incapacitation" },
    modifiers: [{ label: "heart attack", value: -2 }],
    target: { upTo: 1 },
  });
  if (successes > 0) applyCondition(use, self, "stunned");
  else {
    const cure = { penalty: 4, tried: [] };
    const doom = {
      name: "Heart attack",
      about: "It kills unless it is treated in time.",
      rules: [],
      after: [{ die: true }],
      cure,
    };
    beginTimed(use, self, doom, ROUND * rollSpanOfTime(use, self, "rounds left to live"));
    incapacitate(use, self);
  }
}

function rollFright(use: Use, self: Figure, modifiers: readonly Modifier[]): string | undefined {
  const rows = self.rules.entries(frights);
  const total = rollTotal(use, {
    what: "on the Fear table",
    who: self,
    dice: [plainDie(20)],
    modifiers: [...modifiers, ...self.modifiers(FEAR_TABLE)],
  });
  const ends = rows.flatMap(({ roll }) => roll);
  const row = rows.findLast(({ roll }) => within(roll, clamp(total, Math.min(...ends), Math.max(...ends))));
  if (!row) return undefined;
  use.story?.tell(self, ":", verdict(row.name, "bad"));
  self.perform(use, (isUnder(self, row.name) && row.again) || row.do, row.name);
  return row.name;
}

export interface Dread {
  /** As a positive number. */
  readonly penalty: number;
  readonly nausea?: boolean;
  readonly modifiers?: readonly Modifier[];
}

/** A Fear check. Gives what comes of failing it, and nothing if it is passed. */
export function checkFear(use: Use, self: Figure, { penalty, nausea, modifiers = [] }: Dread): string | undefined {
  if (self.setting(fearless)) {
    use.story?.tell(self, "knows no fear");
    return undefined;
  }
  const { successes, criticalFailure } = rollFor(use, self, {
    trait: "Spirit",
    what: "a Fear check",
    context: { roll: "fear" },
    modifiers: [{ label: "Fear", value: -penalty }, ...modifiers],
    target: { upTo: 1 },
    verdict: verdicts("failure", "stands firm"),
  });
  if (successes > 0) return undefined;
  if (nausea) {
    applyCondition(use, self, "shaken", "nausea");
    changeFatigue(use, self, shortOfIncapacitating(self, 1), "nausea");
    if (!criticalFailure) return "Nauseated";
  } else if (!self.sheet.wildCard) {
    self.perform(use, PANIC, "Panicked");
    return "Panicked";
  }
  const worse = { label: "Critical Failure", value: criticalFailure && !nausea ? 2 : 0 };
  return rollFright(use, self, [{ label: "Fear", value: Math.max(0, penalty) }, worse]) ?? "Unnerved";
}
