import type { ReactNode } from "react";
import { type SeatView, say, useTable } from "../connection/index.ts";
import { Button } from "../kit/index.ts";

const list = new Intl.ListFormat("en");

function Claim({ seat: { id, name, wants, figures: own } }: { readonly seat: SeatView }): ReactNode {
  const wanted = useTable("figures")?.filter((figure) => wants?.includes(figure.id)) ?? [];
  const names = wanted.map((figure) =>
    figure.player && !own.includes(figure.id) ? `${figure.name} (in place of ${figure.player})` : figure.name,
  );
  return (
    <div className="notice great row" role="status">
      <span className="grow">
        <strong>{name}</strong> asks to {names.length > 0 ? `play ${list.format(names)}` : "join without a character"}.
      </span>
      <Button
        size="small"
        variant="primary"
        aria-label={`Let ${name} in`}
        onClick={() => say({ type: "seat", seat: id, figures: wanted.map((figure) => figure.id) })}
      >
        Let in
      </Button>
      <Button size="small" aria-label={`Turn ${name} down`} onClick={() => say({ type: "unseat", seat: id })}>
        Turn down
      </Button>
    </div>
  );
}

/** Those who are waiting for the GM's approval. */
export function Claims({ seats }: { readonly seats: readonly SeatView[] }): ReactNode {
  return seats.filter(({ wants }) => wants).map((seat) => <Claim key={seat.id} seat={seat} />);
}
