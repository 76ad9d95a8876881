import type { Use } from "../../chance/chance.ts";
import { amended, at, times } from "../../chance/lists.ts";
import { successVerdict } from "../../chance/target.ts";
import { summed } from "../../rulebook/step.ts";
import { roundsFor, spendShots } from "./attacks/ammunition.ts";
import { deviates, evades } from "./attacks/area.ts";
import { hitBystanders } from "./attacks/bystanders.ts";
import { landHit } from "./attacks/landing.ts";
import { NEAR_MISS, rollAtMarks } from "./attacks/marks.ts";
import { type Attack, isRanged, type Strike } from "./attacks/strike.ts";
import { aimModifier, attackerModifiers, markOn } from "./attacks/to-hit.ts";
import { FRENZY_DICE, mustWildAttack } from "./attacks/words.ts";
import { applyCondition } from "./conditions.ts";
import type { Figure } from "./figure.ts";
import { beginLasting } from "./lasting.ts";
import { type Check, rollFor } from "./roll.ts";
import { mirrored, tagged } from "./situation.ts";
import { rungOf } from "./trait.ts";
import { offHandPenalty } from "./vocabulary/parameters.ts";

/** What came of an attack, over all its targets. */
export interface Blow {
  hit: boolean;
  raise: boolean;
  wounds: number;
}

/** Works out what a declaration implies, and puts the attacker in the stance that goes with it. */
export function windUp(use: Use, attack: Attack): Strike {
  const { attacker, targets, weapon, options = {}, plain } = attack;
  const { state } = attacker;
  const ranged = isRanged(weapon, options);
  const wild = !ranged && !plain && (options.wild || state.stance === "wild" || attacker.setting(mustWildAttack));
  if (wild && state.stance !== "wild") {
    state.stance = "wild";
    applyCondition(use, attacker, "vulnerable", "Wild Attack");
  }
  if (ranged && options.engaged) applyCondition(use, attacker, "vulnerable", "firing out of melee");
  if ((weapon.parry ?? 0) > 0 && (options.oneHanded || (options.offHand && attacker.setting(offHandPenalty) > 0)))
    beginLasting(use, attacker, { name: "Awkward grip", rules: [{ add: { parry: -(weapon.parry ?? 0) } }] }, 2);
  const context = tagged(
    { other: targets[0], action: "attack", attack: ranged ? "ranged" : "melee", weapon, tags: options.tags },
    wild && "wild attack",
    options.drop && "the drop",
    options.unaware && "unaware",
    options.charge && "charge",
    options.calledShot && "called shot",
    options.doubleTap && "double tap",
    weapon.template && "area",
    weapon.twoHands && !options.oneHanded && "needing two hands",
    ranged && (options.moved || state.running) && "moved",
  );
  return amended(attack, { options, ranged, wild, context });
}

function skillOf({ attacker, weapon, options, ranged }: Strike): string {
  if (ranged) return weapon.skill ?? "Shooting";
  return options.mounted && rungOf(attacker.trait("Riding")) < rungOf(attacker.trait("Fighting"))
    ? "Riding"
    : "Fighting";
}

/** The attack roll, but for what depends on each target. */
export function attackCheck(strike: Strike, verb = "attacks"): Check {
  const { attacker, targets, weapon } = strike;
  return {
    trait: skillOf(strike),
    what: "the attack",
    context: amended(strike.context, { roll: "attack" }),
    modifiers: [...attackerModifiers(strike), ...(strike.modifiers ?? [])],
    opening: () => [attacker, verb, targets.length === 1 && targets[0], `with ${weapon.name}`],
  };
}

/** One roll at a place, and damage rolled apart for each figure under the template. */
function attackArea(use: Use, strike: Strike): Blow {
  const { attacker, weapon, options } = strike;
  const check = attackCheck(strike);
  const { successes } = rollFor(use, attacker, {
    ...check,
    modifiers: [...(check.modifiers ?? []), ...aimModifier(strike, 0)],
    target: { upTo: 2 },
    verdict: (result) => successVerdict(result, ["miss", "hit"]),
  });
  const blow = { hit: successes > 0, raise: successes > 1, wounds: 0 };
  const scatters = weapon.template !== "cone" && weapon.template !== "stream";
  const thrown = check.trait === "Athletics";
  if (!blow.hit && !(scatters && deviates(use, attacker, options.range ?? "short", thrown) === "caught")) return blow;
  for (const target of strike.targets) {
    const aware = !options.unaware && !options.drop;
    if (weapon.evadable && aware && evades(use, target, mirrored(attacker, strike.context))) continue;
    const modifiers = [
      { label: "prone", value: target.state.prone ? -4 : 0 },
      { label: "obstacle", value: -(options.obstacle ?? 0) },
    ];
    blow.wounds += landHit(use, strike, target, { raise: blow.raise, modifiers }).wounds;
  }
  return blow;
}

function attackFigures(use: Use, strike: Strike, missed?: (target: Figure) => void): Blow {
  const { attacker, targets, options, ranged } = strike;
  const dice = ranged ? (options.rof ?? 1) : options.frenzy ? 1 + attacker.sum(FRENZY_DICE, strike.context) : 1;
  const strays = ranged && options.bystanders;
  const volley = summed(use, () => {
    const aimedAt = targets.map((target, place) => markOn(use, strike, target, place));
    const marks = dice > 1 ? times(dice, (shot) => at(aimedAt, shot % aimedAt.length)) : aimedAt;
    return rollAtMarks(
      use,
      attacker,
      amended(attackCheck(strike), { dice, observe: strays ? ["ones", "twos"] : undefined }),
      marks,
    );
  });
  const blow = { hit: false, raise: false, wounds: 0 };
  volley.scores.forEach((score, place) => {
    if (score === 0) return;
    const target = at(targets, place % targets.length);
    blow.hit = true;
    blow.raise ||= score > 1;
    // Once a target is down, there is no call for more damage rolls.
    if (targets.length <= place && target.state.incapacitated) return;
    if (score === NEAR_MISS) use.story?.tell("The attack goes through the cover of", target);
    const armor = score === NEAR_MISS ? [{ label: "obstacle", value: options.obstacle ?? 0 }] : undefined;
    blow.wounds += landHit(use, strike, target, { raise: score > 1, armor }).wounds;
  });
  if (strays) hitBystanders(use, strike, volley);
  for (const [place, score] of volley.scores.entries()) if (score === 0) missed?.(at(targets, place % targets.length));
  return blow;
}

/** Uses up the shots and the Aim that went into an attack. */
export function followThrough({ attacker, weapon, ranged, options, plain }: Strike, bursts = 1): void {
  if (!ranged) return;
  spendShots(attacker, weapon, bursts * roundsFor(options));
  if (!plain && attacker.state.stance.startsWith("aim")) attacker.state.stance = "none";
}

/** `missed` is called for each die that fails against a figure, once the hits have landed. */
export function makeAttack(use: Use, attack: Attack, missed?: (target: Figure) => void): Blow {
  const strike = windUp(use, attack);
  const blow = strike.weapon.template && strike.ranged ? attackArea(use, strike) : attackFigures(use, strike, missed);
  followThrough(strike);
  return blow;
}
