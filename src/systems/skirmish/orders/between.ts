import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { spanText } from "../../swade/spans.ts";
import { buyGrenades, resupply as raiseAmmo } from "../between/ammunition.ts";
import { excuse as shareFood } from "../between/fatigue.ts";
import { levelUpAll, levelUp as takeLevelUp } from "../between/level-ups.ts";
import { secondsOf, evacuate as sendToHospital } from "../between/recovery.ts";
import { recruit as takeOn } from "../between/replacements.ts";
import { refuseInBattle, unitOf } from "../muster.ts";
import { finishSteps, spendAll, takeStep } from "../sequence.ts";
import { type Conditions, conditionsSchema, type Desk, type Force, nameSchema, type Unit } from "../state.ts";
import { MOST_SOLDIERS, STEP_NAMES, STEPS, SUPPLY_NAMES } from "../terms.ts";
import { byItsPlayer, type Order, order, several, which } from "./order.ts";

function conditionsText(conditions: Conditions): string {
  const { supply, care, cutOff, moving, sleepless, harsh, barren, stranded, modifier } = conditions;
  const seconds = secondsOf(conditions);
  return [
    seconds > 0 ? `${spanText(seconds)} until the next game` : "The next game follows at once",
    SUPPLY_NAMES[supply],
    care === "none" ? "no medical attention" : `${care} care`,
    cutOff && "cut off",
    moving && "on the move",
    sleepless && "no sleep",
    harsh && "harsh weather",
    barren && "barren land",
    stranded && "no hospital",
    modifier !== 0 && `healing at ${modifier > 0 ? "+" : ""}${modifier}`,
  ]
    .filter(Boolean)
    .join(", ");
}

function declare({ story }: Desk, force: Force, conditions: Conditions): void {
  const report = force.reports.at(-1);
  force.conditions = conditions;
  story?.tell(`Conditions: ${conditionsText(conditions)}`);
  if (report)
    report.notes = [
      ...report.notes.filter(({ step }) => step !== "conditions"),
      { step: "conditions", text: conditionsText(conditions) },
    ];
}

const stepping = z.strictObject({
  /** The step that is meant, so that a second tap plays no other. */
  step: z.enum(STEPS).optional(),
  /** These hold from now on. Without them, those of the last game do. */
  conditions: conditionsSchema.optional(),
  /** Level-ups are chosen and credits are spent as a quartermaster would. */
  auto: z.boolean().default(false),
});

function prepare(desk: Desk, force: Force, { step, conditions }: z.output<typeof stepping>): void {
  if (step && step !== force.step) refuse(`"${STEP_NAMES[step]}" is not the present step.`);
  if (conditions || force.step === "conditions") declare(desk, force, conditions ?? force.conditions);
}

/** Plays the present step of the sequence between games. */
export const next = order({
  input: stepping,
  run(desk, force, input) {
    prepare(desk, force, input);
    takeStep(desk, force, input.auto);
  },
});

/** Plays all the steps that are left. */
export const finish = order({
  input: stepping,
  run(desk, force, { conditions = force.conditions, ...input }) {
    prepare(desk, force, { ...input, conditions });
    finishSteps(desk, force, input.auto);
  },
});

function refuseUnrolled(force: Force): void {
  refuseInBattle(force);
  if (force.step === "casualties") refuse("Make the casualty rolls first.");
}

/** An order about one unit, which its player can give too, at any time between games. */
function unitOrder<Schema extends z.ZodType<{ unit: string }>>(
  input: Schema,
  run: (desk: Desk, force: Force, unit: Unit, input: z.output<Schema>) => void,
): Order<Schema> {
  return {
    input,
    by: byItsPlayer,
    run(desk, force, given) {
      refuseUnrolled(force);
      run(desk, force, unitOf(force, given.unit), given);
    },
  };
}

const one = z.strictObject({ unit: which });

export const levelUp = unitOrder(one.extend({ take: z.array(nameSchema).max(2) }), (desk, force, unit, { take }) =>
  takeLevelUp(desk, force, unit, take),
);

export const recruit = unitOrder(
  one.extend({
    count: z.int().min(1).max(MOST_SOLDIERS).default(1),
    names: z.array(nameSchema).max(MOST_SOLDIERS).default([]),
  }),
  (desk, force, unit, { count, names }) => takeOn(desk, force, unit, Math.max(count, names.length), names),
);

export const resupply = unitOrder(one, raiseAmmo);
export const grenades = unitOrder(one, buyGrenades);

export const evacuate = unitOrder(one, (desk, force, unit) => {
  if (!unit.sheet.wildCard) refuse(`${unit.name} is a unit of Extras. Only Wild Cards are evacuated.`);
  if (force.step === "conditions")
    refuse("Whether anyone can be evacuated depends on the conditions, which come first.");
  for (const soldier of unit.soldiers) sendToHospital(desk, force, { unit, soldier });
});

export const excuse = order({
  input: z.strictObject({ units: several }),
  run({ story }, force, input) {
    const units = input.units.map((each) => unitOf(force, each));
    shareFood(force, units);
    story?.tell(`The spare food goes to ${units.map(({ name }) => name).join(", ") || "no one"}`);
  },
});

/** Takes every level-up, fills the ranks and raises ammunition, as far as the credits go. */
export const spend = order({
  input: z.strictObject({}),
  run(desk, force) {
    refuseUnrolled(force);
    const told = desk.story?.lines.length;
    levelUpAll(desk, force);
    spendAll(desk, force);
    if (told === desk.story?.lines.length) refuse("There is nothing that the force needs and can pay for.");
  },
});
