import type { SkirmishView, skirmishGame, UnitView } from "../../systems/skirmish/table/game.ts";
import type { Status } from "../../systems/skirmish/terms.ts";
import { sender, useGame } from "../connection/index.ts";
import type { Tone } from "../kit/index.ts";

export const send = sender<typeof skirmishGame>("skirmish");

export const useForce = (): SkirmishView | undefined => useGame<typeof skirmishGame>("skirmish");

export interface WithForce {
  readonly force: SkirmishView;
}

export interface WithUnit extends WithForce {
  readonly unit: UnitView;
}

export interface Closable {
  onClose(): void;
}

export const TONES: Readonly<Record<Status, Tone>> = {
  fit: "good",
  fighting: "info",
  down: "bad",
  "knocked-out": "great",
  light: "great",
  serious: "bad",
  evacuated: "info",
  captured: "plain",
  killed: "plain",
  lost: "plain",
};
