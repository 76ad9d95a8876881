import { game } from "../../../../rulebook/game.ts";
import { battleCommands } from "./battle-commands.ts";
import { cardCommands } from "./card-commands.ts";
import { chaseCommands } from "./chase-commands.ts";
import { chaseSetupCommands } from "./chase-setup.ts";
import { manoeuvres, roll } from "./queries.ts";
import { quickCommands } from "./quick-commands.ts";
import { closeScene } from "./records.ts";
import { socialCommands } from "./social-commands.ts";
import { type ScenesState, scenesSchema } from "./state.ts";
import { taskCommands } from "./task-commands.ts";
import { viewOf } from "./view.ts";

export const scenesGame = game({
  id: "scenes",
  state: scenesSchema,
  start: (): ScenesState => ({ standIns: [], begun: [], due: [], records: [] }),
  queries: { roll, manoeuvres },
  commands: {
    ...taskCommands,
    ...quickCommands,
    ...socialCommands,
    ...chaseSetupCommands,
    ...chaseCommands,
    ...cardCommands,
    ...battleCommands,
    closeScene,
  },
  figures: ({ standIns }) => standIns.map(({ id, name }) => ({ id, name })),
  view: viewOf,
});
