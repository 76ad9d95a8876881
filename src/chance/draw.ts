import type { DrawRequest, Use } from "./chance.ts";
import { refuse } from "./refusal.ts";

/** One card at random from a set. The caller takes it out of its deck, which has no order that could leak. */
export function drawCard(use: Use, request: DrawRequest): string {
  const { from } = request;
  if (from.length === 0) refuse(`There is no card left to draw for ${request.what}.`);
  return use.chance.ask({
    play: (source) => source.draw(request),
    odds: () => ({ values: [...from], chances: from.map(() => 1 / from.length) }),
  });
}
