import type { Corrections } from "../../rulebook/correctable.ts";
import type { Module } from "../../rulebook/module.ts";
import type * as Protocol from "../../table/protocol.ts";
import type { CommandOf, GameTypes, InputOf, Reply, SendOptions, TableView, ViewOf } from "../../table/protocol.ts";
import { current, request, type Snapshot, say, usePart } from "./client.ts";

export type * from "../../table/protocol.ts";
export { dismissRefusal, request, say } from "./client.ts";
export { useQuery } from "./query.ts";

export const useStatus = (): Snapshot["status"] => usePart(({ status }) => status);
export const useRefusal = (): Snapshot["refusal"] => usePart(({ refusal }) => refusal);

/** One part of this connection's view: `useView("role")`, `useView("campaign")`, `useView("host")`. */
export function useView<Key extends keyof Protocol.View>(key: Key): Protocol.View[Key] | undefined {
  return usePart(({ view }) => view?.[key]);
}

/** One part of the open campaign: `useTable("pending")`, `"offers"`, `"correctable"`, `"undo"`, `"settings"`. */
export function useTable<Key extends keyof TableView>(key: Key): TableView[Key] | undefined {
  return usePart(({ view }) => view?.table?.[key]);
}

/** The latest log entries, oldest first. `moreLog` fetches earlier ones while `useTable("moreLog")` is true. */
export const useLog = (): Protocol.LogEntry[] => Object.values(useTable("log") ?? {});

/** A game's view: `useGame<typeof swadeGame>("swade")`. Undefined while no campaign is open. */
export function useGame<G extends GameTypes>(id: string): ViewOf<G> | undefined {
  return usePart(({ view }) => view?.table?.games[id] as ViewOf<G> | undefined);
}

export type Send<G extends GameTypes> = <Name extends CommandOf<G>>(
  command: Name,
  input: InputOf<G, Name>,
  options?: SendOptions & { /** The caller shows a refusal itself. */ readonly quiet?: boolean },
) => Promise<Reply>;

/** A game's typed commands: `const send = sender<typeof swadeGame>("swade")`, at the top of a file. */
export function sender<G extends GameTypes>(id: string): Send<G> {
  return (name, input, { quiet, ...options } = {}) => {
    const seen = current().view?.table?.versions;
    return (quiet ? request : say)({ type: "command", command: `${id}/${name}`, input, seen, ...options });
  };
}

/** Answers a question, or takes an offer with `{ option }`. */
export const answer = (question: string, given: Protocol.Answer): Promise<Reply> =>
  say({ type: "answer", question, answer: given });

export const cancel = (action: string): Promise<Reply> => say({ type: "cancel", action });

export const correct = (
  action: string,
  changes: { readonly modifiers?: Corrections; readonly rolls?: Record<string, Protocol.RollAnswer> },
): Promise<Reply> => say({ type: "correct", action, ...changes });

/** A free roll. Its refusal, which points at the place in the notation, is left for the dice bar to show. */
export const rollDice = (notation: string, options?: SendOptions): Promise<Reply> =>
  request({ type: "roll", notation, ...options });

export const undo = (): Promise<Reply> => say({ type: "undo" });
export const redo = (): Promise<Reply> => say({ type: "redo" });
export const moreLog = (): Promise<Reply> => say({ type: "more-log" });

export const changeSettings = (settings: Partial<Protocol.Settings>): Promise<Reply> =>
  say({ type: "settings", ...settings });

/** How this player's own dice are rolled. */
export const chooseDice = (dice: Protocol.DiceMode): Promise<Reply> => say({ type: "my-dice", dice });

/** Switches modules on by id. `modules`, when given, replaces the campaign's own copies of rule files. */
export const setRules = (on: readonly string[], modules?: readonly Module[]): Promise<Reply> =>
  say({ type: "rules", on: [...on], ...(modules && { modules: [...modules] }) });
