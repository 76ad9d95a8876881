import { type Modifier, totalOf } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import type { Ability } from "../abilities.ts";
import { damageBand, dealDamage, less } from "../damage.ts";
import { BY_ENDURANCE, waysToAvoid } from "../expertise.ts";
import { isHeavier } from "../gear.ts";
import { defenceOf } from "../hero.ts";
import type { Call, FoeMove, Of } from "../intents.ts";
import { abilitiesOf, chooseWay, contestTest, type Moment, type Plan } from "../plan.ts";
import { callFor, type Foe, heroOf, npcOf, type Play, type Scene } from "../scene.ts";
import type { Setting } from "../setting.ts";
import type { Hero } from "../state.ts";
import { woundHero } from "../wounds.ts";
import { hindered, tooHeavyForPersonal } from "./attack.ts";
import { bandsBetween, best, heldBy, rangeName } from "./field.ts";
import { combined, groupOf } from "./groups.ts";
import { claimTurn } from "./turns.ts";

/** At personal range, an NPC with a heavier weapon has to do without it. */
export const mustDropWeapon = (scene: Scene, setting: Setting, foe: Foe): boolean =>
  heldBy(scene, foe).length > 0 && isHeavier(foe.weapon, setting.personalWeapons);

export function foeAttacks({ use, state, setting }: Play, foe: Foe, move: Of<FoeMove, "attack">): void {
  const place = claimTurn(state, foe, "act");
  const hero = heroOf(state, move.target);
  const bands = bandsBetween(foe, hero);
  const { unarmed = false } = move;
  if (hero.dead) refuse(`${hero.name} is dead.`);
  if (bands > (unarmed ? 0 : foe.reach))
    refuse(`${hero.name} is too far for ${foe.name} (${rangeName(bands).toLowerCase()}). Manoeuvre closer.`);
  if ((bands > 0 && heldBy(state, foe).length > 0) || (!unarmed && mustDropWeapon(state, setting, foe)))
    refuse(`${tooHeavyForPersonal(setting)} ${foe.name} can attack unarmed, or break away.`);
  place.acted = true;
  use.story?.tell(foe, bands > 0 ? "shoots at" : "attacks", hero, unarmed && "unarmed", ".");
  callFor(state, { kind: "avoid", hero: hero.id, foe: foe.id, missile: bands > 0, unarmed });
}

/** House rules 8 and 9: an NPC deals its rating alone, and a group takes it on its best defence and shares it out. */
export function landBlow(
  play: Play,
  call: Of<Call, "avoid">,
  ability: Ability | null,
  extraDamage: readonly Modifier[] = [],
): void {
  const { use, state } = play;
  const [hero, foe] = [heroOf(state, call.hero), npcOf(state, call.foe)];
  const group = groupOf(state, hero);
  const defence = best((group ?? [hero]).map(defenceOf), totalOf) ?? [];
  const rating = call.unarmed ? Math.min(foe.damage, damageBand(foe.scores.physique, "very-light").middle) : foe.damage;
  // A hero has to be told what to pay, so this rating is no secret once a blow lands.
  const damage = dealDamage(use, [{ label: "rating", value: rating }, ...extraDamage, ...defence.map(less)]);
  const among = group?.map(({ id }) => id);
  if (among && damage > 0) callFor(state, { kind: "spread", hero: among[0] ?? hero.id, among, damage, ability });
  else woundHero(play, hero, damage, ability);
}

/** A group's organiser plays the card against a melee attack on any of its members. */
export function avoiderOf(scene: Scene, call: Of<Call, "avoid">): Hero {
  const hero = heroOf(scene, call.hero);
  return (call.missile ? undefined : groupOf(scene, hero)?.[0]) ?? hero;
}

export function planAvoidance(moment: Moment, call: Of<Call, "avoid">): Plan {
  const { scene, setting, hero } = moment;
  const foe = npcOf(scene, call.foe);
  const group = call.missile ? undefined : groupOf(scene, hero);
  const ways = group ? [BY_ENDURANCE] : waysToAvoid(hero.codes, hero.armour, call.missile);
  const way = chooseWay(moment, ways, foe, group ? "house rule 9" : "house rule 3");
  const worn = setting.heavyArmourHinders ? [hero.armour, hero.shield].filter((item) => item !== null) : [];
  const test = hindered(
    contestTest(moment, call.missile ? "avoid missile" : "avoid melee", way, foe),
    setting,
    hero,
    worn,
  );
  return {
    test: group ? { ...test, ability: combined(group, "endurance") } : test,
    abilities: abilitiesOf(ways),
    opening: [hero, group ? "'s group defends against" : "defends against", foe],
    verdicts: ["struck", "avoided"],
    resolve(play, { success }, extraDamage) {
      if (!success) landBlow(play, call, way[0], extraDamage);
    },
  };
}
