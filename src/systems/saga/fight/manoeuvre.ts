import { refuse } from "../../../chance/refusal.ts";
import type { Part } from "../../../chance/story.ts";
import type { Ability } from "../abilities.ts";
import type { Contest } from "../expertise.ts";
import type { Call, Manoeuvre, Of, Way } from "../intents.ts";
import { abilitiesOf, chooseWay, contestTest, type Moment, type Plan } from "../plan.ts";
import { callFor, type Figure, type Foe, figureOf, isHero, npcOf, type Play, type Scene } from "../scene.ts";
import {
  bandsBetween,
  fighting,
  fightOf,
  heldBy,
  isFighting,
  leaderOf,
  nearest,
  otherSide,
  placeOf,
  sees,
  sideOf,
  wayTowards,
} from "./field.ts";
import { shift } from "./movement.ts";
import { claimTurn } from "./turns.ts";

const RULE = "house rule 10";

/** The abilities of whoever makes each manoeuvre and whoever resists it. They are the same for either side. */
const CONTESTS: Readonly<Record<"self" | "opponent" | "side", Contest>> = {
  self: ["agility", "presence"],
  opponent: ["presence", "agility"],
  side: ["presence", "presence"],
};

/** The opponent that a manoeuvre is aimed at, or else the other side's Leader. */
export function resisterOf(scene: Scene, actor: Figure, manoeuvre: Manoeuvre): Figure | undefined {
  const opponents = fighting(scene, otherSide(sideOf(actor)));
  return "target" in manoeuvre ? opponents.find(({ id }) => id === manoeuvre.target) : leaderOf(scene, opponents);
}

/** Those whom a manoeuvre would move: no one goes a second band in a turn. */
function moversOf(scene: Scene, actor: Figure, manoeuvre: Manoeuvre): Figure[] {
  const follows = (other: Figure): boolean =>
    other === actor ||
    (bandsBetween(actor, other) === 0 && !placeOf(other).manoeuvred && heldBy(scene, other).length === 0);
  const movers =
    manoeuvre.move === "side"
      ? fighting(scene, sideOf(actor)).filter(follows)
      : [manoeuvre.move === "opponent" ? figureOf(scene, manoeuvre.target) : actor];
  return movers.filter((mover) => !placeOf(mover).moved);
}

function checkManoeuvre(scene: Scene, actor: Figure, manoeuvre: Manoeuvre): Figure {
  const { move } = manoeuvre;
  const resister = resisterOf(scene, actor, manoeuvre) ?? refuse("There is no such opponent standing in the fight.");
  const mover = move === "opponent" ? resister : actor;
  if ("way" in manoeuvre && placeOf(mover).moved)
    refuse(`${mover.name} has moved already, and no one moves more than one band in a turn (${RULE}).`);
  claimTurn(scene, actor, "manoeuvre");

  const holders = heldBy(scene, actor);
  const againstHolder = "target" in manoeuvre && holders.includes(resister.id);
  if (holders.length > 0 && !againstHolder)
    refuse(`${actor.name} is at personal range, and can manoeuvre only against that opponent (${RULE}).`);
  if (move === "break" && !againstHolder) refuse(`${actor.name} is not at personal range with ${resister.name}.`);
  if (move === "close" && againstHolder) refuse(`${actor.name} is at personal range with ${resister.name} already.`);
  if (move === "close" && bandsBetween(actor, resister) > 0)
    refuse(`Personal range can be entered only from the same band (${RULE}).`);
  if (move === "side" && leaderOf(scene, fighting(scene, sideOf(actor))) !== actor)
    refuse(`Only the Leader can move everyone in their band (${RULE}).`);
  if (move === "opponent" && !sees(actor, resister))
    refuse(`${resister.name} is out of range for ${actor.name} (house rules 2 and 10).`);
  if (move === "opponent" && !againstHolder && heldBy(scene, resister).length > 0)
    refuse(`${resister.name} is at personal range with someone else, and cannot be moved (${RULE}).`);
  if (manoeuvre.move === "self" || manoeuvre.move === "side") {
    const closest = nearest(actor, fighting(scene, sideOf(resister))) ?? resister;
    if (!sees(actor, closest) && manoeuvre.way !== wayTowards(actor, closest))
      refuse(`${actor.name} is out of range already, and has got away (${RULE}).`);
  }
  return resister;
}

/** The ways that the hero can contest a manoeuvre, whichever side is making it. */
function waysToContest({ scene, hero }: Moment, foe: Foe, actor: Figure, { move }: Manoeuvre): Contest[] {
  if (move === "close" || move === "break") {
    const against = foe.scores.physique >= foe.scores.coordination ? "strength" : "agility";
    return [
      ["strength", against],
      ["agility", against],
    ];
  }
  const [making, resisting] = CONTESTS[move];
  const abilityOf = (figure: Figure): Ability => {
    if (fighting(scene, sideOf(figure)).length === 1) return "agility";
    return figure === actor ? making : resisting;
  };
  return [[abilityOf(hero), abilityOf(foe)]];
}

function contest(moment: Moment, foe: Foe, actor: Figure, manoeuvre: Manoeuvre): Pick<Plan, "test" | "abilities"> {
  const ways = waysToContest(moment, foe, actor, manoeuvre);
  const action = isHero(actor) ? "manoeuvre" : "resist manoeuvre";
  return { test: contestTest(moment, action, chooseWay(moment, ways, foe, RULE), foe), abilities: abilitiesOf(ways) };
}

function aimOf(manoeuvre: Manoeuvre, resister: Figure): Part {
  if (!("way" in manoeuvre))
    return [manoeuvre.move === "close" ? "close to personal range with" : "break away from", resister];
  if (manoeuvre.move === "opponent") return [manoeuvre.way === "back" ? "drive back" : "draw forward", resister];
  return `${manoeuvre.move === "side" ? "lead everyone" : "move"} ${manoeuvre.way}`;
}

function carryOut(play: Play, actor: Figure, resister: Figure, manoeuvre: Manoeuvre): void {
  if ("way" in manoeuvre) {
    shift(play, moversOf(play.state, actor, manoeuvre), manoeuvre.way);
    return;
  }
  const fight = fightOf(play.state);
  const [hero, foe] = isHero(actor) ? [actor.id, resister.id] : [resister.id, actor.id];
  fight.holds = fight.holds.filter((hold) => hold.hero !== hero || hold.foe !== foe);
  if (manoeuvre.move === "close") fight.holds.push({ hero, foe });
  play.use.story?.tell(actor, "and", resister, `are at ${manoeuvre.move === "close" ? "personal" : "melee"} range.`);
}

/** After a mishap, the Narrator may move these figures a band. */
function offerShift({ state }: Play, figures: readonly Figure[]): void {
  const free = figures.filter((figure) => !placeOf(figure).moved);
  if (free.length > 0) callFor(state, { kind: "shift", figures: free.map(({ id }) => id) });
}

export function settleShift(play: Play, call: Of<Call, "shift">, way: Way | undefined): void {
  const movers = call.figures
    .map((id) => figureOf(play.state, id))
    .filter((figure) => isFighting(figure) && !placeOf(figure).moved);
  if (way && movers.length > 0) shift(play, movers, way);
  else play.use.story?.tell("No one is moved by the mishap.");
}

export function planManoeuvre(moment: Moment, manoeuvre: Manoeuvre): Plan {
  const { scene, hero } = moment;
  const foe = checkManoeuvre(scene, hero, manoeuvre) as Foe;
  return {
    ...contest(moment, foe, hero, manoeuvre),
    opening: [hero, "tries to", aimOf(manoeuvre, foe)],
    resolve(play, { success, mishap }) {
      placeOf(hero).manoeuvred = true;
      if (success) carryOut(play, hero, foe, manoeuvre);
      if (mishap) offerShift(play, moversOf(scene, hero, manoeuvre));
    },
  };
}

export function foeManoeuvres({ use, state }: Play, foe: Foe, manoeuvre: Manoeuvre): void {
  const resister = checkManoeuvre(state, foe, manoeuvre);
  placeOf(foe).manoeuvred = true;
  use.story?.tell(foe, "tries to", aimOf(manoeuvre, resister), ".");
  callFor(state, { kind: "resist", foe: foe.id, manoeuvre });
}

export function planResistance(moment: Moment, { foe: id, manoeuvre }: Of<Call, "resist">): Plan {
  const { scene, hero } = moment;
  const foe = npcOf(scene, id);
  return {
    ...contest(moment, foe, foe, manoeuvre),
    opening: [hero, "resists as", foe, "tries to", aimOf(manoeuvre, hero)],
    resolve(play, { success, mishap }) {
      if (!success) carryOut(play, foe, hero, manoeuvre);
      if (mishap) offerShift(play, [hero]);
    },
  };
}
