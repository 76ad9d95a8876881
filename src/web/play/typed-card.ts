import { cardName } from "../kit/card.tsx";

const squeezed = (text: string): string => text.toLowerCase().replace(/\bof\b|[\s-]/g, "");

/** The cards that typed text could mean: "ks", "K-spades" and "king of sp" all mean the King of spades. */
export function cardsMeant(typed: string, from: readonly string[]): string[] {
  const start = squeezed(typed);
  // "ac" is the Ace of clubs, even when that card is gone, and not the start of "ace".
  const isShort = /^[ajqk][cdhs]$/.test(start);
  return from.filter((card) => {
    const initials = card.endsWith("-joker") ? [`${card[0]}j`, "joker"] : [];
    return [card, ...(isShort ? [] : [cardName(card), ...initials])].some((name) => squeezed(name).startsWith(start));
  });
}
