import type { Use } from "../../chance/chance.ts";
import { verdict } from "../../chance/story.ts";
import { hasBenny, spendBenny } from "../swade/bennies.ts";
import type { Figure } from "../swade/figure.ts";
import { rollFor } from "../swade/roll.ts";
import { linkedAttribute } from "../swade/skills.ts";
import { changeFatigue, takeWounds } from "../swade/wounds.ts";
import { RESIST_DRAIN } from "./words.ts";

export type Point = "fatigue" | "wound";

/** A Benny buys the roll, a careful casting has it free, and the Wound from backlash may allow none. */
export type Resistance = "benny" | "free" | "none";

const NAMES = { fatigue: "Fatigue", wound: "Wound" };

function buysResistance(use: Use, self: Figure, point: Point): boolean {
  if (!hasBenny(self)) return false;
  const { wounds, fatigue, bennies } = self.state;
  // The first level of Fatigue is gone in an hour, and is seldom worth a Benny.
  const worthIt = point === "wound" || fatigue > 0;
  const answer = use.choices.choose({
    what: "resist drain",
    who: self,
    options: ["resist", "take"],
    usual: worthIt && (self.sheet.wildCard || bennies > 0) ? "resist" : "take",
    facts: { point, wounds, fatigue },
    describe: () => ({
      prompt: `Spend a Benny to resist ${point === "wound" ? "a Wound" : "a level of Fatigue"} from Drain?`,
      labels: { resist: "Resist", take: `Take the ${NAMES[point]}` },
    }),
  });
  if (answer === "resist") spendBenny(use, self, "to resist Drain");
  return answer === "resist";
}

function resists(use: Use, self: Figure, skill: string): boolean {
  const trait = linkedAttribute(self.rules, skill);
  const { successes } = rollFor(use, self, {
    trait,
    what: `${trait} to resist Drain`,
    modifiers: self.modifiers(RESIST_DRAIN),
    target: { upTo: 1 },
    verdict: (held) => (held ? verdict("resists the Drain", "good") : verdict("does not resist", "bad")),
  });
  return successes > 0;
}

/** One point of Drain, which only time heals. */
export function sufferDrain(use: Use, self: Figure, skill: string, point: Point, resistance: Resistance): void {
  const rolls = resistance === "free" || (resistance === "benny" && buysResistance(use, self, point));
  if (rolls && resists(use, self, skill)) return;
  if (point === "wound") takeWounds(use, self, 1, { source: "Drain", kept: true });
  else changeFatigue(use, self, 1, "Drain", "deep");
}
