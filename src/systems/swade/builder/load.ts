import { sum } from "../../../chance/lists.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { stepsShort } from "../burden.ts";
import { findItem } from "../gear/gear.ts";
import type { Sheet } from "../sheet.ts";
import { standIn } from "../stand-in.ts";
import { MIN_STRENGTH_STEPS } from "../vocabulary/stats.ts";
import { levelIn } from "./traits.ts";

const POUNDS_A_STEP = 20;

const piecesOf = ({ weapons, armors, shield }: Sheet): { name: string; minStrength?: string; natural?: boolean }[] =>
  [...weapons, ...armors, ...(shield ? [shield] : [])].filter((piece) => !("natural" in piece && piece.natural));

/** The cost or weight of all that she has. Gear that the rules do not list counts for nothing. */
export const totalOf = (sheet: Sheet, what: "cost" | "weight", rules: Rules): number =>
  sum([...piecesOf(sheet).map(({ name }) => name), ...sheet.gear].map((name) => findItem(name, rules)?.[what] ?? 0));

export const loadLimit = (sheet: Sheet, rules: Rules): number =>
  POUNDS_A_STEP * Math.max(1, 1 + levelIn(sheet, "Strength") + standIn(sheet, rules).sum(MIN_STRENGTH_STEPS));

/** What is legal about her gear, but will cost her. */
export function gearCautions(sheet: Sheet, rules: Rules): string[] {
  const self = standIn(sheet, rules);
  const [load, limit] = [totalOf(sheet, "weight", rules), loadLimit(sheet, rules)];
  return [
    ...piecesOf(sheet).flatMap(({ name, minStrength }) => (stepsShort(self, minStrength) > 0 ? `${name} is below its Minimum Strength of ${minStrength}, and is used at a penalty.` : [])),
    ...(load > limit ? [`${load} lb is over the load limit of ${limit} lb: −2 to Pace, Agility and Agility skills.`] : []),
  ];
}
