import { Trash2, UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { COVER, memberName, type SidePlan } from "../../lab/fight/encounter.ts";
import { Button, Fold, Panel, Select, Switch, TextField } from "../kit/index.ts";
import { AddFigures } from "../library/add-figures.tsx";
import { changed, memberOf } from "./draft.ts";
import { MemberRow } from "./member-row.tsx";

interface SideProps {
  readonly side: SidePlan;
  readonly party?: boolean;
  readonly removable: boolean;
  onChange(side: SidePlan | undefined): void;
}

const MORALES = [0, 25, 50, 75];
const moraleText = (percent: number): string => (percent ? `With ${percent}% down` : "Never");

export function SidePanel({ side, party = false, removable, onChange }: SideProps): ReactNode {
  const [adding, setAdding] = useState(false);
  const { name, members, cover, surprised, morale = 0 } = side;
  const add = (
    <Button size="small" icon={UserPlus} aria-label={`Add to ${name}`} onClick={() => setAdding(true)}>
      Add
    </Button>
  );
  const notes = [
    cover !== "none" && `${cover} cover`,
    surprised && "surprised",
    morale > 0 && `may flee at ${morale}%`,
  ].filter(Boolean);
  return (
    <Panel title={name || "A side"} actions={add}>
      {members.length === 0 && (
        <p className="muted">No one yet. Add figures from the library, or paste a stat block.</p>
      )}
      <ul className="plain-list">
        {members.map((member, place) => (
          <MemberRow
            key={`${place} ${memberName(member)}`}
            member={member}
            onChange={(next) => onChange({ ...side, members: changed(members, place, next) })}
          />
        ))}
      </ul>
      <Fold title={notes.length > 0 ? `Setting: ${notes.join(", ")}` : "Cover, surprise and morale"}>
        <div className="stack">
          <TextField
            label="Name of the side"
            maxLength={200}
            value={name}
            onChange={(next) => onChange({ ...side, name: next })}
          />
          <div className="row bottom">
            <Select
              label="Cover"
              options={Object.keys(COVER) as SidePlan["cover"][]}
              value={cover}
              onChange={(next) => onChange({ ...side, cover: next })}
            />
            <Select
              label="Rolls to flee"
              options={[...new Set([...MORALES, morale])].map((value) => ({ value, label: moraleText(value) }))}
              value={morale}
              onChange={(next) => onChange({ ...side, morale: next || undefined })}
            />
          </div>
          <Switch label="Surprised" value={surprised} onChange={(next) => onChange({ ...side, surprised: next })} />
          {removable && (
            <Button variant="danger" size="small" icon={Trash2} onClick={() => onChange(undefined)}>
              Remove this side
            </Button>
          )}
        </div>
      </Fold>
      {adding && (
        <AddFigures
          sides={[{ value: "side", label: name }]}
          side="side"
          onAdd={(chosen) =>
            onChange({
              ...side,
              members: [...members, ...chosen.map(({ sheet, count }) => memberOf(sheet, count, party))],
            })
          }
          onClose={() => setAdding(false)}
        />
      )}
    </Panel>
  );
}
