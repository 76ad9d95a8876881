import { spaced } from "../chance/figures.ts";
import { isSpaced, type Line, lineText, type Term } from "../chance/story.ts";
import type { Outcome } from "../rulebook/procedure.ts";
import type { CommonOptions } from "./options.ts";
import { colour, report, safe } from "./output.ts";

function painted(term: Term): string {
  const text = safe(term.text);
  if (term.die?.dropped) return colour.dim(text);
  const toned = term.tone ? colour[term.tone === "bad" ? "red" : "green"](text) : text;
  return term.kind === "total" || term.kind === "verdict" ? colour.bold(toned) : toned;
}

/** A line of an explanation, in colour and safe for the terminal. */
export function paintedLine(line: Line): string {
  return line.map((term, place) => (place > 0 && isSpaced(term, line[place - 1]) ? " " : "") + painted(term)).join("");
}

/** Prints what one play gave: its explanation, then its outcome. */
export function reportPlay(options: CommonOptions, outcome: Outcome, lines: readonly Line[]): void {
  const word = (value: unknown): string => (typeof value === "boolean" ? (value ? "yes" : "no") : safe(String(value)));
  report(options, { outcome, explanation: lines.map(lineText) }, () => [
    lines.map(paintedLine),
    Object.entries(outcome)
      .filter(([, value]) => value !== undefined)
      .map(([field, value]) => `${colour.dim(`${safe(spaced(field))}:`)} ${colour.bold(word(value))}`)
      .join("   "),
  ]);
}
