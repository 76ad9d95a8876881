export const WEIGHTS = ["very-light", "light", "medium", "heavy", "very-heavy"] as const;
export type Weight = (typeof WEIGHTS)[number];

export const ITEM_KINDS = ["melee", "missile", "thrown", "armour", "shield"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

export interface Item {
  readonly name: string;
  readonly kind: ItemKind;
  readonly weight: Weight;
  /** What a weapon adds to damage, or what armour or a shield takes from it. */
  readonly rating: number;
  /** How many bands a missile or thrown weapon carries; 1 when absent. */
  readonly reach?: number;
  readonly twoHanded?: boolean;
}

export const isHeavier = (weight: Weight, than: Weight): boolean => WEIGHTS.indexOf(weight) > WEIGHTS.indexOf(than);

export const weightName = (weight: Weight): string => weight.replace("-", " ");

export const isWeapon = ({ kind }: Item): boolean => kind !== "armour" && kind !== "shield";

export const UNARMED: Item = { name: "Bare hands", kind: "melee", weight: "very-light", rating: 0 };

function item(kind: ItemKind, name: string, weight: Weight, rating: number, more?: Partial<Item>): Item {
  return { name, kind, weight, rating, ...more };
}

export const GEAR: readonly Item[] = [
  item("melee", "Cudgel", "very-light", 1),
  item("melee", "Dagger", "very-light", 2),
  item("melee", "Short sword", "light", 3),
  item("melee", "Quarterstaff", "light", 3, { twoHanded: true }),
  item("melee", "Hand axe", "light", 4),
  item("melee", "Rapier", "light", 4),
  item("melee", "Mace", "medium", 5),
  item("melee", "Spear", "medium", 5),
  item("melee", "Broadsword", "medium", 6),
  item("melee", "Long sword", "heavy", 7),
  item("melee", "Battle axe", "heavy", 8),
  item("melee", "Halberd", "very-heavy", 9, { twoHanded: true }),
  item("melee", "Two-handed sword", "very-heavy", 10, { twoHanded: true }),
  item("thrown", "Throwing knife", "very-light", 2),
  item("thrown", "Throwing axe", "light", 3),
  item("thrown", "Javelin", "medium", 5),
  item("missile", "Sling", "very-light", 2),
  item("missile", "Short bow", "light", 4, { reach: 2 }),
  item("missile", "Light crossbow", "medium", 5, { reach: 2 }),
  item("missile", "Longbow", "heavy", 6, { reach: 2 }),
  item("missile", "Heavy crossbow", "very-heavy", 8, { reach: 3 }),
  item("armour", "Padded armour", "very-light", 1),
  item("armour", "Leather armour", "light", 2),
  item("armour", "Chain mail", "medium", 3),
  item("armour", "Scale mail", "heavy", 4),
  item("armour", "Plate armour", "very-heavy", 5),
  item("shield", "Buckler", "very-light", 0),
  item("shield", "Target shield", "light", 1),
  item("shield", "Kite shield", "medium", 2),
  item("shield", "Horse shield", "heavy", 3),
  item("shield", "Tower shield", "very-heavy", 4),
];
