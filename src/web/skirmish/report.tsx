import { ScrollText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { writeReport } from "../../systems/skirmish/report.ts";
import type { Report } from "../../systems/skirmish/state.ts";
import { STEP_NAMES } from "../../systems/skirmish/terms.ts";
import { Empty, Panel, Select } from "../kit/index.ts";
import type { WithForce } from "./game.ts";

/** A report's sections, or only the two that were last written to. */
export function ReportText({
  report,
  latestOnly,
}: {
  readonly report: Report;
  readonly latestOnly?: boolean;
}): ReactNode {
  const { summary, sections } = writeReport(report);
  const latest: string[] = [...new Set(report.notes.map(({ step }) => STEP_NAMES[step]).reverse())].slice(0, 2);
  return (
    <>
      {!latestOnly && <p>{summary}</p>}
      <div className="skirmish-report">
        {sections
          .filter(({ title }) => !latestOnly || latest.includes(title))
          .map(({ title, lines }) => (
            <section key={title}>
              <h3 className="eyebrow">{title}</h3>
              <ul className="plain-list">
                {lines.map((line, place) => (
                  <li key={place}>{line}</li>
                ))}
              </ul>
            </section>
          ))}
      </div>
    </>
  );
}

export function Reports({ force: { reports } }: WithForce): ReactNode {
  const [number, setNumber] = useState<number>();
  const report = reports.find((each) => each.number === number) ?? reports.at(-1);
  if (!report)
    return (
      <Empty icon={ScrollText} title="No reports yet">
        Send the force into its first game, and its after-action report is kept here.
      </Empty>
    );
  const options = reports
    .map((each) => ({ value: each.number, label: writeReport({ ...each, notes: [] }).title }))
    .reverse();
  return (
    <Panel
      title={writeReport(report).title}
      actions={<Select label="Game" hideLabel options={options} value={report.number} onChange={setNumber} />}
    >
      <ReportText report={report} />
    </Panel>
  );
}
