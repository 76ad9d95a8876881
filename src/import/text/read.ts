import type { Rules } from "../../rulebook/rules.ts";
import { matchFeature } from "../../systems/swade/features/matching.ts";
import type { Feature } from "../../systems/swade/sheet.ts";
import { type Draft, finish, type Imported } from "../draft.ts";
import { equip } from "../equip.ts";
import { hideLiterals } from "./literals.ts";
import { readStatBlocks } from "./stat-block.ts";

/** "Quick and Level Headed" is two Edges, and "Rock and Roll!" is one. */
function partJoined(draft: Draft, rules: Rules): Draft {
  for (const kind of ["edges", "hindrances"] as const) {
    const isKnown = (feature: Feature): boolean => matchFeature(feature, kind, rules).known !== undefined;
    draft[kind] = draft[kind].flatMap((feature) => {
      const names = feature.name.split(/ (?:and|&) /i);
      const parts = names.map((name) => ({ ...feature, name }));
      return parts.length > 1 && !feature.detail && !isKnown(feature) && parts.every(isKnown) ? parts : feature;
    });
  }
  return draft;
}

export function readText(given: string, rules: Rules): Imported[] {
  const { text, restore } = hideLiterals(given);
  return readStatBlocks(text).map((draft) => finish(restore(equip(partJoined(draft, rules), rules))));
}
