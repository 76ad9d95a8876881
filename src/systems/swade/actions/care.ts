import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { at } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { verdict } from "../../../chance/story.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import type { Figure } from "../figure.ts";
import { resistPoison } from "../hazards/poison.ts";
import { endLasting } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import { MINUTE, spanText } from "../spans.ts";
import { inTally, type Lasting, withTally } from "../state.ts";
import { freshWounds, healWounds, takeWounds, woundsToHeal } from "../wounds.ts";
import { type Act, action, actionModifiers } from "./action.ts";

const kit = z.boolean().default(true).meta({ title: "With a healer's kit" }).describe("−1 without one");

function treat(
  use: Use,
  act: Act<{ kit: boolean }>,
  verb: string,
  trait = "Healing",
  more: readonly Modifier[] = [],
): TraitResult {
  const [{ actor }, patient] = [act, at(act.targets, 0)];
  return rollFor(use, actor, {
    trait,
    context: { other: patient, roll: "healing" },
    modifiers: [{ label: "no kit", value: act.options.kit ? 0 : -1 }, ...more, ...actionModifiers(act)],
    target: { upTo: 2 },
    opening: () => [actor, verb, patient, `with ${trait}`],
  });
}

const TREATED = "treated by ";

/** A machine is mended with Repair, and has no Golden Hour. */
const isConstruct = ({ sheet }: Figure): boolean => sheet.abilities.some(({ name }) => /^construct\b/i.test(name));

const treatable = (patient: Figure): number =>
  isConstruct(patient) ? woundsToHeal(patient) - patient.state.keptWounds : freshWounds(patient);

export const healAction = action({
  id: "heal",
  name: "Heal",
  about: "Ten minutes for each Wound, within the hour. A success removes one Wound, and a raise two.",
  targets: "one",
  aim: "ally",
  takes: "action",
  slow: true,
  options: z.strictObject({ kit }),
  results: { one: "One Wound or more", two: "Two Wounds", worse: "A further Wound" },
  forbidden({ actor, targets }) {
    const patient = at(targets, 0);
    if (patient.state.dead) return "That figure is dead.";
    if (woundsToHeal(patient) === 0) return "That figure has no Wound.";
    if (treatable(patient) <= 0) return "Those Wounds are past the Golden Hour, or of a kind that only time heals.";
    const tried = !isConstruct(patient) && inTally(patient.state.marks, TREATED + actor.id) > woundsToHeal(patient);
    return tried ? "This healer has already tried these Wounds. Another can try." : undefined;
  },
  run(use, act) {
    const patient = at(act.targets, 0);
    const [machine, most] = [isConstruct(patient), treatable(patient)];
    const seconds = woundsToHeal(patient) * (machine ? 60 : 10) * MINUTE;
    const { successes, criticalFailure } = treat(use, act, "treats", machine ? "Repair" : "Healing");
    const healed = Math.min(successes, most);
    healWounds(use, patient, healed, machine ? "Repair" : "Healing");
    if (criticalFailure) takeWounds(use, patient, 1, { source: "botched care" });
    patient.state.marks = withTally(patient.state.marks, TREATED + act.actor.id, woundsToHeal(patient) + 1);
    use.story?.tell(act.actor, `spends ${spanText(seconds)} on it`);
    act.took?.(seconds);
    return { one: healed > 0, two: healed > 1, worse: criticalFailure };
  },
});

/** Lets every healer try again, once the Wounds that they saw are healed or too old to treat. */
export function forgetTreatment(self: Figure): void {
  const kept = Object.entries(self.state.marks).filter(([mark]) => !mark.startsWith(TREATED));
  if (kept.length < Object.keys(self.state.marks).length && freshWounds(self) === 0)
    self.state.marks = Object.fromEntries(kept);
}

export const stabilizeAction = action({
  id: "stabilize",
  name: "Stabilize",
  about: "A Healing roll stops someone from Bleeding Out.",
  targets: "one",
  aim: "ally",
  takes: "action",
  rare: true,
  options: z.strictObject({ kit }),
  results: { stable: "Stable" },
  forbidden: ({ targets }) => (targets[0]?.state.bleeding ? undefined : "That figure is not Bleeding Out."),
  run(use, act) {
    if (treat(use, act, "stabilizes").successes === 0) return {};
    at(act.targets, 0).state.bleeding = false;
    use.story?.tell(act.targets[0], "is", verdict("stable", "good"));
    return { stable: true };
  },
});

const ailmentOf = ({ targets }: Act): Lasting | undefined => targets[0]?.state.lasting.findLast(({ cure }) => cure);

export const cureAction = action({
  id: "cure",
  name: "Treat poison",
  about: "Healing, less the poison's Strength, ends it. Each healer has one try. An antidote gives a new Vigor roll.",
  targets: "one",
  aim: "ally",
  takes: "action",
  rare: true,
  options: z.strictObject({
    kit,
    antidote: z.boolean().optional().describe("The victim rolls Vigor in place of the Healing roll"),
  }),
  results: { cured: "Cured" },
  forbidden(act) {
    const cure = ailmentOf(act)?.cure;
    if (!cure) return "That figure has no poison or seizure to treat.";
    return cure.tried.includes(act.actor.id) && !act.options.antidote
      ? "This healer has already tried. Another can."
      : undefined;
  },
  run(use, act) {
    const [patient, ailment] = [at(act.targets, 0), ailmentOf(act) as Lasting];
    const { penalty = 0, tried = [] } = ailment.cure ?? {};
    const { successes } = act.options.antidote
      ? resistPoison(use, patient, penalty)
      : treat(use, act, "treats", "Healing", [{ label: ailment.name, value: -penalty }]);
    const failed = { ...ailment, cure: { penalty, tried: [...tried, act.actor.id] } };
    if (successes > 0) endLasting(use, patient, ailment.name);
    else if (!act.options.antidote)
      patient.state.lasting = patient.state.lasting.map((each) => (each === ailment ? failed : each));
    return { cured: successes > 0 };
  },
});
