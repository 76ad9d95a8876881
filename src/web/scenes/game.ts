import type { Rules } from "../../rulebook/rules.ts";
import { Figure } from "../../systems/swade/figure.ts";
import type { scenesGame } from "../../systems/swade/scenes/table/game.ts";
import type { ScenesView } from "../../systems/swade/scenes/table/view.ts";
import type { swadeGame } from "../../systems/swade/table/game.ts";
import type { FigureView, SwadeView } from "../../systems/swade/table/view.ts";
import { sender, useGame, useView } from "../connection/index.ts";
import { useRules } from "../connection/rules.ts";

export const send = sender<typeof scenesGame>("scenes");

/** The scene and the figures as this viewer sees them, with the campaign's rules. */
export interface Seen extends ScenesView {
  readonly table: SwadeView;
  readonly rules: Rules;
  readonly isGm: boolean;
}

export function useSeen(): Seen | undefined {
  const [view, table] = [useGame<typeof scenesGame>("scenes"), useGame<typeof swadeGame>("swade")];
  const [rules, isGm] = [useRules(), useView("role") === "gm"];
  return view && table && rules && { ...view, table, rules, isGm };
}

export const viewOf = ({ table }: Seen, id: string | undefined): FigureView | undefined =>
  table.figures.find((figure) => figure.id === id);

export const nameOf = (seen: Seen, id: string | undefined): string =>
  (viewOf(seen, id) ?? seen.standIns.find((each) => each.id === id))?.name ?? "Someone";

export const isMine = (seen: Seen, id: string | undefined): boolean => seen.isGm || viewOf(seen, id)?.mine === true;

/** A double of a figure whose numbers the viewer may know, to try rolls on. */
export function knownFigure(seen: Seen, id: string | undefined): Figure | undefined {
  const view = viewOf(seen, id);
  const found = view
    ? { ...view, sheet: seen.table.sheets[view.sheet ?? ""] }
    : seen.standIns.find((each) => each.id === id);
  return found?.sheet && found.state && new Figure(found, found.sheet, { ...found.state }, seen.rules);
}

export const ownFigure = (seen: Seen, id: string | undefined): Figure | undefined =>
  isMine(seen, id) ? knownFigure(seen, id) : undefined;

/** All that the odds of a scene depend on, of the figures in it. */
export const standingOf = (seen: Seen, ids: readonly (string | undefined)[]): unknown =>
  ids.map((id) => knownFigure(seen, id)).map((self) => [self?.state, self?.sheet.skills, self?.sheet.attributes]);

export const heroesOf = ({ table }: Seen): FigureView[] =>
  table.figures.filter(({ hero, benched }) => hero && !benched);

export const optionsOf = (figures: readonly FigureView[]): { value: string; label: string }[] =>
  figures.map(({ id, name }) => ({ value: id, label: name }));

/** Those whom a party can be made of: the heroes and their allies. */
export const partyOptions = ({ table }: Seen): { value: string; label: string }[] =>
  optionsOf(table.figures.filter(({ hero, side }) => hero || side === "heroes"));
