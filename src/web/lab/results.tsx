import type { ReactNode } from "react";
import { Chart } from "../chart/index.ts";
import { Button, Notice, OddsBar, Panel, Segmented, Select, Stat, titleOf } from "../kit/index.ts";
import { type Asking, TRIALS } from "./address.ts";
import { Differences } from "./differences.tsx";
import type { Findings } from "./findings.ts";
import type { Refused } from "./refused.ts";

interface ResultsProps<Result> {
  readonly result: Result;
  change(part: Partial<Asking>): void;
}

/** A refusal, whose last lines may point at a place in what was typed. */
export function RefusalNotice({ text, children }: { readonly text: string; readonly children?: ReactNode }): ReactNode {
  const pointing = text.endsWith("^") ? text.split("\n") : undefined;
  return (
    <Notice tone="bad">
      <div className="stack">
        <span className="lab-lines">{pointing?.[0] ?? text}</span>
        {pointing && <pre className="lab-pointer">{pointing.slice(1).join("\n")}</pre>}
        {children}
      </div>
    </Notice>
  );
}

function Refusal({ result, change }: ResultsProps<Refused>): ReactNode {
  if (!result.tooMuchWork)
    return (
      <RefusalNotice text={result.refused}>
        {result.refused.includes("measure") && (
          <Button onClick={() => change({ measure: undefined })}>Use the usual measure</Button>
        )}
      </RefusalNotice>
    );
  return (
    <RefusalNotice text="This question is past the limit on work for exact odds.">
      <Button variant="primary" onClick={() => change({ trials: TRIALS[0] })}>
        Simulate it
      </Button>
    </RefusalNotice>
  );
}

function SweepChoices({ result: { measure, measures = [], charts }, change }: ResultsProps<Findings>): ReactNode {
  if (!measure) return null;
  const listed = measures.some(({ text }) => text === measure.text) ? measures : [measure, ...measures];
  const kinds = [
    { value: "lines", label: "Lines" },
    { value: "bars", label: "Bars" },
    { value: "heat", label: "Heat map" },
  ] as const;
  return (
    <div className="row bottom">
      <Select
        label="Measure"
        options={listed.map(({ text, label }) => ({ value: text, label: titleOf(label) }))}
        value={measure.text}
        onChange={(text) => change({ measure: text })}
      />
      <Segmented label="Draw as" options={kinds} value={charts[0]?.kind} onChange={(chart) => change({ chart })} />
    </div>
  );
}

export function Results({ result, change }: ResultsProps<Findings | Refused>): ReactNode {
  if ("refused" in result) return <Refusal result={result} change={change} />;
  const { headlines, comparison, charts, notes } = result;
  return (
    <>
      {headlines && (
        <Panel felt className="lab-headlines">
          {headlines.map(([label, figure]) => (
            <Stat key={label} label={label}>
              {figure}
            </Stat>
          ))}
        </Panel>
      )}
      {comparison && (
        <Panel title={`What changes with ${comparison.versus}`}>
          <Differences
            label="What changes"
            sides={["Base", "Variant"]}
            rows={comparison.difference}
            estimated={comparison.estimated}
          />
          {comparison.inPlay.length > 0 && (
            <div className="row">
              <span className="muted">Came into play:</span>
              {comparison.inPlay.map(({ rule, share }) => (
                <OddsBar key={rule} label={rule} chance={share} tone="info" />
              ))}
            </div>
          )}
        </Panel>
      )}
      <Panel>
        <SweepChoices result={result} change={change} />
        {notes.length > 0 && <p className="muted">{notes.join(" ")}</p>}
        {charts.map((data) => (
          <Chart key={data.x} data={data} />
        ))}
      </Panel>
    </>
  );
}
