import { avoiderOf, landBlow } from "./fight/defence.ts";
import { fightingHeroes, isFighting, scoutOf } from "./fight/field.ts";
import { resisterOf } from "./fight/manoeuvre.ts";
import { loosenTies } from "./fight/movement.ts";
import type { Call } from "./intents.ts";
import { heroOf, isStanding, npcOf, type Play, type Scene } from "./scene.ts";
import type { Hero } from "./state.ts";
import { woundHero } from "./wounds.ts";

/** The hero who must answer a call now, which changes as Leaders and organisers fall. A shift is the Narrator's. */
export function addresseeOf(scene: Scene, call: Call): Hero | undefined {
  switch (call.kind) {
    case "shift":
      return undefined;
    case "avoid":
      return avoiderOf(scene, call);
    case "resist":
      return resisterOf(scene, npcOf(scene, call.foe), call.manoeuvre) as Hero | undefined;
    case "surprise":
    case "maintain-range":
      return scoutOf(scene, fightingHeroes(scene));
    default:
      return heroOf(scene, call.hero);
  }
}

const isWound = ({ kind }: Call): boolean => kind === "pay" || kind === "spread";

/** What a hero must see to before anything else: a wound, or else the oldest thing asked of them. */
export function callOn(scene: Scene, hero: Hero): Call | undefined {
  const isTheirs = (call: Call): boolean => addresseeOf(scene, call) === hero;
  return scene.calls.find((call) => isWound(call) && isTheirs(call)) ?? scene.calls.find(isTheirs);
}

/** Whether whoever made the call is still there to go through with it. */
function isStillMeant(scene: Scene, call: Call): boolean {
  if (call.kind === "surprise" || call.kind === "maintain-range") return scene.npcs.some(isFighting);
  if (call.kind === "resist-spell") return isStanding(npcOf(scene, call.foe));
  return !("foe" in call) || isFighting(npcOf(scene, call.foe));
}

function needsAnswer(scene: Scene, call: Call): boolean {
  if (call.kind === "shift" || call.kind === "spread") return true;
  const hero = addresseeOf(scene, call);
  return hero !== undefined && isStanding(hero) && isStillMeant(scene, call);
}

export function dropCall({ state }: Play, call: Call): void {
  state.calls = state.calls.filter((each) => each !== call);
}

/** Tidies up after any change. What was aimed at a hero who is now unconscious simply lands. */
export function settle(play: Play): void {
  const { state } = play;
  loosenTies(state);
  for (const call of state.calls.filter((each) => !needsAnswer(state, each))) {
    dropCall(play, call);
    if (!isStillMeant(state, call)) continue;
    if (call.kind === "avoid" && !heroOf(state, call.hero).dead) landBlow(play, call, null);
    if (call.kind === "pay" || call.kind === "resist-spell")
      woundHero(play, heroOf(state, call.hero), call.damage, null);
  }
}
