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
export type Words = Readonly<Record<string, readonly unknown[]>>;

const COMMON: Words = { name: ["Wren", "<b>Ash</b>"], text: ["Rain"], why: ["Daring"], note: ["Ouch"], label: ["Luck"] };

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
  #own: readonly string[] = [];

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
    const under = valuesUnder(state.games[this.#game], key === "card" ? "hand" : "id");
    if (key !== "card" && this.oneIn(2)) return this.pick(this.#own.length > 0 && this.oneIn(2) ? this.#own : [...house.castOf(state.games).keys()]);
    return this.pick(under.filter((id) => typeof id === (key === "call" ? "number" : "string")));
  }

  #value(schema: Schema | boolean | undefined, key: string): unknown {
    if (typeof schema !== "object") return undefined;
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return this.#value(this.pick(choices), key);
    if ("const" in schema || schema.enum) return this.pick(schema.enum ?? [schema.const]);
    if (Object.hasOwn(this.#words, key)) return this.pick(this.#words[key] ?? []);
    const { type, properties = {}, required = [], items, prefixItems, minItems = 0, minimum = -9, maximum = 99 } = schema;
    if (type === "object") {
      const given = Object.entries(properties).filter(([name]) => required.includes(name) || this.oneIn(Object.hasOwn(this.#words, name) ? 2 : 3));
      return Object.fromEntries(given.map(([name, inner]) => [name, this.#value(inner, name)]));
    }
    if (prefixItems) return prefixItems.map((item) => this.#value(item, key));
    if (type === "array") return times(Math.max(minItems, this.oneIn(5) ? 2 : 1), () => this.#value(items as Schema, key));
    if (type === "boolean") return this.oneIn(2);
    if (type === "string" || key === "call") return this.#id(key);
    const least = Math.min(maximum, Math.max(minimum, -1));
    return type === "null" ? null : this.number(least, Math.min(maximum, least + 6));
  }

  #input(type: z.ZodType, actor: Actor): unknown {
    this.#own = actor.viewer.role === "gm" ? [] : actor.viewer.figures;
    return JSON.parse(JSON.stringify(this.#value(schemaOf(type), "") ?? {}));
  }

  #answer(question: Question): Answer {
    return question.kind === "decision" ? { option: this.pick(question.options).id } : { auto: true };
  }

  actor(): Actor {
    const { seats } = this.#table.house;
    return seats.length === 0 || this.oneIn(2) ? THE_GM : this.#table.actorOf(this.pick(seats));
  }

  /** One of the game's queries, if it has any. */
  query(actor: Actor): { query: string; input: unknown } | undefined {
    const [name, query] = this.pick(Object.entries(this.#table.house.game(this.#game).queries ?? {})) ?? [];
    return query && { query: `${this.#game}/${name}`, input: this.#input(query.input, actor) };
  }

  /** `often` names the commands that move the scene along, which most of the messages are. */
  message(actor: Actor, often: readonly string[] = []): Play {
    const { pending, offers, correctable } = this.#table.view(actor, 0);
    const asked = [...pending.flatMap(({ question }) => question ?? []), ...(this.oneIn(4) ? offers : [])];
    const question = this.oneIn(8) ? undefined : this.pick(asked);
    if (question) return { type: "answer", question: question.id, answer: this.#answer(question) };
    const latest = correctable.findLast(({ modifiers }) => modifiers);
    if (latest && this.oneIn(8))
      return { type: "correct", action: latest.action, modifiers: [{ label: "Luck", value: this.number(-4, 4) }] };
    if (actor === THE_GM && this.oneIn(40)) return { type: "undo" };
    const { commands } = this.#table.house.game(this.#game);
    const open = Object.keys(commands).filter((name) => actor === THE_GM || commands[name]?.by);
    const name = this.pick(often.length > 0 && !this.oneIn(3) ? often : open);
    const { input } = this.#table.house.command(`${this.#game}/${name}`).command;
    return { type: "command", command: `${this.#game}/${name}`, input: this.#input(input, actor) };
  }
}
