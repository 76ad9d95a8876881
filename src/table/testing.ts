import type { Source } from "../chance/chance.ts";
import { randomSource, seeded } from "../chance/generator.ts";
import { Script } from "../chance/script.ts";
import { lineText } from "../chance/story.ts";
import type { Game } from "../rulebook/game.ts";
import type { Module } from "../rulebook/module.ts";
import type { System } from "../rulebook/system.ts";
import { loadSystems } from "../systems/registry.ts";
import { MemoryJournal } from "./journal.ts";
import { MOST_LOG_SHOWN } from "./log.ts";
import type { Answer, Play } from "./messages.ts";
import type {
  CommandOf,
  GameTypes,
  InputOf,
  QueryInputOf,
  QueryOf,
  Question,
  ResultOf,
  TableView,
  ViewOf,
} from "./protocol.ts";
import { type Actor, newCampaign, THE_GM } from "./state.ts";
import { Table } from "./table.ts";

/** What a message is played with. Dice or cards that are given must all be used; the rest come from the seed. */
export interface Scripted {
  readonly dice?: readonly number[];
  readonly cards?: readonly string[];
  /** Options by purpose, such as `{ soak: "soak" }`; a list is used up in order. They also take offers, once each. */
  readonly answers?: Readonly<Record<string, string | readonly string[]>>;
  /** The figures of the player who sends it; the GM sends it, when absent. */
  readonly as?: readonly string[];
  readonly secret?: boolean;
}

export interface TestGame<G extends GameTypes & Pick<Game, "start">> {
  readonly state: ReturnType<G["start"]>;
  send<Name extends CommandOf<G>>(command: Name, input: InputOf<G, Name>, script?: Scripted): void;
  /** The GM's view, or that of a player with these figures. */
  view(as?: readonly string[]): ViewOf<G>;
  query<Name extends QueryOf<G>>(query: Name, input: QueryInputOf<G, Name>, as?: readonly string[]): ResultOf<G, Name>;
}

export function plainHash(text: string): string {
  let [low, high] = [0x811c9dc5, 0x1000193];
  for (let place = 0; place < text.length; place++) {
    low = Math.imul(low ^ text.charCodeAt(place), 0x1000193);
    high = Math.imul(high ^ (low >>> 15), 0x85ebca6b);
  }
  return `x${(low >>> 0).toString(36)}${(high >>> 0).toString(36)}`;
}

/** A table in memory. A refusal is thrown; a decision with no scripted answer is left waiting. */
export class TestTable {
  readonly table: Table;
  readonly #random: Source;
  #source: Source;
  #messages = 0;

  constructor(systems: readonly System[], seed = 1, system = "swade") {
    this.#random = randomSource(seeded(seed));
    this.#source = this.#random;
    const fittings = { systems, version: "test", source: () => this.#source, now: () => 0, hash: plainHash };
    this.table = new Table(fittings, new MemoryJournal(), newCampaign(system));
  }

  /** Seats a player, so that rolls that are called for and pressing offers wait for them. */
  seat(figures: readonly string[], dice: "app" | "hand" = "app"): void {
    const { house } = this.table;
    house.seats = [...house.seats, { id: `seat ${figures}`, name: `Player ${house.seats.length + 1}`, figures, dice }];
  }

  #actor(figures?: readonly string[]): Actor {
    if (!figures) return THE_GM;
    const seat = this.table.house.seats.find(({ id }) => id === `seat ${figures}`);
    return this.table.actorOf(seat ?? { id: `seat ${figures}`, name: "Player", figures, dice: "app" });
  }

  play(play: Play, script: Scripted = {}): void {
    const source = new Script(script, this.#random);
    this.#source = source;
    try {
      this.table.play(this.#actor(script.as), String(this.#messages++), play);
      if (script.answers) this.#decide(script.answers);
      source.finish();
    } finally {
      this.#source = this.#random;
    }
  }

  #decide(answers: NonNullable<Scripted["answers"]>): void {
    const left = new Map(Object.entries(answers).map(([what, given]) => [what, [given].flat()]));
    for (;;) {
      const { pending, offers } = this.view();
      const asked = pending.flatMap(({ question }) => (question?.kind === "decision" ? [question] : []));
      const question = [...offers, ...asked].find(({ what, options }) =>
        options.some(({ id }) => id === left.get(what)?.[0]),
      );
      if (!question) return;
      const repeats = typeof answers[question.what] === "string" && asked.includes(question);
      const option = (repeats ? left.get(question.what)?.[0] : left.get(question.what)?.shift()) as string;
      this.table.play(THE_GM, String(this.#messages++), { type: "answer", question: question.id, answer: { option } });
    }
  }

  game<G extends GameTypes & Pick<Game, "start">>({ id }: G): TestGame<G> {
    const { table } = this;
    return {
      get state() {
        return table.state.games[id] as ReturnType<G["start"]>;
      },
      send: (name, input, script) =>
        this.play({ type: "command", command: `${id}/${name}`, input, secret: script?.secret }, script),
      query: (name, input, as) => table.query(this.#actor(as), `${id}/${name}`, input) as never,
      view: (as) => this.view(as).games[id] as ViewOf<G>,
    };
  }

  view(as?: readonly string[], logLength?: number): TableView {
    return this.table.view(this.#actor(as), logLength);
  }

  questions(as?: readonly string[]): Question[] {
    return this.view(as).pending.flatMap(({ question }) => question ?? []);
  }

  /** Answers the first question that is waiting. A string is a decision's option. */
  answer(answer: Answer | string, script: Scripted = {}): void {
    const question = this.questions(script.as)[0]?.id ?? "none";
    this.play({ type: "answer", question, answer: typeof answer === "string" ? { option: answer } : answer }, script);
  }

  /** Answers every waiting question in the usual way. */
  settle(): void {
    while (Object.keys(this.table.state.pending).length > 0) this.answer({ auto: true });
  }

  /** Gives the latest action this list of modifiers. */
  correct(modifiers: readonly unknown[], script?: Scripted): void {
    const action = this.view().correctable.findLast((each) => each.modifiers)?.action ?? "none";
    this.play({ type: "correct", action, modifiers: [...modifiers] }, script);
  }

  rules(on: readonly string[], modules?: readonly Module[]): void {
    this.play({ type: "rules", on: [...on], modules: modules && [...modules] });
  }

  /** False when there is nothing to undo. */
  undo(): boolean {
    if (this.view(undefined, 0).undo === null) return false;
    this.play({ type: "undo" });
    return true;
  }

  redo(): void {
    this.play({ type: "redo" });
  }

  /** The lines of the log that stand, as this viewer reads them. */
  log(as?: readonly string[]): string[] {
    const entries = Object.values(this.view(as, MOST_LOG_SHOWN).log).filter(({ struck }) => !struck);
    return entries.flatMap(({ lines }) => lines.map(lineText));
  }
}

/** A table with every registered system. For many tables, load the systems once and use `new TestTable`. */
export const testTable = async (seed?: number): Promise<TestTable> => new TestTable(await loadSystems(), seed);
