import { type ReactNode, useId } from "react";
import { type Controlled, Field, type Labelled } from "./fields.tsx";
import { titleOf } from "./words.ts";

type Plain = string | number | boolean | undefined;

export interface LabelledOption<Value> {
  readonly value: Value;
  readonly label: string;
  readonly hint?: string;
}

/** A bare value is its own label. */
export type Option<Value> = Value | LabelledOption<Value>;

interface ChoiceProps<Value> extends Labelled, Controlled<Value> {
  readonly options: readonly Option<Value>[];
}

export function labelled<Value extends Plain>(option: Option<Value>): LabelledOption<Value> {
  if (typeof option === "object") return option;
  return { value: option, label: option === undefined ? "None" : titleOf(String(option)) };
}

/** One of a few, in one tap. */
export function Segmented<Value extends Plain>(props: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="field">
      <legend className={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div className="segments">
        {props.options.map(labelled).map(({ value, label, hint }) => (
          <label key={String(value)} className="segment" title={hint}>
            <input type="radio" name={name} checked={value === props.value} onChange={() => props.onChange(value)} />
            {label}
          </label>
        ))}
      </div>
      {props.hint && <span className="muted small">{props.hint}</span>}
    </fieldset>
  );
}

/** One of many. */
export function Select<Value extends Plain>({ options, value, onChange, ...field }: ChoiceProps<Value>): ReactNode {
  const all = options.map(labelled);
  const chosen = all.findIndex((option) => option.value === value);
  return (
    <Field {...field}>
      {(wiring) => (
        <select
          className="input"
          value={chosen < 0 ? "" : String(value)}
          onChange={({ target }) =>
            onChange(all.find((option) => String(option.value) === target.value)?.value as Value)
          }
          {...wiring}
        >
          {chosen < 0 && (
            <option value="" disabled>
              Choose…
            </option>
          )}
          {all.map((option) => (
            <option key={String(option.value)} value={String(option.value)}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** Any number of a few. */
export function MultiChoice<Value extends Plain>(
  props: Labelled & Controlled<Value[]> & { readonly options: readonly Option<Value>[] },
): ReactNode {
  const toggle = (value: Value): void =>
    props.onChange(
      props.value.includes(value) ? props.value.filter((each) => each !== value) : [...props.value, value],
    );
  return (
    <fieldset className="field">
      <legend className={props.hideLabel ? "visually-hidden" : "field-label"}>{props.label}</legend>
      <div className="segments">
        {props.options.map(labelled).map(({ value, label, hint }) => (
          <label key={String(value)} className="segment" title={hint}>
            <input type="checkbox" checked={props.value.includes(value)} onChange={() => toggle(value)} />
            {label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
