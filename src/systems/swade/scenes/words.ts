import type { Fate } from "./battle/army.ts";
import type { Travel } from "./chase/state.ts";

export const isVehicle = (travel: Travel): boolean => travel !== "foot" && travel !== "mounted";

export const FATE_WORDS: Readonly<Record<Fate, string>> = {
  retreats: "retreats in good order",
  routed: "is routed",
  destroyed: "has no forces left",
};

export const SOCIAL_ROUNDS = 3;

export const ANSWERS = ["refused", "minimal", "conditional", "agreed"] as const;

export type Answer = (typeof ANSWERS)[number];

export const ANSWER_WORDS: Readonly<Record<Answer, string>> = {
  refused: "Refused, and the talks end",
  minimal: "The least help that can be given",
  conditional: "Agreed, with conditions",
  agreed: "Agreed, with more than was asked",
};
