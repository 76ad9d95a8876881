import { refuse } from "../../chance/refusal.ts";
import { verdict } from "../../chance/story.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { endBattle } from "./battle.ts";
import { resupplyAll, rollForAmmo } from "./between/ammunition.ts";
import { casualtiesOf, convalescentsOf, rollCasualties, tendWounded } from "./between/casualties.ts";
import { checkFatigue, checksFor, forage, foragersOf } from "./between/fatigue.ts";
import { levelUpAll, levelUpsOwed } from "./between/level-ups.ts";
import { patientsOf, recoverWildCards } from "./between/recovery.ts";
import { leadersOf, recruitAll, rollForReplacements } from "./between/replacements.ts";
import { type Member, refuseInBattle, unitsAbout } from "./muster.ts";
import type { Desk, Force, Unit } from "./state.ts";
import { STEP_NAMES, STEPS, type Step } from "./terms.ts";

type Work = (desk: Desk, force: Force) => void;

interface Stage {
  /** Those whom it concerns. With no one, the GM is not stopped for it. */
  due?(force: Force, rules: Rules): readonly (Member | Unit)[];
  run?: Work;
  /** The choices that are made here, as a quartermaster would make them. */
  choose?: Work;
}

export function spendAll(desk: Desk, force: Force): void {
  recruitAll(desk, force);
  resupplyAll(desk, force);
}

const STAGES: Readonly<Record<Step, Stage>> = {
  casualties: { due: casualtiesOf, run: rollCasualties },
  conditions: {},
  wounded: { due: convalescentsOf, run: tendWounded },
  recovery: { due: patientsOf, run: recoverWildCards },
  "level-ups": { due: ({ units }, rules) => units.filter((unit) => levelUpsOwed(unit, rules) > 0), choose: levelUpAll },
  replacements: { due: leadersOf, run: rollForReplacements },
  ammunition: { due: unitsAbout, run: rollForAmmo },
  spending: { choose: spendAll },
  survival: { due: foragersOf, run: forage },
  fatigue: {
    due: (force, rules) => unitsAbout(force).filter((unit) => checksFor(force, unit, rules).length > 0),
    run: checkFatigue,
  },
};

/** Whom the present step concerns. */
export const dueIn = (force: Force, rules: Rules): readonly (Member | Unit)[] =>
  force.step && force.step !== "battle" ? (STAGES[force.step].due?.(force, rules) ?? []) : [];

/** Moves to the next step that needs the GM. Those on the way still pass their time and lift their Fatigue. */
function moveOn(desk: Desk, force: Force): void {
  for (const step of STEPS.slice(STEPS.indexOf(force.step as Step) + 1)) {
    force.step = step;
    if (STAGES[step].due?.(force, desk.rules).length !== 0) return;
    STAGES[step].run?.(desk, force);
  }
  delete force.step;
  delete force.battle;
  desk.story?.tell("The force is", verdict("ready"), "for its next game");
}

/** Ends the game, and begins the sequence. */
export function settleBattle(desk: Desk, force: Force): void {
  endBattle(desk, force);
  moveOn(desk, force);
}

/** Plays the present step. With `auto`, its choices are made too. */
export function takeStep(desk: Desk, force: Force, auto = false): void {
  refuseInBattle(force);
  const step = (force.step as Step | undefined) ?? refuse("The force is ready. Send it into its next game.");
  desk.story?.tell("Between games:", verdict(STEP_NAMES[step]));
  if (auto) STAGES[step].choose?.(desk, force);
  STAGES[step].run?.(desk, force);
  moveOn(desk, force);
}

export function finishSteps(desk: Desk, force: Force, auto: boolean): void {
  do takeStep(desk, force, auto);
  while (force.step);
}
