import type { Use } from "../../../chance/chance.ts";
import { at, times } from "../../../chance/lists.ts";
import { type Modifier, modifierTerms, totalOf } from "../../../chance/modifier.ts";
import { secretOf } from "../../../chance/story.ts";
import { successesOf, successVerdict } from "../../../chance/target.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import { summed } from "../../../rulebook/step.ts";
import { type Mark, rollAtMarks } from "../attacks/marks.ts";
import type { Figure } from "../figure.ts";
import { lightModifiers } from "../light.ts";
import { type Check, rollFor } from "../roll.ts";
import { raiseStep, targetNumber } from "../vocabulary/parameters.ts";
import { contextOf } from "./affect.ts";
import type { Casting } from "./casting.ts";
import { guardOf } from "./guard.ts";
import { paymentOf, type Results, type Terms } from "./payment.ts";

/** What a casting roll is worth against one target. */
export interface Aimed {
  readonly target: Figure;
  readonly successes: number;
  /** What the target must equal, for a power that is opposed. */
  readonly total: number;
}

interface Rolled {
  readonly roll: TraitResult;
  aimed(): Aimed[];
}

function against(use: Use, casting: Casting, roll: TraitResult, { target, modifiers }: Mark): Aimed {
  const { caster, power } = casting;
  const total = (roll.observed.total ?? 0) + totalOf(modifiers);
  if (modifiers.length === 0) return { target, successes: roll.successes, total };
  const context = contextOf(casting);
  const number = { value: caster.setting(targetNumber, context), step: caster.setting(raiseStep, context), upTo: 2 };
  const successes = successesOf(total, number);
  const owners = [caster.id, ...modifiers.map((each) => each.secretOf)];
  const verdict = successVerdict(successes, power.missile ? ["miss", "hit"] : ["no effect", "it takes hold"]);
  use.story?.tell("Against", target, ":", modifierTerms(modifiers), secretOf(owners, `= ${total}`), ":", verdict);
  return { target, successes, total };
}

/** What hinders can make a power miss, but not fail. What helps against a lone target helps the roll itself. */
function rollOnce(use: Use, casting: Casting, check: Check, all: readonly Mark[]): Rolled {
  const help = all.length === 1 && totalOf(at(all, 0).modifiers) > 0 ? at(all, 0).modifiers : undefined;
  const marks = help ? all.map(({ target }) => ({ target, modifiers: [] })) : all;
  const needsTotal = marks.some(({ modifiers }) => modifiers.length > 0 || casting.power.opposedBy);
  // Totals that miss every target are all alike, and so are those with a raise against every one, unless it is opposed.
  const number = casting.caster.setting(targetNumber, check.context);
  const needs = [number, ...marks.map(({ modifiers }) => number - totalOf(modifiers))];
  const highest = casting.power.opposedBy
    ? undefined
    : Math.max(...needs) + casting.caster.setting(raiseStep, check.context);
  const roll = summed(use, () =>
    rollFor(use, casting.caster, {
      ...check,
      modifiers: [...(check.modifiers ?? []), ...(help ?? [])],
      target: { upTo: 2 },
      totalsFrom: Math.min(...needs) - 1,
      totalsTo: highest,
      observe: needsTotal ? [...(check.observe ?? []), "total"] : check.observe,
    }),
  );
  return { roll, aimed: () => marks.map((mark) => against(use, casting, roll, mark)) };
}

/** Several missiles are shared out as a burst of shots is, and the power works if any hits. */
function rollVolley(use: Use, { caster, dice }: Casting, check: Check, all: readonly Mark[]): Rolled {
  const marks = times(dice, (die) => at(all, die % all.length));
  const { roll, scores } = rollAtMarks(use, caster, { ...check, dice }, marks);
  return {
    roll: Object.create(roll, { results: { value: scores.toSorted((one, other) => other - one) } }),
    aimed: () => marks.map(({ target }, place) => ({ target, successes: at(scores, place), total: 0 })),
  };
}

/** Makes a casting's roll, and charges for the one that is kept. */
export function rollCasting(
  use: Use,
  casting: Casting,
  terms: Terms,
  targets: readonly Figure[],
  modifiers: readonly Modifier[],
): Rolled & { readonly results: Results } {
  const { caster, power, skill, options, dice } = casting;
  const context = { ...contextOf(casting), ...(targets.length === 1 && { other: targets[0] }) };
  const marks = targets.map((target) => ({ target, modifiers: guardOf(use, casting, target) }));
  const check: Check = {
    ...terms.check?.(use),
    trait: skill,
    context: { ...context, roll: "casting" },
    modifiers: [
      { label: power.name, value: power.modifier ?? 0 },
      ...terms.modifiers,
      ...(paymentOf(caster.rules).burden?.(caster) ?? []),
      ...lightModifiers(caster, options.light, context),
      ...modifiers,
    ],
  };
  const { roll, aimed } = (dice > 1 && marks.length > 0 ? rollVolley : rollOnce)(use, casting, check, marks);
  return {
    roll,
    aimed,
    results: { success: roll.successes > 0, raise: roll.successes > 1, ...terms.charge(use, roll) },
  };
}
