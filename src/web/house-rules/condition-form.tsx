import { type ReactNode, useId, useState } from "react";
import { listOf } from "../../chance/typed.ts";
import { isFields } from "../../rulebook/rule-file/conform.ts";
import type { Fact, Word } from "../../rulebook/vocabulary.ts";
import { Segmented, Select, Stepper, TextField, titleOf } from "../kit/index.ts";
import { type Fields, useWords } from "./editing.ts";
import { type Edited, ItemList, WordRows } from "./rows.tsx";

const LOGIC: readonly Word[] = [
  { name: "any", about: "At least one of these holds" },
  { name: "not", about: "This does not hold" },
  { name: "all", about: "Every one of these holds" },
];

const YES_NO = [
  { value: true, label: "Yes" },
  { value: false, label: "No" },
];

const BOUNDS = [
  { value: "atLeast", label: "At least" },
  { value: "exactly", label: "Exactly" },
  { value: "atMost", label: "At most" },
];

function CountTest({ label, value, onChange }: Edited<unknown> & { readonly label: string }): ReactNode {
  const bounds = Object.entries(isFields(value) ? value : value === true ? { atLeast: 1 } : { exactly: Number(value) });
  const set = (place: number, bound: string, number: unknown): void =>
    onChange(bound === "exactly" ? number : Object.fromEntries(bounds.with(place, [bound, number])));
  return bounds.map(([bound, number], place) => (
    <div key={place} className="row">
      <Select
        label={`${label} is`}
        hideLabel
        options={BOUNDS}
        value={bound}
        onChange={(picked) => set(place, picked, number)}
      />
      <Stepper
        label={label}
        hideLabel
        min={-100}
        max={100}
        value={Number(number)}
        onChange={(typed) => set(place, bound, typed)}
      />
    </div>
  ));
}

/** A name, or several with commas between, with the known ones offered. */
export function NameField(
  props: Edited<unknown> & Pick<Fact, "words" | "names"> & { readonly label: string; readonly hideLabel?: boolean },
): ReactNode {
  const { label, hideLabel, words = [], names = [], value, onChange } = props;
  const [id, { namesIn }] = [useId(), useWords()];
  const [typed, setTyped] = useState<string>();
  const type = (text: string): void => {
    setTyped(text);
    onChange(listOf(text).length > 1 ? listOf(text) : listOf(text)[0]);
  };
  return (
    <>
      <TextField
        {...{ label, hideLabel }}
        list={id}
        value={typed ?? [value ?? []].flat().join(", ")}
        onChange={type}
        onBlur={() => setTyped(undefined)}
      />
      <datalist id={id}>
        {[...new Set([...words.map(titleOf), ...names.flatMap(namesIn)])].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

function Test({ fact, ...edited }: Edited<unknown> & { readonly fact: Fact }): ReactNode {
  const label = titleOf(fact.name);
  if (fact.type === "count") return <CountTest label={label} {...edited} />;
  if (typeof edited.value === "boolean")
    return <Segmented label={label} hideLabel options={YES_NO} {...edited} value={edited.value} />;
  if (fact.words?.includes(edited.value as string) && !fact.names)
    return <Select label={label} hideLabel options={fact.words} {...edited} value={edited.value as string} />;
  return <NameField label={label} hideLabel words={fact.words} names={fact.names} {...edited} />;
}

export function ConditionForm(edited: Edited<Fields>): ReactNode {
  const { facts, scopes, namesIn } = useWords();
  const isList = ({ name }: Word): boolean => name === "any" || name === "all";
  const first = (word: Word | Fact): unknown => {
    if (!("type" in word)) return isList(word) ? [{ shaken: true }, { wounded: true }] : { shaken: true };
    if (word.type === "word") return word.words?.[0] ?? namesIn(word.names?.[0] ?? "")[0] ?? "";
    return word.type === "flag" ? true : { atLeast: 1 };
  };
  const editor = (word: Word | Fact, inner: Edited<unknown>): ReactNode => {
    if ("type" in word) return <Test fact={word} {...inner} />;
    return (
      <div className="nested stack">
        {isList(word) ? (
          <ItemList
            noun="Case"
            more="Another case"
            first={() => ({ shaken: true })}
            editor={(part) => <ConditionForm {...part} />}
            {...(inner as Edited<readonly Fields[]>)}
          />
        ) : (
          <ConditionForm {...(inner as Edited<Fields>)} />
        )}
      </div>
    );
  };
  const words = [
    ...facts.slice(0, 1),
    ...scopes,
    ...LOGIC,
    ...facts.slice(1).toSorted((one, other) => one.name.localeCompare(other.name)),
  ];
  return <WordRows noun="Condition" more="Add a condition" {...{ words, first, editor }} {...edited} />;
}
