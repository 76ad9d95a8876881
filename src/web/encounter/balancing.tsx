import { type ReactNode, useMemo, useState } from "react";
import {
  type Balance,
  type BalancePoint,
  balance,
  balanceChart,
  foeNames,
  withCount,
} from "../../lab/fight/balance.ts";
import type { Encounter } from "../../lab/fight/encounter.ts";
import { balanceText } from "../../lab/fight/report-text.ts";
import { Chart } from "../chart/index.ts";
import { Button, Notice, Segmented, Select, Stepper } from "../kit/index.ts";
import type { Asked } from "./odds.tsx";
import { type Job, Running, useRun } from "./use-run.tsx";

const GOALS = [
  { value: "win", label: "The party wins at least" },
  { value: "drop", label: "A hero drops at most" },
] as const;

export function Balancing({ encounter, rules, onChange }: Asked & { onChange(encounter: Encounter): void }): ReactNode {
  const names = foeNames(encounter);
  const [chosen, setChosen] = useState<string>();
  const [goal, setGoal] = useState<"win" | "drop">("win");
  const [percents, setPercents] = useState({ win: 75, drop: 25 });
  const crowd = encounter.sides
    .slice(1)
    .flatMap(({ members }) => members)
    .find(({ sheet }) => !sheet.wildCard);
  const vary = names.find((name) => name === chosen) ?? crowd?.name ?? crowd?.sheet.name ?? names[0] ?? "";
  const chance = percents[goal] / 100;
  const run = useRun(
    useMemo(
      (): Job<Pick<Balance, "vary" | "curve"> | Balance> => (options, show) => {
        const curve: BalancePoint[] = [];
        const onPoint = (point: BalancePoint): void => {
          curve.push(point);
          show({ vary, curve: curve.toSorted((one, other) => one.count - other.count) });
        };
        return balance(encounter, { vary, [goal]: chance }, { ...options, rules, onPoint });
      },
      [encounter, rules, vary, goal, chance],
    ),
  );
  return (
    <div className="stack">
      <div className="row bottom no-print">
        <Select
          label="How many"
          options={names.map((name) => ({ value: name, label: name }))}
          value={vary}
          onChange={setChosen}
        />
        <Segmented label="So that" options={GOALS} value={goal} onChange={setGoal} />
        <Stepper
          label="Percent"
          min={0}
          max={100}
          step={5}
          value={percents[goal]}
          onChange={(value) => setPercents({ ...percents, [goal]: value })}
        />
      </div>
      <Running run={run}>
        {(result) => (
          <>
            {"count" in result && run.progress === undefined && (
              <div className="row">
                <div className="grow">
                  <Notice tone={result.count > 0 ? "good" : "bad"}>{balanceText(result)}</Notice>
                </div>
                {result.count > 0 && (
                  <Button onClick={() => onChange(withCount(encounter, vary, result.count))}>
                    Make it {result.count}
                  </Button>
                )}
              </div>
            )}
            <Chart data={balanceChart(result)} />
          </>
        )}
      </Running>
    </div>
  );
}
