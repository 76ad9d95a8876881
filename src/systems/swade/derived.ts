import { type Armor, type LOCATIONS, RANKS, type Rank, type Sheet } from "./sheet.ts";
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

export const torsoArmor = (armors: readonly Armor[]): number => armorAt(armors, "torso");

export const ADVANCES_A_RANK = 4;

export const rankAfter = (advances: number): Rank => RANKS[Math.floor(advances / ADVANCES_A_RANK)] ?? "legendary";

/** The Advances that a figure has earned. One that states only a Rank has just reached it. */
export const advancesOf = ({ advances, rank = "novice" }: Sheet): number =>
  advances ?? ADVANCES_A_RANK * RANKS.indexOf(rank);

/** The sheet with more Advances to spend. */
export function earn(sheet: Sheet, count: number): Sheet {
  const advances = advancesOf(sheet) + count;
  const { unspent = 0, ...rest } = sheet;
  return { ...rest, advances, rank: rankAfter(advances), ...(unspent + count > 0 && { unspent: unspent + count }) };
}
