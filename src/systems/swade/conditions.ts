import type { Use } from "../../chance/chance.ts";
import { verdict } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import type { State } from "./state.ts";
import { capital } from "./trait.ts";

export const CONDITIONS = ["shaken", "stunned", "distracted", "vulnerable", "prone", "entangled", "bound"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const THIS_TURN = 1;
export const NEXT_TURN = 2;

type Stated = Pick<Figure, "state">;

export const isHeld = ({ state }: Stated): boolean => state.grip === "entangled" || state.grip === "bound";
export const isDistracted = ({ state }: Stated): boolean => state.distracted > 0 || state.grip === "bound";
export const isVulnerable = ({ state }: Stated): boolean =>
  state.vulnerable > 0 || state.stunned || state.grip !== "free";

export const titled = (condition: Condition): string => (condition === "prone" ? condition : capital(condition));

/** Whether it has the condition in its own right, and not because another implies it. */
export const hasCondition = (state: State, condition: Condition): boolean =>
  condition === "entangled" || condition === "bound" ? state.grip === condition : Boolean(state[condition]);

export function applyCondition(use: Use, self: Figure, condition: Condition, source?: string): void {
  const { state } = self;
  if (condition === "distracted" || condition === "vulnerable") state[condition] = NEXT_TURN;
  else if (condition === "entangled" || condition === "bound")
    state.grip = state.grip === "bound" ? "bound" : condition;
  else state[condition] = true;
  if (condition === "stunned") {
    state.prone = true;
    state.distracted = NEXT_TURN;
  }
  use.story?.tell(self, "is", verdict(titled(condition), "bad"), source && `(${source})`);
}

/** Ending Entangled or Bound frees the figure of either. */
export function clearCondition(use: Use, self: Figure, condition: Condition, source?: string): void {
  const { state } = self;
  let ended = condition;
  if (condition === "entangled" || condition === "bound") {
    if (state.grip !== "entangled" && state.grip !== "bound") return;
    ended = state.grip;
    state.grip = "free";
    state.heldBy = "";
  } else if (!state[condition]) return;
  else if (condition === "distracted" || condition === "vulnerable") state[condition] = 0;
  else state[condition] = false;
  use.story?.tell(self, "is", verdict(`no longer ${titled(ended)}`, "good"), source && `(${source})`);
}
