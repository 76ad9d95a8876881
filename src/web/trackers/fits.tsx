import type { ReactNode } from "react";
import type { Fit } from "../../scenes/design.ts";
import { Button, OddsBar, percent, Stat, Stepper } from "../kit/index.ts";

export const USUAL_WANT = 65;

interface FitsProps {
  readonly want: number;
  onWant(want: number): void;
  /** The changes that come nearest to the wanted chance. */
  readonly fits: readonly { readonly fit: Fit | undefined; words(value: number): string; apply(value: number): void }[];
}

/** Asks what chance the GM wants, and offers the changes that give it. */
export function Fits({ want, onWant, fits }: FitsProps): ReactNode {
  return (
    <>
      <Stepper label="The chance you want (%)" min={5} max={95} step={5} value={want} onChange={onWant} />
      <div className="row">
        {fits.map(
          ({ fit, words, apply }) =>
            fit && (
              <Button key={words(0)} size="small" onClick={() => apply(fit.value)}>
                {words(fit.value)}: {percent(fit.chance)}
              </Button>
            ),
        )}
      </div>
    </>
  );
}

/** A task's chance as it is set up, or the tokens to expect of a scored one. */
export function TaskWorth({
  worth,
  scored,
}: {
  readonly worth: number | undefined;
  readonly scored: boolean;
}): ReactNode {
  if (worth === undefined) return <p>This task is too large for its odds to be worked out here.</p>;
  return scored ? (
    <Stat label="Tokens to expect">{worth.toFixed(1)}</Stat>
  ) : (
    <OddsBar label="Chance of making it" chance={worth} />
  );
}
