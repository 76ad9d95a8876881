import type { swadeGame } from "../../systems/swade/table/game.ts";
import type { FigureView, SwadeView, TurnView } from "../../systems/swade/table/view.ts";
import { sender, useGame } from "../connection/index.ts";

export type { FigureView, SwadeView, TurnView };

export const send = sender<typeof swadeGame>("swade");

export const useSwade = (): SwadeView | undefined => useGame<typeof swadeGame>("swade");
