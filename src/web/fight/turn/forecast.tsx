import clsx from "clsx";
import type { ReactNode } from "react";
import { OddsBar, type Tone } from "../../kit/index.ts";
import { useShowOdds } from "../../play/show-odds.tsx";
import type { Preview, SwadeView } from "../game.ts";
import { figuresIn } from "../lineup.ts";
import type { Plan } from "./plan.ts";

const TONES: Readonly<Record<string, Tone>> = { raise: "great", shaken: "info", wound: "bad", out: "bad" };

interface ForecastProps {
  readonly view: SwadeView;
  readonly plan: Plan;
  readonly preview: Preview | undefined;
  /** It is of the plan as it was a moment ago. */
  readonly stale: boolean;
}

/** What the odds are of, where that is not plain. */
function caveatOf({ view, plan: { actors }, preview }: ForecastProps): string {
  const targets = figuresIn(view, preview?.targets ?? []);
  const onPaper = [...actors, ...targets].some(({ sheet }) => view.sheets[sheet ?? ""]?.paper);
  return [
    preview?.guesses && "Your chance to hit; the foe’s numbers are hidden.",
    actors.length > 1 && `For one of them${targets[0] ? ` against ${targets[0].name}` : ""}.`,
    onPaper && "Numbers that are only on paper count as average.",
    preview?.sampled && "Estimated from a sample.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** The odds of the chosen action, or why it cannot be done. */
export function Forecast(props: ForecastProps): ReactNode {
  const { plan, preview, stale } = props;
  const odds = Object.entries((useShowOdds() && (preview?.odds ?? preview?.guesses)) || {});
  const note = preview?.whyNot ?? (odds.length > 0 && caveatOf(props));
  return (
    <div className={clsx("go-odds", stale && "go-stale")}>
      {odds.map(([result, chance]) => (
        <OddsBar
          key={result}
          label={plan.move?.action.results[result] ?? result}
          chance={chance}
          tone={TONES[result]}
        />
      ))}
      {note && <p className={odds.length > 0 ? "muted go-caveat" : "muted"}>{note}</p>}
    </div>
  );
}
