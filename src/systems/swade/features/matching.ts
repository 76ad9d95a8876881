import type { Rules } from "../../../rulebook/rules.ts";
import type { Sheet } from "../sheet.ts";
import { abilities, edges, hindrances, type KnownFeature } from "./feature.ts";

/** The features on a sheet that the rules know, each once, less those that a better form replaces. */
export function featuresOf(sheet: Sheet, rules: Rules): KnownFeature[] {
  const known = [...sheet.edges, ...sheet.hindrances, ...sheet.abilities].flatMap(
    ({ name }) => rules.find(edges, name) ?? rules.find(hindrances, name) ?? rules.find(abilities, name) ?? [],
  );
  return [...new Set(known)].filter(({ name }) => !known.some(({ replaces }) => replaces === name));
}
