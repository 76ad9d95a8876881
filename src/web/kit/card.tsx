import clsx, { type ClassValue } from "clsx";
import type { ReactNode } from "react";

export type CardSize = "tiny" | "small" | "medium" | "large";

/** Each suit's outline, in a box from −10 to 10. */
const SUITS: Readonly<Record<string, string>> = {
  hearts: "M0 9.5C-3 5-9.5 1-9.5-4a4.9 4.9 0 0 1 9.5-1.7A4.9 4.9 0 0 1 9.5-4C9.5 1 3 5 0 9.5z",
  diamonds: "M0-10Q3.5-4.5 8 0 3.5 4.5 0 10-3.5 4.5-8 0-3.5-4.5 0-10z",
  spades: "M0-10C3-5.5 9-2.5 9 2a4.3 4.3 0 0 1-8 2.2Q1.2 8 3.5 10h-7Q-1.2 8-1 4.2A4.3 4.3 0 0 1-9 2C-9-2.5-3-5.5 0-10z",
  clubs: "M-2.9-1.7a4.6 4.6 0 1 1 5.8 0A4.6 4.6 0 1 1 .9 4Q1.2 8 3.5 10h-7Q-1.2 8-.9 4a4.6 4.6 0 1 1-2-5.7z",
  joker:
    "M-7 6Q-6-1-9 0a1.5 1.5 0 1 1-.5-2Q-5-6-2.5 0-2.5-5-1-7.5a1.5 1.5 0 1 1 2 0Q2.5-5 2.5 0 5-6 9.5-2A1.5 1.5 0 1 1 9 0Q6-1 7 6zM-7 7H7v2.2H-7z",
};

const CROWNS: Readonly<Record<string, string>> = {
  J: "M-8 4Q-8-4 1-4 5-9 10-8 7-6 6-2.5 8 0 8 4z",
  Q: "M-7 4-10-4-5-1-4-7-1.5-2 0-8 1.5-2 4-7 5-1 10-4 7 4z",
  K: "M-8 4-10-6-4.5-1.5 0-8 4.5-1.5 10-6 8 4z",
};

/** The heights of the pips in the two outer columns, and of those in the middle one. */
const LAYOUTS: Readonly<Record<string, readonly [readonly number[], readonly number[]]>> = {
  2: [[], [32, 108]],
  3: [[], [32, 70, 108]],
  4: [[32, 108], []],
  5: [[32, 108], [70]],
  6: [[32, 70, 108], []],
  7: [[32, 70, 108], [51]],
  8: [
    [32, 70, 108],
    [51, 89],
  ],
  9: [[32, 57, 83, 108], [70]],
  10: [
    [32, 57, 83, 108],
    [44.5, 95.5],
  ],
};

const RANK_NAMES: Readonly<Record<string, string>> = { J: "Jack", Q: "Queen", K: "King", A: "Ace" };

/** "K-spades" is "King of spades", and "red-joker" is "Red Joker". */
export function cardName(id: string): string {
  const [rank = "", suit] = id.split("-");
  if (suit === "joker") return rank === "red" ? "Red Joker" : "Black Joker";
  return suit ? `${RANK_NAMES[rank] ?? rank} of ${suit}` : id;
}

export const isPlayingCard = (id: string): boolean => Object.hasOwn(SUITS, id.split("-")[1] ?? "");

function mark(path: string | undefined, x: number, y: number, scale: number, upsideDown = false): ReactNode {
  return <path key={`${x} ${y}`} d={path} transform={`translate(${x} ${y}) scale(${upsideDown ? -scale : scale})`} />;
}

function middle(rank: string, suit: string): ReactNode {
  const shape = SUITS[suit];
  const layout = LAYOUTS[rank];
  if (layout) {
    const [outer, inner] = layout;
    const spots = [
      ...outer.flatMap((y) => [[38, y] as const, [62, y] as const]),
      ...inner.map((y) => [50, y] as const),
    ];
    return spots.map(([x, y]) => mark(shape, x, y, 0.88, y > 70));
  }
  if (!CROWNS[rank]) return mark(shape, 50, 70, 2.5);
  return (
    <>
      <rect x="28" y="22" width="44" height="96" rx="4" fill="#f6e7b8" stroke="currentColor" />
      <g fill="#b9860f">{[42, 98].map((y) => mark(CROWNS[rank], 50, y, 1.6, y > 70))}</g>
      {mark(shape, 50, 70, 1.5)}
    </>
  );
}

function corner(rank: string, suit: string): ReactNode {
  if (suit === "joker")
    return [..."JOKER"].map((letter, place) => (
      <text key={letter} x="12" y={19 + place * 14} fontSize="15">
        {letter}
      </text>
    ));
  return (
    <>
      <text x="15" y="26" fontSize="25" letterSpacing={rank === "10" ? -3 : 0}>
        {rank}
      </text>
      {mark(SUITS[suit], 15, 40, 0.8)}
    </>
  );
}

function face(id: string, size: CardSize): ReactNode {
  const [rank = "", suit = ""] = id.split("-");
  if (size === "medium" || size === "large")
    return (
      <>
        {corner(rank, suit)}
        <g transform="rotate(180 50 70)">{corner(rank, suit)}</g>
        {middle(rank, suit)}
      </>
    );
  if (suit === "joker") return mark(SUITS[suit], 50, 70, 4);
  return (
    <>
      <text x="50" y="64" fontSize="68">
        {rank}
      </text>
      {mark(SUITS[suit], 50, 102, 2.6)}
    </>
  );
}

const BACK = (
  <>
    <rect x="7" y="7" width="86" height="126" rx="5" fill="#8f1f24" />
    <path d="M50 16 85 70 50 124 15 70zM50 34 73 70 50 106 27 70z" fill="none" stroke="#ecc25c" strokeWidth="2" />
    <g fill="#ecc25c">{mark(SUITS.diamonds, 50, 70, 1.4)}</g>
  </>
);

/** The card itself, on which any deck draws its faces and backs in a box of 100 by 140. */
export function CardStock({
  name,
  size,
  ink,
  children,
}: {
  readonly name: string | undefined;
  readonly size: CardSize;
  readonly ink: ClassValue;
  readonly children: ReactNode;
}): ReactNode {
  return (
    <svg
      viewBox="0 0 100 140"
      role="img"
      aria-label={name ?? "A card, face down"}
      textAnchor="middle"
      className={clsx("card", `card-${size}`, ink)}
    >
      {children}
    </svg>
  );
}

/** A playing card by its id, such as "K-spades" or "red-joker"; face down, without one. */
export function CardFace({ card, size = "medium" }: { readonly card?: string; readonly size?: CardSize }): ReactNode {
  return (
    <CardStock name={card && cardName(card)} size={size} ink={card && /hearts|diamonds|^red/.test(card) && "red"}>
      {card ? face(card, size) : BACK}
    </CardStock>
  );
}
