import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { dieOf } from "../../swade/builder/traits.ts";
import { HOUR } from "../../swade/spans.ts";
import { asOne } from "../figures.ts";
import { battleOf, fatigueOf, isSpent, unitsAbout } from "../muster.ts";
import { note } from "../report.ts";
import { resistsFatigue, rollSurvival } from "../rolls.ts";
import type { Desk, Force, Unit } from "../state.ts";
import { CAUSE_NAMES, CAUSES, type Cause } from "../terms.ts";
import { secondEngagementHours } from "../words.ts";
import { secondsOf } from "./recovery.ts";

export const foragersOf = (force: Force): Unit[] =>
  force.conditions.supply === "out"
    ? unitsAbout(force).filter((unit) => dieOf(unit.sheet, "Survival") && !isSpent(unit))
    : [];

export function forage(desk: Desk, force: Force): void {
  const battle = battleOf(force);
  const { moving, sleepless, barren } = force.conditions;
  for (const unit of foragersOf(force)) {
    const fed = asOne(desk.rules, unit, (self, group) =>
      rollSurvival(desk, self, group, moving || sleepless || barren),
    );
    if (fed > 0) battle.fed.push(unit.id);
    battle.spare += Math.max(0, fed - 1);
    note(
      desk,
      force,
      "survival",
      unit,
      fed === 0 ? "finds nothing to eat" : `finds food${fed > 1 ? `, with enough for ${fed - 1} more` : ""}`,
      fed > 0 ? "good" : "bad",
    );
  }
  // The most tired, and then the most numerous, until the GM says otherwise.
  const hungry = unitsAbout(force)
    .filter(({ id }) => !battle.fed.includes(id))
    .sort((one, other) => fatigueOf(other) - fatigueOf(one) || other.strength - one.strength);
  battle.excused = hungry.slice(0, battle.spare).map(({ id }) => id);
}

/** Says who has the food that raises on Survival have found. */
export function excuse(force: Force, units: readonly Unit[]): void {
  if (force.step !== "fatigue") refuse("Checks are excused after the Survival rolls, and before the Fatigue checks.");
  const battle = battleOf(force);
  const ids = [...new Set(units.map(({ id }) => id))].filter((id) => !battle.fed.includes(id));
  if (ids.length > battle.spare)
    refuse(`Survival can excuse ${plural(battle.spare, "other")}, one for each raise, and that is ${ids.length}.`);
  battle.excused = ids;
}

/** What is tiring a unit as things stand. */
function causesFor(force: Force, unit: Unit, rules: Rules): Cause[] {
  const { conditions } = force;
  const { sent } = battleOf(force);
  const holds = {
    engagement:
      secondsOf(conditions) <= rules.get(secondEngagementHours) * HOUR &&
      unit.soldiers.some(({ id }) => sent.includes(id)),
    march: conditions.sleepless,
    supply: conditions.supply === "out",
  };
  return CAUSES.filter((cause) => holds[cause]);
}

/** The Fatigue checks that a unit has to make. */
export function checksFor(force: Force, unit: Unit, rules: Rules): Cause[] {
  const { fed, excused } = battleOf(force);
  return causesFor(force, unit, rules).filter(
    (cause) => cause !== "supply" || !(fed.includes(unit.id) || excused.includes(unit.id)),
  );
}

export function checkFatigue(desk: Desk, force: Force): void {
  const about = unitsAbout(force);
  for (const unit of force.units) {
    const causes = causesFor(force, unit, desk.rules);
    for (const cause of CAUSES.filter((each) => unit.fatigue[each] && !causes.includes(each))) {
      delete unit.fatigue[cause];
      note(desk, force, "fatigue", unit, `gets over ${CAUSE_NAMES[cause]}`, "good");
    }
    if (!about.includes(unit)) continue;
    const checks = checksFor(force, unit, desk.rules);
    if (checks.length < causes.length) note(desk, force, "fatigue", unit, "is fed, and makes no check for supply");
    for (const cause of checks) {
      if (isSpent(unit)) break;
      const resisted = asOne(desk.rules, unit, (self, group) => resistsFatigue(desk, self, group, CAUSE_NAMES[cause]));
      if (!resisted) unit.fatigue[cause] = (unit.fatigue[cause] ?? 0) + 1;
      const level = ["Fatigued", "Exhausted", "Incapacitated"][fatigueOf(unit) - 1];
      note(
        desk,
        force,
        "fatigue",
        unit,
        `${resisted ? "bears up under" : `is ${level} by`} ${CAUSE_NAMES[cause]}`,
        resisted ? "good" : "bad",
      );
    }
  }
}
