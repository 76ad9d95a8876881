import type { FifthView } from "../../../systems/fifth/table/view.ts";
import { useOutlook } from "../../trackers/outlook.tsx";
import type { Part } from "../outlooks.ts";
import "./quick.css";
import type { ReactNode } from "react";
import { chanceOf } from "../../../chance/distribution.ts";
import { degreeWords } from "../../../systems/fifth/quick/words.ts";
import { percent } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";

/** The six degrees, with the chance of each or the one that was reached. */
export function Degrees({
  seen,
  parts,
  reached,
}: {
  seen: FifthView;
  parts: readonly Part[];
  reached?: number | undefined;
}): ReactNode {
  const shown = useShowOdds() && reached === undefined;
  const odds = useOutlook(
    [parts, seen.characters],
    shown && (async (rules) => (await import("../outlooks.ts")).quickOdds({ ...seen, rules }, parts)),
  );
  return (
    <ol className="plain-list quick-degrees" aria-label="Degrees of success">
      {seen.degrees.map((degree, row) => {
        const { margin } = degree;
        const successes = parts.length + margin;
        const open = row === 0 ? "+" : row === seen.degrees.length - 1 && successes > 0 && "−";
        return (
          successes >= 0 && (
            <li key={margin} aria-current={margin === reached || undefined}>
              <b>{open === "−" ? `≤${successes}` : `${successes}${open || ""}`}</b>
              <span>{degreeWords(degree)}</span>
              {odds && <span>{percent(chanceOf(odds, (each) => each.margin === margin))}</span>}
            </li>
          )
        );
      })}
    </ol>
  );
}
