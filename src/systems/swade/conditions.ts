import type { Use } from "../../chance/chance.ts";
import { verdict } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";

export const CONDITIONS = ["shaken", "stunned", "distracted", "vulnerable", "prone"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const THIS_TURN = 1;
export const NEXT_TURN = 2;

export const isDistracted = ({ state }: Figure): boolean => state.distracted > 0;
export const isVulnerable = ({ state }: Figure): boolean => state.vulnerable > 0 || state.stunned;

const titled = (condition: Condition): string =>
  condition === "prone" ? condition : condition.charAt(0).toUpperCase() + condition.slice(1);

export function applyCondition(use: Use, self: Figure, condition: Condition, source?: string): void {
  const { state } = self;
  if (condition === "distracted" || condition === "vulnerable") state[condition] = NEXT_TURN;
  else state[condition] = true;
  if (condition === "stunned") {
    state.prone = true;
    state.distracted = NEXT_TURN;
  }
  use.story?.tell(self, "is", verdict(titled(condition), "bad"), source && `(${source})`);
}

export function clearCondition(use: Use, self: Figure, condition: Condition, source?: string): void {
  const { state } = self;
  if (!state[condition]) return;
  if (condition === "distracted" || condition === "vulnerable") state[condition] = 0;
  else state[condition] = false;
  use.story?.tell(self, "is", verdict(`no longer ${titled(condition)}`, "good"), source && `(${source})`);
}
