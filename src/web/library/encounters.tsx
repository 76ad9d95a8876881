import { Swords, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { shelve, unshelve, useShelf } from "../connection/shelf.ts";
import { Button, Empty, IconButton, Panel, TextField, toast } from "../kit/index.ts";
import { ENCOUNTER, matches } from "./entries.ts";

interface Encounter {
  readonly name?: string;
  readonly sides: readonly { name: string; members: readonly { sheet: Sheet; name?: string; count: number }[] }[];
}

const nameOf = ({ name, sides }: Encounter): string => name ?? sides.map((side) => side.name).join(" against ");

const linesOf = ({ sides }: Encounter): string[] =>
  sides.map(
    ({ name, members }) =>
      `${name}: ${members.map((each) => `${each.count > 1 ? `${each.count} × ` : ""}${each.name ?? each.sheet.name}`).join(", ")}`,
  );

export function Encounters(): ReactNode {
  const saved = useShelf<Encounter>(ENCOUNTER);
  const [query, setQuery] = useState("");
  const [, go] = useLocation();
  if (!saved) return null;
  if (saved.length === 0)
    return (
      <Empty
        icon={Swords}
        title="No saved encounters"
        actions={
          <Button variant="primary" onClick={() => go("~/encounter")}>
            Plan an encounter
          </Button>
        }
      >
        Plan a fight, see how it is likely to go, and save it here for game night.
      </Empty>
    );
  const found = saved.filter(({ value }) => matches([nameOf(value), ...linesOf(value)].join(" "), query));
  return (
    <>
      <TextField
        type="search"
        label="Search the encounters"
        hideLabel
        placeholder="Search by name or figure…"
        value={query}
        onChange={setQuery}
      />
      {found.length === 0 && <p className="muted">No encounter matches. Try fewer words.</p>}
      <div className="grid">
        {found.map(({ id, value }) => {
          const name = nameOf(value);
          const remove = async (): Promise<void> => {
            if ((await unshelve(ENCOUNTER, [id])).ok)
              toast(`${name} is deleted.`, "info", { label: "Undo", run: () => shelve(ENCOUNTER, [{ id, value }]) });
          };
          return (
            <Panel key={id} title={name}>
              <p className="muted small encounter-sides grow">{linesOf(value).join("\n")}</p>
              <div className="row spread">
                <Button aria-label={`Open ${name}`} onClick={() => go(`~/encounter/${id}`)}>
                  Open
                </Button>
                <IconButton icon={Trash2} label={`Delete ${name}`} onClick={remove} />
              </div>
            </Panel>
          );
        })}
      </div>
    </>
  );
}
