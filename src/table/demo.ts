import { heroes, starterNamed } from "../systems/swade/starters/index.ts";
import { THE_GM } from "./state.ts";
import type { Table } from "./table.ts";

export const DEMO_NAME = "Ambush at Harrow Ford";

/** Four heroes meet bandits at a river crossing, with an ogre under the bridge whom the players have yet to see. */
const OPENING: readonly (readonly [command: string, input: unknown])[] = [
  ["swade/add", { sheets: heroes, hero: true }],
  ["swade/add", { sheets: [starterNamed("Bandit Chief")] }],
  ["swade/add", { sheets: [starterNamed("Bandit")], count: 4 }],
  ["swade/add", { sheets: [starterNamed("Bandit Archer")], count: 2 }],
  ["swade/add", { sheets: [starterNamed("Hill Ogre")], hidden: true }],
  ["swade/startNight", {}],
  ["swade/startFight", {}],
];

export function playDemo(table: Table): void {
  OPENING.forEach(([command, input], place) => {
    table.play(THE_GM, `demo ${place}`, { type: "command", command, input });
  });
}
