import { spend } from "../../chance/budget.ts";
import { type Purpose, playing, type Use } from "../../chance/chance.ts";
import { cached, type Distribution } from "../../chance/distribution.ts";
import { sum, times } from "../../chance/lists.ts";
import { addTotals, readTotals } from "../../chance/totals.ts";
import { cardOf, type Suit } from "./cards.ts";
import { type Piles, turnCard } from "./deck.ts";

/** The deck as someone knows it: `depth` of the `unseen` cards are in it, and the rest are in other hands. */
export interface Outlook {
  readonly unseen: readonly string[];
  readonly depth: number;
  readonly discards: readonly string[];
}

export const knownDeck = ({ deck, discards }: Piles): Outlook => ({ unseen: deck, depth: deck.length, discards });

/** A pile at the grain of a chain: how many cards of each value would carry it on, and how many would end it. */
interface Pile {
  readonly trumps: readonly number[];
  readonly others: readonly number[];
  readonly depth: number;
}

const HIGHEST_CARD = 10;

function pileOf(cards: readonly string[], depth: number, suits: readonly Suit[]): Pile {
  const [trumps, others] = [times(HIGHEST_CARD + 1, () => 0), times(HIGHEST_CARD + 1, () => 0)];
  for (const { suit, value } of cards.map(cardOf)) {
    const counts = suits.includes(suit) ? trumps : others;
    counts[value] = (counts[value] as number) + 1;
  }
  return { trumps, others, depth };
}

/** `subsets[k][total]` is the number of ways to pick k of these cards that add up to `total`. */
function countSubsets(counts: readonly number[]): Float64Array[] {
  const values = counts.flatMap((count, value) => times(count, () => value));
  const most = sum(values);
  const subsets = times(values.length + 1, () => new Float64Array(most + 1));
  (subsets[0] as Float64Array)[0] = 1;
  spend(values.length ** 2 * most);
  values.forEach((value, taken) => {
    for (let size = taken + 1; size > 0; size--) {
      const [fewer, these] = [subsets[size - 1] as Float64Array, subsets[size] as Float64Array];
      for (let total = value; total <= most; total++)
        these[total] = (these[total] as number) + (fewer[total - value] as number);
    }
  });
  return subsets;
}

/**
 * The chance of each total for a chain that runs through these piles in turn. Its first k cards are any k of the
 * pile with equal chance, so it is enough to count the sets of k trumps by their sums.
 */
function chainTotals([pile, ...later]: readonly Pile[]): Float64Array {
  if (!pile) return Float64Array.of(1);
  const size = sum(pile.trumps) + sum(pile.others);
  const chances: number[] = [];
  let sets = 1;
  countSubsets(pile.trumps)
    .slice(0, pile.depth + 1)
    .forEach((ways, turned) => {
      const ending =
        turned === pile.depth ? chainTotals(later) : Float64Array.from(pile.others, (count) => count / (size - turned));
      addTotals({ least: 0, chances: ways }, { least: 0, chances: ending }).chances.forEach((weight, total) => {
        chances[total] = (chances[total] ?? 0) + weight / sets;
      });
      sets *= (size - turned) / (turned + 1);
    });
  return Float64Array.from(chances);
}

/** What the cards turned for a trump add up to. */
export function chainOdds({ unseen, depth, discards }: Outlook, suits: readonly Suit[]): Distribution<number> {
  const deck = pileOf(unseen, depth, suits);
  const canRunOut = sum(deck.trumps) >= depth;
  const piles = canRunOut ? [deck, pileOf(discards, discards.length, suits)] : [deck];
  return cached(`chain ${JSON.stringify(piles)}`, () =>
    readTotals({ least: 0, chances: chainTotals(piles) }, (total) => total),
  );
}

export interface Chain {
  readonly total: number;
  /** The cards turned, which have left the deck. Outside play, only their total is known. */
  readonly cards: readonly string[];
}

/** Turns a card for a trump, and another for as long as the last was trump too. */
export function turnChain(use: Use, piles: Piles, suits: readonly Suit[], purpose: Purpose): Chain {
  return use.chance.ask<Chain>({
    play(source) {
      const table = { ...use, chance: playing(source) };
      const cards: string[] = [];
      for (let card = turnCard(table, piles, purpose); card; card = turnCard(table, piles, purpose)) {
        cards.push(card);
        if (!suits.includes(cardOf(card).suit)) break;
      }
      return { total: sum(cards.map((card) => cardOf(card).value)), cards };
    },
    odds() {
      const { values, chances } = chainOdds(knownDeck(piles), suits);
      return { values: values.map((total) => ({ total, cards: [] })), chances };
    },
  });
}
