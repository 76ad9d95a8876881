import "./figures.css";
import { EyeOff, Star } from "lucide-react";
import type { ReactNode } from "react";
import { Badge, Pips, Tokens } from "../../kit/index.ts";
import type { FigureView } from "../game.ts";

export function Name({
  figure,
  name = figure.name,
}: {
  readonly figure: FigureView;
  readonly name?: string;
}): ReactNode {
  return (
    <span className="figure-name">
      {figure.wildCard && <Star size="0.8em" className="wild-card-mark" role="img" aria-label="Wild Card" />}
      {name}
      {figure.hidden && <EyeOff size="0.85em" className="hidden-mark" role="img" aria-label="Hidden from players" />}
    </span>
  );
}

export function Labels({ figure }: { readonly figure: FigureView }): ReactNode {
  return figure.labels.map(({ label, tone, about }) => (
    <Badge key={label} tone={tone} title={about}>
      {label}
    </Badge>
  ));
}

/** Wounds and Bennies, as far as the viewer may know them. */
export function Counters({ figure: { state, numbers, wildCard } }: { readonly figure: FigureView }): ReactNode {
  const places = numbers?.wounds ?? state.wounds;
  return (
    <>
      {places > 0 && <Pips label="Wounds" count={state.wounds} of={places} />}
      {numbers && (wildCard || state.bennies > 0) && <Tokens label="Bennies" count={state.bennies} />}
      {state.conviction > 0 && <Tokens label="Conviction" colour="blue" count={state.conviction} />}
    </>
  );
}

export function Defences({ figure: { numbers } }: { readonly figure: FigureView }): ReactNode {
  if (!numbers) return null;
  return (
    <span className="defences">
      Parry <b>{numbers.parry || "?"}</b> Tough <b>{numbers.toughness || "?"}</b>
    </span>
  );
}
