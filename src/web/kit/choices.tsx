import { type ComponentProps, type ReactNode, useId } from "react";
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

export const toggled = <T,>(list: readonly T[], item: T): T[] =>
  list.includes(item) ? list.filter((each) => each !== item) : [...list, item];

export function labelled<Value extends Plain>(option: Option<Value>): LabelledOption<Value> {
  if (typeof option === "object") return option;
  return { value: option, label: option === undefined ? "None" : titleOf(String(option)) };
}

interface SegmentsProps<Value> extends Labelled {
  readonly options: readonly Option<Value>[];
  inputFor(value: Value): ComponentProps<"input">;
}

function Segments<Value extends Plain>({ label, hideLabel, hint, options, inputFor }: SegmentsProps<Value>): ReactNode {
  return (
    <fieldset className="field">
      <legend className={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div className="segments">
        {options.map(labelled).map((option) => (
          <label key={String(option.value)} className="segment" title={option.hint}>
            <input {...inputFor(option.value)} />
            {option.label}
          </label>
        ))}
      </div>
      {hint && <span className="muted small">{hint}</span>}
    </fieldset>
  );
}

/** One of a few, in one tap. */
export function Segmented<Value extends Plain>({ value, onChange, ...field }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <Segments
      {...field}
      inputFor={(each) => ({ type: "radio", name, checked: each === value, onChange: () => onChange(each) })}
    />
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
export function MultiChoice<Value extends Plain>({
  value,
  onChange,
  ...field
}: Labelled & Controlled<Value[]> & { readonly options: readonly Option<Value>[] }): ReactNode {
  return (
    <Segments
      {...field}
      inputFor={(each) => ({
        type: "checkbox",
        checked: value.includes(each),
        onChange: () => onChange(toggled(value, each)),
      })}
    />
  );
}
