import { type ReactNode, useState } from "react";
import { titled } from "../../systems/saga/cards.ts";
import { type Conditions, chanceTable, compareLadders } from "../../systems/saga/lab/tables.ts";
import { RUNGS, type Rung } from "../../systems/saga/setting.ts";
import { Chart, type ChartData } from "../chart/index.ts";
import { Panel, Segmented, Select, Stepper, Switch } from "../kit/index.ts";
import type { Viewing } from "../saga/game.ts";

const TRUMPS = [
  { value: -1, label: "Anathema" },
  { value: 0, label: "Usual" },
  { value: 1, label: "Double" },
  { value: 2, label: "Two doubles" },
];

function useConditions(): [Omit<Conditions, "difficulty">, ReactNode] {
  const [opposed, setOpposed] = useState<number>();
  const [trumps, setTrumps] = useState(0);
  return [
    { opposed, doubleTrumps: Math.max(0, trumps), anathema: trumps < 0 },
    <>
      <Segmented label="Trumps" options={TRUMPS} value={trumps} onChange={setTrumps} />
      <Switch label="Opposed" value={opposed !== undefined} onChange={(on) => setOpposed(on ? 7 : undefined)} />
      {opposed !== undefined && (
        <Stepper label="By a score of" min={0} max={200} value={opposed} onChange={setOpposed} />
      )}
    </>,
  ];
}

export function Chances({ view }: Viewing): ReactNode {
  const [difficulty, setDifficulty] = useState<Rung>("hard");
  const [conditions, fields] = useConditions();
  const { target, rows } = chanceTable({ ...conditions, difficulty }, view.setting);
  const chart = (kind: "trump" | "plain", title: string): ChartData => ({
    ...{ kind: "heat", title: `Reaching ${target} with ${title}`, unit: "chance" },
    ...{ x: "card", y: "success", series: "ability" },
    points: rows.flatMap((row) =>
      row[kind].map((y, place) => ({ x: String(place + 1), series: String(row.ability), y })),
    ),
  });
  return (
    <div className="split">
      <Panel>
        <Select label="Difficulty" options={RUNGS} value={difficulty} onChange={setDifficulty} />
        {fields}
      </Panel>
      <Panel>
        {!conditions.anathema && <Chart data={chart("trump", "a trump")} />}
        <Chart data={chart("plain", conditions.anathema ? "any card" : "any other card")} />
      </Panel>
    </div>
  );
}

export function Ladders({ view }: Viewing): ReactNode {
  const [ability, setAbility] = useState(6);
  const [hand, setHand] = useState(4);
  const [conditions, fields] = useConditions();
  const rows = compareLadders({ ...conditions, ability, hand }, view.setting);
  const chart = (figure: "chance" | "target", title: string): ChartData => ({
    ...{ kind: "bars", title, x: "rung", y: figure, series: "ladder", unit: figure === "chance" ? "chance" : "number" },
    points: rows.flatMap((row) =>
      (["house", "original"] as const).map((ladder) => ({
        x: titled(row.rung),
        series: titled(ladder),
        y: row[ladder][figure],
      })),
    ),
  });
  return (
    <div className="split">
      <Panel>
        <div className="row bottom">
          <Stepper label="Ability" min={0} max={200} value={ability} onChange={setAbility} />
          <Stepper label="Cards in hand" min={1} max={12} value={hand} onChange={setHand} />
        </div>
        {fields}
      </Panel>
      <Panel>
        <Chart data={chart("chance", `Success with the best card of a random hand of ${hand}`)} />
        <Chart data={chart("target", "The number to reach")} />
      </Panel>
    </div>
  );
}
