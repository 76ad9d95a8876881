import { type ReactNode, useMemo, useState } from "react";
import { percent } from "../../chance/figures.ts";
import { type Encounter, isPlain } from "../../lab/fight/encounter.ts";
import type { Report } from "../../lab/fight/report.ts";
import { between, dayTable, figureTable, rulesTable, usualRounds } from "../../lab/fight/report-text.ts";
import { portable } from "../../lab/fight/runner.ts";
import { simulate } from "../../lab/fight/simulate.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { Chart } from "../chart/index.ts";
import { Button, Fold, Notice, Stat } from "../kit/index.ts";
import { offload } from "./pool.ts";
import { TextTable } from "./text-table.tsx";
import { EARLY_TRIALS, type Job, Running, useRun } from "./use-run.tsx";

export interface Asked {
  readonly encounter: Encounter;
  readonly rules: Rules;
}

function Verdict({ sides, draws, trials, fights }: Report): ReactNode {
  const [party] = sides;
  return (
    <div className="encounter-verdict">
      <p>
        <b data-testid="party-wins">{percent(party?.win ?? 0, 0)}</b> {party?.name} win{fights ? " every fight" : ""}
      </p>
      <div className="encounter-shares" aria-hidden>
        {sides.map(({ win }, place) => (
          <span key={place} style={{ flexGrow: win, background: `var(--series-${(place % 6) + 1})` }} />
        ))}
        <span style={{ flexGrow: draws }} />
      </div>
      <p className="muted small">
        {sides.map((side) => `${side.name} ${between(side)}`).join(" · ")}
        {draws > 0 && ` · draws ${percent(draws)}`} · 95% intervals from {trials.toLocaleString("en")}{" "}
        {fights ? "days" : "fights"}
      </p>
    </div>
  );
}

function Findings({ report }: { readonly report: Report }): ReactNode {
  const { heroDrops, heroDies, rounds, unused } = report;
  const points = rounds.chances.slice(0, 30).map((y, place) => ({ x: String(place + 1), y }));
  return (
    <>
      <Verdict {...report} />
      <div className="row encounter-stats">
        <Stat label="Any hero drops">{percent(heroDrops.chance, 0)}</Stat>
        {heroDies && <Stat label="Any hero dies">{percent(heroDies.chance, 0)}</Stat>}
        <Stat label="Rounds">{rounds.mean.toFixed(1)}</Stat>
        <Stat label="Mostly">{usualRounds(rounds)}</Stat>
      </div>
      {report.fights && <TextTable label="The day" cells={dayTable(report.fights)} />}
      <TextTable label="Each figure, on average" cells={figureTable(report)} />
      <div className="stack no-print">
        <Fold title="How long it lasts">
          <Chart
            data={{
              kind: "bars",
              title: "The round in which a fight ends",
              x: "round",
              y: "chance",
              unit: "chance",
              points,
            }}
          />
        </Fold>
        {report.rules.length > 0 && (
          <Fold title="Edges and rules that came into play">
            <TextTable label="Edges and rules that came into play" cells={rulesTable(report.rules)} />
          </Fold>
        )}
        {unused.length > 0 && (
          <Fold title="On a sheet, and not used">
            <ul className="plain-list small">
              {unused.map(({ figure, things }) => (
                <li key={`${figure} ${things}`}>
                  <b>{figure}:</b> {things.join(", ")}
                </li>
              ))}
            </ul>
          </Fold>
        )}
      </div>
    </>
  );
}

function Exact({ encounter, rules }: Asked): ReactNode {
  const run = useRun(
    useMemo(() => () => offload((work) => work.solve(encounter, portable(rules))), [encounter, rules]),
  );
  return (
    <Running run={run}>
      {({ sides }) => <Notice>Exactly: {sides.map(({ name, win }) => `${name} ${percent(win, 4)}`).join(", ")}</Notice>}
    </Running>
  );
}

export function Odds({ encounter, rules }: Asked): ReactNode {
  const [more, setMore] = useState<{ readonly of: Encounter; readonly trials?: number; readonly exact?: boolean }>();
  const { trials, exact } = more?.of === encounter ? more : { trials: undefined, exact: false };
  const run = useRun(
    useMemo(
      (): Job<Report> => async (options, show) => {
        if (!trials)
          show(await simulate(encounter, { ...options, rules, trials: EARLY_TRIALS, onProgress: undefined }));
        return simulate(encounter, {
          ...options,
          rules,
          trials,
          onProgress(now) {
            options.onProgress?.(now);
            show(now.early());
          },
        });
      },
      [encounter, rules, trials],
    ),
  );
  const duel =
    isPlain(encounter) &&
    encounter.later.length === 0 &&
    encounter.sides.flatMap(({ members }) => members).reduce((total, { count }) => total + count, 0) === 2;
  return (
    <Running run={run}>
      {(report) => (
        <>
          <Findings report={report} />
          <div className="row no-print">
            <Button
              size="small"
              disabled={run.progress !== undefined}
              onClick={() => setMore({ of: encounter, exact, trials: 10 * report.trials })}
            >
              Play ten times as many
            </Button>
            {duel && !exact && (
              <Button size="small" onClick={() => setMore({ of: encounter, trials, exact: true })}>
                Solve it exactly
              </Button>
            )}
          </div>
          {exact && <Exact encounter={encounter} rules={rules} />}
        </>
      )}
    </Running>
  );
}
