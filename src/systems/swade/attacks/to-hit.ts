import type { Use } from "../../../chance/chance.ts";
import { clamp } from "../../../chance/lists.ts";
import { type Modifier, totalOf } from "../../../chance/modifier.ts";
import { stepsShort } from "../burden.ts";
import { isVulnerable } from "../conditions.ts";
import { parryOf } from "../defences.ts";
import { halvesRange } from "../features/words.ts";
import type { Figure } from "../figure.ts";
import { lightModifiers } from "../light.ts";
import { type Context, mirrored, tagged } from "../situation.ts";
import { scaleGap } from "../size.ts";
import * as settings from "../vocabulary/parameters.ts";
import { ATTACKS_AGAINST, GANG_UP_AGAINST, SCALE_IGNORED } from "../vocabulary/stats.ts";
import { hasNote, isArmed, UNARMED, weaponsInHand } from "../weapons.ts";
import type { Mark } from "./marks.ts";
import { CALLED_SHOTS, RANGES } from "./options.ts";
import { coverOf, type Strike } from "./strike.ts";
import { marksman } from "./words.ts";

const listed = (...pairs: (readonly [string, number | false | undefined])[]): Modifier[] => {
  const modifiers: Modifier[] = [];
  for (const [label, value] of pairs) if (value) modifiers.push({ label, value });
  return modifiers;
};

/** What bears on the roll whoever it is aimed at. */
export function attackerModifiers({ attacker, weapon, options, ranged, wild, context }: Strike): Modifier[] {
  const penalty = (applies: unknown, setting: typeof settings.recoilPenalty): number =>
    applies ? -attacker.setting(setting, context) : 0;
  const own = ranged
    ? listed(
        [`${options.range} range`, options.range && RANGES[options.range] / (attacker.setting(halvesRange) ? 2 : 1)],
        [
          "Recoil",
          penalty((options.rof ?? 1) > 1 && !options.braced && !hasNote(weapon, /no recoil/i), settings.recoilPenalty),
        ],
        ["Unstable Platform", penalty(options.unstable || options.mounted, settings.unstablePenalty)],
        ["shot", weapon.shotgun && !options.slugs && 2],
        ["Minimum Strength", -stepsShort(attacker, weapon.minStrength)],
        ["Speed", -(options.speed ?? 0)],
      )
    : listed(
        ["Wild Attack", wild && attacker.setting(settings.wildAttackBonus, context)],
        ["Desperate Attack", options.desperate],
        ["Touch Attack", options.touch && 2],
        ["Sweep", options.sweep && !weapon.twoHands && -2],
        ["flat of the blade", options.nonlethal === "flat" && -1],
        ["prone", attacker.state.prone && -2],
      );
  return [
    ...own,
    ...listed(
      ["off hand", penalty(options.offHand, settings.offHandPenalty)],
      ["in one hand", options.oneHanded && weapon.twoHands && -4],
      ["improvised", penalty(weapon.improvised, settings.improvisedPenalty)],
    ),
    ...lightModifiers(attacker, options.light, context),
  ];
}

export function gangUpModifier(attacker: Figure, target: Figure, gangUp: number, context: Context): Modifier[] {
  if (gangUp === 0) return [];
  const bonus = Math.min(gangUp, attacker.setting(settings.gangUpLimit, context));
  const blocked = target.modifiers(GANG_UP_AGAINST, mirrored(attacker, context));
  const change = clamp(totalOf(blocked), -bonus, 100);
  return [
    { label: "Gang Up", value: bonus },
    ...(blocked[0] ? [{ label: blocked[0].label, value: change, secretOf: target.id }] : []),
  ];
}

export const vulnerableModifier = (target: Figure): Modifier[] => listed(["Vulnerable", isVulnerable(target) && 2]);

function scaleModifier(attacker: Figure, target: Figure, context: Context): number {
  const gap = scaleGap(target, attacker);
  return gap < 0 ? Math.min(0, gap + attacker.sum(SCALE_IGNORED, context)) : gap;
}

const shieldCounts = ({ options, weapon }: Strike): boolean =>
  !(options.unaware || options.drop || options.pastShield || hasNote(weapon, /ignores? (\w+ )?shield/i));

/** The best of what hides a target, as these do not add up. */
export function coverModifier(strike: Strike, target: Figure, place: number): Modifier[] {
  const { ranged, options } = strike;
  const shield = target.sheet.shield?.cover;
  const kinds = listed(
    ["cover", -coverOf(options, place)],
    ["prone target", ranged && !options.close && !options.inMelee && target.state.prone && -4],
    ["shield", ranged && !options.inMelee && shield && shieldCounts(strike) && -shield],
  );
  return kinds.sort((one, other) => one.value - other.value).slice(0, 1);
}

export const hasAimed = ({ state }: Figure): boolean =>
  (state.stance === "aimed" || state.stance === "aiming") && state.actionsTaken === 0;

/** Aim cancels up to four points of these penalties or adds 2, whichever is more. Marksman does half as much. */
export function aimModifier({ attacker, options, ranged, plain, context }: Strike, penalties: number): Modifier[] {
  if (!ranged || plain || options.range === "extreme") return [];
  const points = penalties - RANGES[options.range ?? "short"] + (options.speed ?? 0);
  if (hasAimed(attacker)) return [{ label: "Aim", value: clamp(points, 2, 4) }];
  const steady = (options.rof ?? 1) === 1 && attacker.setting(marksman, context) && !context.tags?.includes("moved");
  return listed(["Marksman", steady && attacker.state.actionsTaken === 0 && clamp(points, 1, 2)]);
}

function meleeModifiers({ attacker, weapon, options }: Strike, target: Figure, context: Context): Modifier[] {
  const outmatched = (): boolean => {
    const held = weaponsInHand(target);
    return !target.sheet.shield && held.length < 2 && !held[0]?.natural && !target.setting(settings.alwaysArmed);
  };
  const armed = weapon.name !== UNARMED.name || attacker.setting(settings.alwaysArmed);
  return [
    ...gangUpModifier(attacker, target, options.gangUp ?? 0, context),
    ...listed(
      ["Unarmed Defender", armed && !options.drop && !options.touch && !isArmed(target) && 2],
      ["two weapons", options.twoWeapons && outmatched() && 1],
    ),
  ];
}

/** A target's own defences, which are its secret. */
export const defenceModifiers = (target: Figure, defence: Context): Modifier[] =>
  target.modifiers(ATTACKS_AGAINST, defence).map((each) => ({ ...each, secretOf: target.id }));

export function markOn(use: Use, strike: Strike, target: Figure, place: number): Mark {
  const { attacker, options, ranged } = strike;
  const cover = coverModifier(strike, target, place);
  const context = tagged({ ...strike.context, other: target }, cover.length > 0 && "cover");
  const defence = mirrored(attacker, context);
  const hard = [
    ...cover,
    ...listed(
      ["Scale", scaleModifier(attacker, target, context)],
      [`Called Shot (${options.calledShot})`, options.calledShot && CALLED_SHOTS[options.calledShot]],
    ),
  ];
  const shield = target.sheet.shield?.parry;
  return {
    target,
    number:
      ranged && !options.inMelee
        ? undefined
        : parryOf(use, target, defence, listed(["past the shield", shield && !shieldCounts(strike) && -shield])),
    modifiers: [
      ...defenceModifiers(target, defence),
      ...hard,
      ...aimModifier(strike, -totalOf(hard.filter(({ value }) => value < 0))),
      ...(options.drop ? [{ label: "The Drop", value: 4 }] : vulnerableModifier(target)),
      ...(ranged ? [] : meleeModifiers(strike, target, context)),
    ],
    slack: options.obstacle && cover[0]?.label === "cover" ? -totalOf(cover) : 0,
  };
}
