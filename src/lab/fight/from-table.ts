import type { Sheet } from "../../systems/swade/sheet.ts";
import type { State } from "../../systems/swade/state.ts";
import { HEROES } from "../../systems/swade/table/state.ts";
import type { FigureView, SwadeView } from "../../systems/swade/table/view.ts";
import { figureId, interned } from "../steps/known-states.ts";
import { habitsSchema, type Member, type SidePlan } from "./encounter.ts";

export const emptySide = (name: string): SidePlan => ({ name, cover: "none", surprised: false, members: [] });

const titled = (side: string): string => side.charAt(0).toUpperCase() + side.slice(1);

/** The figures on the table as they stand, the heroes' side first. Those of a group who stand alike are one entry. */
export function sidesAtTable({ figures, sheets }: Pick<SwadeView, "figures" | "sheets">): SidePlan[] {
  const sides = new Map([[HEROES, new Map<string, FigureView[]>()]]);
  for (const figure of figures) {
    const { side, group, state, sheet, benched, wildCard } = figure;
    if (benched || state.dead || sheet === undefined || (state.incapacitated && !wildCard)) continue;
    interned(
      interned(sides, side, () => new Map()),
      JSON.stringify([group, sheet, state]),
      (): FigureView[] => [],
    ).push(figure);
  }
  const listed = [...sides.values()].flatMap((side) => [...side.values()].flat());
  const ids = new Map(listed.map(({ id }, index) => [id, figureId(index)]));
  const renumbered = (state: State): State => ({
    ...state,
    heldBy: ids.get(state.heldBy) ?? "",
    lasting: state.lasting.map((each) =>
      each.from ? { ...each, from: { ...each.from, caster: ids.get(each.from.caster) ?? "" } } : each,
    ),
    extraActions: 0,
    actionsTaken: 0,
    running: false,
    used: {},
  });
  const memberOf = (alike: FigureView[]): Member => {
    const { name, sheet, state } = alike[0] as FigureView;
    return {
      sheet: sheets[sheet as string] as Sheet,
      ...(alike.length === 1 && { name }),
      count: alike.length,
      bennies: state.bennies,
      habits: habitsSchema.parse({}),
      state: renumbered(state),
    };
  };
  return [...sides].map(([side, members]) => ({
    ...emptySide(titled(side)),
    members: [...members.values()].map(memberOf),
  }));
}
