import type { Cursor } from "./cursor.ts";

const OURS = "Wild Die reads Savage rolls such as s8+1, and numbered dice such as 2d6!+1.";
const WRITE_IT_OUT = "Write the die or the number in its place.";

const FOREIGN: readonly (readonly [pattern: RegExp, problem: string, fix: string])[] = [
  [/\d*df\b/iy, "Fate dice belong to another game", OURS],
  [/1?d66(?!\d)/iy, "d66 is another game's two-digit table die", "Write d6*10+d6."],
  [/\d+w\b/iy, "West End's d6 rolls belong to another game", OURS],
  [/\d*dc\b(?!\s*\d)/iy, "Carcosa dice belong to another game", OURS],
  [/\d+--\d/y, "A range such as 5--15 is another game's roll", "Write it with a die, such as d11+4."],
  [/i(?=[+-]\d|$)/iy, "Ironsworn rolls belong to another game", OURS],
  [/p\d/iy, "Sword World rolls belong to another game", OURS],
  [/@\w+\s*:=/y, "Variables are not supported", WRITE_IT_OUT],
  [/\?\{/y, "Roll20's prompts and variables are not supported", WRITE_IT_OUT],
  [/@(?!str\b)/iy, "A variable or a sheet reference has no value here", WRITE_IT_OUT],
];

/** Refuses what other tools read here and we do not. */
export function refuseForeign(cursor: Cursor): void {
  for (const [pattern, problem, fix] of FOREIGN) if (cursor.sees(pattern)) cursor.fail(problem, cursor.at, fix);
}
