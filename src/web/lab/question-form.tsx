import type { ReactNode } from "react";
import { listOf } from "../../chance/typed.ts";
import { blanksOf, usualRange } from "../../lab/axis.ts";
import { fieldsOf } from "../../rulebook/fields.ts";
import type { Module } from "../../rulebook/module.ts";
import type { Procedure } from "../../rulebook/procedure.ts";
import type { System } from "../../rulebook/system.ts";
import { Field, Fold, MultiChoice, Panel, SchemaForm, Segmented, TextField, titleOf } from "../kit/index.ts";
import { type Asking, firstAsking, TRIALS } from "./address.ts";
import { InputRow, split } from "./input-row.tsx";

interface FormProps {
  readonly asking: Asking;
  readonly procedure: Procedure;
  change(part: Partial<Asking>): void;
}

const titleFor = ({ name, positional }: Procedure): string =>
  positional ? "Dice" : titleOf(name.replace(/^\S+ /, ""));

function ProcedurePicker({
  systems,
  procedure,
  change,
}: FormProps & { readonly systems: readonly System[] }): ReactNode {
  const pick = (name: string): void => {
    const picked = systems.flatMap(({ procedures }) => procedures).find((each) => each.name === name);
    if (picked) change({ ...firstAsking(picked), measure: undefined, chart: undefined, trials: undefined });
  };
  return (
    <Field label="Question" hint={procedure.about}>
      {(wiring) => (
        <select className="input" value={procedure.name} onChange={({ target }) => pick(target.value)} {...wiring}>
          {systems.map(({ id, name, procedures }) => (
            <optgroup key={id} label={name}>
              {procedures.map((each) => (
                <option key={each.name} value={each.name}>
                  {titleFor(each)}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      )}
    </Field>
  );
}

function SweepControls({ asking: { input, vary }, procedure, change }: FormProps): ReactNode {
  const fields = fieldsOf(procedure);
  const blanks = blanksOf({ procedure, input });
  const names = procedure.positional ? blanks : fields.map(({ key }) => key);
  const shown = [...vary, ...blanks.filter((blank) => !vary.some((text) => split(text)[0] === blank))];
  const usual = (name: string): string =>
    usualRange(name, blanks.includes(name) ? undefined : fields.find(({ key }) => key === name), input[name]);
  const row = (place: number, labels: [string, string]): ReactNode => (
    <InputRow
      labels={labels}
      names={names.filter((name) => name !== split(shown[1 - place])[0])}
      text={shown[place]}
      usual={usual}
      onChange={(text) => change({ vary: shown.toSpliced(place, 1, ...(text ? [text] : [])) })}
    />
  );
  return names.length === 0 ? null : (
    <>
      {row(0, ["Sweep", "Over"])}
      {shown.length > 0 && row(1, ["And sweep", "Over these"])}
    </>
  );
}

function DiceControls({ asking, procedure, change }: FormProps): ReactNode {
  const setInput = (input: Asking["input"]): void =>
    change({ input, vary: asking.vary.filter((text) => blanksOf({ procedure, input }).includes(split(text)[0])) });
  const notation = String(asking.input.notation ?? "");
  const typing = { autoCapitalize: "off", spellCheck: false, className: "lab-dice" };
  return (
    <>
      <TextField
        label="Dice"
        hint="Such as s8+1, 2d6!+d8! or 4d6k3. Leave blanks to sweep: s{die}+{mod}."
        value={notation}
        onChange={(typed) => setInput({ ...asking.input, notation: typed })}
        {...typing}
      />
      {/\bstr/i.test(notation + asking.vs) && (
        <Segmented
          label="Strength"
          options={["d4", "d6", "d8", "d10", "d12"]}
          value={String(asking.input.strength)}
          onChange={(strength) => setInput({ ...asking.input, strength })}
        />
      )}
      <TextField
        label="Compare with"
        placeholder="Other dice"
        value={asking.vs}
        onChange={(vs) => change({ vs })}
        {...typing}
      />
    </>
  );
}

function RuleControls({ asking, procedure, change, modules, on }: FormProps & RuleProps): ReactNode {
  const options = modules.map(({ id, name, about }) => ({ value: id, label: name, hint: about }));
  const added = listOf(asking.vs);
  const named = (ids: readonly string[]): string[] =>
    options.filter(({ value }) => ids.includes(value)).map(({ label }) => label);
  const fields = fieldsOf(procedure);
  const current = (name: string): string => {
    const field = fields.find(({ key }) => key === name);
    const value = asking.input[name] ?? field?.usual;
    return field?.kind === "flag"
      ? value
        ? "no"
        : "yes"
      : String(value ?? field?.examples?.[0] ?? field?.choices?.[0] ?? "");
  };
  return (
    <>
      <Fold title={["Rules in force", ...named(on)].join(" · ")}>
        <MultiChoice
          label="Rules in force"
          hideLabel
          options={options}
          value={[...on]}
          onChange={(rules) => change({ rules, vs: added.filter((id) => !rules.includes(id)).join() })}
        />
      </Fold>
      <Fold title={["Compare with", ...named(added), ...asking.with].join(" · ")}>
        <MultiChoice
          label="Rules that the variant adds"
          options={options}
          value={added}
          onChange={(ids) => change({ vs: ids.join(), rules: on.filter((id) => !ids.includes(id)) })}
        />
        <InputRow
          labels={["Input that it changes", "To"]}
          names={fields.map(({ key }) => key)}
          text={asking.with[0]}
          usual={current}
          onChange={(text) => change({ with: text ? [text] : [] })}
        />
      </Fold>
    </>
  );
}

interface RuleProps {
  /** The modules that bear on this question, and the ids of those that are on. */
  readonly modules: readonly Module[];
  readonly on: readonly string[];
}

const METHODS = [
  { value: undefined, label: "Exact" },
  ...TRIALS.map((value) => ({ value, label: value < 1e6 ? `${value / 1000}k` : "1M" })),
];

export function QuestionForm(props: FormProps & RuleProps & { readonly systems: readonly System[] }): ReactNode {
  const { asking, procedure, change } = props;
  return (
    <Panel className="lab-form">
      <ProcedurePicker {...props} />
      {procedure.positional ? (
        <DiceControls {...props} />
      ) : (
        <SchemaForm
          key={procedure.name}
          schema={procedure.input}
          omit={asking.vary.map((text) => split(text)[0])}
          value={asking.input}
          onChange={(input) => change({ input })}
        />
      )}
      <SweepControls {...props} />
      {!procedure.positional && <RuleControls {...props} />}
      <Segmented
        label="Exact odds, or trials"
        options={METHODS}
        value={asking.trials}
        onChange={(trials) => change({ trials })}
      />
    </Panel>
  );
}
