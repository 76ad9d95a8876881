import type { Modifier } from "../../chance/modifier.ts";
import { refuse } from "../../chance/refusal.ts";
import { nameKey } from "../../rulebook/condition.ts";
import { type Ability, NPC_SCORE_FOR, SUIT_OF } from "./abilities.ts";
import { difficultyOf, type Result, type Telling, type Test, trumpsFor } from "./action.ts";
import { titled } from "./cards.ts";
import type { Contest } from "./expertise.ts";
import { scoreOf } from "./hero.ts";
import type { Foe, Play, Scene } from "./scene.ts";
import type { Setting } from "./setting.ts";
import type { Hero } from "./state.ts";

/** A hero who is about to play a card. */
export interface Moment {
  readonly scene: Scene;
  readonly setting: Setting;
  readonly hero: Hero;
  /** The ability that they choose, where the rules give a choice. The highest, when absent. */
  readonly ability?: Ability;
}

/** A legal action, worked out up to the card. Making one changes nothing, so a screen can ask for it freely. */
export interface Plan extends Telling {
  readonly test: Test;
  /** The abilities that may be used for it, where there is a choice. */
  readonly abilities?: readonly Ability[];
  /** The damage of a success, before trumps and the target's defence. */
  readonly damage?: number;
  /** The card is lost to a wound, and is not replaced. */
  readonly costsCard?: boolean;
  /** `extraDamage` is the Narrator's own change to any damage that follows. */
  resolve(play: Play, result: Result, extraDamage: readonly Modifier[]): void;
}

/** A hero's test for a named action, with the trumps that their role gives or forbids. */
export function testOf(
  hero: Hero,
  action: string,
  ability: Ability,
  difficulty: readonly Modifier[],
  moreDoubleTrumps = 0,
): Test {
  const isThis = (named: string | undefined): boolean =>
    named !== undefined && (named === action || actionKey(named) === actionKey(action));
  const doubleTrumps = [hero.role?.trump, ...hero.doubleTrumps].filter(isThis).length + moreDoubleTrumps;
  return {
    who: { id: hero.id, name: hero.name },
    ability: { label: titled(ability), value: scoreOf(hero, ability) },
    modifiers: [],
    trumps: trumpsFor(SUIT_OF[ability], doubleTrumps, isThis(hero.role?.anathema)),
    difficulty,
  };
}

const actionKey = (action: string): string => nameKey(action).replace("maneuver", "manoeuvre");

export function opposition(foe: Foe, ability: Ability): Modifier {
  const score = NPC_SCORE_FOR[ability];
  return { label: titled(score), value: foe.scores[score], secretOf: foe.id };
}

/** Actions in a fight are Average, and opposed. */
export function contestTest({ setting, hero }: Moment, action: string, [own, against]: Contest, foe: Foe): Test {
  return testOf(hero, action, own, difficultyOf(setting, "average", opposition(foe, against)));
}

/** The way that the hero chose, or else the one that gives them the best start. */
export function chooseWay({ hero, ability }: Moment, ways: readonly Contest[], foe: Foe, rule: string): Contest {
  if (ability)
    return (
      ways.find(([own]) => own === ability) ??
      refuse(`${hero.name} must use ${ways.map(([own]) => titled(own)).join(" or ")} for this (${rule}).`)
    );
  // A choice made from numbers that players may not know would give them away.
  const margin = ([own, against]: Contest): number =>
    scoreOf(hero, own) - (foe.open ? opposition(foe, against).value : 0);
  return ways.reduce((best, way) => (margin(way) > margin(best) ? way : best));
}

export const abilitiesOf = (ways: readonly Contest[]): Ability[] => ways.map(([own]) => own);
