import type { Forecast } from "../../systems/hordes/table/forecast.ts";
import type { hordesGame } from "../../systems/hordes/table/game.ts";
import type { Battle } from "../../systems/hordes/table/state.ts";
import { sender } from "../connection/index.ts";
import type { Seen } from "../scenes/game.ts";
import type { Shown } from "../scenes/shown.ts";
import type { Desk } from "./gm.tsx";

export const send = sender<typeof hordesGame>("hordes");

/** A battle as it is drawn, with no rules loaded. */
export interface War {
  readonly seen: Shown;
  readonly battle: Battle;
  readonly forecast: Forecast | undefined;
  readonly desk: Desk | undefined;
}

/** A battle as the GM's tools have it. */
export interface RuledWar {
  readonly seen: Seen;
  readonly battle: Battle;
}

export const isOwed = ({ heroes }: Battle): boolean => heroes.some(({ due }) => due.length > 0);
