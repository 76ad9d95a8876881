import type { Use } from "../../../chance/chance.ts";
import { times } from "../../../chance/lists.ts";
import type { Rule } from "../../../rulebook/module.ts";
import { edges } from "../features/feature.ts";
import { withChosen } from "../features/names.ts";
import type { Figure } from "../figure.ts";
import { beginLasting } from "../lasting.ts";
import type { ActivePower } from "./active.ts";
import { type Casting, choicesFor, totalTaken } from "./casting.ts";
import { durationOf, hasDuration, timeLeft } from "./duration.ts";
import type { Terms } from "./payment.ts";
import type { Power, PowerResult } from "./power.ts";

export const resultOf = (power: Power, raise: boolean): PowerResult => (raise && power.raise) || power.success || {};

/** What the caster picked, as it applies to this target. One weapon's name cannot serve several targets. */
export function chosenFor({ caster, power, options }: Casting, target: Figure): string | undefined {
  const open = choicesFor(caster, power, target);
  return power.choice === "weapon" && !open.includes(options.choice ?? "") ? open[0] : (options.choice ?? open[0]);
}

/** The rules of a gifted Edge. Its Parry and Toughness are not in the printed numbers, so they are added. */
function giftOf({ caster: { rules } }: Casting, name: string | undefined, raise: boolean): Rule[] {
  const edge = rules.find(edges, name ?? "");
  const given = (raise && rules.entries(edges).find(({ replaces }) => replaces && replaces === edge?.name)) || edge;
  const { parry = 0, toughness = 0 } = given?.derived ?? {};
  return [...withChosen(given?.rules ?? [], undefined), ...(parry || toughness ? [{ add: { parry, toughness } }] : [])];
}

/** Starts the caster's count of a power that lasts. */
export function beginPower(use: Use, casting: Casting, { sustained }: Terms, targets: number): ActivePower {
  const { caster, power } = casting;
  const { state } = caster;
  let key = 1;
  while (state.powers.some((each) => each.key === key)) key++;
  const duration = durationOf(caster, power);
  const active = {
    key,
    name: power.name,
    targets,
    duration,
    rounds: sustained ? 0 : duration,
    ...(sustained && { sustained }),
  };
  state.powers = [...state.powers, active];
  use.story?.tell(caster, `'s ${power.name} ${sustained ? "is sustained" : `lasts ${timeLeft(active)}`}`);
  return active;
}

export function lastingName(casting: Casting, target: Figure): string {
  const { name, choice } = casting.power;
  return choice === "trait" || choice === "combatEdge" ? `${name} (${chosenFor(casting, target)})` : name;
}

/** A power cast again on the same target takes the place of the first, which may then have no one left. */
export function supersede(casting: Casting, target: Figure): void {
  const { caster } = casting;
  const name = lastingName(casting, target);
  const from = target.state.lasting.find((each) => each.name === name)?.from;
  if (from?.caster !== caster.id) return;
  caster.state.powers = caster.state.powers.flatMap((each) => {
    if (each.key !== from.key) return [each];
    return each.targets > 1 ? [{ ...each, targets: each.targets - 1 }] : [];
  });
}

/** Puts a target under something that it rolls to shake off: a success ends one degree of it, and a raise both. */
function afflict(use: Use, casting: Casting, target: Figure, rules: readonly Rule[], doubled: boolean): void {
  const name = lastingName(casting, target);
  const worse = `${name}, doubled`;
  const roll = { trait: casting.power.shakenOffBy, modifier: totalTaken(casting.taken, ({ resistAt }) => resistAt) };
  const ends = (...names: string[]): { end: string }[] => names.map((end) => ({ end }));
  const first: Rule = {
    on: "turnEnd",
    when: { not: { under: worse } },
    do: [{ check: { ...roll, success: ends(name) } }],
  };
  const second: Rule = {
    label: name,
    on: "turnEnd",
    do: [{ check: { ...roll, success: ends(worse), raise: ends(worse, name) } }],
  };
  // A second casting does not lighten the first, and the worse degree must stay last to be rolled for last.
  const stays = doubled || target.state.lasting.some((each) => each.name === worse);
  beginLasting(use, target, { name, rules: [...rules, first], forFight: true });
  if (stays) beginLasting(use, target, { name: worse, rules: [...rules, second], forFight: true });
}

/** Puts a target under whatever of a power outlasts the moment. */
export function bestow(use: Use, casting: Casting, target: Figure, raise: boolean, active?: ActivePower): void {
  const { caster, power, taken } = casting;
  const chosen = chosenFor(casting, target);
  const own = withChosen([...(power.always?.rules ?? []), ...(resultOf(power, raise).rules ?? [])], chosen);
  if (power.choice === "combatEdge") own.push(...giftOf(casting, chosen, raise));
  const added = taken.flatMap(({ modifier: { name: label, rules = [] }, level }) =>
    times(level, () => rules.map((rule) => ({ label, ...rule }))).flat(),
  );
  const name = lastingName(casting, target);
  if (active && hasDuration(power)) {
    const about = (resultOf(power, raise).say ?? power.about)?.slice(0, 500);
    beginLasting(use, target, {
      name,
      ...(about && { about }),
      rules: [...own, ...added],
      from: { caster: caster.id, key: active.key },
    });
    return;
  }
  if (power.shakenOffBy) afflict(use, casting, target, own, raise && !power.raise);
  const brief = power.shakenOffBy ? added : [...own, ...added];
  if (brief.length > 0) beginLasting(use, target, { name: brief[0]?.label ?? name, rules: brief }, 1);
}
