import type { ReactNode } from "react";
import { chanceOf, mean } from "../../chance/distribution.ts";
import { plural } from "../../chance/story.ts";
import { successesIn } from "../../systems/swade/scenes/table/readings.ts";
import type { Quick } from "../../systems/swade/scenes/table/state.ts";
import { Badge, Button, OddsBar, Panel, Stepper } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { AskForOutlook, useOutlook } from "../trackers/outlook.tsx";
import { Successes, Verdict } from "../trackers/scene-page.tsx";
import { PartPanel, SkillRoll } from "./part.tsx";
import type { Shown } from "./shown.ts";
import { isMine, plays, send, standingOf } from "./shown.ts";

export function Outlook({
  seen,
  quick,
}: {
  readonly seen: Shown;
  readonly quick: Pick<Quick, "parts" | "dangerous">;
}): ReactNode {
  const { parts, dangerous } = quick;
  const left = parts.filter(({ rolled }) => !rolled);
  const odds = useOutlook(
    [
      quick,
      standingOf(
        seen,
        left.map(({ who }) => who),
      ),
    ],
    async (rules) => (await import("./outlooks.ts")).quickOdds({ ...seen, rules }, quick),
  );
  if (!useShowOdds() || !odds || left.length === 0) return null;
  return (
    <div className="stack">
      <OddsBar
        label="Chance of winning through"
        chance={chanceOf(odds, ({ successes }) => successes >= parts.length)}
      />
      <p className="muted small">
        With each hero’s best skill, and no Bennies.
        {dangerous && ` Wounds to expect, in all: ${mean(odds, ({ wounds }) => wounds).toFixed(1)}.`}
      </p>
    </div>
  );
}

export function QuickScene({ seen, quick }: { readonly seen: Shown; readonly quick: Quick }): ReactNode {
  const { parts, over } = quick;
  const successes = successesIn(quick);
  return (
    <>
      <Panel felt>
        {over && <Verdict tone={successes >= parts.length ? "great" : "bad"}>{seen.result}</Verdict>}
        <div className="tracker-board">
          <Successes count={successes} party={parts.length} />
          <Outlook seen={seen} quick={quick} />
        </div>
        {!over && <AskForOutlook />}
      </Panel>
      <div className="grid">
        {parts.map(({ who, modifier, rolled }) => {
          const result = rolled && (
            <Badge
              tone={rolled.successes > 0 ? "good" : "bad"}
            >{`${rolled.skill || "No part"}: ${plural(rolled.successes, "success", "successes")}`}</Badge>
          );
          return (
            <PartPanel key={who} seen={seen} who={who} result={result}>
              {!rolled && plays(seen, who) && (
                <SkillRoll who={who} label="Roll" onRoll={(skill) => send("rollQuick", { who, skill })}>
                  {seen.isGm && (
                    <Stepper
                      label="Modifier"
                      signed
                      min={-20}
                      max={20}
                      value={modifier}
                      onChange={(modifier) => send("setQuickModifier", { who, modifier })}
                    />
                  )}
                </SkillRoll>
              )}
              {!rolled && isMine(seen, who) && (
                <Button variant="quiet" size="small" onClick={() => send("rollQuick", { who })}>
                  Take no part
                </Button>
              )}
            </PartPanel>
          );
        })}
      </div>
    </>
  );
}
