import "../library/library.css";
import "./builder.css";
import { UserPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Rules } from "../../rulebook/rules.ts";
import { newHero } from "../../systems/swade/builder/choices.ts";
import type { swadeGame } from "../../systems/swade/table/game.ts";
import { useGame } from "../connection/index.ts";
import { useRules } from "../connection/rules.ts";
import { Badge, Button, Page, Panel, TextField } from "../kit/index.ts";
import { type Entry, gist, save, useLibrary } from "../library/entries.ts";
import { Picker } from "../library/picker.tsx";
import { areTwins, heroesAt, type Places, type Seated } from "./hero.ts";
import { Workbench } from "./workbench.tsx";

interface StartProps {
  readonly entries: readonly Entry[];
  readonly seated: readonly Seated[];
  readonly rules: Rules;
}

function Start({ entries, seated, rules }: StartProps): ReactNode {
  const [, go] = useLocation();
  const [name, setName] = useState("");
  const create = async (): Promise<void> => {
    const id = await save(newHero(name.trim() || "New hero", rules));
    if (id) go(`/library/${id}`);
  };
  return (
    <Page title="Builder" about="Make a hero step by step, or spend the Advances of one you have.">
      <div className="grid builder-start">
        <Panel title="A new hero">
          <form className="row bottom" action={create}>
            <TextField className="grow" label="Name" maxLength={200} value={name} onChange={setName} />
            <Button type="submit" variant="primary" icon={UserPlus}>
              Start building
            </Button>
          </form>
          <p className="muted">The hero is saved to the library as you go, under this campaign's setting rules.</p>
        </Panel>
        {seated.length > 0 && (
          <Panel title="At the table">
            <div>
              {seated.map(({ id, sheet }) => (
                <button key={id} type="button" className="roster-entry" onClick={() => go(`/table/${id}`)}>
                  <span className="grow">
                    <b>{sheet.name}</b> {sheet.unspent && <Badge tone="great">{sheet.unspent} to spend</Badge>}
                    <small>{gist(sheet)}</small>
                  </span>
                </button>
              ))}
            </div>
          </Panel>
        )}
        <Panel title="In the library">
          <Picker entries={entries.filter(({ sheet }) => sheet.wildCard)} onPick={({ id }) => go(`/library/${id}`)} />
        </Panel>
      </div>
    </Page>
  );
}

function placesOf(path: string, entries: readonly Entry[], seated: readonly Seated[]): Places {
  const entry = entries.find(({ id }) => path === `/library/${id}`);
  if (entry) return { entry, figure: seated.find(({ sheet }) => areTwins(sheet, entry.sheet)) };
  const figure = seated.find(({ id }) => path === `/table/${id}`);
  return { figure, entry: figure && entries.find(({ sheet, starter }) => !starter && areTwins(sheet, figure.sheet)) };
}

export default function Builder(): ReactNode {
  const [path] = useLocation();
  const entries = useLibrary();
  const seated = heroesAt(useGame<typeof swadeGame>("swade"));
  const rules = useRules();
  if (!entries || !rules) return <Page title="Builder" about="Loading the rules…" />;
  const places = placesOf(path, entries, seated);
  if (!places.entry && !places.figure) return <Start entries={entries} seated={seated} rules={rules} />;
  return <Workbench key={path} opened={places} entries={entries} seated={seated} rules={rules} />;
}
