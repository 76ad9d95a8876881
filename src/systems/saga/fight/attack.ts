import { sum } from "../../../chance/lists.ts";
import { type Modifier, totalOf } from "../../../chance/modifier.ts";
import { refuse, suggestion } from "../../../chance/refusal.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import type { Test } from "../action.ts";
import { dealDamage } from "../damage.ts";
import { isTooHeavy, waysToAttack } from "../expertise.ts";
import { type Item, isHeavier, UNARMED, weightName } from "../gear.ts";
import { damageBonus } from "../hero.ts";
import type { Intent, Of } from "../intents.ts";
import { abilitiesOf, chooseWay, contestTest, type Moment, type Plan } from "../plan.ts";
import { type Foe, isStanding, npcOf } from "../scene.ts";
import type { Setting } from "../setting.ts";
import type { Hero } from "../state.ts";
import { woundNpc } from "../wounds.ts";
import { bandsBetween, best, heldBy, placeOf, rangeName } from "./field.ts";
import { combined, groupOf } from "./groups.ts";
import { claimTurn } from "./turns.ts";

export const tooHeavyForPersonal = ({ personalWeapons }: Setting): string =>
  `Only ${weightName(personalWeapons)} melee weapons can be used at personal range (house rule 10).`;

/** Why a hero cannot use this weapon on this foe, if they cannot. */
function obstacle({ scene, setting }: Moment, hero: Hero, weapon: Item, foe: Foe): string | undefined {
  const { name, kind, weight, reach = 1 } = weapon;
  const bands = bandsBetween(hero, foe);
  if (heldBy(scene, hero).length > 0 && (kind !== "melee" || isHeavier(weight, setting.personalWeapons)))
    return `${name}: ${tooHeavyForPersonal(setting)}`;
  if (kind !== "melee" && bands === 0) return `${name} needs at least one band of room, and ${foe.name} is in melee.`;
  if (bands <= (kind === "melee" ? 0 : reach)) return undefined;
  const range = rangeName(bands, hero.codes.perception).toLowerCase();
  return `${foe.name} is too far for ${name} (${range}). Manoeuvre closer.`;
}

/** The highest-rated weapon that can be used, preferring one that the hero's code allows. */
export function bestWeapon(moment: Moment, hero: Hero, foe: Foe): Item {
  const rate = (weapon: Item): number =>
    weapon.rating -
    (obstacle(moment, hero, weapon, foe) ? 1000 : 0) -
    (isTooHeavy(moment.setting, hero.codes, weapon) ? 2.5 : 0);
  return best([...hero.weapons, UNARMED], rate) ?? UNARMED;
}

export const canStrike = (moment: Moment, foe: Foe): boolean =>
  !obstacle(moment, moment.hero, bestWeapon(moment, moment.hero, foe), foe);

function namedWeapon(hero: Hero, name: string): Item {
  const weapons = [...hero.weapons, UNARMED];
  const names = weapons.map((weapon) => weapon.name);
  return (
    weapons.find((weapon) => nameKey(weapon.name) === nameKey(name)) ??
    refuse(`${hero.name} has no "${name}". ${suggestion(name, names)}`)
  );
}

/** Gear above its user's code makes an action one rung harder. */
export function hindered(test: Test, setting: Setting, hero: Hero, items: readonly Item[]): Test {
  const heavy = items.filter((item) => isTooHeavy(setting, hero.codes, item));
  if (heavy.length === 0) return test;
  const value = setting.ladder.hard - setting.ladder.average;
  return {
    ...test,
    difficulty: [...test.difficulty, ...heavy.map(({ name }) => ({ label: `${name} above code`, value }))],
  };
}

/** An attack before its card: how it is tested, and the damage that it starts from. */
interface Blow extends Pick<Plan, "test" | "abilities" | "opening"> {
  readonly damage: readonly Modifier[];
}

function ownBlow(moment: Moment, weapon: Item, foe: Foe): Blow {
  const { setting, hero } = moment;
  const melee = weapon.kind === "melee";
  const ways = waysToAttack(hero.codes, weapon);
  const way = chooseWay(moment, ways, foe, "house rule 3");
  const { offHand } = hero;
  const paired = melee && offHand && !weapon.twoHanded && !obstacle(moment, hero, offHand, foe);
  return {
    test: hindered(contestTest(moment, melee ? "melee attack" : "missile attack", way, foe), setting, hero, [weapon]),
    abilities: abilitiesOf(ways),
    opening: [hero, "attacks", foe, `(${weapon.name})`],
    damage: [
      damageBonus(hero, melee ? "strength" : "agility"),
      { label: weapon.name, value: weapon.rating },
      ...(paired ? [{ label: `off-hand ${offHand.name}`, value: offHand.rating }] : []),
    ],
  };
}

/** House rule 9: combined Strength, everyone's Strength bonus, and the best one weapon. */
function groupBlow(moment: Moment, members: readonly Hero[], foe: Foe): Blow {
  const { setting, hero } = moment;
  if (members[0] !== hero) refuse(`${members[0]?.name} organised the group, and plays its card (house rule 9).`);
  if (bandsBetween(hero, foe) > 0)
    refuse(`A group fights in melee, and ${foe.name} is in another band (house rule 9).`);
  const armed = members.map((bearer) => ({ bearer, weapon: bestWeapon(moment, bearer, foe) }));
  const { bearer, weapon } = best(armed, (each) => each.weapon.rating) ?? { bearer: hero, weapon: UNARMED };
  const way = chooseWay(moment, [["strength", "endurance"]], foe, "house rule 9");
  const test = { ...contestTest(moment, "melee attack", way, foe), ability: combined(members, "strength") };
  return {
    test: hindered(test, setting, bearer, [weapon]),
    opening: [hero, "'s group attacks", foe, `(${weapon.name})`],
    damage: [
      { label: "from their Strength", value: sum(members.map((member) => damageBonus(member, "strength").value)) },
      { label: weapon.name, value: weapon.rating },
    ],
  };
}

export function planAttack(moment: Moment, intent: Of<Intent, "attack">): Plan {
  const { scene, hero } = moment;
  const foe = npcOf(scene, intent.target);
  const group = groupOf(scene, hero);
  const attackers = group ?? [hero];
  for (const attacker of attackers) claimTurn(scene, attacker, "act");
  if (!isStanding(foe)) refuse(`${foe.name} has fallen already.`);
  const weapon = intent.weapon ? namedWeapon(hero, intent.weapon) : bestWeapon(moment, hero, foe);
  const barred = !group && obstacle(moment, hero, weapon, foe);
  if (barred) refuse(barred);
  const { test, abilities, opening, damage } = group ? groupBlow(moment, group, foe) : ownBlow(moment, weapon, foe);
  return {
    test,
    abilities,
    opening,
    verdicts: ["miss", "hit"],
    damage: totalOf(damage),
    resolve(play, { success, turned }, extraDamage) {
      for (const attacker of attackers) placeOf(attacker).acted = true;
      if (!success) return;
      const defence = { label: "defence", value: -foe.defence, secretOf: foe.id };
      woundNpc(
        play,
        foe,
        dealDamage(play.use, [...damage, { label: "trumps", value: turned }, ...extraDamage, defence]),
      );
    },
  };
}
