import { game } from "../../../rulebook/game.ts";
import { chaseCommands } from "./chase-commands.ts";
import { chaseSetupCommands } from "./chase-setup.ts";
import { inspirationCommands } from "./inspiration-commands.ts";
import { partyCommands } from "./party-commands.ts";
import { check, manoeuvres } from "./queries.ts";
import { quickCommands } from "./quick-commands.ts";
import { closeScene } from "./scenes.ts";
import { type FifthState, stateSchema } from "./state.ts";
import { taskCommands } from "./task-commands.ts";
import { viewOf } from "./view.ts";

export const fifthGame = game({
  id: "5e",
  state: stateSchema,
  start: (): FifthState => ({ characters: [], records: [] }),
  queries: { check, manoeuvres },
  commands: {
    ...partyCommands,
    ...inspirationCommands,
    ...taskCommands,
    ...chaseSetupCommands,
    ...chaseCommands,
    ...quickCommands,
    closeScene,
  },
  figures: ({ characters }) =>
    characters.map(({ id, sheet }) => ({ id, name: sheet.name, claimable: !sheet.npc, open: !sheet.npc })),
  view: viewOf,
});
