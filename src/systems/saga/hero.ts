import type { Modifier } from "../../chance/modifier.ts";
import { type Ability, byAbility } from "./abilities.ts";
import { titled } from "./cards.ts";
import { bonusFrom } from "./damage.ts";
import type { Setting } from "./setting.ts";
import type { HeroSheet } from "./sheets.ts";
import { ARTS, type Art } from "./spell.ts";
import type { Hero } from "./state.ts";

export const scoreOf = (hero: Hero, ability: Ability): number => hero.scores[ability] + (hero.bonuses[ability] ?? 0);

export function reputationOf({ reputations }: Setting, quests: number): Setting["reputations"][number] {
  const rising = reputations.toSorted((one, other) => one.quests - other.quests);
  return rising.reduce((earned, next) => (next.quests <= quests ? next : earned));
}

/** The most cards that a hero holds, which is also their health. */
export const fullHand = (setting: Setting, hero: Hero): number => reputationOf(setting, hero.quests).cards;

export const woundsOf = (setting: Setting, hero: Hero): number =>
  Math.max(0, fullHand(setting, hero) - hero.hand.length);

export const damageBonus = (hero: Hero, ability: Ability): Modifier =>
  bonusFrom(titled(ability), scoreOf(hero, ability));

export function defenceOf(hero: Hero): Modifier[] {
  const worn = [hero.armour, hero.shield].filter((item) => item !== null);
  return [...worn.map(({ name, rating }) => ({ label: name, value: rating })), damageBonus(hero, "endurance")];
}

export const spheresOf = (hero: Hero, art: Art): string[] =>
  hero.spheres.filter((sphere) => ARTS[art].spheres.includes(sphere));

export const spellPool = (hero: Hero, art: Art): number =>
  spheresOf(hero, art).length > 0 ? scoreOf(hero, ARTS[art].ability) ** 2 : 0;

export const spellPoints = (hero: Hero, art: Art): number => Math.max(0, spellPool(hero, art) - hero.spent[art]);

export function sheetOf(hero: Hero): HeroSheet {
  const { name, quests, wealth, bonuses, doubleTrumps } = hero;
  const ratings = byAbility((ability) => `${hero.scores[ability]}${hero.codes[ability]}`);
  return { name, ...ratings, quests, wealth, bonuses, doubleTrumps, ...outfitOf(hero) };
}

/** The part of a hero that their player chooses. */
export type Outfit = Pick<
  Hero,
  keyof Omit<HeroSheet, Ability | "name" | "quests" | "wealth" | "bonuses" | "doubleTrumps">
>;

export function outfitOf(hero: Hero): Outfit {
  const { nature, demeanour, role, allies, enemies, weapons, offHand, armour, shield, spheres } = hero;
  return { nature, demeanour, role, allies, enemies, weapons, offHand, armour, shield, spheres };
}
