import type { Use } from "../../chance/chance.ts";
import type { Prospects } from "../../chance/choices.ts";
import type { Die } from "../../chance/dice.ts";
import { amended, times } from "../../chance/lists.ts";
import type { Modifier } from "../../chance/modifier.ts";
import { prospectsOf } from "../../chance/prospects.ts";
import { plural, secretOf, type Term, verdict } from "../../chance/story.ts";
import { rollAgainst } from "../../chance/sum-roll.ts";
import { step, summed } from "../../rulebook/step.ts";
import type { Parameter } from "../../rulebook/vocabulary.ts";
import { heavyAttacks, unharmed, unwounded } from "./attacks/words.ts";
import { buysReroll } from "./bennies.ts";
import { applyCondition, clearCondition } from "./conditions.ts";
import { parseDamage } from "./damage-dice.ts";
import { toughnessOf } from "./defences.ts";
import type { Figure } from "./figure.ts";
import { traitOf } from "./paper.ts";
import { jokerModifiers } from "./roll.ts";
import { type Context, mirrored, tagged } from "./situation.ts";
import { maySoak, soak } from "./soak.ts";
import { SHAKEN } from "./vocabulary/moments.ts";
import * as settings from "./vocabulary/parameters.ts";
import { AP, DAMAGE, DAMAGE_D6, DAMAGE_TAKEN, MIN_STRENGTH_STEPS } from "./vocabulary/stats.ts";
import { takeWounds, woundsCarried } from "./wounds.ts";

/** A blow that has landed. */
export interface Hit {
  /** Absent for a fall, a fire and the like. */
  readonly attacker?: Figure;
  readonly target: Figure;
  /** Such as "Str+d6" or "2d6+1". */
  readonly damage: string;
  readonly raise?: boolean;
  readonly ap?: number;
  readonly modifiers?: readonly Modifier[];
  /** What changes the target's Armor against this blow. */
  readonly armor?: readonly Modifier[];
  /** It counts as a Heavy Weapon, whatever deals it. */
  readonly heavy?: boolean;
  /** The attacker's. */
  readonly context?: Context;
  /** Counts the Wounds past those that would fell the target, which odds otherwise have no need of. */
  readonly everyWound?: boolean;
}

export interface Harm {
  /** The blow Shook the target, or worse, and was not Soaked. */
  readonly shaken: boolean;
  readonly wounds: number;
}

export const NO_HARM: Harm = { shaken: false, wounds: 0 };

/** A setting, with a line in the log if a rule has changed it. */
function told<T>(use: Use, self: Figure, parameter: Parameter<T>, context: Context, say: (value: T) => string): T {
  const label = use.story && self.peek(parameter, context).label;
  const value = self.setting(parameter, context);
  if (label) use.story?.tell(secretOf([self.id], `${label}: ${say(value)}`));
  return value;
}

export function diceOf(
  use: Use,
  { attacker, target, damage, raise }: Hit,
  context: Context,
): { dice: Die[]; bonus: number } {
  const written = parseDamage(damage);
  const strength = written.strength && attacker ? traitOf(use, attacker, "Strength") : undefined;
  const aces = attacker
    ? told(use, attacker, settings.damageAces, context, (on) => `damage ${on ? "Aces" : "does not Ace"}`)
    : target.rules.get(settings.damageAces);
  // A weapon's die cannot pass its wielder's Strength. Claws and teeth are not wielded.
  const wielded = strength && attacker && !context.weapon?.natural;
  const most = wielded ? strength.sides + 2 * attacker.sum(MIN_STRENGTH_STEPS) : Number.POSITIVE_INFINITY;
  const dice: Die[] = written.dice.map((sides) => ({ sides: Math.min(sides, most), aces }));
  if (strength) dice.unshift({ sides: strength.sides, aces });
  const extra =
    raise && attacker && told(use, attacker, settings.raiseDie, context, (die) => `the raise die is ${die}`);
  if (extra && extra !== "none") dice.push({ sides: settings.sidesOf(extra), aces, role: "raise" });
  for (const { label, value } of attacker?.modifiers(DAMAGE_D6, context) ?? [])
    dice.push(...times(value, () => ({ sides: 6, aces, role: label })));
  return { dice, bonus: written.bonus + (strength?.bonus ?? 0) };
}

/** What an attacker adds to all its damage. */
export const damageBonuses = (attacker: Figure, context: Context): Modifier[] => [
  ...jokerModifiers(attacker, context),
  ...attacker.modifiers(DAMAGE, context),
];

function damageVerdict(successes: number): Term {
  if (successes === 0) return verdict("no effect", "bad");
  return successes === 1 ? verdict("Shaken", "good") : verdict(plural(successes - 1, "Wound"), "great");
}

/** 0 for no effect, 1 for Shaken, and one more for each Wound. */
function rollDamage(use: Use, hit: Hit, context: Context, defence: Context): number {
  const { attacker, target } = hit;
  const { dice, bonus } = diceOf(use, hit, context);
  const cap = target.peek(settings.woundCap, defence).value;
  const unbounded = hit.everyWound || use.story || maySoak(target, defence);
  const toughness = amended(
    toughnessOf(use, target, defence, (hit.ap ?? 0) + (attacker?.sum(AP, context) ?? 0), hit.armor),
    {
      step: target.setting(settings.woundStep, defence),
      upTo: use.story || !cap ? (unbounded ? undefined : 2 + woundsCarried(target)) : 2 + cap,
    },
  );
  const roll = (use: Use, bennyReroll: boolean, against = toughness): number => {
    const rolling = bennyReroll ? { ...context, bennyReroll } : context;
    const modifiers = [
      { label: "", value: bonus },
      ...(hit.modifiers ?? []),
      ...(attacker ? damageBonuses(attacker, rolling) : []),
      ...target.modifiers(DAMAGE_TAKEN, defence).map((each) => ({ ...each, secretOf: target.id })),
    ];
    const multiplier = attacker?.setting(settings.damageMultiplier, context);
    const opening = () => ["Damage to", target];
    return rollAgainst(
      use,
      { what: "damage", who: attacker, dice, modifiers, multiplier, opening },
      against,
      damageVerdict,
    );
  };
  let successes = roll(use, false);
  const prospects = (): Prospects | undefined =>
    prospectsOf(
      (trial) => roll(trial, true, { ...toughness, upTo: successes + 1 }),
      { "A reroll does more": successes + 1 },
      [target.id],
    );
  while (attacker && buysReroll(use, attacker, "damage", { kind: "damage", successes }, prospects))
    successes = Math.max(successes, roll(use, true));
  return successes;
}

function capped(use: Use, self: Figure, wounds: number, cap: Parameter<number>, context: Context): number {
  const { value } = self.peek(cap, context);
  return value && wounds > value ? told(use, self, cap, context, () => `at most ${plural(value, "Wound")}`) : wounds;
}

/** Why a blow can do nothing at all. */
function immunity({ attacker, target, heavy }: Hit, context: Context, defence: Context): string | undefined {
  if (target.setting(unharmed, defence)) return target.peek(unharmed, defence).label ?? "immune";
  const plated = target.sheet.armors.some((piece) => piece.heavy) || target.setting(settings.heavyArmor, defence);
  return plated && attacker && !heavy && !context.weapon?.heavy && !attacker.setting(heavyAttacks, context)
    ? "Heavy Armor"
    : undefined;
}

/** What a damage roll that reached Toughness does, with the Soak. */
const suffer = step(
  (use, { target, successes, defence }: { target: Figure; successes: number; defence: Context }): Harm => {
    const woundable = !told(use, target, unwounded, defence, () => "it can be Shaken, and no more");
    let wounds = woundable ? capped(use, target, successes - 1, settings.woundCap, defence) : 0;
    if (woundable && wounds === 0 && target.state.shaken) {
      if (
        !told(use, target, settings.secondShakenWounds, defence, (on) => `a second Shaken is ${on ? "a" : "no"} Wound`)
      )
        return { shaken: true, wounds };
      use.story?.tell(target, "was already Shaken, so that is a Wound");
      wounds = 1;
    }
    if (wounds > 0) {
      wounds = capped(use, target, soak(use, target, wounds, defence), settings.woundCapAfterSoak, defence);
      if (wounds === 0) {
        clearCondition(use, target, "shaken");
        return NO_HARM;
      }
      target.state.shaken = true;
      takeWounds(use, target, wounds, {
        context: tagged(amended(defence, { wounds }), successes === 1 && "second shaken"),
      });
    } else applyCondition(use, target, "shaken");
    target.announce(use, SHAKEN, defence);
    return { shaken: true, wounds };
  },
);

/** Rolls damage and applies it, with the Soak. */
export const dealDamage = step((use, hit: Hit): Harm => {
  const { attacker, target } = hit;
  const context = amended(hit.context, { other: target });
  const defence = attacker ? mirrored(attacker, context) : { ...hit.context, defending: true };
  const immune = immunity(hit, context, defence);
  if (immune) use.story?.tell(target, "is", verdict("unharmed", "bad"), secretOf([target.id], `(${immune})`));
  const successes = immune ? 0 : summed(use, () => rollDamage(use, hit, context, defence));
  return successes === 0 ? NO_HARM : suffer(use, { target, successes, defence });
});
