import { proxy, wrap } from "comlink";
import { ArrowLeft } from "lucide-react";
import { type CSSProperties, type ReactNode, useEffect, useState } from "react";
import { Link } from "wouter";
import { castingCharts, dayCharts } from "../../lab/magic/charts.ts";
import type { MagicStudy } from "../../lab/magic/study.ts";
import { RANKS, type Rank } from "../../systems/swade/sheet.ts";
import { Chart, type ChartData } from "../chart/index.ts";
import { useTable } from "../connection/index.ts";
import { Notice, Page, Panel, Segmented, Switch } from "../kit/index.ts";
import type { Run } from "./worker.ts";

/** Each Rank has one for each way of paying, and one for no magic. */
const BARS = 4 * RANKS.length;

interface Progress {
  readonly study?: MagicStudy;
  readonly done?: boolean;
  readonly error?: string;
}

/** Runs the study under these modules, off the main thread. It fills in as it goes. */
function useStudy(modules: Parameters<Run>[0]): Progress {
  const key = JSON.stringify(modules);
  const [progress, setProgress] = useState<Progress>({});
  useEffect(() => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    setProgress({});
    wrap<Run>(worker)(
      JSON.parse(key),
      proxy((study: MagicStudy) => setProgress({ study })),
    ).then(
      () => setProgress((last) => ({ ...last, done: true })),
      (error: Error) => setProgress({ error: error.message }),
    );
    return () => worker.terminate();
  }, [key]);
  return progress;
}

function Charts({ charts }: { readonly charts: readonly ChartData[] }): ReactNode {
  return (
    <div className="grid" style={{ "--column": "30rem" } as CSSProperties}>
      {charts.map((chart) => (
        <Chart key={chart.y} data={chart} />
      ))}
    </div>
  );
}

export default function PayingForMagic(): ReactNode {
  const [rank, setRank] = useState<Rank>("veteran");
  const [ours, setOurs] = useState(false);
  const { on = [], modules = [] } = useTable("rules") ?? {};
  const { study, done, error } = useStudy(ours ? on.map((id) => modules.find((module) => module.id === id) ?? id) : []);
  return (
    <Page
      title="Paying for magic"
      about="Power Points, No Power Points and Drain, for one caster who grows from a d8 to a d12 and takes Power Points or Initiate at each Rank."
      actions={
        <Link href="~/lab" className="button">
          <ArrowLeft size={17} aria-hidden /> The Lab
        </Link>
      }
    >
      <div className="row bottom">
        <Segmented label="Rank" options={RANKS} value={rank} onChange={setRank} />
        {on.length > 0 && <Switch label="With this campaign's house rules" value={ours} onChange={setOurs} />}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <Panel title="One casting after another">
        <p className="muted">Exact, with no Benny and no rest. A line stops where its rules forbid the casting.</p>
        {study ? <Charts charts={castingCharts(study, rank)} /> : !error && <div aria-busy className="loading" />}
      </Panel>
      <Panel title="A whole day">
        <p className="muted" role="status">
          The four starter heroes, two of them casters, meet three bands of bandits an hour apart. The bands grow with
          Rank, so compare the bars within a Rank.{" "}
          {done
            ? `${study?.trials} days for each bar.`
            : !error && `Fighting: ${study?.days.length ?? 0} of ${BARS} bars so far…`}
        </p>
        {study && <Charts charts={dayCharts(study)} />}
      </Panel>
    </Page>
  );
}
