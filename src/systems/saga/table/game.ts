import { game } from "../../../rulebook/game.ts";
import { freshState, stateSchema } from "../state.ts";
import { settingOf } from "../vocabulary.ts";
import { fightCommands } from "./fighting.ts";
import { narratorCommands } from "./narrator.ts";
import { rosterCommands } from "./roster.ts";
import { viewOf } from "./view.ts";

export const sagaGame = game({
  id: "saga",
  state: stateSchema,
  start: freshState,
  commands: { ...rosterCommands, ...fightCommands, ...narratorCommands },
  figures: ({ drafts, heroes, npcs }) => [
    ...[...heroes, ...drafts].map(({ id, name }) => ({ id, name, claimable: true })),
    ...npcs.map(({ id, name, hidden, open }) => ({ id, name, hidden, open })),
  ],
  view: (state, viewer, rules) => viewOf(state, viewer, settingOf(rules)),
});
