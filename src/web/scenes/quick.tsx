import type { ReactNode } from "react";
import { chanceOf, mean } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import { plural } from "../../chance/story.ts";
import { given } from "../../systems/swade/scenes/cast.ts";
import { runQuick } from "../../systems/swade/scenes/quick.ts";
import { bestSkill } from "../../systems/swade/scenes/table/outlook.ts";
import { resultWords, successesIn } from "../../systems/swade/scenes/table/readings.ts";
import type { Quick } from "../../systems/swade/scenes/table/state.ts";
import { Badge, Button, MultiChoice, OddsBar, Panel, Stepper, Switch, TextField } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { bind, typed, useDraft } from "../trackers/draft.ts";
import { Setup, Successes, Verdict } from "../trackers/scene-page.tsx";
import { useLater } from "../trackers/use-later.ts";
import { heroesOf, isMine, knownFigure, ownFigure, partyOptions, type Seen, send, standingOf } from "./game.ts";
import { PartPanel, SkillRoll } from "./part.tsx";

function Outlook({
  seen,
  quick,
}: {
  readonly seen: Seen;
  readonly quick: Pick<Quick, "parts" | "dangerous">;
}): ReactNode {
  const { parts, dangerous } = quick;
  const left = parts.filter(({ rolled }) => !rolled);
  const odds = useLater(
    [
      quick,
      standingOf(
        seen,
        left.map(({ who }) => who),
      ),
    ],
    () => {
      const rolls = left.flatMap(({ who, modifier }) => {
        const self = knownFigure(seen, who);
        return self
          ? { self: self.copy({ bennies: 0 }), check: { trait: bestSkill(self, []), modifiers: given(modifier) } }
          : [];
      });
      return rolls.length === left.length
        ? solve((use) => runQuick(use, rolls, dangerous, parts.length, successesIn(quick)))
        : undefined;
    },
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

export function QuickSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [draft, change] = useDraft({
    name: "",
    party: heroesOf(seen).map(({ id }) => id),
    modifier: 0,
    dangerous: false,
  });
  const quick = { dangerous: draft.dangerous, parts: draft.party.map((who) => ({ who, modifier: draft.modifier })) };
  return (
    <Setup
      start="Start the encounter"
      outlook={<Outlook seen={seen} quick={quick} />}
      onStart={() => send("startQuick", { ...draft, name: typed(draft.name) })}
    >
      <TextField label="Name" placeholder="Quick Encounter" maxLength={80} {...bind(draft, change, "name")} />
      <MultiChoice label="Who takes part" options={partyOptions(seen)} {...bind(draft, change, "party")} />
      <Stepper label="Modifier" signed min={-20} max={20} {...bind(draft, change, "modifier")} />
      <Switch
        label="Dangerous"
        hint="A failure Wounds, and a bare success bruises"
        {...bind(draft, change, "dangerous")}
      />
    </Setup>
  );
}

export function QuickScene({ seen, quick }: { readonly seen: Seen; readonly quick: Quick }): ReactNode {
  const { parts, over } = quick;
  const successes = successesIn(quick);
  return (
    <>
      <Panel felt>
        {over && <Verdict tone={successes >= parts.length ? "great" : "bad"}>{resultWords(quick, seen.rules)}</Verdict>}
        <div className="tracker-board">
          <Successes count={successes} party={parts.length} />
          <Outlook seen={seen} quick={quick} />
        </div>
      </Panel>
      <div className="grid">
        {parts.map(({ who, modifier, rolled }) => {
          const self = !rolled && ownFigure(seen, who);
          const result = rolled && (
            <Badge
              tone={rolled.successes > 0 ? "good" : "bad"}
            >{`${rolled.skill || "No part"}: ${plural(rolled.successes, "success", "successes")}`}</Badge>
          );
          return (
            <PartPanel key={who} seen={seen} who={who} result={result}>
              {self && (
                <SkillRoll
                  seen={seen}
                  self={self}
                  modifier={modifier}
                  label="Roll"
                  onRoll={(skill) => send("rollQuick", { who, skill })}
                >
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
