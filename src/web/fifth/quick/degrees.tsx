import "./quick.css";
import type { ReactNode } from "react";
import { chanceOf } from "../../../chance/distribution.ts";
import { solve } from "../../../chance/explore.ts";
import { sum, times } from "../../../chance/lists.ts";
import {
  BEST_MARGIN,
  degreeOf,
  degreeWords,
  type QuickCheck,
  runQuick,
  WORST_MARGIN,
} from "../../../systems/fifth/quick/degrees.ts";
import { bestSkill, rollerOf } from "../../../systems/fifth/table/characters.ts";
import type { QuickPartView } from "../../../systems/fifth/table/view.ts";
import { percent } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";
import { characterOf, type Seen } from "../game.ts";

type Part = Pick<QuickPartView, "who" | "dc" | "skill" | "ability" | "successes">;

/** The checks that are still to be rolled, if the viewer knows all of their numbers. */
export function checksLeft(seen: Seen, parts: readonly Part[]): QuickCheck[] | undefined {
  const left = parts.filter(({ successes }) => successes === undefined);
  const checks = left.flatMap(({ who, dc, skill, ability }) => {
    const character = characterOf(seen, who);
    if (!character || dc === undefined) return [];
    return {
      dc,
      roller: rollerOf(character, { skill: skill ?? bestSkill(character, [], seen.rules), ability }, seen.rules),
    };
  });
  return checks.length === left.length ? checks : undefined;
}

/** The six degrees, with the chance of each or the one that was reached. */
export function Degrees({
  seen,
  parts,
  reached,
}: {
  seen: Seen;
  parts: readonly Part[];
  reached?: number | undefined;
}): ReactNode {
  const { rules } = seen;
  const checks = useShowOdds() && reached === undefined && checksLeft(seen, parts);
  const had = sum(parts.map(({ successes = 0 }) => successes));
  const odds = checks && solve((use) => runQuick(use, rules, checks, parts.length, had));
  return (
    <ol className="plain-list quick-degrees" aria-label="Degrees of success">
      {times(BEST_MARGIN - WORST_MARGIN + 1, (row) => {
        const margin = BEST_MARGIN - row;
        const successes = parts.length + margin;
        const open = margin === BEST_MARGIN ? "+" : margin === WORST_MARGIN && successes > 0 && "−";
        return (
          successes >= 0 && (
            <li key={margin} aria-current={margin === reached || undefined}>
              <b>{open === "−" ? `≤${successes}` : `${successes}${open || ""}`}</b>
              <span>{degreeWords(degreeOf(successes, parts.length, rules))}</span>
              {odds && <span>{percent(chanceOf(odds, (degree) => degree.margin === margin))}</span>}
            </li>
          )
        );
      })}
    </ol>
  );
}
