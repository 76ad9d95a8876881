import { refuse } from "../../chance/refusal.ts";
import { plural, verdict } from "../../chance/story.ts";
import { woundsCarried } from "../swade/wounds.ts";
import { dropAmmo } from "./between/ammunition.ts";
import { figureOf, keepState } from "./figures.ts";
import { battleOf, isFit, isSpent, isWildCard, type Member, membersOf, statusText, titled } from "./muster.ts";
import { note, pay } from "./report.ts";
import type { Battle, Desk, Force } from "./state.ts";
import { STEP_NAMES } from "./terms.ts";
import { creditsKeep, reservesSpendAmmo } from "./words.ts";

/** Starts a game with these soldiers in it. The wounded miss it. */
export function beginBattle(desk: Desk, force: Force, sent: readonly Member[], name?: string): Battle {
  if (force.step === "battle") refuse("A game is being played. Enter its result first.");
  if (force.step) refuse(`The last game is not settled yet. Carry on from "${STEP_NAMES[force.step]}".`);
  for (const { unit, soldier } of sent) {
    if (!isFit(soldier)) refuse(`${titled(soldier)} cannot be sent: ${statusText(soldier)}.`);
    if (isSpent(unit))
      refuse(`${unit.name} is Incapacitated by Fatigue, and cannot be sent. Let it sit this game out.`);
  }
  if (!desk.rules.get(creditsKeep))
    for (const credit of ["replacements", "ammo"] as const) pay(force, credit, force.credits[credit], "Waiting");
  const number = ++force.games;
  const fit = membersOf(force, isFit).length;
  const [earned, spent] = [
    { replacements: 0, ammo: 0 },
    { replacements: 0, ammo: 0 },
  ];
  force.reports.push({
    number,
    name: name ?? `Game ${number}`,
    result: "undecided",
    sent: sent.length,
    fit,
    earned,
    spent,
    notes: [],
  });
  for (const { soldier } of membersOf(force, ({ status }) => status === "light" || status === "serious"))
    soldier.missed = true;
  // Bennies that were left from a fight serve only until the next game.
  for (const { soldier } of membersOf(force))
    if (soldier.state?.bennies) soldier.state = { ...soldier.state, bennies: 0 };
  for (const { soldier } of sent) soldier.status = "fighting";
  force.step = "battle";
  force.battle = {
    sent: sent.map(({ soldier }) => soldier.id),
    onTable: false,
    lost: false,
    enemyHolds: false,
    left: [],
    rolled: [],
    excused: [],
    spare: 0,
    fed: [],
  };
  desk.story?.tell(
    verdict(name ?? `Game ${number}`),
    sent.length > 0 ? `: ${plural(sent.length, "soldier")} sent into action` : ": the force sits it out",
  );
  return force.battle;
}

export function sentOf(force: Force): Member[] {
  const sent = new Set(force.battle?.sent);
  return membersOf(force, ({ id }) => sent.has(id));
}

/** Refuses someone who has no part in the game that is being played. */
export function refuseAbsent(force: Force, { soldier }: Member): void {
  if (!battleOf(force).sent.includes(soldier.id)) refuse(`${titled(soldier)} was not sent into this game.`);
  if (force.step !== "battle") refuse("The result of this game is in. Undo it, or change the roster by hand.");
}

/** Records that an Extra is out of action, or is not after all. */
export function setDown({ unit, soldier }: Member, down: boolean): void {
  if (isWildCard(unit))
    refuse(`${titled(soldier)} is a Wild Card. Give the Wounds instead, with one too many for Incapacitated.`);
  if (soldier.status === "fighting" || soldier.status === "down") soldier.status = down ? "down" : "fighting";
  else if (!down) refuse(`${titled(soldier)} has had a casualty roll, which stands. Undo it first.`);
}

/** Records all the Wounds that a Wild Card has. One more than can be carried is Incapacitated. */
export function setWounds({ rules }: Pick<Desk, "rules">, member: Member, wounds: number): void {
  const { soldier } = member;
  if (!soldier.state) refuse(`${titled(soldier)} is an Extra, who is down or not, and has no Wounds to record.`);
  const self = figureOf(rules, member);
  const carried = woundsCarried(self);
  const [kept, felled] = [Math.min(wounds, carried), wounds > carried];
  const { keptWounds, woundAges } = self.state;
  const wounded = { wounds: kept, keptWounds: Math.min(keptWounds, kept), woundAges: woundAges.slice(0, kept) };
  keepState(soldier, {
    ...self.state,
    ...wounded,
    felled,
    incapacitated: felled,
    bleeding: felled && self.state.bleeding,
    dead: false,
  });
}

/** Ends the game itself: it counts as an action, and has used up ammunition. */
export function endBattle(desk: Desk, force: Force): void {
  const { lost, left, rolled } = battleOf(force);
  const sent = sentOf(force);
  const report = force.reports.at(-1);
  if (report) report.result = sent.length === 0 ? "rested" : lost ? "lost" : "won";
  if (sent.length > 0) desk.story?.tell("The game is", lost ? verdict("lost", "bad") : verdict("won", "good"));
  for (const member of sent) {
    const { soldier } = member;
    // Whoever is carried off the field is patched up.
    if (soldier.state?.bleeding && !left.includes(soldier.id)) soldier.state = { ...soldier.state, bleeding: false };
    if (soldier.status === "fighting") soldier.status = soldier.state?.incapacitated ? "down" : "fit";
    if (soldier.status === "killed" && !rolled.includes(soldier.id))
      note(desk, force, "casualties", member, "is Killed in Action", "bad");
    else if (soldier.state && (soldier.state.wounds > 0 || !isFit(soldier)))
      note(desk, force, "casualties", member, `ends the game ${statusText(soldier).replace(/^Fit,/, "with")}`, "bad");
  }
  const fought = new Set(sent.map(({ unit }) => unit));
  for (const unit of force.units) {
    if (fought.has(unit)) unit.actions += 1;
    if (fought.has(unit) || (sent.length > 0 && desk.rules.get(reservesSpendAmmo))) dropAmmo(unit);
  }
}
