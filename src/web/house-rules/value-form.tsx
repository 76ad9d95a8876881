import { type ReactNode, useState } from "react";
import { stringify } from "yaml";
import { readDataFile } from "../../rulebook/document.ts";
import type { Rule } from "../../rulebook/module.ts";
import { Fold, fieldsOf, Segmented, Select, Stepper, Switch, TextArea, TextField } from "../kit/index.ts";
import { orRefused } from "../lab/refused.ts";
import { ConditionForm, NameField } from "./condition-form.tsx";
import { type Fields, replaced, type Shape } from "./editing.ts";
import type { Edited } from "./rows.tsx";
import { DeedList, RuleList } from "./rule-form.tsx";

interface ValueProps extends Edited<unknown> {
  readonly label: string;
  readonly shape: Shape;
  readonly hideLabel?: boolean;
  readonly hint?: string;
  readonly optional?: boolean;
}

/** For what no simple control fits, such as a table. */
function YamlField({ label, hideLabel, hint, value, onChange }: ValueProps): ReactNode {
  const [typed, setTyped] = useState<{ readonly text: string; readonly error?: string }>();
  const text = typed?.text ?? (value === undefined ? "" : stringify(value).replace(/^(\{\}|\[\])?\n$|\n$/, ""));
  const type = (edited: string): void => {
    const read = orRefused(() => readDataFile(edited, label));
    setTyped({ text: edited, error: "refused" in read ? read.refused : undefined });
    if (!("refused" in read)) onChange(read.value ?? undefined);
  };
  return (
    <TextArea
      mono
      className="grow"
      {...{ label, hideLabel, hint }}
      rows={Math.min(12, text.split("\n").length)}
      placeholder="name: value"
      error={typed?.error}
      value={text}
      onChange={type}
      onBlur={() => typed?.error || setTyped(undefined)}
    />
  );
}

/** The fields that are worth showing before anyone has filled them in. */
const COMMON = ["about", "rules", "when", "cost", "roll", "success", "renews", "bennies", "damage"];

export function ObjectForm({ shape, value, onChange }: Edited<Fields> & { readonly shape: Shape }): ReactNode {
  const fields = fieldsOf(shape);
  const [shown] = useState(() =>
    fields.filter(({ name, optional }) => !optional || name in value || COMMON.includes(name)).map(({ name }) => name),
  );
  const form = (wanted: boolean): ReactNode[] =>
    fields
      .filter(({ name }) => shown.includes(name) === wanted)
      .map(({ name, label, description, optional, ...inner }) => (
        <ValueForm
          key={name}
          {...{ label, optional }}
          hint={description}
          shape={inner}
          value={value[name]}
          onChange={(edited) => onChange(replaced(value, name, edited))}
        />
      ));
  return (
    <>
      {form(true)}
      {shown.length < fields.length && <Fold title="More fields">{form(false)}</Fold>}
    </>
  );
}

/** The form for a rule, a condition or a list of effects, if that is what the shape holds. */
function wordForm({ shape, value, onChange, optional }: ValueProps): ReactNode {
  const kept = (edited: object): void => onChange(optional && Object.keys(edited).length === 0 ? undefined : edited);
  if (shape.items?.$ref?.endsWith("/rule")) return <RuleList value={(value ?? []) as Rule[]} onChange={kept} />;
  if (shape.items?.$ref?.endsWith("/deed")) return <DeedList value={(value ?? []) as Fields[]} onChange={kept} />;
  if (shape.$ref?.endsWith("/condition")) return <ConditionForm value={(value ?? {}) as Fields} onChange={kept} />;
  return (
    shape.properties && !optional && <ObjectForm shape={shape} value={(value ?? {}) as Fields} onChange={onChange} />
  );
}

/** The control that suits a value's shape. */
export function ValueForm(props: ValueProps): ReactNode {
  const { shape, optional, value, onChange, label, hideLabel, hint } = props;
  const named = { label, hideLabel, hint };
  const nested = wordForm(props);
  if (nested)
    return (
      <fieldset className="field grow">
        <legend className={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
        <div className="nested stack">{nested}</div>
      </fieldset>
    );
  if (shape.type === "boolean" && !hideLabel)
    return (
      <Switch
        label={label}
        hint={hint}
        value={value === true}
        onChange={(on) => onChange(on || (optional ? undefined : false))}
      />
    );
  const choices =
    shape.type === "boolean"
      ? [
          { value: true, label: "Yes" },
          { value: false, label: "No" },
        ]
      : (shape.enum as string[] | undefined);
  if (choices) {
    const Choice = choices.join("").length > 40 ? Select : Segmented;
    return (
      <Choice<string | boolean | undefined>
        {...named}
        options={optional ? [undefined, ...choices] : choices}
        value={value as string}
        onChange={onChange}
      />
    );
  }
  if (shape.type === "integer")
    return (
      <Stepper
        {...named}
        min={shape.minimum}
        max={shape.maximum}
        value={Number(value ?? 0)}
        onChange={(number) => onChange(optional && number === 0 ? undefined : number)}
      />
    );
  if (shape.names)
    return <NameField {...named} words={shape.words} names={shape.names} value={value} onChange={onChange} />;
  if (shape.type === "string")
    return (
      <TextField
        {...named}
        className="grow"
        value={String(value ?? "")}
        onChange={(text) => onChange(text || (optional ? undefined : ""))}
      />
    );
  return <YamlField {...props} />;
}
