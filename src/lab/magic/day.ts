import type { Rules } from "../../rulebook/rules.ts";
import { isCaster } from "../../systems/swade/powers/known.ts";
import { RANKS, type Rank } from "../../systems/swade/sheet.ts";
import { heroes, starterNamed } from "../../systems/swade/starters/index.ts";
import type { Encounter } from "../fight/encounter.ts";
import { makeEncounter } from "../fight/read-encounter.ts";
import { casterAt } from "./casters.ts";

/** Minutes between fights: enough for 5 Power Points or a level of Fatigue, and for no Wound. */
export const REST = 60;

/**
 * The four starter heroes meet three bands of bandits. Only the two casters grow with Rank, and each band grows by a
 * bandit to match. Without `powers` the casters fight by hand, which shows what magic is worth at all.
 */
export function dayAt(rank: Rank, rules: Rules, powers = true): Encounter {
  const more = RANKS.indexOf(rank);
  const band = (
    counts: Record<string, number>,
  ): { name: string; members: { sheet: (typeof heroes)[number]; count: number }[] } => ({
    name: "Bandits",
    members: Object.entries(counts).map(([name, count]) => ({
      sheet: starterNamed(name),
      count: name === "Bandit" ? count + more : count,
    })),
  });
  const party = heroes.map((sheet) => ({
    sheet: isCaster({ sheet }) ? casterAt(sheet, rank, rules) : sheet,
    habits: { powers },
  }));
  return makeEncounter({
    sides: [{ name: "Party", members: party }, band({ Bandit: 5, "Bandit Archer": 2 })],
    later: [
      { rest: REST, sides: [band({ Bandit: 5, "Bandit Archer": 2 })] },
      { rest: REST, sides: [band({ Bandit: 5, "Bandit Archer": 2, "Bandit Chief": 1 })] },
    ],
  });
}
