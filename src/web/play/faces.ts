import type { Die } from "../../chance/dice.ts";

export interface FacesSoFar {
  /** The faces that each die has taken. */
  readonly byDie: readonly (readonly number[])[];
  /** The die that needs a face next; none, once the roll is complete. */
  readonly next?: Die;
}

/** Deals typed faces out to dice in order, an Ace taking the next face too. */
export function shareOut(dice: readonly Die[], faces: readonly number[]): FacesSoFar {
  const byDie = dice.map((): number[] => []);
  let place = 0;
  for (const face of faces) {
    byDie[place]?.push(face);
    if (!(dice[place]?.aces && face === dice[place]?.sides)) place++;
  }
  return { byDie, next: dice[place] };
}

/** "8 3, 5" and "8+3 5" alike. Nothing, when it holds anything but numbers. */
export function facesIn(text: string): number[] | undefined {
  return /^[\d\s,;+]*$/.test(text) ? (text.match(/\d+/g) ?? []).map(Number) : undefined;
}
