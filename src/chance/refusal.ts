import { closest, distance } from "fastest-levenshtein";

/** Bad input or an illegal play. Its message is for the user, and names the cause and the fix. */
export class Refusal extends Error {
  override name = "Refusal";
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** The known word that `word` is most likely a slip for. */
export function nearest(word: string, known: readonly string[]): string | undefined {
  if (known.length === 0 || word.length > 80) return undefined;
  const typed = word.toLowerCase();
  const lower = known.map((each) => each.toLowerCase());
  // Two letters that changed places count as two edits, but are one slip.
  const swapped = [...typed].map(
    (letter, place) => typed.slice(0, place) + (typed[place + 1] ?? "") + letter + typed.slice(place + 2),
  );
  const meant = swapped.find((each) => lower.includes(each));
  if (meant) return known[lower.indexOf(meant)];
  const best = closest(typed, lower);
  return distance(typed, best) <= Math.max(1, typed.length / 3) ? known[lower.indexOf(best)] : undefined;
}

/** A sentence that points from a mistyped word to the right one, or else to the choices. */
export function suggestion(word: string, known: readonly string[]): string {
  const meant = nearest(word, known);
  if (meant) return `Did you mean "${meant}"?`;
  return `Choose from ${known.slice(0, 24).join(", ")}${known.length > 24 ? "…" : "."}`;
}
