import { game, type Viewer } from "../../../rulebook/game.ts";
import { boundCommands } from "./bounds.ts";
import { combatCommands } from "./combats.ts";
import { forecast } from "./forecast.ts";
import { heroCommands } from "./heroes.ts";
import { musterCommands } from "./muster.ts";
import { type Battle, type HordesState, hordesSchema } from "./state.ts";

/** All of this lies open on the tabletop, or is said aloud. A hero's numbers are on their sheet, which is not here. */
function seenBattle({
  name,
  armies,
  commands,
  stands,
  heroes,
  bound,
  side,
  conditions,
  combat,
  winner,
}: Battle): Battle {
  return { name, armies, commands, stands, heroes, bound, side, conditions, combat, winner };
}

function viewOf({ battle, lists, records }: HordesState, { role }: Viewer): HordesState {
  return { battle: battle && seenBattle(battle), lists: role === "gm" ? lists : [], records };
}

export const hordesGame = game({
  id: "hordes",
  state: hordesSchema,
  start: (): HordesState => ({ lists: [], records: [] }),
  commands: { ...musterCommands, ...boundCommands, ...heroCommands, ...combatCommands },
  queries: { forecast },
  figures: () => [],
  view: viewOf,
});
