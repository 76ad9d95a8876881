import type { ReactNode } from "react";
import { Stepper, Switch } from "../kit/index.ts";
import type { Seen } from "./game.ts";
import { characterOf, nameOf } from "./shown.ts";

/** The totals of an order that is already running. Without one, everyone rolls. */
export type Initiative = Readonly<Record<string, number>> | undefined;

const totalFor = (seen: Seen, given: NonNullable<Initiative>, who: string): number =>
  given[who] ?? characterOf(seen, who)?.initiative ?? 10;

export const initiativeInput = (
  seen: Seen,
  given: Initiative,
  ids: readonly string[],
): { who: string; total: number }[] => (given ? ids.map((who) => ({ who, total: totalFor(seen, given, who) })) : []);

interface InitiativeProps {
  readonly seen: Seen;
  readonly ids: readonly string[];
  readonly value: Initiative;
  onChange(value: Initiative): void;
}

export function InitiativeFields({ seen, ids, value, onChange }: InitiativeProps): ReactNode {
  return (
    <>
      <Switch
        label="Keep an initiative order that is already running"
        value={value !== undefined}
        onChange={(on) => onChange(on ? {} : undefined)}
      />
      {value && (
        <div className="row bottom">
          {ids.map((who) => (
            <Stepper
              key={who}
              label={nameOf(seen, who)}
              min={-20}
              max={200}
              value={totalFor(seen, value, who)}
              onChange={(total) => onChange({ ...value, [who]: total })}
            />
          ))}
        </div>
      )}
    </>
  );
}
