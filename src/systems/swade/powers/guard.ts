import type { Use } from "../../../chance/chance.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { isVulnerable } from "../conditions.ts";
import { parryOf } from "../defences.ts";
import { POWERS_AGAINST } from "../features/words.ts";
import type { Figure } from "../figure.ts";
import { mirrored } from "../situation.ts";
import { scaleGap } from "../size.ts";
import { targetNumber } from "../vocabulary/parameters.ts";
import { ATTACKS_AGAINST } from "../vocabulary/stats.ts";
import { contextOf } from "./affect.ts";
import type { Casting } from "./casting.ts";
import { arcanaOf } from "./known.ts";

/** What makes a hostile power harder or easier to land on one target. */
export function guardOf(use: Use, casting: Casting, target: Figure): Modifier[] {
  const { caster, power, options, area } = casting;
  if (power.aim !== "foe" || target === caster) return [];
  const defence = mirrored(caster, contextOf(casting));
  const own = [
    ...target.modifiers(POWERS_AGAINST, defence),
    ...(power.missile ? target.modifiers(ATTACKS_AGAINST, defence) : []),
  ];
  const guard: Modifier[] = own.map((each) => ({ ...each, secretOf: target.id }));
  const { skills } = arcanaOf(target);
  if (power.foreignPenalty && skills.length > 0 && !skills.includes(casting.skill))
    guard.push({ label: "another Arcane Background", value: -power.foreignPenalty, secretOf: target.id });
  if (!area && isVulnerable(target)) guard.push({ label: "Vulnerable", value: 2 });
  if (power.missile) {
    guard.push({ label: "Scale", value: scaleGap(target, caster) });
    const prone = !options.inMelee && options.cover < 4 && target.state.prone;
    guard.push(prone ? { label: "prone target", value: -4 } : { label: "cover", value: -options.cover });
    if (options.inMelee)
      guard.push({
        label: "against Parry",
        value: caster.setting(targetNumber) - parryOf(use, target, defence).value,
        secretOf: target.id,
      });
  }
  return guard.filter(({ value }) => value !== 0);
}
