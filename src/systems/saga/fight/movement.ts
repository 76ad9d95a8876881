import type { Part } from "../../../chance/story.ts";
import type { Way } from "../intents.ts";
import { type Figure, figureOf, heroOf, isHero, type Play } from "../scene.ts";
import type { State } from "../state.ts";
import { bandsBetween, fighting, isFighting, nearest, otherSide, placeOf, rangeName, sideOf, stepOf } from "./field.ts";

export const listed = (figures: readonly Figure[]): Part =>
  figures.map((figure, place) => [place > 0 && (place === figures.length - 1 ? "and" : ","), figure]);

/** Moves figures of one side by a band. */
export function shift({ use, state }: Play, movers: readonly Figure[], way: Way): void {
  for (const mover of movers) {
    const place = placeOf(mover);
    place.band += stepOf(mover, way);
    place.moved = true;
  }
  const [first] = movers;
  if (!first || !use.story) return;
  const opponent = nearest(first, fighting(state, otherSide(sideOf(first))));
  const range = opponent && rangeName(bandsBetween(first, opponent), isHero(first) ? first.codes.perception : "C");
  use.story.tell(
    listed(movers),
    `${movers.length === 1 ? "moves" : "move"} ${way} one band`,
    opponent && [`(${range} with`, opponent, ")"],
  );
}

/** Personal range and groups last only while those in them stand in one band. A group ends with its organiser. */
export function loosenTies(state: State): void {
  const { fight } = state;
  if (!fight) return;
  const together = (one: Figure, other: Figure): boolean =>
    isFighting(one) && isFighting(other) && bandsBetween(one, other) === 0;
  fight.holds = fight.holds.filter(({ hero, foe }) => together(heroOf(state, hero), figureOf(state, foe)));
  fight.groups = fight.groups
    .map((group) => group.filter((id) => together(heroOf(state, id), heroOf(state, group[0] ?? id))))
    .filter((group) => group.length > 1);
}
