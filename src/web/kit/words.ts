import { percent as precisely, spaced } from "../../chance/figures.ts";

const ACRONYMS = /\b(ap|dc|pp|tn|gm|npc)\b/g;

/** A key or an id as a label: "gangUp" and "gang-up" are "Gang up". Dice, numbers and names stay as they are. */
export function titleOf(key: string): string {
  if (!/^[a-z](?!\d)/.test(key)) return key;
  const words = (key.includes(" ") ? key : spaced(key))
    .replaceAll("-", " ")
    .replace(ACRONYMS, (word) => word.toUpperCase());
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** A chance as it is said at the table, in whole points. */
export const percent = (chance: number, digits = 0): string => precisely(chance, digits);
