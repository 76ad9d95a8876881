import clsx from "clsx";
import type { ReactNode } from "react";
import { signed } from "../../chance/modifier.ts";
import type { Gauge } from "../../systems/swade/powers/payment.ts";
import { OddsBar, type Tone } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import type { CastingView } from "./queries.ts";

const TONES: Readonly<Record<string, Tone>> = { success: "good", raise: "great" };

/** A track that is safe up to its limit and hatched past it, filled as far as the casting goes. */
function Track({ gauge: { label, limitLabel, value, limit, most } }: { readonly gauge: Gauge }): ReactNode {
  const share = (amount: number): string => `${(100 * amount) / Math.max(1, most, value)}%`;
  return (
    <div className="casting-gauge">
      <span>
        {label} <b>{value}</b>
      </span>
      <span className="muted">
        {limitLabel} {limit}
      </span>
      <span className="casting-track" aria-hidden>
        <span className="casting-safe" style={{ width: share(limit) }} />
        <span className={clsx("casting-fill", value > limit && "casting-over")} style={{ width: share(value) }} />
        <span className="casting-limit" style={{ left: share(limit) }} />
      </span>
    </div>
  );
}

/** What the casting comes to as it is ticked now. */
export function Verdict({ casting, stale }: { readonly casting: CastingView; readonly stale: boolean }): ReactNode {
  const { summary, penalty, risky, fatal, gauges, odds } = casting;
  const showOdds = useShowOdds() && !fatal;
  return (
    <section
      aria-label="This casting"
      aria-busy={stale}
      className={clsx("stack casting-verdict", (risky || fatal) && "casting-risky")}
    >
      <p className="row spread" role="status">
        <b className="casting-summary">{fatal ? "Past all limits" : summary}</b>
        {penalty !== 0 && !fatal && <span>{signed(penalty)} to the roll</span>}
      </p>
      {gauges.length > 0 && (
        <div className="casting-columns">
          {gauges.map((gauge) => (
            <Track key={gauge.label} gauge={gauge} />
          ))}
        </div>
      )}
      {showOdds && (
        <div className="casting-columns">
          {odds.map(
            ({ key, label, chance }) =>
              (chance > 0 || key === "success") && (
                <OddsBar key={key} label={label} chance={chance} tone={TONES[key] ?? "bad"} />
              ),
          )}
        </div>
      )}
    </section>
  );
}
