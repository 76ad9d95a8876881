import { uniformInt } from "pure-rand/distribution/uniformInt";
import { z } from "zod";
import { type Generator, seeded } from "../../src/chance/generator.ts";
import { times } from "../../src/chance/lists.ts";
import { isTree } from "../../src/table/changes.ts";
import type { Answer, Play, Question } from "../../src/table/protocol.ts";
import { type Actor, THE_GM } from "../../src/table/state.ts";
import type { Table } from "../../src/table/table.ts";

type Schema = z.core.JSONSchema.JSONSchema;

/** Words for the fields that a schema leaves as plain strings. Any other string is taken to be an id. */
export type Words = Readonly<
  Record<string, readonly unknown[] | ((state: never, siblings: never) => readonly unknown[])>
>;

const COMMON: Words = {
  name: ["Wren", "<b>Ash</b>"],
  text: ["Rain"],
  why: ["Daring"],
  note: ["Ouch"],
  label: ["Luck"],
};

const schemas = new WeakMap<z.ZodType, Schema>();

function schemaOf(type: z.ZodType): Schema {
  if (!schemas.has(type)) schemas.set(type, z.toJSONSchema(type, { io: "input", unrepresentable: "any" }));
  return schemas.get(type) as Schema;
}

/** Every value that stands under one of these keys, at any depth. */
function valuesUnder(tree: unknown, key: string): unknown[] {
  if (!isTree(tree)) return [];
  return Object.entries(tree).flatMap(([own, value]) => (own === key ? [value].flat() : valuesUnder(value, key)));
}

/** Makes up messages from the commands' own schemas and the ids on the table. Many are refused, and many are not. */
export class RandomPlay {
  readonly #generator: Generator;
  readonly #table: Table;
  readonly #game: string;
  readonly #words: Words;

  constructor(seed: number, table: Table, game: string, words: Words = {}) {
    this.#generator = seeded(seed);
    this.#table = table;
    this.#game = game;
    this.#words = { ...COMMON, ...words };
  }

  number(least: number, most: number): number {
    return uniformInt(this.#generator, least, most);
  }

  oneIn(count: number): boolean {
    return this.number(1, count) === 1;
  }

  pick<T>(list: readonly T[]): T {
    return list[this.number(0, Math.max(0, list.length - 1))] as T;
  }

  #id(key: string): unknown {
    const { house, state } = this.#table;
    const [next] = valuesUnder(state.games[this.#game], "waiting");
    if (next && (key === "who" || key === "runner") && !this.oneIn(5)) return next;
    const own = valuesUnder(state.games[this.#game], "id").filter((id) => typeof id === "string");
    return this.pick(own.length > 0 && this.oneIn(2) ? own : [...house.castOf(state.games).keys()]);
  }

  #object({ properties = {}, required = [] }: Schema): unknown {
    const made: Record<string, unknown> = {};
    for (const [name, inner] of Object.entries(properties))
      if (required.includes(name) || this.oneIn(Object.hasOwn(this.#words, name) ? 2 : 3))
        made[name] = this.#value(inner, name, made);
    return made;
  }

  #value(schema: Schema | boolean | undefined, key: string, siblings: object = {}): unknown {
    if (typeof schema !== "object") return undefined;
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return this.#value(this.pick(choices), key, siblings);
    if ("const" in schema || schema.enum) return this.pick(schema.enum ?? [schema.const]);
    const words = Object.hasOwn(this.#words, key) ? this.#words[key] : undefined;
    const state = this.#table.state.games[this.#game];
    if (words) return this.pick(typeof words === "function" ? words(state as never, siblings as never) : words);
    const { type, items, prefixItems, minItems = 0, minimum = -9, maximum = 99 } = schema;
    if (type === "object") return this.#object(schema);
    if (prefixItems) return prefixItems.map((item) => this.#value(item, key));
    if (type === "array")
      return times(Math.max(minItems, this.oneIn(5) ? 2 : 1), () => this.#value(items as Schema, key));
    if (type === "boolean") return this.oneIn(2);
    if (type === "string") return this.#id(key);
    const least = Math.min(maximum, Math.max(minimum, -1));
    return type === "null" ? null : this.number(least, Math.min(maximum, least + 6));
  }

  #input(type: z.ZodType): unknown {
    return JSON.parse(JSON.stringify(this.#value(schemaOf(type), "") ?? {}));
  }

  #answer(question: Question): Answer {
    return question.kind === "decision" ? { option: this.pick(question.options).id } : { auto: true };
  }

  /** Mostly the player whose figure it is, or the GM; now and then, a player who has no right. */
  #actorFor(figure: string | undefined): Actor {
    const { house, state } = this.#table;
    const seat = this.oneIn(12) ? this.pick(house.seats) : !this.oneIn(3) && house.seatOf(figure, state.games);
    return seat ? this.#table.actorOf(seat) : THE_GM;
  }

  /** One of the game's queries, if it has any. */
  query(): { query: string; input: unknown } | undefined {
    const [name, query] = this.pick(Object.entries(this.#table.house.game(this.#game).queries ?? {})) ?? [];
    return query && { query: `${this.#game}/${name}`, input: this.#input(query.input) };
  }

  /** `often` names the commands that move the scene along, which most of the messages are. */
  move(often: readonly string[]): [Actor, Play] {
    const { house, state } = this.#table;
    const { pending, offers, correctable } = this.#table.view(THE_GM, 0);
    const asked = [...pending.flatMap(({ question }) => question ?? []), ...(this.oneIn(6) ? offers : [])];
    const question = this.oneIn(8) ? undefined : this.pick(asked);
    if (question)
      return [
        this.#actorFor(question.who?.id),
        { type: "answer", question: question.id, answer: this.#answer(question) },
      ];
    const latest = correctable.findLast(({ modifiers }) => modifiers);
    const modifiers = [{ label: "Luck", value: this.number(-4, 4) }];
    if (latest && this.oneIn(20)) return [THE_GM, { type: "correct", action: latest.action, modifiers }];
    if (this.oneIn(40)) return [THE_GM, { type: "undo" }];
    const name = `${this.#game}/${this.pick(this.oneIn(5) ? Object.keys(house.game(this.#game).commands) : often)}`;
    const { command } = house.command(name);
    const input = this.#input(command.input);
    const read = command.input.safeParse(input);
    const figure = read.success ? command.by?.(read.data, state.games[this.#game]) : undefined;
    return [this.#actorFor(figure), { type: "command", command: name, input }];
  }
}
