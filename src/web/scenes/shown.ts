import type { scenesGame } from "../../systems/swade/scenes/table/game.ts";
import type { Numbers } from "../../systems/swade/scenes/table/readings.ts";
import { knownIn } from "../../systems/swade/scenes/table/readings.ts";
import type { ScenesView } from "../../systems/swade/scenes/table/view.ts";
import type { swadeGame } from "../../systems/swade/table/game.ts";
import type { FigureView, SwadeView } from "../../systems/swade/table/view.ts";
import type { QueryInputOf, QueryOf, ResultOf } from "../../table/protocol.ts";
import { sender, useGame, useQuery, useView } from "../connection/index.ts";

type Scenes = typeof scenesGame;

export const send = sender<Scenes>("scenes");

/** The scene and the figures as this viewer sees them. A running scene is drawn from this, with no rules loaded. */
export interface Shown extends ScenesView {
  readonly table: SwadeView;
  readonly isGm: boolean;
}

export function useShown(): Shown | undefined {
  const [view, table] = [useGame<Scenes>("scenes"), useGame<typeof swadeGame>("swade")];
  const isGm = useView("role") === "gm";
  return view && table && { ...view, table, isGm };
}

export const viewOf = ({ table }: Shown, id: string | undefined): FigureView | undefined =>
  table.figures.find((figure) => figure.id === id);

export const nameOf = (seen: Shown, id: string | undefined): string =>
  (viewOf(seen, id) ?? seen.standIns.find((each) => each.id === id))?.name ?? "Someone";

export const isMine = (seen: Shown, id: string | undefined): boolean => seen.isGm || viewOf(seen, id)?.mine === true;

export const heroesOf = ({ table }: Shown): FigureView[] =>
  table.figures.filter(({ hero, benched }) => hero && !benched);

export const optionsOf = (figures: readonly FigureView[]): { value: string; label: string }[] =>
  figures.map(({ id, name }) => ({ value: id, label: name }));

/** Those whom a party can be made of: the heroes and their allies. */
export const partyOptions = ({ table }: Shown): { value: string; label: string }[] =>
  optionsOf(table.figures.filter(({ hero, side }) => hero || side === "heroes"));

/** A figure's sheet and state, if the viewer may know its numbers. */
export const numbersOf = (seen: Shown, id: string | undefined): Numbers | undefined => knownIn(seen, seen.table, id);

export const plays = (seen: Shown, id: string | undefined): boolean =>
  isMine(seen, id) && numbersOf(seen, id) !== undefined;

/** All that the odds of a scene depend on, of the figures in it. */
export const standingOf = (seen: Shown, ids: readonly (string | undefined)[]): unknown =>
  ids.map((id) => numbersOf(seen, id)).map((known) => [known?.state, known?.sheet.skills, known?.sheet.attributes]);

export const useAnswer = <Name extends QueryOf<Scenes>>(
  name: Name,
  input: QueryInputOf<Scenes, Name>,
): ResultOf<Scenes, Name> | undefined => useQuery<Scenes, Name>("scenes", name, input, "swade").result;
