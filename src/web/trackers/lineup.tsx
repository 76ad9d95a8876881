import clsx from "clsx";
import type { ReactNode } from "react";
import { type Turns, turnOrder, whoseTurn } from "../../scenes/turns.ts";

export interface Place {
  readonly name: string;
  /** Its card, or its initiative. */
  readonly piece?: ReactNode;
  readonly notes?: ReactNode;
}

interface LineupProps {
  readonly turns: Turns;
  readonly over: boolean;
  placeOf(id: string): Place;
}

/** The order of a round, with whoever acts now standing out. */
export function Lineup({ turns, over, placeOf }: LineupProps): ReactNode {
  return (
    <ol className="plain-list tracker-lineup" aria-label="Turn order">
      {turnOrder(turns).map((id) => {
        const { name, piece, notes } = placeOf(id);
        const current = !over && id === whoseTurn(turns);
        return (
          <li key={id} className={clsx(turns.done.includes(id) && "done")} aria-current={current || undefined}>
            {piece}
            <div>
              <b>{name}</b>
              <div className="row">{notes}</div>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
