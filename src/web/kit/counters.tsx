import clsx from "clsx";
import type { CSSProperties, ReactNode } from "react";
import { times } from "../../chance/lists.ts";
import type { Tone } from "./surfaces.tsx";
import { percent } from "./words.ts";

interface Counted {
  /** What is counted, such as "Bennies". */
  readonly label: string;
  readonly count: number;
}

interface TokensProps extends Counted {
  /** The number to be won, whose places are drawn empty. */
  readonly of?: number;
  readonly colour?: "gold" | "red" | "green" | "blue";
  /** In rem. */
  readonly size?: number;
}

const MOST_STACKED = 6;

/** Poker chips: Bennies, task tokens. */
export function Tokens({ label, count, of, colour = "gold", size }: TokensProps): ReactNode {
  const numbered = of === undefined && count > MOST_STACKED;
  const places = numbered ? 1 : Math.min(100, Math.max(count, of ?? 1));
  const name = `${label}: ${count}${of === undefined ? "" : ` of ${of}`}`;
  return (
    <span
      role="img"
      aria-label={name}
      title={name}
      className={clsx("tokens", of !== undefined && "counted")}
      style={size ? ({ "--token-size": `${size}rem` } as CSSProperties) : undefined}
    >
      {times(places, (place) => (
        <span key={place} className={`token token-${place < count ? colour : "empty"}`} />
      ))}
      {numbered && <b>×{count}</b>}
    </span>
  );
}

interface PipsProps extends Counted {
  readonly of: number;
  readonly tone?: Tone;
  /** Makes each pip a button that sets the count. */
  onChange?(count: number): void;
}

/** A short track: Wounds, Fatigue. */
export function Pips({ label, count, of, tone = "bad", onChange }: PipsProps): ReactNode {
  const name = `${label}: ${count} of ${of}`;
  const places = Math.min(100, Math.max(count, of));
  const pip = (place: number): ReactNode => <span key={place} className={clsx("pip", place < count && "filled")} />;
  if (!onChange)
    return (
      <span role="img" aria-label={name} title={name} className={`pips ${tone}`}>
        {times(places, pip)}
      </span>
    );
  return (
    <fieldset aria-label={name} className={`pips ${tone}`}>
      {times(places, (place) => (
        <button
          key={place}
          type="button"
          aria-label={`${label} ${place + 1}`}
          aria-pressed={place < count}
          onClick={() => onChange(count === place + 1 ? place : place + 1)}
        >
          {pip(place)}
        </button>
      ))}
    </fieldset>
  );
}

export function OddsBar({
  label,
  chance,
  tone = "good",
}: {
  readonly label: string;
  readonly chance: number;
  readonly tone?: Tone;
}): ReactNode {
  return (
    <span className={`odds-bar ${tone}`}>
      <span>{label}</span> <b>{percent(chance)}</b>
      <span className="odds-track">
        <span className="odds-fill" style={{ width: `${chance * 100}%` }} />
      </span>
    </span>
  );
}
