import { type DrawRequest, playing, type Rolled, type RollRequest, type Source, type Use } from "./chance.ts";
import { type Choices, usualChoices } from "./choices.ts";
import { rollOut } from "./dice.ts";
import { randomSource, seeded, shared } from "./generator.ts";
import { refuse } from "./refusal.ts";
import { plural, Story } from "./story.ts";

export interface PlayOptions {
  /** Faces rolled by hand, in the order that they are needed. */
  readonly dice?: readonly number[];
  /** Cards drawn by hand, in the order that they are needed. */
  readonly cards?: readonly string[];
  /** Makes whatever is not given by hand repeatable. */
  readonly seed?: number;
  readonly choices?: Choices;
}

/** A card as it is compared: "3-swords" and "3 of Swords" are one. */
const cardKey = (text: string): string => text.toLowerCase().replace(/\bof\b|[\s-]/g, "");

/** Hands out the faces and cards that were given, and leaves the kind that was not to `rest`. */
export class Script implements Source {
  readonly #dice: number[] | undefined;
  readonly #cards: string[] | undefined;
  readonly #rest: Source;

  constructor({ dice, cards }: PlayOptions, rest: Source) {
    this.#dice = dice?.toReversed();
    this.#cards = cards?.toReversed();
    this.#rest = rest;
  }

  roll(request: RollRequest): Rolled {
    const given = this.#dice;
    if (!given) return this.#rest.roll(request);
    const face = (sides: number): number => {
      const next =
        given.pop() ??
        refuse(`Too few dice: a d${sides} is still needed for ${request.what}. An Ace is followed by its next face.`);
      if (Number.isInteger(next) && next >= 1 && next <= sides) return next;
      return refuse(
        `A d${sides} cannot show ${next} (for ${request.what}). Give each face of the dice, from 1 to ${sides}.`,
      );
    };
    return { totals: request.dice.map((die) => rollOut(die, face)) };
  }

  draw(request: DrawRequest): string {
    if (!this.#cards) return this.#rest.draw(request);
    const card = this.#cards.pop() ?? refuse(`Too few cards: one is still needed for ${request.what}.`);
    const found = request.from.find((id) => cardKey(id) === cardKey(card));
    return found ?? refuse(`The card "${card}" is not in the deck now. Name one such as ${request.from[0]}.`);
  }

  /** Refuses a script with anything left over. */
  finish(): void {
    const [dice, cards] = [this.#dice?.toReversed() ?? [], this.#cards?.toReversed() ?? []];
    if (dice.length > 0) refuse(`Too many dice: ${plural(dice.length, "face")} left over (${dice.join(", ")}).`);
    if (cards.length > 0) refuse(`Too many cards: ${cards.join(", ")} left over.`);
  }
}

/** Plays a rule once, away from a table. */
export function playOnce<T>(
  rule: (use: Use) => T,
  options: PlayOptions = {},
  random = randomSource(options.seed === undefined ? shared() : seeded(options.seed)),
): { result: T; story: Story } {
  const script = options.dice || options.cards ? new Script(options, random) : undefined;
  const story = new Story();
  const result = rule({ chance: playing(script ?? random), choices: options.choices ?? usualChoices, story });
  script?.finish();
  return { result, story };
}
