import type { Rules } from "../../../rulebook/rules.ts";
import { loadLimit, overloadOf, stepsShort } from "../burden.ts";
import { piecesOf, totalOf } from "../gear/gear.ts";
import type { Sheet } from "../sheet.ts";
import { standIn } from "../stand-in.ts";

/** What is legal about her gear, but will cost her. */
export function gearCautions(sheet: Sheet, rules: Rules): string[] {
  const self = standIn(sheet, rules);
  const [load, limit] = [totalOf(sheet, "weight", rules), loadLimit(self)];
  return [
    ...piecesOf(sheet).flatMap(({ name, minStrength }) =>
      stepsShort(self, minStrength) > 0
        ? `${name} is below its Minimum Strength of ${minStrength}, and is used at a penalty.`
        : [],
    ),
    ...(overloadOf(self)
      ? [`${load} lb is over the load limit of ${limit} lb: −2 to Pace, Agility and Agility skills.`]
      : []),
  ];
}
