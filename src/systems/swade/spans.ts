import { plural } from "../../chance/story.ts";

/** Spans of game time, in seconds. */
export const ROUND = 6;
export const MINUTE = 60;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** Such as "2 days 3 hours". */
export function spanText(seconds: number): string {
  const parts = [
    [Math.floor(seconds / DAY), "day"],
    [Math.floor((seconds % DAY) / HOUR), "hour"],
    [Math.floor((seconds % HOUR) / MINUTE), "minute"],
  ] as const;
  const text = parts.flatMap(([count, unit]) => (count > 0 ? plural(count, unit) : [])).join(" ");
  return text || plural(Math.ceil(seconds / ROUND), "round");
}
