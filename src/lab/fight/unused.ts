import type { Rules } from "../../rulebook/rules.ts";
import { notAutomated } from "../../systems/swade/features/matching.ts";
import type { Counts } from "./counts.ts";
import { type Encounter, fightsOf, memberName } from "./encounter.ts";

/** What is on a sheet and played no part in a simulation. */
export interface Unused {
  readonly figure: string;
  readonly things: readonly string[];
}

export function unusedIn(encounter: Encounter, rules: Rules, _counts: Counts): Unused[] {
  const members = fightsOf(encounter).flatMap(({ sides }) => sides.flatMap((side) => side.members));
  return members
    .map((member) => ({ figure: memberName(member), things: notAutomated(member.sheet, rules).map(({ name }) => name) }))
    .filter(({ things }) => things.length > 0);
}
