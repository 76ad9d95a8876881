import type { z } from "zod";
import type { Use } from "../chance/chance.ts";
import type { Named, Story } from "../chance/story.ts";
import type { Rules } from "./rules.ts";

/** Who is acting or looking. A TV is a player with no figures. */
export type Viewer = { readonly role: "gm" } | { readonly role: "player"; readonly figures: readonly string[] };

export const GM: Viewer = { role: "gm" };

export const plays = (viewer: Viewer, figure: string): boolean =>
  viewer.role === "gm" || viewer.figures.includes(figure);

/** A command being played at the table. */
export interface Sitting extends Use {
  readonly story: Story;
  readonly rules: Rules;
  readonly actor: Viewer;
  /** Another game's state, to read or change in the same command. */
  stateOf<State>(game: Game<State, unknown>): State;
  /** An id that is new to the campaign, the same each time this command is run again, and tells a player nothing. */
  newId(): string;
  /** Starts a command of its own once this one is done, so that several people can be asked things at once. */
  start(command: string, input: unknown): void;
}

/**
 * A change to a game's state. `run` changes `state` in place, and may be run again from the start whenever an answer
 * arrives or the action is corrected. If it refuses or has to wait, none of its changes are kept.
 */
export interface Command<State, Schema extends z.ZodType = z.ZodType> {
  /** An input with a `modifiers` list (`correctable`) can have one added after the roll. */
  readonly input: Schema;
  /** The figure whose player may give this command. Only the GM may, when absent or undefined. */
  by?(input: z.output<Schema>, state: State): string | undefined;
  run(table: Sitting, state: State, input: z.output<Schema>): void;
}

/** Declares commands for one game's state: `const command = commandFor<Chase>()`. */
export function commandFor<State>(): <Schema extends z.ZodType>(
  declared: Command<State, Schema>,
) => Command<State, Schema> {
  return (declared) => declared;
}

/** The asker's view of another game. */
export type ViewOfGame = <View>(game: Pick<Game<never, View>, "id" | "view">) => View;

/** A question about a game that changes nothing, such as an action's odds. It is given the asker's view, and no more. */
export interface Query<View, Schema extends z.ZodType = z.ZodType, Result = unknown> {
  readonly input: Schema;
  answer(view: View, input: z.output<Schema>, rules: Rules, viewOf: ViewOfGame): Result;
}

/** Declares queries on one game's view: `const query = queryFor<ChaseView>()`. */
export function queryFor<View>(): <Schema extends z.ZodType, Result>(
  declared: Query<View, Schema, Result>,
) => Query<View, Schema, Result> {
  return (declared) => declared;
}

/** What the table needs to know of a figure in order to seat its player and keep its secrets. */
export interface Presence extends Named {
  /** A player can claim it. */
  readonly claimable?: boolean;
  /** The figure whose player also runs this one. */
  readonly runBy?: string;
  /** Players are not shown it at all, nor any line that names it. */
  readonly hidden?: boolean;
  /** What players are shown in place of its name. */
  readonly alias?: string;
  /** Every player may know its numbers. Its own player always may. */
  readonly open?: boolean;
}

/** One part of a campaign that a system keeps at the table. */
export interface Game<
  State = unknown,
  View = unknown,
  Commands extends Readonly<Record<string, Command<State>>> = Readonly<Record<string, Command<State>>>,
  Queries extends Readonly<Record<string, Query<View>>> = Readonly<Record<string, Query<View>>>,
> {
  /** Its key in a stored campaign, and the prefix of its commands: "swade/attack". */
  readonly id: string;
  /** Plain JSON. Stored campaigns are checked against it. */
  readonly state: z.ZodType<State>;
  start(): State;
  readonly commands: Commands;
  readonly queries?: Queries;
  /** What this game does after a command of another's, by that command's full name, as part of the same change. */
  readonly follows?: Readonly<Record<string, { run(table: Sitting, state: State): void }>>;
  figures(state: State): readonly Presence[];
  /** Built from a list of what this viewer may see, never by deleting secrets. */
  view(state: State, viewer: Viewer, rules: Rules): View;
}

export function game<
  State,
  View,
  Commands extends Readonly<Record<string, Command<State>>>,
  Queries extends Readonly<Record<string, Query<View>>>,
>(declared: Game<State, View, Commands, Queries>): Game<State, View, Commands, Queries> {
  return declared;
}
