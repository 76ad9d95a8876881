import { type ReactNode, useState } from "react";
import { plural } from "../../../chance/story.ts";
import { best } from "../../../systems/saga/fight/field.ts";
import type { Call, Of } from "../../../systems/saga/intents.ts";
import { heroOf } from "../../../systems/saga/scene.ts";
import { Button, Stepper } from "../../kit/index.ts";
import { send, type Viewing } from "../game.ts";

export function Spread({ view, call }: Viewing & { readonly call: Of<Call, "spread"> }): ReactNode {
  const { among, damage } = call;
  const members = among.map((id) => heroOf(view, id));
  // Every share costs at least a card, so it starts undivided.
  const sturdiest = best(members, ({ hand }) => hand.length);
  const [shares, setShares] = useState(members.map((member): number => (member === sturdiest ? damage : 0)));
  /** A change to one share is made up from the others, so that they always add up. */
  const change = (place: number, share: number): void => {
    let owed = share - (shares[place] ?? 0);
    const balanced = shares.with(place, share);
    for (let next = (place + 1) % shares.length; next !== place; next = (next + 1) % shares.length) {
      const taken = Math.min(owed, balanced[next] ?? 0);
      balanced[next] = (balanced[next] ?? 0) - taken;
      owed -= taken;
    }
    setShares(balanced);
  };
  return (
    <>
      <p className="saga-call" role="status">
        The group takes {damage} damage. Share it out.
      </p>
      <div className="row bottom">
        {members.map(({ id, name, hand }, place) => (
          <Stepper
            key={id}
            label={`${name} (${plural(hand.length, "card")})`}
            min={0}
            max={damage}
            value={shares[place] ?? 0}
            onChange={(share) => change(place, share)}
          />
        ))}
        <Button variant="primary" onClick={() => send("spread", { call: call.id, shares })}>
          Spread the damage
        </Button>
      </div>
    </>
  );
}
