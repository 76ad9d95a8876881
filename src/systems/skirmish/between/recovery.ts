import type { Modifier } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { plural, type Tone } from "../../../chance/story.ts";
import { healingPeriod, passTime } from "../../swade/clock.ts";
import { DAY, HOUR, MINUTE } from "../../swade/spans.ts";
import { withTally } from "../../swade/state.ts";
import { figureOf, keepState } from "../figures.ts";
import { type Member, membersOf, serves, statusText, titled } from "../muster.ts";
import { note } from "../report.ts";
import { gmModifiers } from "../rolls.ts";
import type { Conditions, Desk, Force } from "../state.ts";

const CARE = { none: -2, basic: 0, modern: 1, advanced: 2 };
const ALWAYS_EVACUATED = 3;

export const secondsOf = ({ days, hours }: Conditions): number => days * DAY + hours * HOUR;
export const canEvacuate = ({ cutOff, stranded }: Conditions): boolean => !cutOff && !stranded;

export const healingModifiers = ({ moving, sleepless, harsh, care, modifier }: Conditions): Modifier[] =>
  [
    { label: "on the move", value: moving || sleepless ? -2 : 0 },
    { label: "harsh weather", value: harsh ? -2 : 0 },
    { label: care === "none" ? "no medical attention" : `${care} care`, value: CARE[care] },
    ...gmModifiers(modifier),
  ].filter(({ value }) => value !== 0);

/** A hospital is spared the hardships of the line, and has at least modern care. */
const hospitalModifiers = ({ care }: Conditions): Modifier[] => [
  { label: "hospital", value: Math.max(CARE.modern, CARE[care]) },
];

export const patientsOf = (force: Force): Member[] =>
  membersOf(
    force,
    (soldier) => soldier.state && serves(soldier) && (soldier.state.wounds > 0 || soldier.status !== "fit"),
  );

export function evacuate(desk: Desk, force: Force, member: Member): void {
  const { soldier } = member;
  const name = titled(soldier);
  if (soldier.status !== "fit" && soldier.status !== "down")
    refuse(`${name} cannot be evacuated: ${statusText(soldier)}.`);
  if (!soldier.state?.wounds) refuse(`${name} has no Wounds, and has no need of a hospital.`);
  if (!canEvacuate(force.conditions))
    refuse(`${name} cannot be evacuated while the force is cut off or has no hospital.`);
  soldier.status = "evacuated";
  soldier.state = { ...soldier.state, elapsed: withTally(soldier.state.elapsed, "healing", 0) };
  member.unit.fatigue = {};
  note(desk, force, "recovery", member, "is evacuated to a hospital");
}

function recover(desk: Desk, force: Force, member: Member): void {
  const { soldier } = member;
  const { conditions } = force;
  const inHospital = soldier.status === "evacuated";
  const self = figureOf(desk.rules, member);
  const { state } = self;
  const before = state.wounds;
  const seconds = Math.max(MINUTE, secondsOf(conditions));
  // In the line there is one roll however short the time, and on a long rest one for each full period.
  if (!inHospital && state.wounds > 0)
    state.elapsed = withTally(state.elapsed, "healing", Math.max(0, healingPeriod(self) - seconds));
  passTime(
    desk,
    self,
    seconds,
    inHospital || !conditions.sleepless,
    (inHospital ? hospitalModifiers : healingModifiers)(conditions),
  );
  if (!inHospital || state.wounds === 0) soldier.status = state.incapacitated ? "down" : "fit";
  keepState(soldier, state);
  const tell = (text: string, tone?: Tone): void => note(desk, force, "recovery", member, text, tone);
  const felled = state.incapacitated ? ", and is Incapacitated" : "";
  if (state.dead) tell("dies of the wounds", "bad");
  else if (inHospital && soldier.status === "fit") tell("returns from hospital", "good");
  else if (state.wounds > before) tell(`worsens to ${plural(state.wounds, "Wound")}${felled}`, "bad");
  else if (state.wounds < before)
    tell(state.wounds > 0 ? `mends to ${plural(state.wounds, "Wound")}` : "is healed", "good");
  else if (before > 0) tell(`still has ${plural(before, "Wound")}${felled}`);
}

export function recoverWildCards(desk: Desk, force: Force): void {
  for (const member of membersOf(force, (soldier) => soldier.state && serves(soldier))) {
    const mustGo = (): boolean =>
      canEvacuate(force.conditions) &&
      ["fit", "down"].includes(member.soldier.status) &&
      (member.soldier.state?.wounds ?? 0) >= ALWAYS_EVACUATED;
    if (mustGo()) evacuate(desk, force, member);
    recover(desk, force, member);
    if (mustGo()) evacuate(desk, force, member);
  }
}
