import type { Use } from "../../chance/chance.ts";
import { plural } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import { type Lasting, withTally } from "./state.ts";

/** Puts a figure under something, in place of any of the same name. Without `turns`, it lasts until it is ended. */
export function beginLasting(use: Use, self: Figure, lasting: Lasting, turns = 0): void {
  const { state } = self;
  state.lasting = [...state.lasting.filter(({ name }) => name !== lasting.name), lasting];
  state.countdown = withTally(state.countdown, lasting.name, turns);
  use.story?.tell(self, `is under ${lasting.name}`, turns > 0 && `for ${plural(turns, "turn")}`);
}

export function endLasting(use: Use, self: Figure, name: string): void {
  const { state } = self;
  state.lasting = state.lasting.filter((each) => each.name !== name);
  state.countdown = withTally(state.countdown, name, 0);
  use.story?.tell(`${name} ends for`, self);
}

export function countDown(use: Use, self: Figure): void {
  for (const [name, turns] of Object.entries(self.state.countdown)) {
    if (turns <= 1) endLasting(use, self, name);
    else self.state.countdown = withTally(self.state.countdown, name, turns - 1);
  }
}
