import type { Use } from "../../../chance/chance.ts";
import { times } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { verdict } from "../../../chance/story.ts";
import { dealDamage } from "../damage.ts";
import { parseDamage } from "../damage-dice.ts";
import { withChosen } from "../features/names.ts";
import type { Figure } from "../figure.ts";
import { beginLasting } from "../lasting.ts";
import { resistTotal } from "../opposed.ts";
import { rollFor } from "../roll.ts";
import { type Context, mirrored } from "../situation.ts";
import { chosenFor, resultOf } from "./bestow.ts";
import { type Casting, totalTaken } from "./casting.ts";
import { arcaneSkillOf } from "./known.ts";
import { paymentOf } from "./payment.ts";
import type { PowerResult } from "./power.ts";

const LINGERING = "Lingering Damage";

/** The caster's view of a casting. */
export function contextOf({ power, taken, area, options, trapping }: Casting): Context {
  const tags = taken.flatMap(({ modifier }) => modifier.tag ?? []);
  if (area) tags.push("area");
  if (power.opposedBy) tags.push("opposed");
  if (power.missile && options.cover) tags.push("cover");
  if (options.light) tags.push(options.light);
  return { action: "cast", power: power.name, trapping, tags, ...(power.missile && { attack: "ranged" }) };
}

/** What is left of a casting's successes once the target has had its say. */
export function resisted(use: Use, casting: Casting, target: Figure, successes: number, total: number): number {
  const { caster, power, skill, taken } = casting;
  if (target === caster) return successes;
  const context = { ...contextOf(casting), other: target };
  const modifiers: Modifier[] = [{ label: "Strong", value: totalTaken(taken, ({ resistAt }) => resistAt) }];
  if (power.opposedBy) {
    const arcane = power.opposedBy === "arcane";
    if (arcane) modifiers.push(...(paymentOf(target.rules).burden?.(target) ?? []));
    const trait = arcane ? arcaneSkillOf(target) : power.opposedBy;
    const upTo = power.success?.do?.some((deed) => "woundsPerRaise" in deed) ? undefined : 2;
    return resistTotal(use, caster, { trait: skill, context, target: { upTo } }, total, target, { trait, modifiers });
  }
  if (!power.resistedBy) return successes;
  const roll = rollFor(use, target, {
    trait: power.resistedBy,
    what: `${power.resistedBy} against ${power.name}`,
    context: { ...mirrored(caster, context), roll: "resist", against: skill },
    modifiers: [...modifiers, { label: "cast with a raise", value: successes > 1 ? -2 : 0 }],
    target: { upTo: 1 },
    verdict: (held) => (held ? verdict("resists", "good") : verdict("does not resist", "bad")),
  });
  return roll.successes > 0 ? 0 : successes;
}

function strike(use: Use, casting: Casting, target: Figure, written: string, more: readonly Modifier[]): number {
  const { caster, taken } = casting;
  const { dice, bonus } = parseDamage(written);
  const all = [
    ...dice,
    ...times(
      totalTaken(taken, ({ damageDice }) => damageDice),
      () => dice[0] ?? 6,
    ),
  ];
  const text = (sides: readonly number[]): string =>
    `${sides.map((each) => `d${each}`).join("+")}${bonus < 0 ? bonus : `+${bonus}`}`;
  const { wounds } = dealDamage(use, {
    attacker: caster,
    target,
    damage: text(all),
    heavy: taken.some(({ modifier }) => modifier.tag === "heavy"),
    ap: totalTaken(taken, ({ ap }) => ap),
    modifiers: [...more, { label: "prone", value: casting.area && target.state.prone ? -4 : 0 }],
    context: contextOf(casting),
  });
  if (taken.some(({ modifier }) => modifier.lingers) && !target.state.incapacitated) {
    const damage = text(all.map((sides) => Math.max(4, sides - 2)));
    beginLasting(
      use,
      target,
      { name: LINGERING, rules: [{ on: "turnStart", do: [{ end: LINGERING }, { damage }] }] },
      1,
    );
  }
  return wounds;
}

/** Does to a target what a result says. Gives the Wounds that its damage dealt. */
export function inflict(
  use: Use,
  casting: Casting,
  target: Figure,
  result: PowerResult,
  successes: number,
  more: readonly Modifier[] = [],
): number {
  const { caster, power } = casting;
  const context = { ...mirrored(caster, contextOf(casting)), defending: power.aim === "foe", successes };
  const wounds = result.damage ? strike(use, casting, target, result.damage, more) : 0;
  if (result.do) target.perform(use, withChosen(result.do, chosenFor(casting, target)), power.name, context);
  if (result.say) use.story?.tell(target, result.say);
  return wounds;
}

/** The power's own result, with what its modifiers add. */
export function fullResult({ power, taken }: Casting, raise: boolean): PowerResult {
  const result = resultOf(power, raise);
  return { ...result, do: [...(result.do ?? []), ...taken.flatMap(({ modifier }) => modifier.do ?? [])] };
}
