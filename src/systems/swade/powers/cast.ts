import type { Use } from "../../../chance/chance.ts";
import { type Modifier, modifierTerms, totalOf } from "../../../chance/modifier.ts";
import { type Part, secretOf } from "../../../chance/story.ts";
import { successesOf, successVerdict } from "../../../chance/target.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import type { Figure } from "../figure.ts";
import { lightModifiers } from "../light.ts";
import { rollFor } from "../roll.ts";
import { raiseStep, targetNumber } from "../vocabulary/parameters.ts";
import { noteHarm } from "./active.ts";
import { contextOf, fullResult, inflict, resisted } from "./affect.ts";
import { beginPower, bestow, supersede } from "./bestow.ts";
import { type Casting, costsOf } from "./casting.ts";
import { hasDuration } from "./duration.ts";
import { guardOf } from "./guard.ts";
import { paymentOf, type Results, type Terms } from "./payment.ts";

/** Why a casting cannot be paid for as it is asked. */
export function whyNotPaid(casting: Casting): string | undefined {
  const way = paymentOf(casting.caster.rules);
  const asked = Object.entries(casting.options.extras).filter(([, amount]) => amount !== 0);
  const open = asked.length > 0 ? way.extras(casting) : [];
  for (const [name, amount] of asked) {
    const extra = open.find((each) => each.name === name);
    if (!extra) return `"${name}" is not open to this casting under ${way.name}.`;
    const { label, least = 0, most } = extra;
    if (amount < least || amount > most) return `"${label}" goes from ${least} to ${most} here.`;
  }
  return way.forbidden(casting);
}

function announcement({ caster, power, taken }: Casting, targets: readonly Figure[], { summary, detail }: Terms): Part {
  const names = taken.map(({ modifier, level }) =>
    costsOf(modifier).length > 1 ? `${modifier.name} (${modifier.levels?.[level - 1] ?? level})` : modifier.name,
  );
  return [
    [caster, `casts ${power.name}`, names.length > 0 && `with ${names.join(", ")}`],
    targets.map((target, place) => [place > 0 ? "," : "on", target]),
    secretOf([caster.id], `: ${summary}`, detail && `(${detail})`),
  ];
}

/** One target, with what stands between it and the caster. */
interface Mark {
  readonly target: Figure;
  readonly guard: readonly Modifier[];
}

/** What the roll is worth against one target, and the total that it must then beat. */
function against(
  use: Use,
  casting: Casting,
  roll: TraitResult,
  { target, guard }: Mark,
): { successes: number; total: number } {
  const { caster, power } = casting;
  const total = (roll.observed.total ?? 0) + totalOf(guard);
  if (guard.length === 0) return { successes: roll.successes, total };
  const context = contextOf(casting);
  const successes = successesOf(total, {
    value: caster.setting(targetNumber, context),
    step: caster.setting(raiseStep, context),
    upTo: 2,
  });
  const verdict = successVerdict(successes, power.missile ? ["miss", "hit"] : ["no effect", "it takes hold"]);
  const owners = [caster.id, ...guard.map((each) => each.secretOf)];
  use.story?.tell("Against", target, ":", modifierTerms(guard), secretOf(owners, `= ${total}`), ":", verdict);
  return { successes, total };
}

function takeEffect(
  use: Use,
  casting: Casting,
  terms: Terms,
  roll: TraitResult,
  marks: readonly Mark[],
  more: readonly Modifier[],
): Results {
  const { power, dice } = casting;
  const reached: { target: Figure; successes: number }[] = [];
  const results = { affects: false, wounds: false };
  for (const [place, mark] of (dice > 1
    ? roll.results.flatMap((_, die) => marks[die % marks.length] ?? [])
    : marks
  ).entries()) {
    const { target } = mark;
    const aimed = dice > 1 ? { successes: roll.results[place] ?? 0, total: 0 } : against(use, casting, roll, mark);
    if (aimed.successes === 0) continue;
    if (power.always) inflict(use, casting, target, power.always, aimed.successes);
    const successes = resisted(use, casting, target, aimed.successes, aimed.total);
    if (successes > 0) reached.push({ target, successes });
  }
  const lasts = hasDuration(power) && (reached.length > 0 || marks.length === 0);
  if (lasts) for (const { target } of reached) supersede(casting, target);
  const active = lasts ? beginPower(use, casting, terms, reached.length) : undefined;
  for (const { target, successes } of reached) {
    bestow(use, casting, target, successes > 1, active);
    const wounds = inflict(use, casting, target, fullResult(casting, successes > 1), successes, more);
    if (target === marks[0]?.target) Object.assign(results, { affects: true, wounds: results.wounds || wounds > 0 });
  }
  return results;
}

/** Rolls a casting, pays for it, and applies it. The results about a target are for the first. */
export function castPower(
  use: Use,
  casting: Casting,
  targets: readonly Figure[],
  modifiers: readonly Modifier[] = [],
  damageModifiers: readonly Modifier[] = [],
): Results {
  const { caster, power, skill, options, dice } = casting;
  const way = paymentOf(caster.rules);
  const terms = way.terms(casting);
  const context = { ...contextOf(casting), ...(targets.length === 1 && { other: targets[0] }) };
  use.story?.tell(announcement(casting, targets, terms));

  const guards = targets.map((target) => ({ target, guard: guardOf(use, casting, target) }));
  // What hinders can make a power miss, but not fail. What helps against a lone target helps the roll itself.
  const helps = guards.length === 1 && (dice > 1 || totalOf(guards[0]?.guard ?? []) > 0);
  const marks = helps ? targets.map((target) => ({ target, guard: [] })) : guards;
  const check = terms.check?.(use);
  const needsTotal = power.opposedBy !== undefined || marks.some(({ guard }) => guard.length > 0);
  const roll = rollFor(use, caster, {
    ...check,
    trait: skill,
    what: skill,
    dice,
    context: { ...context, roll: "casting" },
    modifiers: [
      { label: power.name, value: power.modifier ?? 0 },
      ...terms.modifiers,
      ...(way.burden?.(caster) ?? []),
      ...lightModifiers(caster, options.light, context),
      ...(helps ? (guards[0]?.guard ?? []) : []),
      ...modifiers,
    ],
    target: { upTo: 2 },
    observe: [...(check?.observe ?? []), ...(needsTotal && marks.length > 0 ? (["total"] as const) : [])],
  });

  const paid = terms.charge(use, roll);
  const effect = roll.successes > 0 && takeEffect(use, casting, terms, roll, marks, damageModifiers);
  terms.afterwards?.(use, roll);
  // The price of a casting does not disrupt it.
  noteHarm(caster);
  return { success: roll.successes > 0, raise: roll.successes > 1, ...paid, ...effect };
}
