import type { Modifier } from "../../../chance/modifier.ts";
import { figureOf } from "../figures.ts";
import { battleOf, isWildCard, type Member, membersOf, serves } from "../muster.ts";
import { note } from "../report.ts";
import { defeatModifiers, evades, rollCasualty } from "../rolls.ts";
import type { Desk, Force } from "../state.ts";
import type { Step } from "../terms.ts";
import { healingModifiers } from "./recovery.ts";

const FATES = {
  killed: ["is Killed in Action", "bad"],
  serious: ["is Seriously Wounded, and rolls again after the next game", "bad"],
  light: ["is Lightly Wounded, and misses the next game", undefined],
  "knocked-out": ["was only Knocked Out", "good"],
} as const;

const LATER = {
  ...FATES,
  killed: ["dies of the wounds", "bad"],
  "knocked-out": ["recovers, and is fit again", "good"],
} as const;

export function settleFate(desk: Desk, force: Force, step: Step, member: Member, modifiers: readonly Modifier[]): void {
  const fate = rollCasualty(desk, figureOf(desk.rules, member), modifiers);
  // One who is checked on during a game takes no further part in it.
  member.soldier.status = fate === "knocked-out" && force.step !== "battle" ? "fit" : fate;
  delete member.soldier.missed;
  const [text, tone] = (step === "wounded" ? LATER : FATES)[fate];
  note(desk, force, step, member, text, tone);
}

/** The Extras who have a casualty roll to make, or the enemy to evade. */
export function casualtiesOf(force: Force): Member[] {
  const { left, enemyHolds } = battleOf(force);
  return membersOf(
    force,
    (soldier, unit) =>
      !isWildCard(unit) &&
      (soldier.status === "down" ||
        soldier.status === "knocked-out" ||
        (enemyHolds && serves(soldier) && left.includes(soldier.id))),
  );
}

export function rollCasualties(desk: Desk, force: Force): void {
  const { lost, enemyHolds, left } = battleOf(force);
  for (const member of casualtiesOf(force)) {
    const { soldier } = member;
    const isLeft = left.includes(soldier.id);
    if (soldier.status === "down") settleFate(desk, force, "casualties", member, defeatModifiers(lost, isLeft));
    if (soldier.status === "knocked-out") soldier.status = "fit";
    if (!isLeft || !enemyHolds || !serves(soldier)) continue;
    if (evades(desk, figureOf(desk.rules, member), soldier.status))
      note(desk, force, "casualties", member, "makes it back", "good");
    else {
      soldier.status = "captured";
      note(desk, force, "casualties", member, "is captured", "bad");
    }
  }
}

/** The wounded Extras who missed the game that has just ended. */
export const convalescentsOf = (force: Force): Member[] => membersOf(force, ({ missed }) => missed);

export function tendWounded(desk: Desk, force: Force): void {
  for (const member of convalescentsOf(force)) {
    const { soldier } = member;
    delete soldier.missed;
    if (soldier.status === "serious") settleFate(desk, force, "wounded", member, healingModifiers(force.conditions));
    else {
      soldier.status = "fit";
      note(desk, force, "wounded", member, "returns to the line", "good");
    }
  }
}
