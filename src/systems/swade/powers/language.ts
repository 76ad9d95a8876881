import { z } from "zod";
import { secretOf, verdict } from "../../../chance/story.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import type { Effect } from "../../../rulebook/vocabulary.ts";
import { applyCondition, clearCondition, hasCondition } from "../conditions.ts";
import { checkFear } from "../hazards/fear.ts";
import { comeRound, FATIGUE_CARRIED } from "../lasting.ts";
import type { Context, Situation } from "../situation.ts";
import { effect } from "../vocabulary/effect.ts";
import {
  changeFatigue,
  freshWounds,
  healWounds,
  incapacitate,
  shortOfIncapacitating,
  takeWounds,
  woundsCarried,
} from "../wounds.ts";
import { dropPowers } from "./active.ts";
import { hasPool, pointsLeft, spendPoints } from "./pool.ts";

const amount = z.int().min(0).max(100);
const yes = z.literal(true);

const isTagged = ({ tags }: Context, tag: string): boolean => tags?.includes(tag) === true;

/** What the core powers do that no other effect can say. */
export const powerEffects: readonly Effect<Situation>[] = [
  effect("mend", "Heals Wounds that are under an hour old", amount, (use, self, wounds, source, context) => {
    const before = self.state.wounds;
    healWounds(use, self, isTagged(context, "older wounds") ? wounds : Math.min(wounds, freshWounds(self)), source);
    if (use.story && before > 0 && before === self.state.wounds)
      use.story.tell(self, `has no Wound that ${source} can reach`);
  }),
  effect(
    "relieve",
    "Ends so many of Shaken, Distracted and Vulnerable",
    amount,
    (use, self, count, source, context) => {
      const eased = [
        ...(isTagged(context, "stunned too") ? (["stunned"] as const) : []),
        "shaken",
        "distracted",
        "vulnerable",
      ] as const;
      for (const condition of eased.filter((each) => hasCondition(self.state, each)).slice(0, count))
        clearCondition(use, self, condition, source);
    },
  ),
  effect("revive", "Brings the dead back, Exhausted and with so many Wounds", amount, (use, self, wounds, source) => {
    if (!self.state.dead) return;
    const left = Math.min(wounds, woundsCarried(self));
    Object.assign(self.state, {
      dead: false,
      felled: false,
      wounds: left,
      keptWounds: 0,
      woundAges: [],
      fatigue: FATIGUE_CARRIED,
      keptFatigue: {},
    });
    use.story?.tell(self, verdict("lives again", "great"), `(${source})`);
    comeRound(use, self);
  }),
  effect(
    "confuse",
    'Makes the figure Vulnerable if given "vulnerable", and otherwise Distracted',
    z.string(),
    (use, self, how, source) => applyCondition(use, self, how === "vulnerable" ? how : "distracted", source),
  ),
  effect("tire", "Adds levels of Fatigue that cannot Incapacitate", amount, (use, self, levels, source) =>
    changeFatigue(use, self, shortOfIncapacitating(self, levels), source),
  ),
  effect("sleep", "Incapacitates the figure for as long as it is under Slumber", yes, (use, self) =>
    incapacitate(use, self),
  ),
  effect(
    "woundsPerRaise",
    "Deals so many Wounds for each raise on the casting",
    amount,
    (use, self, each, source, context) => {
      const wounds = each * ((context.successes ?? 1) - 1);
      if (wounds > 0) takeWounds(use, self, wounds, { source, context });
    },
  ),
  effect("frighten", "Calls for a Fear check at this penalty", amount, (use, self, penalty) => {
    checkFear(use, self, { penalty });
  }),
  effect("hurl", "Throws the figure 2d6″", yes, (use, self, _, source) => {
    // Only the log has a use for the distance.
    if (!use.story) return;
    const inches = rollPlain(use, { what: `the distance of ${source}` }, 2, 6);
    use.story.tell(self, `is thrown ${inches}″, and takes 2d4 if it strikes something hard`);
  }),
  effect("dispel", "Ends the figure's latest power", yes, (use, self, _, __, context) => {
    const latest = self.state.powers.at(-1);
    if (latest) dropPowers(use, self, (power) => power === latest || isTagged(context, "all powers"));
    else use.story?.tell(self, "has no power going");
  }),
  effect(
    "sapPoints",
    "Removes 1d6 Power Points, which the caster may take",
    z.enum(["lost", "taken"]),
    (use, self, fate, source, { other }) => {
      if (!hasPool(self)) return use.story?.tell(secretOf([self.id], self, "has no Power Points to lose"));
      const points = Math.min(rollPlain(use, { what: "the Power Points lost", who: other }, 1, 6), pointsLeft(self));
      spendPoints(use, self, points, source);
      if (fate === "taken" && other) spendPoints(use, other, -points, source);
    },
  ),
];
