export interface Die {
  readonly sides: number;
  readonly aces: boolean;
  /** What the die is in its roll, such as "Wild Die" or "raise". */
  readonly role?: string;
}

export const plainDie = (sides: number): Die => ({ sides, aces: false });
export const acingDie = (sides: number): Die => ({ sides, aces: true });

/** The faces that a die showed to reach its total: an acing d8 that made 11 showed 8 and 3. */
export function facesOf({ sides, aces }: Die, total: number): number[] {
  if (!aces || total <= sides) return [total];
  const faces: number[] = [];
  let left = total;
  for (; left > sides; left -= sides) faces.push(sides);
  faces.push(left);
  return faces;
}

export function canTotal({ sides, aces }: Die, total: number): boolean {
  return Number.isInteger(total) && total >= 1 && (aces ? total % sides !== 0 : total <= sides);
}

/** Rolls one die to its end, taking each face from `face`. */
export function rollOut({ sides, aces }: Die, face: (sides: number) => number): number {
  let last = face(sides);
  let total = last;
  while (aces && last === sides) {
    last = face(sides);
    total += last;
  }
  return total;
}
