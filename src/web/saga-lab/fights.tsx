import { Download } from "lucide-react";
import { type ReactNode, useState } from "react";
import example from "../../../examples/saga/troll-bridge.yaml?raw";
import { textOf } from "../../rulebook/file-text.ts";
import { sheetOf } from "../../systems/saga/hero.ts";
import type { Encounter } from "../../systems/saga/lab/encounter.ts";
import { findingsOf, waysOf } from "../../systems/saga/lab/findings.ts";
import { npcSheetOf } from "../../systems/saga/npc.ts";
import { isStanding } from "../../systems/saga/scene.ts";
import { Chart } from "../chart/index.ts";
import { useTable } from "../connection/index.ts";
import {
  Button,
  download,
  Explanation,
  FileDrop,
  Fold,
  Notice,
  Panel,
  Segmented,
  Table,
  TextArea,
  toast,
} from "../kit/index.ts";
import { NO_RULES } from "../lab/systems.ts";
import { useWork } from "../lab/use-work.ts";
import { useMeeting } from "../saga/dialogs/narrator.tsx";
import type { Viewing } from "../saga/game.ts";

function Results({
  encounter,
  trials,
}: {
  readonly encounter: Encounter | string;
  readonly trials: number;
}): ReactNode {
  const { result, working } = useWork("sagaFights", encounter, trials, useTable("rules") ?? NO_RULES);
  if (!result) return <Notice>Dealing the cards…</Notice>;
  if ("refused" in result) return <Notice tone="bad">{result.refused}</Notice>;
  const ways = waysOf(result.simulation);
  const columns = ["Result", ...ways.map(({ name }) => name)].map((title, place) => ({
    title,
    number: place > 0,
    cell: (row: string[]) => row[place],
  }));
  return (
    <div className="stack" aria-busy={working}>
      <Chart
        data={{
          ...{ kind: "bars", title: "The heroes win", x: "fighting", y: "chance", unit: "chance" },
          points: ways.map(({ name, outcome: { win, low, high } }) => ({ x: name, y: win, low, high })),
        }}
      />
      <Table label="Results" columns={columns} rows={findingsOf(result.simulation)} />
      <p className="muted small" role="status">
        {working ? "Fighting again…" : `From ${result.simulation.trials} fights each way. Everyone starts unhurt.`}
      </p>
      <Fold title="Read one of the fights">
        <Explanation lines={result.story} />
      </Fold>
    </div>
  );
}

const SOURCES = [
  { value: true, label: "This campaign" },
  { value: false, label: "A file" },
];

export function Fights({ view }: Viewing): ReactNode {
  const [meeting, fields] = useMeeting({ view });
  const [own, setOwn] = useState(view.heroes.some(isStanding) && view.npcs.some(isStanding));
  const [text, setText] = useState(example);
  const [trials, setTrials] = useState(1000);
  const encounter: Encounter = {
    ...meeting,
    heroes: view.heroes.filter(({ id }) => meeting.heroes.includes(id)).map(sheetOf),
    foes: view.npcs.filter(({ id }) => meeting.foes.includes(id)).map(npcSheetOf),
  };
  const open = (file: File): unknown =>
    file
      .arrayBuffer()
      .then((bytes) => setText(textOf(bytes, file.name)))
      .catch((error: Error) => toast(error.message, "bad"));
  return (
    <div className="split">
      <Panel>
        <Segmented label="Heroes and foes from" options={SOURCES} value={own} onChange={setOwn} />
        {own ? (
          <>
            {fields}
            <Button
              icon={Download}
              onClick={() => download("encounter.json", JSON.stringify(encounter, null, 2), "application/json")}
            >
              Save as a file
            </Button>
          </>
        ) : (
          <>
            <TextArea label="The encounter, in YAML or JSON" mono rows={18} value={text} onChange={setText} />
            <FileDrop
              label="Open an encounter file"
              accept=".yaml,.yml,.json"
              onFiles={([file]) => file && open(file)}
            />
          </>
        )}
        <Segmented label="Fights" options={[200, 1000, 5000]} value={trials} onChange={setTrials} />
      </Panel>
      <Panel>
        {own && encounter.heroes.length * encounter.foes.length === 0 ? (
          <Notice>Choose at least one hero and one foe. They are made on the Adventure screen.</Notice>
        ) : (
          <Results encounter={own ? encounter : text} trials={trials} />
        )}
      </Panel>
    </div>
  );
}
