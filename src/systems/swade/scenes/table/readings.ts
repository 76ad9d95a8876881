import { sum } from "../../../../chance/lists.ts";
import type { Modifier } from "../../../../chance/modifier.ts";
import type { Named } from "../../../../chance/story.ts";
import { whoseTurn } from "../../../../scenes/turns.ts";
import type { SwadeView } from "../../table/view.ts";
import { omenFor } from "../omens.ts";
import type { Chase, Quick, Social, StandIn } from "./state.ts";
import type { ScenesView } from "./view.ts";

export const successesIn = ({ parts }: Pick<Quick, "parts">): number =>
  sum(parts.map(({ rolled }) => rolled?.successes ?? 0));

export const influenceIn = ({ spoken }: Social): number => sum(spoken.map(({ tokens }) => tokens));

export const supportFor = ({ support }: { support: readonly { to: string; bonus: number }[] }, who: string): number =>
  sum(support.filter(({ to }) => to === who).map(({ bonus }) => bonus));

export const NOTHING_USED = { declared: 1, actions: 0, moved: false, faced: false } as const;

export const mustFace = (chase: Chase): boolean =>
  omenFor(chase, whoseTurn(chase.turns)) === "club" && !chase.used.faced;

export const groundAt = ({ ground }: Chase, place: number): string => ground.find(({ at }) => at === place)?.card ?? "";

export const multiAction = ({ used }: Chase): Modifier[] => [{ label: "Multi-Action", value: 2 - 2 * used.declared }];

export type Numbers = Named & Pick<StandIn, "sheet" | "state">;

/** A figure at the table or a stand-in, if these views hold its numbers. */
export function knownIn({ standIns }: ScenesView, table: SwadeView, id: string | undefined): Numbers | undefined {
  const view = table.figures.find((figure) => figure.id === id);
  const found = view ? { ...view, sheet: table.sheets[view.sheet ?? ""] } : standIns.find((each) => each.id === id);
  return found?.sheet && found.state && { id: found.id, name: found.name, sheet: found.sheet, state: found.state };
}

export const WAR_SKILLS = [
  "Fighting",
  "Shooting",
  "Athletics",
  "Spellcasting",
  "Faith",
  "Focus",
  "Psionics",
  "Weird Science",
];
