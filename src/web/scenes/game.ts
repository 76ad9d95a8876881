import type { Rules } from "../../rulebook/rules.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { doublesIn } from "../../systems/swade/scenes/table/outlook.ts";
import { useRules } from "../connection/rules.ts";
import { type Shown, useShown } from "./shown.ts";

/** What is shown, with the campaign's rules. */
export interface Seen extends Shown {
  readonly rules: Rules;
}

export function useSeen(): Seen | undefined {
  const [shown, rules] = [useShown(), useRules()];
  return shown && rules && { ...shown, rules };
}

/** A double of a figure whose numbers the viewer may know, to try rolls on. */
export const knownFigure = (seen: Seen, id: string | undefined): Figure | undefined =>
  doublesIn(seen, seen.table, seen.rules)(id);
