import { type Chance, playing } from "../../chance/chance.ts";
import type { Choices } from "../../chance/choices.ts";
import { type Generator, randomSource } from "../../chance/generator.ts";
import { Sampler } from "../../chance/sample.ts";
import { Story } from "../../chance/story.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { type Change, Double, FIRST_WORD, isSupplyOrIdentity, type View, type Watcher } from "./double.ts";
import { Draw, type Draws } from "./draw.ts";
import { interned, KnownStates, type PerState } from "./known-states.ts";
import type { Piece } from "./piece.ts";
import { Shortcuts } from "./shortcuts.ts";
import type { Step } from "./step.ts";
import type { Read } from "./table.ts";

/**
 * How steps are taken: from tables that the rules fill as they go; by running the rules every time, which gives the
 * same results draw for draw; or with faces and an explanation, as at the table.
 */
export type Method = "tables" | "direct" | "faces";

/** How often a house rule or an Edge has come into play. */
export interface Mention {
  times: number;
  trials: number;
  latestTrial: number;
}

/** What a rule did in one stretch: from its start or a step inside it, to its end or the next such step. */
export interface Deeds extends Draws {
  readonly changes: readonly Change[];
  readonly mentions: readonly Mention[] | undefined;
  /** The figures' states alone led here, and not their supplies or who they are. */
  readonly byStateAlone: boolean;
}

/** All that the steps of one simulation share. It watches one stretch of a rule at a time. */
export class Stage implements Watcher {
  readonly rules: Rules;
  readonly method: Method;
  readonly choices: Choices;
  readonly states = new KnownStates(false);
  readonly effects = new KnownStates(true);
  readonly shortcuts = new Shortcuts();
  readonly draw = new Draw();
  readonly supplies: string[] = [];
  readonly mentions = new Map<string, Mention>();
  chance: Chance;
  story: Story | undefined;
  trial = 0;
  /** Whose step is being taken. It is credited with the others' Wounds. */
  actor: Piece | undefined;
  /** How many entries the tables hold. */
  size = 0;
  /** Gathers the mentions that are counted, for whoever has set it. */
  heard: Mention[] | undefined;
  readonly #sampler = new Sampler(this.draw.generator);
  readonly #doubles = new WeakMap<Piece, Double>();
  /** The steps inside rules, by rule and then by cast and input. */
  readonly innerSteps = new Map<unknown, Map<string, Step<unknown>>>();
  readonly #results = new Map<string, unknown>();
  readonly #words: string[] = [];
  readonly #wordNumbers = new Map<string, number>();
  readonly #projections = new Map<string, PerState<number>>();
  #watched: readonly Double[] = [];
  #reads: Read[] = [];
  #mentioned = new Set<Mention>();

  constructor(rules: Rules, method: Method, choices: Choices) {
    this.rules = rules;
    this.method = method;
    this.choices = choices;
    this.chance = this.#sampler;
  }

  drawFrom(generator: Generator): void {
    this.draw.generator = generator;
    this.#sampler.generator = generator;
    if (this.method !== "faces") return;
    this.story = new Story();
    this.chance = playing(randomSource(generator));
  }

  doubleOf(piece: Piece): Double {
    const double = this.#doubles.get(piece) ?? new Double(piece, this.rules, this);
    this.#doubles.set(piece, double);
    return double;
  }

  /** Equal results are made one object, so that what follows one can be looked up by it. */
  oneOf<Result>(result: Result): Result {
    return typeof result === "object"
      ? (interned(this.#results, JSON.stringify(result), () => result) as Result)
      : result;
  }

  supply(name: string): number {
    const known = this.supplies.indexOf(name);
    return known < 0 ? this.supplies.push(name) - 1 : known;
  }

  word(name: string): number {
    return this.#wordNumbers.get(name) ?? interned(this.#wordNumbers, name, () => this.#words.push(name) - 1);
  }

  projection(effects: boolean, whats: readonly number[]): PerState<number> {
    return interned(this.#projections, whats.join(), () => {
      const words = whats.flatMap((what) => this.#words[what - FIRST_WORD] ?? []);
      return (effects ? this.effects : this.states).projection(
        whats.filter((what) => what < FIRST_WORD),
        words,
      );
    });
  }

  read(role: number, what: number): void {
    this.#reads.push({ role, what, low: this.#sampler.low, high: this.#sampler.high });
  }

  readIdentities(indexes: readonly number[]): void {
    for (const index of indexes) for (const role of this.#watched.keys()) this.read(role, ~index);
  }

  /** Starts a stretch, with each double as in its view. One that is listed twice keeps its first role. */
  watch(doubles: readonly Double[], views: readonly View[], draw: number): void {
    for (let role = doubles.length; role-- > 0; ) (doubles[role] as Double).begin(role, views[role] as View);
    this.#watched = doubles;
    this.#reads = [];
    this.#mentioned = new Set();
    this.#sampler.start(draw);
    this.rules.witness = this.#witness;
  }

  /** Ends a stretch. Without `reads`, it cannot be filed. */
  finish(): { readonly deeds: Deeds; readonly reads: readonly Read[] | undefined; readonly redrawn: boolean } {
    this.rules.witness = undefined;
    const { low, high, redrawn } = this.#sampler;
    const changes: Change[] = [];
    for (const double of new Set(this.#watched)) {
      const change = double.finish();
      if (change) changes.push(change);
    }
    const reads = redrawn || this.#watched.some(({ unkeyed }) => unkeyed) ? undefined : this.#reads;
    const byStateAlone =
      reads?.every(({ what }) => !isSupplyOrIdentity(what)) === true &&
      changes.every(({ spends }) => spends.length === 0);
    const mentions = this.#mentioned.size > 0 ? [...this.#mentioned] : undefined;
    return { deeds: { low, high, changes, mentions, byStateAlone }, reads, redrawn };
  }

  apply(deeds: Deeds, cast: readonly Piece[]): void {
    const { changes } = deeds;
    for (let place = 0; place < changes.length; place++) {
      const { role, state, effects, spends } = changes[place] as Change;
      const piece = cast[role] as Piece;
      const wounds = state === undefined ? 0 : piece.become(state.of(piece.stateId));
      if (wounds > 0 && this.actor !== undefined && piece !== this.actor) this.actor.woundsDealt += wounds;
      if (effects !== undefined) piece.effectsId = effects.of(piece.effectsId);
      for (let each = 0; each < spends.length; each++) piece.spend(...(spends[each] as Change["spends"][number]));
    }
    if (deeds.mentions !== undefined) this.count(deeds.mentions);
    if (!deeds.byStateAlone) this.draw.repeatable = false;
    this.draw.narrow(deeds);
  }

  count(mentions: readonly Mention[]): void {
    this.heard?.push(...mentions);
    for (const mention of mentions) {
      mention.times++;
      if (mention.latestTrial !== this.trial) mention.trials++;
      mention.latestTrial = this.trial;
    }
  }

  readonly #witness = (label: string): void => {
    const mention = this.mentions.get(label) ?? { times: 0, trials: 0, latestTrial: -1 };
    this.mentions.set(label, mention);
    this.#mentioned.add(mention);
  };
}
