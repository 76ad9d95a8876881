import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { RandomGenerator } from "pure-rand/types/RandomGenerator";
import type { Source } from "./chance.ts";
import { rollOut } from "./dice.ts";
import { at, times } from "./lists.ts";

export type Generator = RandomGenerator;

function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** A repeatable generator; each `stream` of a seed is independent. The seed is hashed, as xoroshiro mixes small ones badly. */
export function seeded(seed: number, stream = 0): Generator {
  const parts = [seed | 0, Math.floor(seed / 2 ** 32) | 0, stream];
  return xoroshiro128plusFromState(
    times(4, (word) => parts.reduce((hash, part) => scramble(hash ^ part) + 0x9e3779b9, scramble(word + 1)) | 0),
  );
}

/** A generator whose whole state comes from the system's secure source. */
export function unseeded(): Generator {
  return xoroshiro128plusFromState([...crypto.getRandomValues(new Int32Array(4))]);
}

export const generatorFor = (seed: number | undefined): Generator => (seed === undefined ? unseeded() : seeded(seed));

export const freshSeed = (): number => at(crypto.getRandomValues(new Uint32Array(1)), 0);

let live: Generator | undefined;

/** Seeding from the secure source takes longer than a roll, so plays with no seed share one generator. */
export function shared(): Generator {
  live ??= unseeded();
  return live;
}

export const facesFrom =
  (generator: Generator) =>
  (sides: number): number =>
    uniformInt(generator, 1, sides);

export function randomSource(generator: Generator): Source {
  const face = facesFrom(generator);
  return {
    roll: ({ dice }) => ({ totals: dice.map((die) => rollOut(die, face)) }),
    draw: ({ from }) => at(from, face(from.length) - 1),
  };
}
