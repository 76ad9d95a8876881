import { z } from "zod";
import { playerOf } from "../muster.ts";
import type { Desk, Force } from "../state.ts";
import { MOST_SOLDIERS } from "../terms.ts";

/** A change to a force. It is a command at the table, and a method of the library's `Campaign`. */
export interface Order<Schema extends z.ZodType = z.ZodType> {
  readonly input: Schema;
  by?(input: z.output<Schema>, force: Force): string | undefined;
  run(desk: Desk, force: Force, input: z.output<Schema>): void;
}

export const order = <Schema extends z.ZodType>(declared: Order<Schema>): Order<Schema> => declared;

/** A unit or a soldier, by id or by name. */
export const which = z.string().min(1).max(500);
export const several = z.array(which).max(MOST_SOLDIERS);

/** A player can give this order for their own Wild Card, and for the units in its command. */
export function byItsPlayer({ unit }: { readonly unit: string }, force: Force): string | undefined {
  const found = force.units.find(({ id }) => id === unit);
  return found && playerOf(force, found);
}
