import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { nameKey } from "../../rulebook/condition.ts";
import { lexiconOf } from "../../rulebook/rule-file/lexicon.ts";
import type { Parameter } from "../../rulebook/vocabulary.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { Badge, IconButton, TextField, titleOf } from "../kit/index.ts";
import { SETTINGS_ID, without } from "./campaign-rules.ts";
import { type Fields, replaced, shapeOf, Words } from "./editing.ts";
import type { House } from "./house.ts";
import type { Edited } from "./rows.tsx";
import { ValueForm } from "./value-form.tsx";

/** Every setting of the campaign's systems. The value holds those that differ from what the modules make them. */
export function Settings({
  house: { rules, systems, played },
  value,
  onChange,
}: Edited<Fields> & { readonly house: House }): ReactNode {
  const [search, setSearch] = useState("");
  const modules = rulesInForce(without(rules, SETTINGS_ID), systems);
  const row = (parameter: Parameter): ReactNode => {
    const { name, about, schema } = parameter;
    const [usual, setter] = [modules.peek(parameter), modules.setter(parameter)];
    const set = (edited: unknown): void =>
      onChange(replaced(value, name, JSON.stringify(edited) === JSON.stringify(usual) ? undefined : edited));
    return (
      <li key={name} className="setting-row">
        <span>
          <b>{titleOf(name)}</b> {setter && <Badge tone="info">{setter}</Badge>}
          <small className="muted">{about}</small>
        </span>
        <ValueForm
          label={titleOf(name)}
          hideLabel
          shape={shapeOf(schema)}
          value={value[name] ?? usual}
          onChange={set}
        />
        <IconButton
          icon={RotateCcw}
          label={`Reset ${titleOf(name)}`}
          disabled={!(name in value)}
          onClick={() => set(usual)}
        />
      </li>
    );
  };
  const groups = played
    .map(({ name, vocabulary }) => ({
      name,
      found: vocabulary?.parameters?.filter((each) => nameKey(each.name + each.about).includes(nameKey(search))) ?? [],
    }))
    .filter(({ found }) => found.length > 0);
  return (
    <Words value={{ ...lexiconOf(played), namesIn: () => [] }}>
      <TextField label="Find a setting" type="search" value={search} onChange={setSearch} />
      {groups.length === 0 && <p className="muted">No setting matches. Try one word, such as Wound.</p>}
      {groups.map(({ name, found }) => (
        <section key={name} className="stack">
          <h2>{name}</h2>
          <ul className="plain-list">{found.map(row)}</ul>
        </section>
      ))}
    </Words>
  );
}
