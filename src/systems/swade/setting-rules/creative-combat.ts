import type { Use } from "../../../chance/chance.ts";
import { verdict } from "../../../chance/story.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import { gainBennies } from "../bennies.ts";
import { applyCondition } from "../conditions.ts";
import type { Figure } from "../figure.ts";
import { beginLasting, isUnder } from "../lasting.ts";
import { changeFatigue, fatigueOfKind, healWounds } from "../wounds.ts";

const SOURCE = "Creative Combat";

/** The table gives a figure under this another turn as soon as its own ends. */
export const EXTRA_TURN = "Seize the Moment";

function giveInsight(use: Use, tester: Figure, foe: Figure): void {
  const name = `Insight (${foe.sheet.name})`;
  const when = { target: { name: foe.sheet.name }, defending: false, not: { under: `${name}, used` } };
  const spend = [{ lasting: { name: `${name}, used`, turns: 100, rules: [] } }];
  const rules = [
    { label: "Insight", when, add: { rollD6: 1 } },
    ...["success", "failure"].map((on) => ({ on, when, do: spend })),
  ];
  if (isUnder(tester, name)) applyCondition(use, foe, "shaken", SOURCE);
  else
    beginLasting(use, tester, { name, about: "A d6 on the next Trait roll against that foe", forFight: true, rules });
}

/** What a Test's raise does in place of Shaken. */
export function rollCreativeCombat(use: Use, tester: Figure, foe: Figure): void {
  const roll = rollPlain(use, { what: `on the ${SOURCE} table`, who: tester }, 2, 6);
  if (roll === 2 && tester.state.wounds > tester.state.keptWounds) healWounds(use, tester, 1, SOURCE);
  else if (roll === 2 && fatigueOfKind(tester) > 0) changeFatigue(use, tester, -1, SOURCE);
  else if (roll === 3) gainBennies(use, tester, 1, SOURCE);
  else if (roll === 4 || roll === 5)
    for (const condition of ["distracted", "vulnerable"] as const) applyCondition(use, foe, condition, SOURCE);
  else if (roll === 9 || roll === 10)
    use.story?.tell(foe, "suffers", verdict("a Setback", "bad"), "of the GM's choice, such as losing its next turn");
  else if (roll === 11) giveInsight(use, tester, foe);
  else if (roll === 12)
    beginLasting(use, tester, {
      name: EXTRA_TURN,
      about: "Another turn, straight after this one",
      forFight: true,
      rules: [],
    });
  else applyCondition(use, foe, "shaken", SOURCE);
}
