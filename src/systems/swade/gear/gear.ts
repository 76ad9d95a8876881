import { sum } from "../../../chance/lists.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Section } from "../../../rulebook/vocabulary.ts";
import type { Sheet } from "../sheet.ts";
import { weapons } from "./arms.ts";
import { type Item, itemSchema } from "./item.ts";
import { armors, shields, sundries } from "./outfit.ts";
import { armorStats, shieldStats, weaponStats } from "./stats.ts";

export const gear: Section<Item> = {
  name: "gear",
  about: "Weapons, armour, shields and kit, with cost and weight",
  schema: itemSchema,
  usual: [...weapons, ...armors, ...shields, ...sundries],
  describe: ({ name, weapon, armor, shield, cost, weight }) =>
    [
      weapon && weaponStats({ name, ...weapon }),
      armor && armorStats({ name, ...armor }),
      shield && shieldStats({ name, ...shield }),
      cost !== undefined && `Cost ${cost}`,
      weight !== undefined && `Weight ${weight}`,
    ]
      .filter(Boolean)
      .join(", "),
};

/** "Sword, Long", "longswords" and "a long sword" are one item. */
const itemKey = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^([^,]*), (.*)$/, "$2 $1")
    .replace(/^an? |s$|[^\p{L}\d]/gu, "")
    .replace("armour", "armor");

const indexes = new WeakMap<Rules, Map<string, Item>>();

export function findItem(name: string, rules: Rules): Item | undefined {
  let index = indexes.get(rules);
  if (!index) {
    const items = rules.entries(gear);
    index = new Map([
      ...items.flatMap((item) => (item.aliases ?? []).map((alias) => [itemKey(alias), item] as const)),
      ...items.map((item) => [itemKey(item.name), item] as const),
    ]);
    indexes.set(rules, index);
  }
  return index.get(itemKey(name));
}

export type Carried = Pick<Sheet, "weapons" | "armors" | "shield" | "gear">;

/** Items in the places that a sheet has for them. Only one shield can be borne. */
export function carried(items: readonly Item[]): Carried {
  const borne = items.find(({ shield }) => shield);
  return {
    weapons: items.flatMap(({ name, weapon }) => (weapon ? [{ name, ...weapon }] : [])),
    armors: items.flatMap(({ name, armor }) => (armor ? [{ name, ...armor }] : [])),
    ...(borne?.shield && { shield: { name: borne.name, ...borne.shield } }),
    gear: items.filter((item) => !item.weapon && !item.armor && item !== borne).map(({ name }) => name),
  };
}

export const piecesOf = ({
  weapons,
  armors,
  shield,
}: Sheet): { name: string; minStrength?: string; natural?: boolean }[] =>
  [...weapons, ...armors, ...(shield ? [shield] : [])].filter((piece) => !("natural" in piece && piece.natural));

/** The cost or weight of all that she has. Gear that the rules do not list counts for nothing. */
export const totalOf = (sheet: Sheet, what: "cost" | "weight", rules: Rules): number =>
  sum([...piecesOf(sheet).map(({ name }) => name), ...sheet.gear].map((name) => findItem(name, rules)?.[what] ?? 0));
