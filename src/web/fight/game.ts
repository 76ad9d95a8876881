import type { swadeGame } from "../../systems/swade/table/game.ts";
import type { ActionView, Preview } from "../../systems/swade/table/queries.ts";
import type { FigureView, SwadeView, TurnView } from "../../systems/swade/table/view.ts";
import { type InputOf, type ResultOf, sender, useGame, useQuery } from "../connection/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";

export type { ActionView, FigureView, Preview, SwadeView, TurnView };

export const send = sender<typeof swadeGame>("swade");

export const useSwade = (): SwadeView | undefined => useGame<typeof swadeGame>("swade");

type Abilities = ResultOf<typeof swadeGame, "actions">;

const lastKnown = new Map<string | undefined, Abilities>();

/** What a figure can do. While the table is being asked, it is what that figure's sheet could do last time. */
export function useActions(figure: FigureView | undefined): Abilities | undefined {
  const { result, stale } = useQuery<typeof swadeGame, "actions">("swade", "actions", figure && { figure: figure.id });
  if (figure && result && !stale) lastKnown.set(figure.sheet, result);
  return figure && lastKnown.get(figure.sheet);
}

export function usePreviews(orders: InputOf<typeof swadeGame, "act">[]): { previews?: Preview[]; stale: boolean } {
  const { result, stale } = useQuery<typeof swadeGame, "odds">(
    "swade",
    "odds",
    orders.length > 0 ? { acts: orders } : undefined,
  );
  return { previews: result, stale };
}

const MOST_ROLLS = 100;

/** The chance of each of these Trait rolls, for a viewer who wants odds and may know them. */
export function useRollOdds(all: InputOf<typeof swadeGame, "roll">[]): (number | undefined)[] {
  const rolls = all.slice(0, MOST_ROLLS);
  const asked = useShowOdds() && rolls.length > 0 ? { rolls } : undefined;
  const { result = [] } = useQuery<typeof swadeGame, "rollOdds">("swade", "rollOdds", asked);
  return result.length === rolls.length ? result.map((chance) => chance ?? undefined) : [];
}
