import { nameKey } from "../../rulebook/condition.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { matchFeature } from "../../systems/swade/features/matching.ts";
import { byName } from "../../systems/swade/features/names.ts";
import { powers } from "../../systems/swade/powers/power.ts";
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

/** Powers may follow their Arcane Background on its line, with no label of their own. */
function partPowers(draft: Draft, rules: Rules): Draft {
  const isPower = (edge: Feature): boolean =>
    byName(powers, rules).has(nameKey(edge.name)) && !matchFeature(edge, "edges", rules).known;
  if (draft.edges.some(({ name }) => /^arcane background/i.test(name))) {
    draft.powers = [...draft.edges.filter(isPower), ...draft.powers];
    draft.edges = draft.edges.filter((edge) => !isPower(edge));
  }
  return draft;
}

export function readText(given: string, rules: Rules): Imported[] {
  const { text, restore } = hideLiterals(given);
  return readStatBlocks(text).map((draft) =>
    finish(restore(equip(partPowers(partJoined(draft, rules), rules), rules))),
  );
}
