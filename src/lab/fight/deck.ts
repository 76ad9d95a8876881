import { DRAWS, nextDraw } from "../../chance/sample.ts";
import { CARDS } from "../../systems/swade/cards.ts";
import type { Draw } from "../steps/draw.ts";

const DRAW_BITS = Math.log2(DRAWS);

/** Room to multiply a draw by the size of the deck and stay a small integer. */
const SPARE_BITS = 5;

/** The Action Deck. Drawn cards gather at the end, so that shuffling is only counting them back in. */
export class Deck {
  left = CARDS.length;
  readonly #cards = new Uint8Array(CARDS.length);
  readonly #draw: Draw;

  constructor(draw: Draw) {
    this.#draw = draw;
    this.renew();
  }

  /** Puts the cards back in their first order, so that what a seed deals does not depend on what was dealt before. */
  renew(): void {
    this.#cards.set([...CARDS.keys()]);
  }

  shuffle(): void {
    this.left = CARDS.length;
  }

  draw(): number {
    if (this.left === 0) this.shuffle();
    const cards = this.#cards;
    const place = Math.imul(nextDraw(this.#draw.generator) >> SPARE_BITS, this.left--) >> (DRAW_BITS - SPARE_BITS);
    const card = cards[place] as number;
    cards[place] = cards[this.left] as number;
    cards[this.left] = card;
    return card;
  }
}
