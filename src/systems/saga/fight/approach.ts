import { refuse } from "../../../chance/refusal.ts";
import type { Result } from "../action.ts";
import type { Contest } from "../expertise.ts";
import type { Call, Intent, Of, Side, Way } from "../intents.ts";
import { contestTest, type Moment, type Plan } from "../plan.ts";
import { callFor, type Figure, type Foe, type Play, type Scene } from "../scene.ts";
import type { Fight } from "../state.ts";
import {
  bandsBetween,
  fighting,
  fightingFoes,
  fightingHeroes,
  fightOf,
  nearest,
  otherSide,
  placeOf,
  rangeName,
  scoutOf,
  sideOf,
  sightOf,
  stepOf,
} from "./field.ts";
import { shift } from "./movement.ts";

const SCOUTING: Contest = ["perception", "perception"];

const foeScout = (scene: Scene): Foe => scoutOf(scene, fightingFoes(scene)) ?? refuse("No foe is standing.");

/** Refuses a Change Range action that this scout cannot make now. */
function checkApproach(scene: Scene, scout: Figure, way: Way): Fight {
  const fight = fightOf(scene);
  if (fight.stage !== "approach") refuse("Change Range is for before the fight. Manoeuvre instead (house rule 10).");
  const opponent = nearest(scout, fighting(scene, otherSide(sideOf(scout)))) ?? refuse("No opponent is standing.");
  const bands = bandsBetween(scout, opponent);
  if (bands > sightOf(scout)) refuse(`The other side is out of range for ${scout.name} (house rules 2 and 10).`);
  if (bands === 0 && way === "forward") refuse(`${scout.name} is at ${rangeName(0)} range already.`);
  return fight;
}

function checkScout(scene: Scene, fight: Fight, figure: Figure): void {
  const side = sideOf(figure);
  if (scoutOf(scene, fighting(scene, side)) !== figure)
    refuse(`Only the Scout changes the range for the ${side} (house rule 10).`);
  if (fight.scouted.includes(side)) refuse("The Scout has tried to change the range already (house rule 10).");
}

/** Moves a side, but for any of it who would pass through the other. */
function changeRange(play: Play, movers: readonly Figure[], way: Way): void {
  const meets = (mover: Figure): boolean =>
    fighting(play.state, otherSide(sideOf(mover))).some(
      (other) => (placeOf(other).band - placeOf(mover).band) * stepOf(mover, "forward") <= 0,
    );
  shift(play, way === "back" ? movers : movers.filter((mover) => !meets(mover)), way);
}

function grantSurprise({ use, state }: Play, side: Side): void {
  fightOf(state).surprise = side;
  use.story?.tell(`The ${side} gain surprise.`);
}

function surpriseOnMishap(play: Play, { mishap }: Result): void {
  if (mishap) grantSurprise(play, "foes");
}

export function planChangeRange(moment: Moment, { way, alone }: Of<Intent, "change-range">): Plan {
  const { scene, hero } = moment;
  const fight = checkApproach(scene, hero, way);
  if (!alone) checkScout(scene, fight, hero);
  else if (hero.codes.perception !== "A")
    refuse("Only Perception code A gives a Change Range of one's own (house rule 2).");
  else if (placeOf(hero).manoeuvred) refuse(`${hero.name} has had their own Change Range already (house rule 2).`);
  return {
    test: contestTest(moment, "change range", SCOUTING, foeScout(scene)),
    opening: [hero, `tries to ${way === "forward" ? "close" : "open"} the range${alone ? " alone" : ""}`],
    resolve(play, result) {
      if (alone) placeOf(hero).manoeuvred = true;
      else fight.scouted.push("heroes");
      const led = fightingHeroes(scene).filter(({ codes }) => codes.perception !== "X");
      if (result.success) changeRange(play, alone ? [hero] : led, way);
      surpriseOnMishap(play, result);
    },
  };
}

export function foesChangeRange({ use, state }: Play, scout: Foe, way: Way): void {
  const fight = checkApproach(state, scout, way);
  checkScout(state, fight, scout);
  fight.scouted.push("foes");
  use.story?.tell(scout, `tries to ${way === "forward" ? "close" : "open"} the range.`);
  callFor(state, { kind: "maintain-range", way });
}

export function planMaintainRange(moment: Moment, { way }: Of<Call, "maintain-range">): Plan {
  const { scene, hero } = moment;
  return {
    test: contestTest(moment, "maintain range", SCOUTING, foeScout(scene)),
    opening: [hero, "tries to maintain the range"],
    resolve(play, result) {
      if (!result.success) changeRange(play, fightingFoes(scene), way);
      surpriseOnMishap(play, result);
    },
  };
}

export function planSurprise(moment: Moment, { ambushers }: Of<Call, "surprise">): Plan {
  const gaining = ambushers === "heroes";
  const action = gaining ? "gain surprise" : "avoid surprise";
  const contest: Contest = gaining ? ["agility", "perception"] : ["perception", "agility"];
  return {
    test: contestTest(moment, action, contest, foeScout(moment.scene)),
    opening: [moment.hero, `tries to ${action}`],
    resolve(play, { success }) {
      if (success === gaining) grantSurprise(play, ambushers);
    },
  };
}
