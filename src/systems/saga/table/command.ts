import type { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import type { Command } from "../../../rulebook/game.ts";
import { settle } from "../calls.ts";
import type { Call, Of } from "../intents.ts";
import type { Play } from "../scene.ts";
import type { State } from "../state.ts";
import { settingOf } from "../vocabulary.ts";

export interface Session extends Play {
  newId(): string;
}

/** A command that can be applied at the table or away from it. */
export interface SagaCommand<Schema extends z.ZodType = z.ZodType> extends Command<State, Schema> {
  apply(session: Session, input: z.output<Schema>): void;
}

export function command<Schema extends z.ZodType>(
  input: Schema,
  change: (session: Session, input: z.output<Schema>) => void,
  by?: (input: z.output<Schema>, state: State) => string | undefined,
): SagaCommand<Schema> {
  const apply = (session: Session, given: z.output<Schema>): void => {
    change(session, given);
    settle(session);
  };
  return {
    input,
    by,
    apply,
    run: (table, state, given) =>
      apply({ use: table, state, setting: settingOf(table.rules), newId: () => table.newId() }, given),
  };
}

export const SETTLED = "That has been settled already.";

/** Takes a waiting call of one kind off the list, in order to answer it. */
export function takeCall<Kind extends Call["kind"]>({ state }: Play, id: number, kind?: Kind): Of<Call, Kind> {
  const call = state.calls.find((each) => each.id === id && (!kind || each.kind === kind)) ?? refuse(SETTLED);
  state.calls = state.calls.filter((each) => each !== call);
  return call as Of<Call, Kind>;
}
