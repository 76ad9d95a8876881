import type { Rules } from "../../rulebook/rules.ts";
import type { fifthGame } from "../../systems/fifth/table/game.ts";
import type { FifthView } from "../../systems/fifth/table/view.ts";
import { useGame } from "../connection/index.ts";
import { useRules } from "../connection/rules.ts";

/** The campaign as this viewer sees it, with its rules. */
export interface Seen extends FifthView {
  readonly rules: Rules;
}

export function useSeen(): Seen | undefined {
  const [view, rules] = [useGame<typeof fifthGame>("5e"), useRules()];
  return view && rules && { ...view, rules };
}
