import type { Use } from "../../../chance/chance.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { type Part, secretOf } from "../../../chance/story.ts";
import type { Figure } from "../figure.ts";
import { noteHarm } from "./active.ts";
import { fullResult, inflict, resisted } from "./affect.ts";
import { beginPower, bestow, supersede } from "./bestow.ts";
import { type Casting, costsOf } from "./casting.ts";
import { hasDuration } from "./duration.ts";
import { paymentOf, type Results, type Terms } from "./payment.ts";
import { type Aimed, rollCasting } from "./roll.ts";
import { callServant } from "./servants.ts";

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

function takeEffect(
  use: Use,
  casting: Casting,
  terms: Terms,
  aimed: readonly Aimed[],
  more: readonly Modifier[],
  raise: boolean,
): Results {
  const { power } = casting;
  const reached = aimed.flatMap(({ target, successes: rolled, total }) => {
    if (rolled > 0 && power.always) inflict(use, casting, target, power.always, rolled);
    const successes = rolled && resisted(use, casting, target, rolled, total);
    return successes > 0 ? [{ target, successes }] : [];
  });
  const results = { affects: aimed.length === 0, wound: false };
  const lasts = hasDuration(power) && (reached.length > 0 || aimed.length === 0);
  if (lasts) for (const { target } of reached) supersede(casting, target);
  const active = lasts ? beginPower(use, casting, terms, reached.length) : undefined;
  if (active && power.summons) callServant(casting, active, raise);
  for (const { target, successes } of reached) {
    bestow(use, casting, target, successes > 1, active);
    const wounds = inflict(use, casting, target, fullResult(casting, successes > 1), successes, more);
    if (target === aimed[0]?.target) Object.assign(results, { affects: true, wound: results.wound || wounds > 0 });
  }
  return results;
}

interface Manner {
  readonly modifiers?: readonly Modifier[];
  readonly damageModifiers?: readonly Modifier[];
  /** Only the results are wanted, so the other targets and the aftermath are left alone. */
  readonly rehearsal?: boolean;
}

/** Rolls a casting, pays for it, and applies it. The results about a target are for the first. */
export function castPower(
  use: Use,
  casting: Casting,
  targets: readonly Figure[],
  { modifiers = [], damageModifiers = [], rehearsal }: Manner = {},
): Results {
  const { caster } = casting;
  const terms = paymentOf(caster.rules).terms(casting);
  use.story?.tell(announcement(casting, targets, terms));
  const { roll, aimed, results } = rollCasting(use, casting, terms, targets, modifiers);
  const reach = (): Aimed[] => aimed().filter(({ target }) => !rehearsal || target === targets[0]);
  const effect = results.success && takeEffect(use, casting, terms, reach(), damageModifiers, roll.successes > 1);
  if (!rehearsal) terms.afterwards?.(use, roll);
  // The price of a casting does not disrupt it.
  noteHarm(caster);
  return { ...results, ...effect };
}
