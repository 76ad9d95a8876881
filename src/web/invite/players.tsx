import type { ReactNode } from "react";
import { type SeatView, say, useTable } from "../connection/index.ts";
import { Badge, Button, Fold, MultiChoice } from "../kit/index.ts";

export function Players({ seats }: { readonly seats: readonly SeatView[] }): ReactNode {
  const figures = useTable("figures") ?? [];
  const seated = seats.filter((seat) => seat.seated);
  if (seated.length === 0) return <p className="muted">No one has a seat yet. Each player's request will show here.</p>;
  return (
    <ul className="plain-list stack">
      {seated.map(({ id, name, figures: own, online, wants }) => (
        <li key={id} className="invite-seat">
          <div className="row">
            <strong>{name}</strong>
            <Badge tone={online ? "good" : "plain"}>{online ? "Here" : "Away"}</Badge>
            <span className="grow" />
            <Button
              size="small"
              variant="danger"
              aria-label={`Revoke ${name}'s seat`}
              disabled={wants !== null}
              onClick={() => say({ type: "unseat", seat: id })}
            >
              Revoke
            </Button>
          </div>
          <Fold
            title={
              figures.flatMap((figure) => (own.includes(figure.id) ? figure.name : [])).join(", ") || "No character"
            }
          >
            <MultiChoice
              label={`${name} plays`}
              hideLabel
              options={figures
                .filter((figure) => figure.claimable || own.includes(figure.id))
                .map((figure) => ({ value: figure.id, label: figure.name }))}
              value={[...own]}
              onChange={(chosen) => say({ type: "seat", seat: id, figures: chosen })}
            />
          </Fold>
        </li>
      ))}
    </ul>
  );
}
