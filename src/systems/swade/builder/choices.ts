import { type Rules, usualRules } from "../../../rulebook/rules.ts";
import type { KnownFeature } from "../features/feature.ts";
import { carried } from "../gear/gear.ts";
import type { Item } from "../gear/item.ts";
import { type Feature, type Sheet, sheetSchema } from "../sheet.ts";
import { skills } from "../skills.ts";
import { ATTRIBUTES, capital } from "../trait.ts";
import type { Ancestry } from "./ancestries.ts";
import { recounted } from "./numbers.ts";
import { ancestryOf, freeLevel, levelIn, sameName, stepped } from "./traits.ts";

export type FeatureList = "edges" | "hindrances" | "powers";

/** A human with every point still to spend. */
export function newHero(name: string, rules: Rules = usualRules): Sheet {
  return sheetSchema.parse({
    name,
    wildCard: true,
    ancestry: "Human",
    rank: "novice",
    attributes: Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, "d4"])),
    skills: Object.fromEntries(rules.entries(skills).flatMap(({ name, core }) => (core ? [[name, "d4"]] : []))),
    parry: 2,
    toughness: 4,
  });
}

/** A list less one of each of these. */
export function without<Named extends { name: string }>(list: readonly Named[], gone: readonly Named[] = []): Named[] {
  return gone.reduce(
    (left, each) => {
      const place = left.findLastIndex((kept) => sameName(kept, each));
      return left.filter((_, index) => index !== place);
    },
    [...list],
  );
}

/** The sheet with one ancestry's gifts swapped for another's. The points that were spent stay spent. */
export function withAncestry(sheet: Sheet, ancestry: Ancestry, rules: Rules = usualRules): Sheet {
  const old = ancestryOf(sheet, rules);
  const swap = <Named extends { name: string }>(
    list: readonly Named[],
    gone?: readonly Named[],
    come: readonly Named[] = [],
  ): Named[] => [...without(list, gone), ...come];
  let next: Sheet = {
    ...sheet,
    ancestry: ancestry.name,
    edges: swap(sheet.edges, old?.edges, ancestry.edges),
    hindrances: swap(sheet.hindrances, old?.hindrances, ancestry.hindrances),
    abilities: swap(sheet.abilities, old?.abilities, ancestry.abilities),
    weapons: swap(sheet.weapons, old?.weapons, ancestry.weapons),
    armors: swap(sheet.armors, old?.armors, ancestry.armors),
  };
  for (const trait of Object.keys({ ...old?.traits, ...ancestry.traits })) {
    const start = freeLevel(next, trait, rules);
    next = stepped(next, trait, Math.max(start - freeLevel(sheet, trait, rules), start - levelIn(next, trait)));
  }
  return recounted(sheet, next, rules);
}

export const withStep = (sheet: Sheet, trait: string, steps: number, rules: Rules = usualRules): Sheet =>
  recounted(sheet, stepped(sheet, trait, steps), rules);

/** How a sheet writes a known Edge or Hindrance: "Slow (Major)" is Slow, with its severity as the detail. */
export function asFeature({ name, severity }: KnownFeature, takenFor?: string): Feature {
  const [, stem = name, bracket] = /^(.*) \((.*)\)$/.exec(name) ?? [];
  const detail = [bracket ?? (severity && capital(severity)), takenFor].filter(Boolean).join(", ");
  return detail ? { name: stem, detail } : { name: stem };
}

export const withFeature = (sheet: Sheet, list: FeatureList, feature: Feature, rules: Rules = usualRules): Sheet =>
  recounted(sheet, { ...sheet, [list]: [...sheet[list], feature] }, rules);

export const withoutEntry = (
  sheet: Sheet,
  list: FeatureList | "weapons" | "armors" | "gear",
  place: number,
  rules: Rules,
): Sheet => recounted(sheet, { ...sheet, [list]: sheet[list].toSpliced(place, 1) }, rules);

export function withoutShield(sheet: Sheet, rules: Rules): Sheet {
  const { shield: _, ...rest } = sheet;
  return recounted(sheet, rest, rules);
}

/** The sheet with one more item. A new shield takes the old one's place. */
export function withItem(sheet: Sheet, item: Item, rules: Rules = usualRules): Sheet {
  const { weapons, armors, gear, ...shield } = carried([item]);
  // What she has bought comes before teeth and claws, as the first weapon is the one in hand.
  const arms = [...sheet.weapons, ...weapons].sort(
    (one, other) => Number(one.natural ?? false) - Number(other.natural ?? false),
  );
  return recounted(
    sheet,
    { ...sheet, ...shield, weapons: arms, armors: [...sheet.armors, ...armors], gear: [...sheet.gear, ...gear] },
    rules,
  );
}
