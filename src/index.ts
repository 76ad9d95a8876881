import type { Source } from "./chance/chance.ts";
import { facesFrom, randomSource, shared } from "./chance/generator.ts";
import { type NotationOutcome, notationOdds, rollNotation } from "./chance/notation/notation.ts";
import { parseNotation } from "./chance/notation/parse.ts";
import type { Notation } from "./chance/notation/syntax.ts";
import type { Odds } from "./chance/odds.ts";
import { Remembering } from "./chance/remembering.ts";
import { type PlayOptions, playOnce } from "./chance/script.ts";
import { lineText } from "./chance/story.ts";
import type { Played } from "./rulebook/procedure.ts";

export { TooMuchWork } from "./chance/budget.ts";
export { describeNotation } from "./chance/notation/make.ts";
export type { Outcome } from "./chance/odds.ts";
export { Refusal } from "./chance/refusal.ts";
export { type NotationOutcome, type Odds, type Played, type PlayOptions, parseNotation };

export interface NotationOptions {
  /** The die that `Str` stands for, such as "d8". */
  readonly strength?: string;
}

function play(notation: Notation, options?: PlayOptions, source?: Source): Played<NotationOutcome> {
  const { result, story } = playOnce((use) => rollNotation(use, notation), options, source);
  return { outcome: result, explanation: story.lines.map(lineText) };
}

const remembering = new Remembering((notation: Notation, dice) =>
  play(notation, {}, { ...randomSource(shared()), ...dice }),
);
const face = facesFrom(shared());

/** Rolls dice notation, such as "s8+1" or "2d6!+d8!". */
export function roll(notation: string, options?: PlayOptions & NotationOptions): Played<NotationOutcome> {
  const read = parseNotation(notation, options?.strength);
  if (options) return play(read, options);
  const { outcome, explanation } = remembering.roll(read, face);
  return { outcome: { ...outcome }, explanation: explanation.slice() };
}

/** The exact odds of dice notation. */
export function odds(notation: string, { strength }: NotationOptions = {}): Odds<NotationOutcome> {
  return notationOdds(parseNotation(notation, strength));
}
