import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import type { Side } from "../intents.ts";
import { callFor, type Figure, isStanding, type Play, type Scene } from "../scene.ts";
import type { Hero, Npc, Place } from "../state.ts";
import { fightOf, freshPlace, otherSide, placeOf, rangeName, sideOf } from "./field.ts";

export interface Opening {
  readonly heroes: readonly Hero[];
  readonly foes: readonly Npc[];
  /** The bands between the sides. */
  readonly range: number;
  readonly ambush?: Side;
}

export function startFight({ use, state }: Play, { heroes, foes, range, ambush }: Opening): void {
  if (state.fight) refuse("A fight is under way. End it first, or bring newcomers into it.");
  if (!heroes.some(isStanding) || !foes.some(isStanding)) refuse("A fight needs a hero and an NPC who are standing.");
  for (const hero of heroes) hero.place = freshPlace(0);
  for (const foe of foes) Object.assign(foe, { place: freshPlace(range), hidden: false });
  state.fight = {
    stage: "approach",
    round: 0,
    turn: "heroes",
    surprise: null,
    leaders: {},
    scouts: {},
    scouted: [],
    holds: [],
    groups: [],
  };
  use.story?.tell(
    `The sides are ${plural(range, "band")} apart (${rangeName(range)}).`,
    ambush && `The ${ambush} have laid an ambush.`,
  );
  if (ambush) callFor(state, { kind: "surprise", ambushers: ambush });
}

export function endFight({ use, state }: Play): void {
  fightOf(state);
  for (const hero of state.heroes) if (hero.place) hero.tended = false;
  for (const figure of [...state.heroes, ...state.npcs]) figure.place = null;
  state.fight = null;
  state.calls = state.calls.filter(({ kind }) => kind === "pay" || kind === "spread" || kind === "action");
  use.story?.tell("The fight is over.");
}

/** From the approach to a side's free turn if it has surprise, and then to the heroes' and the foes' turns in turn. */
export function nextTurn({ use, state }: Play): void {
  const fight = fightOf(state);
  if (state.calls.length > 0) refuse("Something is still waiting for a card or a choice. Settle it, or dismiss it.");
  if (fight.stage === "approach" && fight.surprise) {
    Object.assign(fight, { stage: "surprise", turn: fight.surprise });
    use.story?.tell(`The ${fight.turn} have surprise: each may make one manoeuvre or one attack.`);
  } else {
    fight.turn = fight.stage === "battle" ? otherSide(fight.turn) : "heroes";
    fight.stage = "battle";
    if (fight.turn === "heroes") fight.round++;
    use.story?.tell(`Round ${fight.round}: the ${fight.turn}' turn.`);
  }
  if (fight.turn === "heroes") fight.groups = [];
  for (const side of [state.heroes, state.npcs])
    for (const figure of side) if (figure.place) figure.place = freshPlace(figure.place.band);
}

/** Whether it is someone's turn, and they have not used it up. Surprise gives a manoeuvre or an attack, not both. */
export function hasTurnLeft({ fight }: Scene, figure: Figure): boolean {
  const { place } = figure;
  if (!fight || !place || fight.stage === "approach" || fight.turn !== sideOf(figure)) return false;
  return isStanding(figure) && !place.acted && !(fight.stage === "surprise" && place.manoeuvred);
}

/** Refuses what someone has no turn left for, and gives their place. */
export function claimTurn(scene: Scene, figure: Figure, deed: "manoeuvre" | "act"): Place {
  const [fight, place, { name }] = [fightOf(scene), placeOf(figure), figure];
  if (fight.stage === "approach")
    refuse("The fight has not begun: starting range and surprise come first (house rule 10).");
  if (fight.turn !== sideOf(figure)) refuse(`It is the ${fight.turn}' turn.`);
  if (fight.stage === "surprise" && (place.acted || place.manoeuvred))
    refuse(`Surprise gives ${name} one manoeuvre or one attack, and it is used (house rule 10).`);
  if (deed === "manoeuvre" && place.manoeuvred) refuse(`${name} has manoeuvred already this turn (house rule 10).`);
  if (place.acted)
    refuse(
      `${name} has acted already this turn${deed === "act" ? "" : ", and a manoeuvre comes first (house rule 10)"}.`,
    );
  return place;
}
