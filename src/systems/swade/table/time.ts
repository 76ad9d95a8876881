import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { passTime } from "../clock.ts";
import { DAY, HOUR, MINUTE, spanText } from "../spans.ts";
import { runHooks, timePasses } from "./hooks.ts";
import { command, figureOf } from "./pieces.ts";
import type { SwadeState } from "./state.ts";
import { rollsUnasked, settle, unasked } from "./turns.ts";

/** Moves the campaign's clock on between fights, with all that heals and runs out in that time. */
export function moveClock(table: Sitting, state: SwadeState, seconds: number, resting = true): void {
  if (state.fight) refuse("Time passes by rounds in a fight. End the fight first.");
  state.clock += seconds;
  table.story.tell(`Time passes: ${spanText(seconds)}`);
  for (const piece of state.figures)
    passTime(
      rollsUnasked(state, piece) ? unasked(table) : table,
      figureOf(state, table.rules, piece),
      seconds,
      resting,
    );
  runHooks(timePasses, table, state, seconds);
  settle(table, state);
}

/** Others may have been busy in the same minutes, so it is for the GM to say that they have passed. */
export function offerTime(table: Sitting, state: SwadeState, seconds: number): void {
  if (seconds === 0) return;
  const answer = table.choices.choose({
    what: "clock",
    options: ["leave", "move"],
    usual: "leave",
    offer: "quiet",
    describe: () => ({ prompt: `That took ${spanText(seconds)}.`, labels: { move: "Move the clock on" } }),
  });
  if (answer === "move") moveClock(table, state, Math.ceil(seconds), false);
}

const amount = (most: number): z.ZodDefault<z.ZodInt> => z.int().min(0).max(most).default(0);

export const wait = command({
  input: z.strictObject({
    minutes: amount(10_000),
    hours: amount(1000),
    days: amount(366),
    resting: z.boolean().default(true).describe("Fatigue fades and Power Points come back"),
  }),
  run(table, state, { minutes, hours, days, resting }) {
    const seconds = minutes * MINUTE + hours * HOUR + days * DAY;
    if (seconds === 0) refuse("Say how many minutes, hours or days pass.");
    moveClock(table, state, seconds, resting);
  },
});
