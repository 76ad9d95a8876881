import clsx from "clsx";
import { type ComponentProps, type ReactNode, useId } from "react";

export interface Labelled {
  readonly label: string;
  /** The label is for screen readers only. */
  readonly hideLabel?: boolean;
  readonly hint?: ReactNode;
  readonly error?: string;
}

export interface Controlled<Value> {
  readonly value: Value;
  onChange(value: NoInfer<Value>): void;
}

type Native<Tag extends "input" | "textarea"> = Omit<ComponentProps<Tag>, "value" | "onChange">;

interface Wiring {
  readonly id: string;
  readonly "aria-describedby"?: string;
  readonly "aria-invalid"?: boolean;
}

/** A label, a hint and an error around a control, which spreads the props that it is handed. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: Labelled & { readonly className?: string; children(wiring: Wiring): ReactNode }): ReactNode {
  const id = useId();
  const note = error || hint;
  return (
    <div className={clsx("field", className)}>
      <label htmlFor={id} className={hideLabel ? "visually-hidden" : "field-label"}>
        {label}
      </label>
      {children({ id, "aria-describedby": note ? `${id}-note` : undefined, "aria-invalid": Boolean(error) })}
      {note && (
        <span id={`${id}-note`} className={error ? "field-error" : "muted small"} aria-live="polite">
          {note}
        </span>
      )}
    </div>
  );
}

export function TextField(props: Labelled & Controlled<string> & Native<"input">): ReactNode {
  const { label, hideLabel, hint, error, className, onChange, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => (
        <input
          className="input"
          autoComplete="off"
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...rest}
        />
      )}
    </Field>
  );
}

export function TextArea(
  props: Labelled & Controlled<string> & Native<"textarea"> & { readonly mono?: boolean },
): ReactNode {
  const { label, hideLabel, hint, error, className, onChange, mono, ...rest } = props;
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(wiring) => (
        <textarea
          className={clsx("input", mono && "mono")}
          rows={6}
          spellCheck={!mono}
          onChange={(event) => onChange(event.target.value)}
          {...wiring}
          {...rest}
        />
      )}
    </Field>
  );
}

export function Switch({
  label,
  hint,
  value,
  onChange,
  disabled,
}: Controlled<boolean> & Pick<Labelled, "label" | "hint"> & { readonly disabled?: boolean }): ReactNode {
  return (
    <label className="switch">
      <input
        type="checkbox"
        role="switch"
        aria-checked={value}
        checked={value}
        disabled={disabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}
