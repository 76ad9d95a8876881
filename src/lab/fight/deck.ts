import { DRAWS, nextDraw } from "../../chance/sample.ts";
import { CARDS } from "../../systems/swade/cards.ts";
import type { Stage } from "../steps/stage.ts";

/** The Action Deck. Drawn cards gather at the end, so that shuffling is only counting them back in. */
export class Deck {
  left = CARDS.length;
  readonly #cards = new Uint8Array(CARDS.length);
  readonly #stage: Stage;

  constructor(stage: Stage) {
    this.#stage = stage;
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
    const place = (nextDraw(this.#stage.draw.generator) * this.left-- * (1 / DRAWS)) | 0;
    const card = cards[place] as number;
    cards[place] = cards[this.left] as number;
    cards[this.left] = card;
    return card;
  }
}
