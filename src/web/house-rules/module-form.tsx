import type { ReactNode } from "react";
import type { Module } from "../../rulebook/module.ts";
import type { Section } from "../../rulebook/vocabulary.ts";
import { Fold, MultiChoice, Select, TextField, titleOf } from "../kit/index.ts";
import { type Fields, firstValue, replaced, shapeOf, useWords } from "./editing.ts";
import { type Edited, ItemList } from "./rows.tsx";
import { RuleList, SettingRows } from "./rule-form.tsx";
import { ObjectForm } from "./value-form.tsx";

const orNothing = <Value extends object>(value: Value): Value | undefined =>
  Object.keys(value).length > 0 ? value : undefined;

/** The whole of a rule file, as a form. `others` are the modules that it can build on. */
export function ModuleForm({
  value: module,
  onChange,
  others,
}: Edited<Module> & { readonly others: readonly Module[] }): ReactNode {
  const { sections, stats } = useWords();
  const put = (key: keyof Module, value: unknown): void =>
    onChange(replaced({ ...module }, key, value) as unknown as Module);
  const entriesOf = ({ name }: Section): readonly Fields[] => (module.content?.[name] ?? []) as unknown as Fields[];
  const putEntries = ({ name }: Section, entries: readonly Fields[]): void =>
    put("content", orNothing(replaced(module.content ?? {}, name, orNothing(entries))));
  const firstEntry = ({ schema }: Section): Fields => ({
    ...(firstValue(shapeOf(schema)) as Fields),
    name: module.name,
  });
  const addEntry = (section: Section | undefined): void =>
    section && putEntries(section, [...entriesOf(section), firstEntry(section)]);
  return (
    <>
      <div className="row bottom">
        <TextField label="Name" maxLength={100} value={module.name} onChange={(name) => put("name", name)} />
        <TextField
          label="What it does"
          className="grow"
          value={module.about ?? ""}
          onChange={(about) => put("about", about || undefined)}
        />
      </div>
      {stats.length > 0 && <RuleList value={module.rules ?? []} onChange={(rules) => put("rules", orNothing(rules))} />}
      <h2>Settings for everyone</h2>
      <SettingRows value={module.set ?? {}} onChange={(set) => put("set", orNothing(set))} />
      {sections
        .filter((section) => entriesOf(section).length > 0)
        .map((section) => (
          <section key={section.name} className="stack">
            <h2>{titleOf(section.name)}</h2>
            <ItemList
              noun={titleOf(section.name)}
              className="boxed"
              value={entriesOf(section)}
              onChange={(entries) => putEntries(section, entries)}
              first={() => firstEntry(section)}
              editor={(entry) => <ObjectForm shape={shapeOf(section.schema)} {...entry} />}
            />
          </section>
        ))}
      <Select
        label="Add something new"
        options={sections.map(({ name, about }) => ({ value: name, label: about }))}
        value=""
        onChange={(picked) => addEntry(sections.find(({ name }) => name === picked))}
      />
      <Fold
        title={["Builds on", ...others.filter(({ id }) => module.extends?.includes(id)).map(({ name }) => name)].join(
          " · ",
        )}
      >
        <MultiChoice
          label="Modules that this one switches on, and may override"
          options={others.map(({ id, name, about }) => ({ value: id, label: name, hint: about }))}
          value={[...(module.extends ?? [])]}
          onChange={(ids) => put("extends", orNothing(ids))}
        />
      </Fold>
    </>
  );
}
