import { Swords, Tent } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import { plural } from "../../chance/story.ts";
import { canFight, isFit, isWildCard, titled } from "../../systems/skirmish/muster.ts";
import { Button, Chip, Fold, Panel, TextField } from "../kit/index.ts";
import { send, type WithForce } from "./game.ts";
import { ReportText } from "./report.tsx";

/** Chooses who goes into the next game, and where it is played. */
export function ReadyPanel({ force }: WithForce): ReactNode {
  const [, go] = useLocation();
  const [typed, setTyped] = useState("");
  const [held, setHeld] = useState<readonly string[]>([]);
  const able = force.units.filter(canFight).map((unit) => ({ unit, fit: unit.soldiers.filter(isFit) }));
  const soldiers = able.flatMap(({ fit }) => fit.flatMap(({ id }) => (held.includes(id) ? [] : id)));
  const name = typed.trim() || undefined;
  const chip = (key: string, label: string, ids: readonly string[]): ReactNode => (
    <Chip
      key={key}
      on={ids.some((id) => !held.includes(id))}
      onChange={(on) => setHeld([...held.filter((id) => !ids.includes(id)), ...(on ? [] : ids)])}
    >
      {label}
    </Chip>
  );
  const latest = force.reports.at(-1);
  return (
    <>
      <Panel title={`Game ${force.games + 1}`}>
        <div className="row chips">
          <span className="eyebrow">Send</span>
          {able.map(({ unit, fit }) =>
            chip(
              unit.id,
              isWildCard(unit)
                ? fit.map(titled).join()
                : `${unit.name} (${fit.filter(({ id }) => !held.includes(id)).length})`,
              fit.map(({ id }) => id),
            ),
          )}
          {able.length === 0 && (
            <span className="muted">No one is fit. Sit this game out, so that the wounded can mend.</span>
          )}
        </div>
        <Fold title="Choose soldier by soldier">
          {able
            .filter(({ unit }) => !isWildCard(unit))
            .map(({ unit, fit }) => (
              <div key={unit.id} className="row chips">
                <span className="eyebrow">{unit.name}</span>
                {fit.map((soldier) => chip(soldier.id, titled(soldier), [soldier.id]))}
              </div>
            ))}
        </Fold>
        <div className="row bottom">
          <TextField
            label="Name of the game"
            placeholder="The bridge at dawn"
            maxLength={200}
            value={typed}
            onChange={setTyped}
          />
          <Button
            variant="primary"
            icon={Swords}
            disabled={soldiers.length === 0}
            onClick={() => send("deploy", { name, soldiers }).then(({ ok }) => ok && go("~/fight"))}
          >
            Fight on the table
          </Button>
          <Button disabled={soldiers.length === 0} onClick={() => send("send", { name, soldiers })}>
            Play with miniatures
          </Button>
          <Button variant="quiet" icon={Tent} onClick={() => send("rest", { name })}>
            Sit it out
          </Button>
          <span className="muted small">{plural(soldiers.length, "soldier")} chosen</span>
        </div>
      </Panel>
      {latest && (
        <Panel>
          <Fold title="After-action report" open>
            <ReportText report={latest} />
          </Fold>
        </Panel>
      )}
    </>
  );
}
