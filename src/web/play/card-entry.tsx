import { type ReactNode, useState } from "react";
import { isPlayingCard } from "../kit/card.tsx";
import { FateCard } from "../kit/fate-card.tsx";
import { CardFace, cardName, TextField } from "../kit/index.ts";
import { cardsMeant } from "./typed-card.ts";

/** Takes a card drawn from a real deck, out of those that are left in it. */
export function CardEntry({
  from,
  onCard,
}: {
  readonly from: readonly string[];
  onCard(card: string): void;
}): ReactNode {
  const [typed, setTyped] = useState("");
  const meant = cardsMeant(typed, from);
  const Face = from.every(isPlayingCard) ? CardFace : FateCard;
  const suitOf = (card: string): string => card.split("-")[1] ?? "";
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (meant.length === 1 && meant[0]) onCard(meant[0]);
      }}
    >
      <TextField
        label="Card"
        data-first
        placeholder={Face === CardFace ? "Its rank and its suit’s first letter" : "Such as 5sw or 10d"}
        error={meant.length === 0 ? "No such card is left in the deck." : undefined}
        value={typed}
        onChange={setTyped}
      />
      {[...new Set(meant.map(suitOf))].map((suit) => (
        <div key={suit} className="card-pad">
          {meant
            .filter((card) => suitOf(card) === suit)
            .map((card) => (
              <button
                key={card}
                type="button"
                tabIndex={-1}
                className="card-key"
                aria-label={cardName(card)}
                onClick={() => onCard(card)}
              >
                <Face card={card} size="small" />
              </button>
            ))}
        </div>
      ))}
    </form>
  );
}
