import { acingDie } from "../../../../chance/dice.ts";
import type { Modifier } from "../../../../chance/modifier.ts";
import { refuse } from "../../../../chance/refusal.ts";
import { plural, verdict } from "../../../../chance/story.ts";
import { rollAgainst } from "../../../../chance/sum-roll.ts";
import type { TraitResult } from "../../../../chance/trait-result.ts";
import { chooseStride, shift } from "../../../../scenes/chase-moves.ts";
import { foesOf, gapToFoe, speedEdge } from "../../../../scenes/chase-track.ts";
import type { Suit } from "../../cards.ts";
import { dealDamage } from "../../damage.ts";
import { parseDamage } from "../../damage-dice.ts";
import { rollOpposed } from "../../opposed.ts";
import { type Check, rollFor } from "../../roll.ts";
import { given } from "../cast.ts";
import { isVehicle } from "../words.ts";
import { sufferMishap, wearDown } from "./mishaps.ts";
import type { Pursuit, Runner } from "./state.ts";

export const FLEE_GAP = 4;

export function manoeuvreCheck(runner: Runner, purpose: string, modifiers: readonly Modifier[], upTo = 2): Check {
  const wear = { label: isVehicle(runner.travel) ? "vehicle's Wounds" : "tired mount", value: -runner.wear };
  return {
    trait: runner.skill,
    what: `${runner.skill} ${purpose}`,
    context: { tags: ["chase"] },
    modifiers: [{ label: "Handling", value: runner.handling }, wear, ...modifiers],
    target: { upTo },
  };
}

function manoeuvre(pursuit: Pursuit, runner: Runner, check: Check): TraitResult {
  const result = rollFor(pursuit.use, pursuit.driver(runner), check);
  if (result.criticalFailure) sufferMishap(pursuit, runner);
  return result;
}

export const move = ({ use, track }: Pursuit, runner: Runner, by: number): void =>
  shift(use, track, runner, by, "card");

export function positionCheck(
  runners: readonly Runner[],
  runner: Runner,
  asAction: boolean,
  more: readonly Modifier[] = [],
): Check {
  const edge = speedEdge(
    runner.speed,
    foesOf(runners, runner).map(({ speed }) => speed),
  );
  return manoeuvreCheck(runner, "to Change Position", [
    { label: "as an action", value: asAction ? 2 : 0 },
    { label: "speed", value: { none: 0, faster: 1, twice: 2 }[edge] },
    ...more,
  ]);
}

export function changePosition(
  pursuit: Pursuit,
  runner: Runner,
  asAction: boolean,
  direction: number,
  more?: readonly Modifier[],
): void {
  const { use, runners } = pursuit;
  const { successes } = manoeuvre(pursuit, runner, positionCheck(runners, runner, asAction, more));
  move(pursuit, runner, chooseStride(use, runners, runner, pursuit.driver(runner), direction, successes));
}

export function fleeCheck(runners: readonly Runner[], runner: Runner, more: readonly Modifier[] = []): Check {
  const gap = gapToFoe(runners, runner);
  if (gap < FLEE_GAP)
    refuse(`To Flee takes a gap of at least ${FLEE_GAP} cards to the closest foe, and this one is ${gap}.`);
  return manoeuvreCheck(runner, "to Flee", [{ label: "gap", value: Math.min(0, 2 * (gap - 6)) }, ...more], 1);
}

export function flee(pursuit: Pursuit, runner: Runner, more?: readonly Modifier[]): void {
  if (manoeuvre(pursuit, runner, fleeCheck(pursuit.runners, runner, more)).successes > 0) runner.out = "escaped";
}

/** By the suit of the Chase Card under the runner. With no cards to be Bumped, a failure is a Critical Failure. */
export const COMPLICATIONS: Readonly<Record<Suit | "joker", { readonly modifier: number; readonly bumped: number }>> = {
  spades: { modifier: 0, bumped: 0 },
  hearts: { modifier: 0, bumped: 1 },
  diamonds: { modifier: -2, bumped: 1 },
  clubs: { modifier: -2, bumped: 0 },
  joker: { modifier: 2, bumped: 2 },
};

export function complicationCheck(runner: Runner, ground: Suit | "joker", more: readonly Modifier[] = []): Check {
  return manoeuvreCheck(
    runner,
    "against a Complication",
    [...given(COMPLICATIONS[ground].modifier, ground), ...more],
    1,
  );
}

export function faceComplication(
  pursuit: Pursuit,
  runner: Runner,
  ground: Suit | "joker",
  more?: readonly Modifier[],
): void {
  const { successes, criticalFailure } = manoeuvre(pursuit, runner, complicationCheck(runner, ground, more));
  if (successes > 0) return;
  const { bumped } = COMPLICATIONS[ground];
  if (bumped > 0) move(pursuit, runner, -bumped);
  else if (!criticalFailure) sufferMishap(pursuit, runner);
}

function oppose(pursuit: Pursuit, runner: Runner, rival: Runner, purpose: string, more: readonly Modifier[]): number {
  const [check, resistance] = [manoeuvreCheck(runner, `to ${purpose}`, more), manoeuvreCheck(rival, "to resist", [])];
  const contest = rollOpposed(pursuit.use, pursuit.driver(runner), check, pursuit.driver(rival), resistance);
  if (contest.criticalFailure) sufferMishap(pursuit, runner);
  return contest.successes;
}

export function force(
  pursuit: Pursuit,
  runner: Runner,
  rival: Runner,
  direction: number,
  more: readonly Modifier[],
): void {
  const successes = oppose(pursuit, runner, rival, "Force", more);
  if (successes > 0) move(pursuit, rival, direction);
  if (successes > 1) sufferMishap(pursuit, rival);
}

export function board(pursuit: Pursuit, runner: Runner, rival: Runner, more: readonly Modifier[]): void {
  if (oppose(pursuit, runner, rival, "Board", [...given(-2, "boarding"), ...more]) === 0) return;
  rival.boardedBy = runner.id;
  pursuit.use.story?.tell(runner.name, verdict(`boards ${rival.name}`, "great"));
}

/** A vehicle is never Shaken: its driver has to keep control instead. */
function collide(pursuit: Pursuit, runner: Runner, damage: string, raise: boolean): void {
  const { use } = pursuit;
  if (!isVehicle(runner.travel)) {
    dealDamage(use, { target: pursuit.driver(runner), damage: raise ? `${damage}+d6` : damage });
    return;
  }
  const { dice, bonus } = parseDamage(damage);
  const successes = rollAgainst(
    use,
    {
      what: `Damage to ${runner.name}`,
      dice: [...dice, ...(raise ? [6] : [])].map(acingDie),
      modifiers: given(bonus, ""),
    },
    { value: runner.toughness, label: "Toughness" },
    (successes) => verdict(successes > 1 ? plural(successes - 1, "Wound") : successes ? "a jolt" : "no effect"),
  );
  if (successes > 1) wearDown(pursuit, runner, successes - 1);
  if (successes === 0 || runner.out) return;
  if (rollFor(use, pursuit.driver(runner), manoeuvreCheck(runner, "to keep control", [], 1)).successes === 0)
    sufferMishap(pursuit, runner);
}

export function ram(pursuit: Pursuit, runner: Runner, rival: Runner, more: readonly Modifier[]): void {
  if (!isVehicle(runner.travel)) refuse("Only a vehicle can Ram. Try to Force them aside instead.");
  const successes = oppose(pursuit, runner, rival, "Ram", more);
  if (successes === 0) return;
  collide(pursuit, rival, runner.ram, successes > 1);
  collide(pursuit, runner, rival.ram, false);
}
