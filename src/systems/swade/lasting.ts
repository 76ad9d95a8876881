import type { Use } from "../../chance/chance.ts";
import { plural } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import { spanText } from "./spans.ts";
import { inTally, type Lasting, withTally } from "./state.ts";

export const isUnder = (self: Figure, name: string): boolean => self.lastingOn(name).some((each) => each.name === name);

function putUnder({ state }: Figure, lasting: Lasting, turns: number, seconds: number): void {
  state.lasting = [...state.lasting.filter(({ name }) => name !== lasting.name), lasting];
  state.countdown = withTally(state.countdown, lasting.name, turns);
  if (seconds || inTally(state.expires, lasting.name)) state.expires = withTally(state.expires, lasting.name, seconds);
}

/** Puts a figure under something, in place of any of the same name. Without `turns`, it lasts until it is ended. */
export function beginLasting(use: Use, self: Figure, lasting: Lasting, turns = 0): void {
  putUnder(self, lasting, turns, 0);
  use.story?.tell(self, `is under ${lasting.name}`, turns > 0 && `for ${plural(turns, "turn")}`);
}

/** The same, for so many seconds by the campaign's clock. */
export function beginTimed(use: Use, self: Figure, lasting: Lasting, seconds: number): void {
  putUnder(self, lasting, 0, seconds);
  use.story?.tell(self, `is under ${lasting.name} for ${spanText(seconds)}`);
}

/** These keep a figure Incapacitated for as long as they last. */
export const OUT_COLD = ["Unconscious", "Paralysis", "Slumber", "Heart attack"] as const;

/** A third level of Fatigue Incapacitates. */
export const FATIGUE_CARRIED = 2;

/** Ends Incapacitation, if nothing is left to cause it. */
export function comeRound(use: Use, self: Figure): void {
  const { state } = self;
  if (!state.incapacitated || state.dead || state.felled || state.falling || state.fatigue > FATIGUE_CARRIED) return;
  if (OUT_COLD.some((name) => isUnder(self, name))) return;
  state.incapacitated = false;
  use.story?.tell(self, "is no longer Incapacitated");
}

export function endLasting(use: Use, self: Figure, name: string): void {
  const { state } = self;
  if (!isUnder(self, name)) return;
  state.lasting = state.lasting.filter((each) => each.name !== name);
  state.countdown = withTally(state.countdown, name, 0);
  if (inTally(state.expires, name)) state.expires = withTally(state.expires, name, 0);
  use.story?.tell(`${name} ends for`, self);
  if (OUT_COLD.some((each) => each === name)) comeRound(use, self);
}

/** Takes so many turns, or seconds, off all that is counted in them. */
export function countDown(use: Use, self: Figure, by = 1, unit: "countdown" | "expires" = "countdown"): void {
  for (const [name, left] of Object.entries(self.state[unit])) {
    self.state[unit] = withTally(self.state[unit], name, Math.max(0, left - by));
    if (left > by) continue;
    const after = self.state.lasting.find((each) => each.name === name)?.after;
    if (after) self.perform(use, after, name);
    endLasting(use, self, name);
  }
}
