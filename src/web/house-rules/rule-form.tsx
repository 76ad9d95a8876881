import type { ReactNode } from "react";
import type { Rule } from "../../rulebook/module.ts";
import type { Effect, Word } from "../../rulebook/vocabulary.ts";
import { Segmented, Select, Stepper, titleOf } from "../kit/index.ts";
import { ConditionForm } from "./condition-form.tsx";
import { type Fields, firstValue, optionsOf, replaced, shapeOf, useWords } from "./editing.ts";
import { type Edited, ItemList, WordRows } from "./rows.tsx";
import { ValueForm } from "./value-form.tsx";

const FIRST = {
  add: { add: { attack: 1 } },
  set: { set: { raiseDie: "d8" } },
  on: { on: "joker", do: [{ clear: "shaken" }] },
} as const;

const KINDS = [
  { value: "add", label: "Add a modifier" },
  { value: "set", label: "Change a setting" },
  { value: "on", label: "Make something happen" },
] as const;

export function SettingRows({
  situational,
  ...edited
}: Edited<Fields> & { readonly situational?: boolean }): ReactNode {
  const { parameters } = useWords();
  return (
    <WordRows
      noun="Setting"
      more="Add a setting"
      words={parameters
        .filter((each) => each.situational || !situational)
        .toSorted((one, other) => one.name.localeCompare(other.name))}
      first={({ usual }) => (typeof usual === "boolean" ? !usual : usual)}
      editor={({ name, schema }, inner) => (
        <ValueForm label={titleOf(name)} hideLabel shape={shapeOf(schema)} {...inner} />
      )}
      {...edited}
    />
  );
}

export function DeedList({ value, onChange }: Edited<readonly Fields[]>): ReactNode {
  const { effects, scopes } = useWords();
  const first = (word: Effect | Word): unknown =>
    "schema" in word ? firstValue(shapeOf(word.schema)) : [{ become: "shaken" }];
  const editor = (word: Effect | Word, inner: Edited<unknown>): ReactNode =>
    "schema" in word ? (
      <ValueForm label={titleOf(word.name)} hideLabel shape={shapeOf(word.schema)} {...inner} />
    ) : (
      <div className="nested stack">
        <DeedList {...(inner as Edited<readonly Fields[]>)} />
      </div>
    );
  return (
    <ItemList
      noun="Effect"
      more="Add an effect"
      value={value}
      onChange={onChange}
      first={() => ({ bennies: 1 })}
      editor={(deed) => <WordRows noun="Effect" words={[...effects, ...scopes]} {...{ first, editor }} {...deed} />}
    />
  );
}

function RuleForm({ value: rule, onChange }: Edited<Rule>): ReactNode {
  const { stats, moments } = useWords();
  const { label, when } = rule;
  const part = <Value,>(key: keyof Rule, value: Value): Edited<Value> => ({
    value,
    onChange: (edited) =>
      onChange(
        replaced({ ...rule }, key, key === "when" && Object.keys(edited as Fields).length === 0 ? undefined : edited),
      ),
  });
  return (
    <div className="when-then">
      <b className="eyebrow">When</b>
      <div className="stack">
        {!when && <span className="muted">Always, and for everyone.</span>}
        <ConditionForm {...part<Fields>("when", when ?? {})} />
      </div>
      <b className="eyebrow">Then</b>
      <div className="stack">
        <Segmented
          label="Then"
          hideLabel
          options={KINDS}
          value={rule.on ? "on" : rule.add ? "add" : "set"}
          onChange={(kind) => onChange({ ...(label && { label }), ...(when && { when }), ...FIRST[kind] })}
        />
        {rule.add && (
          <WordRows
            noun="Add to"
            more="Add to something else"
            words={stats}
            first={() => 1}
            editor={(_, inner) => (
              <Stepper label="Amount" hideLabel signed min={-100} max={100} {...(inner as Edited<number>)} />
            )}
            {...part<Fields>("add", rule.add)}
          />
        )}
        {rule.set && <SettingRows situational {...part<Fields>("set", rule.set)} />}
        {rule.on && (
          <>
            <Select
              label="At this moment"
              hint={moments.find(({ name }) => name === rule.on)?.about}
              options={optionsOf(moments)}
              {...part("on", rule.on)}
            />
            <DeedList {...part<readonly Fields[]>("do", rule.do ?? [])} />
          </>
        )}
      </div>
    </div>
  );
}

export const FIRST_RULE: Rule = FIRST.add;

export function RuleList(edited: Edited<readonly Rule[]>): ReactNode {
  return (
    <ItemList
      noun="Rule"
      more="Add a when/then"
      className="boxed"
      first={() => FIRST_RULE}
      editor={(rule) => <RuleForm {...rule} />}
      {...edited}
    />
  );
}
