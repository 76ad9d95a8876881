import { refuse } from "../../../chance/refusal.ts";
import { type Ability, type Code, NPC_SCORE_FOR } from "../abilities.ts";
import { scoreOf } from "../hero.ts";
import type { Side, Way } from "../intents.ts";
import { type Figure, type Foe, isHero, isStanding, type Scene } from "../scene.ts";
import type { Fight, Hero, Place } from "../state.ts";

const RANGES = ["Melee", "Near missile", "Far missile", "Artillery"];

/** House rule 2: the furthest band that is still Visual, by Perception code. */
export const SIGHT: Readonly<Record<Code, number>> = { A: 5, B: 5, C: 4, D: 3, X: 3 };

export function rangeName(bands: number, perception: Code = "C"): string {
  return RANGES[bands] ?? (bands <= SIGHT[perception] ? "Visual" : "Out of range");
}

export const sideOf = (figure: Figure): Side => (isHero(figure) ? "heroes" : "foes");
export const otherSide = (side: Side): Side => (side === "heroes" ? "foes" : "heroes");

export const fightOf = (scene: Scene): Fight => scene.fight ?? refuse("There is no fight. The Narrator starts one.");
export const placeOf = (figure: Figure): Place => figure.place ?? refuse(`${figure.name} is not in the fight.`);

export const freshPlace = (band: number): Place => ({
  band,
  moved: false,
  manoeuvred: false,
  acted: false,
  scattered: false,
});

export const isFighting = (figure: Figure): boolean => figure.place !== null && isStanding(figure);

export const fightingHeroes = (scene: Scene): Hero[] => scene.heroes.filter(isFighting);
export const fightingFoes = (scene: Scene): Foe[] => scene.npcs.filter(isFighting);
export const fighting = (scene: Scene, side: Side): Figure[] =>
  side === "heroes" ? fightingHeroes(scene) : fightingFoes(scene);

export const bandsBetween = (one: Figure, other: Figure): number => Math.abs(placeOf(one).band - placeOf(other).band);

export const sightOf = (figure: Figure): number => SIGHT[isHero(figure) ? figure.codes.perception : "C"];
export const sees = (figure: Figure, other: Figure): boolean => bandsBetween(figure, other) <= sightOf(figure);

export function nearest<Other extends Figure>(figure: Figure, others: readonly Other[]): Other | undefined {
  return best(others, (other) => -bandsBetween(figure, other));
}

/** The first of those that rate highest. */
export function best<T>(list: readonly T[], rate: (each: T) => number): T | undefined {
  let [found, highest]: [T | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const each of list) {
    const rating = rate(each);
    if (rating > highest) [found, highest] = [each, rating];
  }
  return found;
}

/** The bands lie in a line, with the heroes starting at its low end. */
export const stepOf = (figure: Figure, way: Way): number => (isHero(figure) === (way === "forward") ? 1 : -1);

export const wayTowards = (figure: Figure, other: Figure): Way =>
  (placeOf(other).band - placeOf(figure).band) * stepOf(figure, "forward") >= 0 ? "forward" : "back";

const abilityOf = (figure: Figure, ability: Ability): number =>
  isHero(figure) ? scoreOf(figure, ability) : figure.scores[NPC_SCORE_FOR[ability]];

function officer(office: "leaders" | "scouts", ability: Ability) {
  return <Member extends Figure>(scene: Scene, members: readonly Member[]): Member | undefined =>
    members.find((member) => member.id === scene.fight?.[office][sideOf(member)]) ??
    best(members, (member) => abilityOf(member, ability));
}

/** House rule 10: the Leader among a side's standing members is the one assigned, or else has the highest Presence. */
export const leaderOf = officer("leaders", "presence");
export const scoutOf = officer("scouts", "perception");

/** The ids of the opponents that someone is at personal range with. */
export function heldBy({ fight }: Scene, { id }: Figure): string[] {
  return (fight?.holds ?? []).flatMap(({ hero, foe }) => (hero === id ? [foe] : foe === id ? [hero] : []));
}

/** The side that is left, once the other is all down. */
export function winnerOf(scene: Scene): Side | undefined {
  if (!scene.fight) return undefined;
  if (!scene.npcs.some(isFighting)) return "heroes";
  return scene.heroes.some(isFighting) ? undefined : "foes";
}
