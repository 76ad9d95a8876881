import type { Source } from "../chance/chance.ts";
import { refuse, suggestion } from "../chance/refusal.ts";
import type { Command, Game, Presence, Query } from "../rulebook/game.ts";
import { rollProcedure } from "../rulebook/roll.ts";
import type { Rules } from "../rulebook/rules.ts";
import type { System } from "../rulebook/system.ts";
import { asJson } from "./changes.ts";
import { conformed } from "./conform.ts";
import type { CampaignRules } from "./protocol.ts";
import { rulesInForce } from "./rules-in-force.ts";
import type { Games, Seat } from "./state.ts";

/** What a table needs from outside: the systems, chance, a clock and a keyed hash. */
export interface Fittings {
  readonly systems: readonly System[];
  /** Of the program, so that an action left waiting across an upgrade is noticed. */
  readonly version: string;
  source(): Source;
  now(): number;
  /** A short id that starts with a letter, from which nothing can be learnt of the text. */
  hash(text: string): string;
}

export type Cast = ReadonlyMap<string, Presence & { readonly game: string }>;

const freeRoll: Command<unknown, typeof rollProcedure.input> = {
  input: rollProcedure.input,
  run: (table, _, input) => void rollProcedure.run(table, input, table.rules),
};

function once<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => (made.get(key) ?? made.set(key, make(key)).get(key)) as Value;
}

/** The games that a table can play, and who is seated at it. */
export class House {
  readonly fittings: Fittings;
  readonly games: readonly Game[];
  seats: readonly Seat[] = [];

  constructor(fittings: Fittings) {
    this.fittings = fittings;
    this.games = fittings.systems.flatMap(({ games = [] }) => games);
  }

  readonly digest = (...parts: unknown[]): string => this.fittings.hash(JSON.stringify(parts));

  readonly rulesOf = once((chosen: CampaignRules): Rules => rulesInForce(chosen, this.fittings.systems));

  readonly editionOf = once((chosen: CampaignRules): string =>
    this.digest(this.fittings.version, this.rulesOf(chosen).modules),
  );

  /** Every figure of every game. One that is in two games is as secret as the first says. */
  readonly castOf = once((games: Games): Cast => {
    const cast = new Map<string, Presence & { game: string }>();
    for (const game of this.games)
      for (const figure of game.figures(games[game.id]))
        if (!cast.has(figure.id)) cast.set(figure.id, { ...figure, game: game.id });
    return cast;
  });

  game(id: string): Game {
    const known = this.games.map((game) => game.id);
    return this.games[known.indexOf(id)] ?? refuse(`There is no game "${id.slice(0, 80)}". ${suggestion(id, known)}`);
  }

  /** A command by its full name, such as "swade/attack". A free roll belongs to no game. */
  command(name: string): { readonly game?: Game; readonly command: Command<unknown> } {
    if (name === "roll") return { command: freeRoll };
    const { game, found } = this.#find(name, "command", ({ commands }) => commands);
    return { game, command: found };
  }

  query(name: string): { readonly game: Game; readonly found: Query<unknown> } {
    return this.#find(name, "query", ({ queries = {} }) => queries);
  }

  #find<Found>(
    name: string,
    kind: string,
    list: (game: Game) => Readonly<Record<string, Found>>,
  ): { game: Game; found: Found } {
    const [id = "", ...rest] = name.split("/");
    const [game, own] = [this.game(id), rest.join("/")];
    const found = Object.hasOwn(list(game), own) ? list(game)[own] : undefined;
    return found
      ? { game, found }
      : refuse(`There is no ${kind} "${name}". ${suggestion(own, Object.keys(list(game)))}`);
  }

  /** Each game's state as its schema reads it, with a fresh one for a game that the campaign has not met. */
  checked(games: Games, was: Games = {}): Games {
    const states = this.games.map(({ id, state, start }) => [
      id,
      conformed(state, games[id] ?? asJson(start()), was[id], [id]),
    ]);
    return states.every(([id, state]) => state === was[id as string])
      ? was
      : { ...games, ...Object.fromEntries(states) };
  }

  /** The seat that plays a figure, or the figure that runs it. */
  seatOf(figure: string | undefined, games: Games): Seat | undefined {
    if (figure === undefined || this.seats.length === 0) return undefined;
    const runBy = this.castOf(games).get(figure)?.runBy;
    return this.seats.find(({ figures }) => figures.some((own) => own === figure || own === runBy));
  }
}
