import type { Armor, LOCATIONS } from "./sheet.ts";
import { halfOf, parseTrait } from "./trait.ts";

export const parryFrom = (fighting: string | undefined): number => 2 + (fighting ? halfOf(parseTrait(fighting)) : 0);

export const toughnessFrom = (vigor: string): number => 2 + halfOf(parseTrait(vigor));

/** The best piece that is worn, half of the next, and any natural armour. */
export function armorAt(armors: readonly Armor[], place: (typeof LOCATIONS)[number]): number {
  const values = (natural: boolean): number[] =>
    armors
      .filter(
        (piece) =>
          (piece.natural ?? false) === natural && (piece.covers?.includes(place) ?? (natural || place === "torso")),
      )
      .map(({ armor }) => armor)
      .sort((a, b) => b - a);
  const [best = 0, next = 0] = values(false);
  return best + Math.floor(next / 2) + (values(true)[0] ?? 0);
}
