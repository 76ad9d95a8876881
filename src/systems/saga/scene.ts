import type { Use } from "../../chance/chance.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Call } from "./intents.ts";
import type { Setting } from "./setting.ts";
import type { Fight, Hero, Npc, State } from "./state.ts";

/** An NPC as someone sees it. A veiled one has its numbers blanked. */
export type Foe = Npc & { readonly veiled?: boolean; readonly fallen?: boolean };
export type Figure = Hero | Foe;

/** All that is needed to say what may be done and how hard it is. The game's state is one, and so is a player's view. */
export interface Scene {
  readonly heroes: readonly Hero[];
  readonly npcs: readonly Foe[];
  readonly fight: Fight | null;
  readonly calls: readonly Call[];
}

/** What a rule needs in order to change the game. */
export interface Play {
  readonly use: Use;
  readonly state: State;
  readonly setting: Setting;
}

export const isHero = (figure: Figure): figure is Hero => "hand" in figure;

/** A hero with no cards is unconscious, and an NPC falls when its damage reaches its Physique. */
export function isStanding(figure: Figure): boolean {
  if (isHero(figure)) return figure.hand.length > 0;
  return figure.veiled ? !figure.fallen : figure.harm < figure.scores.physique;
}

export const heroOf = (scene: Scene, id: string): Hero =>
  scene.heroes.find((hero) => hero.id === id) ?? refuse("That hero is not at this table.");

export const npcOf = (scene: Scene, id: string): Foe =>
  scene.npcs.find((npc) => npc.id === id) ?? refuse("That NPC is not at this table.");

export const figureOf = (scene: Scene, id: string): Figure =>
  scene.heroes.find((hero) => hero.id === id) ?? npcOf(scene, id);

type Unnumbered<Each> = Each extends unknown ? Omit<Each, "id"> : never;

export function callFor(state: State, call: Unnumbered<Call>): void {
  state.calls.push({ ...call, id: ++state.callsMade });
}
