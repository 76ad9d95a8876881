import { Download, Pencil, Swords, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useLocation } from "wouter";
import { readDataFile } from "../../rulebook/document.ts";
import { FILE_LIMIT, textOf } from "../../rulebook/file-text.ts";
import type { Module } from "../../rulebook/module.ts";
import { freeId, modulesOf } from "../../rulebook/rule-file/read.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { FileDrop, IconButton, Switch, toast } from "../kit/index.ts";
import { orRefused } from "../lab/refused.ts";
import { RefusalNotice } from "../lab/results.tsx";
import { including, SETTINGS_ID, switched, without } from "./campaign-rules.ts";
import { saveAsFile } from "./editor.tsx";
import type { House } from "./house.ts";

function ModuleRow({
  house,
  module,
  children,
}: {
  readonly house: House;
  readonly module: Module;
  readonly children?: ReactNode;
}): ReactNode {
  const { rules, systems, played, save } = house;
  const [, navigate] = useLocation();
  const needer = rulesInForce(rules, systems).modules.find(
    ({ id, extends: needs }) => id !== SETTINGS_ID && needs?.includes(module.id),
  );
  return (
    <li className="module-row">
      <Switch
        label={module.name}
        hint={[module.about, needer && `${needer.name} needs it.`].filter(Boolean).join(" ")}
        value={rules.on.includes(module.id) || needer !== undefined}
        disabled={needer !== undefined}
        onChange={(on) => save(switched(rules, module.id, on))}
      />
      {children}
      {played[0]?.id === "swade" && (
        <IconButton
          icon={Swords}
          label={`Compare ${module.name} on a fight`}
          onClick={() => navigate(`~/encounter?vs=${encodeURIComponent(module.id)}`)}
        />
      )}
    </li>
  );
}

function Import({ house: { rules, systems, save } }: { readonly house: House }): ReactNode {
  const [fault, setFault] = useState<string>();
  const take = async (files: File[]): Promise<void> => {
    const bytes = await Promise.all(files.map((file) => file.slice(0, FILE_LIMIT + 1).arrayBuffer()));
    const read = orRefused(() => {
      const sources = files.map(({ name }, place) => readDataFile(textOf(bytes[place] as ArrayBuffer, name), name));
      // A file that is loaded again replaces its earlier copy.
      const ids = sources.map(({ name, value }) => (value as Partial<Module> | null)?.id ?? freeId(name, []));
      const placeOf = (_: unknown, parent: string): number =>
        files.findIndex(({ name }) => parent.split(/[\\/]/).at(-1) === name);
      return modulesOf(
        sources,
        systems,
        rules.modules.filter(({ id }) => !ids.includes(id)),
        placeOf,
      );
    });
    setFault("refused" in read ? read.refused : undefined);
    if (!("refused" in read) && (await save(read.reduce((all, module) => including(all, module), rules))))
      toast(`Now in force: ${read.map(({ name }) => name).join(", ")}.`);
  };
  return (
    <>
      <FileDrop label="Drop rule files here, or choose them" accept=".yaml,.yml,.json" multiple onFiles={take} />
      {fault && <RefusalNotice text={fault} />}
    </>
  );
}

/** A switch for each module: the campaign's own, then those that ship. */
export function Modules({ house }: { readonly house: House }): ReactNode {
  const { rules, played, save } = house;
  const [, navigate] = useLocation();
  const own = rules.modules.filter(({ id }) => id !== SETTINGS_ID);
  const remove = async ({ id, name }: Module): Promise<void> => {
    if (await save(without(rules, id))) toast(`${name} is deleted. Undo brings it back.`);
  };
  return (
    <>
      <h2>Your own</h2>
      {own.length === 0 && <p className="muted">None yet. Write one with New rule, or load a rule file.</p>}
      <ul className="plain-list">
        {own.map((module) => (
          <ModuleRow key={module.id} house={house} module={module}>
            <IconButton
              icon={Pencil}
              label={`Edit ${module.name}`}
              onClick={() => navigate(`/edit/${encodeURIComponent(module.id)}`)}
            />
            <IconButton icon={Download} label={`Download ${module.name}`} onClick={() => saveAsFile(module)} />
            <IconButton icon={Trash2} label={`Delete ${module.name}`} onClick={() => remove(module)} />
          </ModuleRow>
        ))}
      </ul>
      <Import house={house} />
      {played
        .filter(({ modules }) => modules?.length)
        .map(({ id, name, modules }) => (
          <section key={id} className="stack">
            <h2>{name}</h2>
            <ul className="plain-list">
              {modules?.map((module) => (
                <ModuleRow key={module.id} house={house} module={module} />
              ))}
            </ul>
          </section>
        ))}
    </>
  );
}
