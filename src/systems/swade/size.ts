import type { Figure } from "./figure.ts";
import { SIZE } from "./vocabulary/stats.ts";

/** Nothing is shrunk below this. */
const LEAST_SIZE = -2;

export function sizeOf(self: Figure): number {
  const { size } = self.sheet;
  return Math.max(Math.min(size, LEAST_SIZE), size + self.sum(SIZE));
}

/** The modifier of a Size's Scale, from −6 for Tiny to +6 for Gargantuan. */
export function scaleOf(size: number): number {
  if (size < -1) return Math.max(-6, 2 * (size + 1));
  return size < 4 ? 0 : Math.min(6, 2 * Math.floor(size / 4));
}

/** The further Wounds, and inches of Reach, that come with bulk. */
export const bulkOf = (size: number): number => Math.max(0, scaleOf(size) / 2);

/** How much larger in Scale one figure is than another. */
export const scaleGap = (one: Figure, other: Figure): number => scaleOf(sizeOf(one)) - scaleOf(sizeOf(other));
