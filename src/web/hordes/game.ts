import type { Actor } from "../../systems/hordes/heroes/roll.ts";
import type { hordesGame } from "../../systems/hordes/table/game.ts";
import type { Battle, Hero } from "../../systems/hordes/table/state.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { sender } from "../connection/index.ts";
import { knownFigure, type Seen } from "../scenes/game.ts";
import { viewOf } from "../scenes/shown.ts";

export const send = sender<typeof hordesGame>("hordes");

export interface War {
  readonly seen: Seen;
  readonly battle: Battle;
}

export const canRoll = (seen: Seen, { who, captured }: Hero): boolean =>
  !captured && viewOf(seen, who)?.state.incapacitated === false;

/** These heroes as they would roll; nothing, if the viewer may not know the numbers of one. */
export function actorsOf<T extends Actor>(
  { seen, battle }: War,
  heroes: readonly Hero[],
  as: (battle: Battle, hero: Hero, self: Figure) => T,
): T[] | undefined {
  const actors = heroes.flatMap((hero) => {
    const self = knownFigure(seen, hero.who);
    return self && !self.sheet.paper ? as(battle, hero, self) : [];
  });
  return actors.length === heroes.length ? actors : undefined;
}

/** All that the odds of these heroes' rolls depend on. */
export const footingOf = ({ seen, battle }: War, heroes: readonly Hero[]): unknown => [
  battle.conditions,
  seen.rules.modules.map(({ id, set }) => [id, set]),
  heroes.map((hero) => [hero, viewOf(seen, hero.who)?.state, knownFigure(seen, hero.who)?.sheet]),
];

export const isOwed = ({ heroes }: Battle): boolean => heroes.some(({ due }) => due.length > 0);
