import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { membersOf, titled } from "../../systems/skirmish/muster.ts";
import type { swadeGame } from "../../systems/swade/table/game.ts";
import { useGame } from "../connection/index.ts";
import { Button, Panel, Segmented, Stepper } from "../kit/index.ts";
import { send, type WithForce } from "./game.ts";

function OnTable({ force }: WithForce): ReactNode {
  const [, go] = useLocation();
  const figures = useGame<typeof swadeGame>("swade")?.figures ?? [];
  const fallen = new Set(figures.flatMap(({ id, state }) => (state.incapacitated && !state.dead ? id : [])));
  return (
    <>
      <p className="muted">
        The force is on the table. Add its foes there and fight: when the fight ends, its casualties come back here.
      </p>
      <div className="row">
        <Button variant="primary" onClick={() => go("~/fight")}>
          Go to the fight
        </Button>
        <Button onClick={() => send("recall", {})}>Bring the force back</Button>
        {membersOf(force, ({ id, status, state }) => fallen.has(id) && status === "fighting" && !state).map(
          ({ soldier }) => (
            <Button key={soldier.id} size="small" onClick={() => send("check", { soldier: soldier.id })}>
              Check on {titled(soldier)}
            </Button>
          ),
        )}
      </div>
    </>
  );
}

const either = (no: string, yes: string): { value: boolean; label: string }[] => [
  { value: false, label: no },
  { value: true, label: yes },
];

function Result({ force }: WithForce): ReactNode {
  const [lost, setLost] = useState(force.battle?.lost ?? false);
  const [enemyHolds, setEnemyHolds] = useState(lost);
  const [thrown, setThrown] = useState<Readonly<Record<string, number>>>({});
  const throwers = force.units.filter(
    ({ grenades, soldiers }) => grenades > 0 && soldiers.some(({ id }) => force.battle?.sent.includes(id)),
  );
  const decide = (defeat: boolean): void => {
    setLost(defeat);
    setEnemyHolds(defeat);
  };
  return (
    <>
      <p className="muted">
        Mark below who is down and who was left on the field, and each Wild Card's Wounds. Then say how it ended.
      </p>
      <div className="row bottom">
        <Segmented label="Result" options={either("Won", "Lost")} value={lost} onChange={decide} />
        <Segmented
          label="The field is held by"
          options={either("Us", "The enemy")}
          value={enemyHolds}
          onChange={setEnemyHolds}
        />
        {throwers.map(({ id, name, grenades }) => (
          <Stepper
            key={id}
            label={`Grenades thrown: ${name}`}
            min={0}
            max={grenades}
            value={thrown[id] ?? 0}
            onChange={(count) => setThrown({ ...thrown, [id]: count })}
          />
        ))}
        <Button variant="primary" onClick={() => send("result", { lost, enemyHolds, thrown })}>
          End the game
        </Button>
      </div>
    </>
  );
}

export function BattlePanel({ force }: WithForce): ReactNode {
  return (
    <Panel title={force.reports.at(-1)?.name}>
      {force.battle?.onTable ? <OnTable force={force} /> : <Result force={force} />}
    </Panel>
  );
}
