import { proxy, wrap } from "comlink";
import { type ReactNode, useEffect, useState } from "react";
import { type ForecastOptions, type Forecast as Foreseen, forecastSchema } from "../../systems/skirmish/forecast.ts";
import { forecastChart, forecastVerdict } from "../../systems/skirmish/outlook.ts";
import { Chart } from "../chart/index.ts";
import { useTable } from "../connection/index.ts";
import { Notice, Panel, percent, SchemaForm, Stat } from "../kit/index.ts";
import type { WithForce } from "./game.ts";
import type { Run } from "./worker.ts";

const RARE = [
  "hours",
  "care",
  "moving",
  "sleepless",
  "harsh",
  "barren",
  "stranded",
  "modifier",
  "abandoned",
  "battles",
  "trials",
];
const TYPING_MS = 150;

interface Progress {
  readonly result?: Foreseen;
  readonly done?: boolean;
  readonly error?: string;
}

/** The last answer stays on show until the next one's first look arrives. */
function useForecast({ force }: WithForce, options: ForecastOptions): Progress {
  const rules = useTable("rules");
  const [progress, setProgress] = useState<Progress>({});
  useEffect(() => {
    if (!rules) return;
    let worker: Worker | undefined;
    setProgress(({ result }) => ({ result }));
    const timer = setTimeout(() => {
      worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
      const look = proxy((result: Foreseen) => setProgress((last) => (last.done ? last : { result })));
      wrap<Run>(worker)(force, options, rules, look).then(
        (result) => setProgress({ result, done: true }),
        ({ message }: Error) => setProgress({ error: message, done: true }),
      );
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [force, options, rules]);
  return progress;
}

export default function Forecast({ force }: WithForce): ReactNode {
  const [options, setOptions] = useState<ForecastOptions>(force.conditions);
  const { result, done, error } = useForecast({ force }, options);
  const end = result?.battles.at(-1);
  return (
    <div className="split">
      <Panel title="If the war goes on like this">
        <SchemaForm schema={forecastSchema} value={options} onChange={setOptions} omit={["seed"]} rare={RARE} />
      </Panel>
      <Panel>
        {error && <Notice tone="bad">{error}</Notice>}
        {result && end && (
          <>
            <Notice tone={result.verdict === "holds" ? "good" : "great"}>{forecastVerdict(result)}</Notice>
            <Chart data={forecastChart(result)} />
            <div className="row skirmish-figures">
              <Stat label="Killed, captured or lost">{end.gone.toFixed(1)}</Stat>
              <Stat label="Out of ammunition at the end">{percent(end.outOfAmmo)}</Stat>
            </div>
          </>
        )}
        {!error && (
          <p className="muted small" aria-busy={!done}>
            {done ? `The upright lines span 80% of ${result?.trials} campaigns.` : "Playing the campaigns…"}
          </p>
        )}
      </Panel>
    </div>
  );
}
