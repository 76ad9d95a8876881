import type { DrawRequest, Purpose, Rolled, RollRequest, Source } from "../chance/chance.ts";
import type { Choices, Decision } from "../chance/choices.ts";
import type { Die } from "../chance/dice.ts";
import { at } from "../chance/lists.ts";
import type { Named } from "../chance/story.ts";
import type { DecisionQuestion, Question, RollMade } from "./protocol.ts";
import type { Answers, Keyed } from "./state.ts";

/** Thrown through a rule to stop it at a question with no answer. */
export class Suspension {
  readonly waiting: Keyed<Question>;

  constructor(waiting: Keyed<Question>) {
    this.waiting = waiting;
  }
}

/** How a table gets what has not been answered yet. */
export interface Habits {
  readonly app: Source;
  /** The key of the question that is already waiting, which goes on waiting whatever the settings now say. */
  readonly waitingOn: string | undefined;
  digest(...parts: unknown[]): string;
  asksForRoll(who: Named | undefined, first: boolean): boolean;
  readonly asksForCards: boolean;
  /** Hears that the roll just made is a person's own. */
  onTyped(): void;
  isSeated(who: Named | undefined): boolean;
}

/** A rule may name a whole figure, of which only these two fields are for keeping. */
const purposeOf = ({ what, who }: Purpose): Purpose => ({ what, ...(who && { who: { id: who.id, name: who.name } }) });

const sameDie = (one: Die, other: Die): boolean =>
  one.sides === other.sides && one.aces === other.aces && one.role === other.role;

export function withDice(known: RollMade | undefined, made: RollMade): RollMade {
  if (!known) return made;
  const [called, typed] = [known.called || made.called, known.typed || made.typed];
  return { ...made, dice: [...known.dice, ...made.dice], totals: [...known.totals, ...made.totals], called, typed };
}

/** Gives one run of an action the answers that it already has, and adds to them what the app rolls. */
export class Recall implements Source, Choices {
  readonly answers: Answers;
  readonly rolled: RollMade[] = [];
  readonly offers: Keyed<DecisionQuestion>[] = [];
  readonly #habits: Habits;
  readonly #occurrences = new Map<string, number>();
  /** The offer that has just been taken. Its reroll is keyed under it, so that later rolls keep their faces. */
  #taken: string | undefined;

  constructor(answers: Answers, habits: Habits) {
    this.answers = structuredClone(answers);
    this.#habits = habits;
  }

  #key(kind: string, { what, who }: Purpose, ...context: unknown[]): string {
    const base = JSON.stringify([kind, what, who?.id, ...context]);
    const occurrence = this.#occurrences.get(base) ?? 0;
    this.#occurrences.set(base, occurrence + 1);
    return this.#habits.digest(base, occurrence);
  }

  roll(request: RollRequest): Rolled {
    const habits = this.#habits;
    const again = this.rolled.some(({ what, who }) => what === request.what && who?.id === request.who?.id);
    const key = this.#key("roll", request, again && this.#taken);
    this.#taken = undefined;
    const purpose = { ...purposeOf(request), call: request.call };
    let places = this.#places(key, request.dice);
    const dice = request.dice.filter((_, place) => places[place] === -1);
    if (dice.length > 0) {
      const first = this.#occurrences.size === 1 && this.rolled.length === 0;
      if (key === habits.waitingOn || (!request.automatic && habits.asksForRoll(request.who, first))) {
        const whole = dice.length === request.dice.length;
        const extras = whole ? { modifier: request.modifier, facts: request.facts } : {};
        const id = habits.digest(key, dice);
        throw new Suspension({ key, question: { kind: "roll", id, ...purpose, dice, ...extras, mode: "hand" } });
      }
      const made = { id: key, ...purpose, dice, ...habits.app.roll({ ...request, dice }) };
      this.answers.rolls[key] = withDice(this.answers.rolls[key], made);
      places = this.#places(key, request.dice);
    }
    const known = this.answers.rolls[key];
    const rolled = { totals: places.map((place) => at(known?.totals ?? [], place)), called: known?.called };
    this.rolled.push({ id: key, ...purpose, dice: request.dice, ...rolled });
    if (known?.typed) habits.onTyped();
    return rolled;
  }

  /** Where each die's total is among those kept for a roll, or -1. */
  #places(key: string, dice: readonly Die[]): number[] {
    const known = this.answers.rolls[key];
    const spare: (Die | undefined)[] = [...(known?.dice ?? [])];
    const places = dice.map((die) => {
      const place = spare.findIndex((kept) => kept && sameDie(kept, die));
      if (place >= 0) spare[place] = undefined;
      return place;
    });
    if (!known?.called || spare.every((die) => !die)) return places;
    // A called-out total does not say what a die that no longer counts gave to it.
    delete this.answers.rolls[key];
    return dice.map(() => -1);
  }

  draw(request: DrawRequest): string {
    const habits = this.#habits;
    const key = this.#key("card", request);
    const known = this.answers.cards[key];
    if (known !== undefined && request.from.includes(known)) return known;
    if (key === habits.waitingOn || habits.asksForCards)
      throw new Suspension({ key, question: { kind: "card", id: key, ...purposeOf(request), from: request.from } });
    this.answers.cards[key] = habits.app.draw(request);
    return this.answers.cards[key];
  }

  choose<Option extends string>(decision: Decision<Option>): Option {
    const { options, usual, offer } = decision;
    const { prompt, labels } = decision.describe();
    // The words and options are part of the key, so a decision that a correction has changed is asked again.
    const key = this.#key("decision", decision, prompt, options, offer && this.rolled.at(-1)?.id);
    const known = options.find((option) => option === this.answers.choices[key]);
    const asked = (shown: readonly Option[]): Keyed<DecisionQuestion> => {
      const listed = shown.map((id) => ({ id, label: (Object.hasOwn(labels, id) && labels[id]) || id }));
      return {
        key,
        question: {
          kind: "decision",
          id: key,
          ...purposeOf(decision),
          prompt,
          options: listed,
          usual,
          prospects: decision.prospects?.(),
        },
      };
    };
    if (known !== undefined) {
      if (offer && known !== usual) this.#taken = key;
      return known;
    }
    if (options.length === 1) return usual;
    const presses = offer === "pressing" && this.#habits.isSeated(decision.who);
    if (!offer || presses || key === this.#habits.waitingOn) throw new Suspension(asked(options));
    this.offers.push(asked(options.filter((option) => option !== usual)));
    return usual;
  }
}
