import { attackAction } from "../../../systems/swade/actions/attack.ts";
import { RANGES, type Range } from "../../../systems/swade/attacks/options.ts";
import type { Light } from "../../../systems/swade/light.ts";
import { castAction } from "../../../systems/swade/powers/cast-action.ts";
import type { Move } from "./move.ts";

const BANDS = Object.keys(RANGES) as Range[];
export const BAND_PENALTIES: readonly number[] = Object.values(RANGES);

const MOST_GANG_UP = 7;

/** 0 for short range, 1 for medium and 2 for long. */
export function bandOf({ weapon, where }: Move, distance: number): number {
  const range = weapon?.range;
  if (range === undefined || where === "melee") return 0;
  return distance <= range[0] ? 0 : distance <= range[1] ? 1 : 2;
}

/** The circumstances of a move, as one small number. */
export const inMelee = (gangUp: number): number => Math.min(gangUp, MOST_GANG_UP);
export const atRange = (band: number, cover: number, moved: boolean): number => band + 3 * Number(moved) + 3 * cover;

/** The action's options in those circumstances. */
export function optionsOf(move: Move, circumstances: number, light: Light | undefined): Record<string, unknown> {
  const { action, options, where, covered } = move;
  const cover = covered ? 2 * Math.floor(circumstances / 6) : 0;
  if (action === castAction) return { ...options, cover, light };
  if (action !== attackAction) return options;
  if (where === "melee") return { ...options, gangUp: options.inMelee ? 0 : circumstances, cover, light };
  return {
    ...options,
    gangUp: 0,
    cover,
    light,
    range: BANDS[circumstances % 3],
    moved: circumstances % 6 >= 3 || undefined,
  };
}
