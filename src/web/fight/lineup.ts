import type { FigureView, SwadeView, TurnView } from "../../systems/swade/table/view.ts";

export type Group = readonly [FigureView, ...FigureView[]];

export function grouped<Key>(figures: readonly FigureView[], keyOf: (figure: FigureView) => Key): Group[] {
  const groups = new Map<Key, [FigureView, ...FigureView[]]>();
  for (const figure of figures) {
    const group = groups.get(keyOf(figure));
    if (group) group.push(figure);
    else groups.set(keyOf(figure), [figure]);
  }
  return [...groups.values()];
}

/** Like figures, who share a card and a sheet. */
export const alike = (figures: readonly FigureView[]): Group[] =>
  grouped(figures, ({ group, sheet, benched }) => `${group} ${sheet} ${benched}`);

/** The heroes' side comes first. */
export const bySide = (figures: readonly FigureView[]): Group[] =>
  grouped(figures, ({ side }) => side).sort(
    ([one], [other]) => Number(other.side === "heroes") - Number(one.side === "heroes"),
  );

const indexes = new WeakMap<readonly FigureView[], Map<string, FigureView>>();

export function figuresIn({ figures }: SwadeView, ids: readonly (string | undefined)[]): FigureView[] {
  const index = indexes.get(figures) ?? new Map(figures.map((figure) => [figure.id, figure]));
  indexes.set(figures, index);
  return ids.flatMap((id) => index.get(id ?? "") ?? []);
}

export const idsOf = (figures: readonly FigureView[]): string[] => figures.map(({ id }) => id);

export const currentTurn = ({ fight }: SwadeView): TurnView | undefined => fight?.order.find(({ current }) => current);

export const turnOf = ({ fight }: SwadeView, { id }: FigureView): TurnView | undefined =>
  fight?.order.find(({ figures }) => figures.includes(id));

export const isStanding = ({ state, benched }: FigureView): boolean => !state.incapacitated && !benched;

export const hasActionLeft = (figure: FigureView): boolean => {
  const { shaken, stunned, actionsTaken, extraActions } = figure.state;
  return isStanding(figure) && !shaken && !stunned && actionsTaken <= extraActions;
};

/** "Raider 3" and "Raider 4" are "Raider" together. */
export const groupName = ([first, ...rest]: Group): string =>
  rest.length > 0 ? (first.unit ?? first.name.replace(/ \d+$/, "")) : first.name;

/** "Red", or "Raider ×3, Ogre". */
export const namesOf = (figures: readonly FigureView[]): string =>
  alike([...new Set(figures)])
    .map((group) => (group.length > 1 ? `${groupName(group)} ×${group.length}` : groupName(group)))
    .join(", ");

/** The side that is left, once only one still has a figure standing. */
export function victors({ figures }: SwadeView): string | undefined {
  const present = bySide(figures.filter(({ benched }) => !benched));
  const standing = present.filter((side) => side.some(isStanding));
  return present.length > 1 && standing.length === 1 ? standing[0]?.[0].side : undefined;
}
