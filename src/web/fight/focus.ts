import { useEffect } from "react";
import { store, useStore } from "../kit/index.ts";
import type { SwadeView } from "./game.ts";
import { currentTurn } from "./lineup.ts";

/** What has been picked by hand in this turn. Whatever is absent follows the fight. */
export interface Picks {
  readonly actors?: readonly string[];
  readonly targets?: readonly string[];
  /** A click on a figure adds to the targets, and does not replace them. */
  readonly several?: boolean;
}

const picks = store<Picks & { readonly turn?: string }>({});
const NONE: Picks = {};

export const turnKey = (view: SwadeView): string => `${view.fight?.round} ${currentTurn(view)?.group}`;

export function usePicks(view: SwadeView): Picks {
  const [made, turn] = [useStore(picks), turnKey(view)];
  useEffect(() => picks.set({ turn }), [turn]);
  return made.turn === turn ? made : NONE;
}

export const pick = (changes: Picks): void => picks.set({ ...picks.get(), ...changes });

export const actWith = (actors: readonly string[] | undefined): void => pick({ actors, targets: undefined });

/** The dialog that is open over the screen. */
export type Opened =
  | { readonly dialog: "add" | "night" | "clock" }
  | { readonly dialog: "sheet" | "roll" | "command"; readonly figures: readonly string[] };

export const opened = store<Opened | undefined>(undefined);

export const close = (): void => opened.set(undefined);
export const openSheet = (figures: readonly string[]): void => opened.set({ dialog: "sheet", figures });
