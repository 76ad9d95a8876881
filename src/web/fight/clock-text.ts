import { DAY, HOUR, MINUTE } from "../../systems/swade/spans.ts";

/** The campaign's clock, such as "Day 2, 7:05". */
export function clockText(seconds: number): string {
  const minutes = String(Math.floor((seconds % HOUR) / MINUTE)).padStart(2, "0");
  return `Day ${Math.floor(seconds / DAY) + 1}, ${Math.floor((seconds % DAY) / HOUR)}:${minutes}`;
}
