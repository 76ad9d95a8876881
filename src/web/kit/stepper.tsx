import { Minus, Plus } from "lucide-react";
import { type CSSProperties, type ReactNode, useState } from "react";
import { clamp } from "../../chance/lists.ts";
import { signed } from "../../chance/modifier.ts";
import { IconButton } from "./button.tsx";
import { type Controlled, Field, type Labelled } from "./fields.tsx";

interface StepperProps extends Labelled, Controlled<number> {
  readonly min?: number;
  readonly max?: number;
  readonly step?: number;
  /** It is a modifier, and shows its sign. */
  readonly signed?: boolean;
}

export function Stepper(props: StepperProps): ReactNode {
  const { value, onChange, min = -999, max = 999_999, step = 1, label, hideLabel, hint, error } = props;
  // Half-typed text, such as "-", is kept apart from the value.
  const [typed, setTyped] = useState<string>();
  const shown = typed ?? (props.signed && value !== 0 ? signed(value) : String(value));
  const move = (steps: number): void => {
    setTyped(undefined);
    onChange(clamp(Number((value + steps * step).toFixed(6)), min, max));
  };
  const type = (text: string): void => {
    setTyped(text);
    const number = Number(text.replace("−", "-"));
    if (text.trim() && Number.isFinite(number))
      onChange(clamp(Number.isInteger(step) ? Math.round(number) : number, min, max));
  };
  return (
    <Field {...{ label, hideLabel, hint, error }}>
      {(wiring) => (
        <div className="stepper" style={{ "--digits": Math.max(2, shown.length) } as CSSProperties}>
          <IconButton
            icon={Minus}
            label={`Lower ${label}`}
            tabIndex={-1}
            disabled={value <= min}
            onClick={() => move(-1)}
          />
          <input
            role="spinbutton"
            aria-valuenow={value}
            inputMode={min < 0 ? "text" : "decimal"}
            autoComplete="off"
            value={shown}
            onChange={(event) => type(event.target.value)}
            onFocus={(event) => event.target.select()}
            onBlur={() => setTyped(undefined)}
            onKeyDown={(event) => {
              if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
              event.preventDefault();
              move(event.key === "ArrowUp" ? 1 : -1);
            }}
            {...wiring}
          />
          <IconButton
            icon={Plus}
            label={`Raise ${label}`}
            tabIndex={-1}
            disabled={value >= max}
            onClick={() => move(1)}
          />
        </div>
      )}
    </Field>
  );
}
