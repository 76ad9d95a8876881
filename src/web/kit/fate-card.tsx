import type { ReactNode } from "react";
import { auraOf, cardName, cardOf, type Suit } from "../../systems/saga/cards.ts";
import { type CardSize, CardStock } from "./card.tsx";

/** Each suit's emblem, in a box from −10 to 10. */
const EMBLEMS: Readonly<Record<Suit, string>> = {
  shields: "M0-9.5 8-6.5V0C8 5 4 8.5 0 10-4 8.5-8 5-8 0v-6.5zM0-7V7.5C3 6 5.8 3.6 5.8 0v-4.9z",
  arrows: "M9.5-9.5 7.5-.5 4.7-3.3-3.5 4.9v2.6l-3 3L-7 7l-3.5-.5 3-3h2.6l8.2-8.2L.5-7.5z",
  helms: "M0-9.5C5-9.5 8-6 8-1V7L2 9.5V1.5L5.5 0V-2.5L0-1-5.5-2.5V0L-2 1.5V9.5L-8 7V-1C-8-6-5-9.5 0-9.5z",
  swords: "M0-11 2.4-7V2.5H6.5V4.8H1.2V7.5A1.8 1.8 0 1 1-1.2 7.5V4.8H-6.5V2.5H-2.4V-7z",
  moons: "M2-9.2A9.4 9.4 0 1 0 9 4.5 7.8 7.8 0 0 1 2-9.2z",
  orbs: "M0-10a7.6 7.6 0 1 0 .01 0zM-1-8A5.6 5.6 0 0 0-5.6-3.4h1.7A4 4 0 0 1-1-6.3zM-4.5 5.3Q0 8 4.5 5.3L6.5 10H-6.5z",
  hearts: "M0 9.5-9.5-1V-5.5L-5-9 0-5 5-9 9.5-5.5V-1z",
  crowns: "M-8 5-10-6-4.5-1 0-8.5 4.5-1 10-6 8 5zM-8 6.5H8V9H-8z",
  dragons:
    "M-11 1-3-2.5-2-8 1-4 8-10.5 5.5-3 10.5-4 7.5 1 10.5 3 6.5 5 8 10H0L1.5 5-6 7.5-9 5.5-2.5 3-10 3.5zM-2.5-.3 1.5-1.8 1 .7z",
};

const emblem = (suit: Suit, x: number, y: number, scale: number): ReactNode => (
  <path d={EMBLEMS[suit]} fillRule="evenodd" transform={`translate(${x} ${y}) scale(${scale})`} />
);

export function SuitMark({ suit }: { readonly suit: Suit }): ReactNode {
  return (
    <svg viewBox="-11 -11 22 22" width="1em" height="1em" fill="currentColor" aria-hidden>
      {emblem(suit, 0, 0, 1)}
    </svg>
  );
}

function face(id: string, size: CardSize): ReactNode {
  const card = cardOf(id);
  const { suit, value } = card;
  if (size === "tiny" || size === "small")
    return (
      <>
        <text x="50" y="64" fontSize="68">
          {value}
        </text>
        {emblem(suit, 50, 103, 2.8)}
      </>
    );
  return (
    <>
      <rect x="5" y="5" width="90" height="130" rx="6" fill="none" stroke="currentColor" strokeWidth="1.5" />
      <text x="11" y="35" fontSize="32" textAnchor="start">
        {value}
      </text>
      <circle cx="80" cy="21" r="6.5" className={`aura-${auraOf(card)}`} stroke="currentColor" />
      <circle cx="50" cy="74" r="33" opacity="0.13" />
      {emblem(suit, 50, 74, 2.4)}
      <text x="50" y="126" fontSize="13" letterSpacing="1">
        {suit.toUpperCase()}
      </text>
    </>
  );
}

const BACK = (
  <>
    <rect x="6" y="6" width="88" height="128" rx="5" fill="#26305c" />
    <circle cx="50" cy="70" r="30" fill="none" stroke="#ecc25c" strokeWidth="2" />
    <path d="M50 30l7 33 25 7-25 7-7 33-7-33-25-7 25-7z" fill="#ecc25c" />
  </>
);

/** A card of the Fate Deck by its id, such as "5-swords"; face down, without one. Sister suits share a colour. */
export function FateCard({ card, size = "medium" }: { readonly card?: string; readonly size?: CardSize }): ReactNode {
  return (
    <CardStock name={card && cardName(card)} size={size} ink={card && `fate-${cardOf(card).suit}`}>
      {card ? face(card, size) : BACK}
    </CardStock>
  );
}
