import type { Item } from "./item.ts";

type Stats = NonNullable<Item["weapon"]>;

/** Other names follow the first, after slashes. */
export function listed(group: string, names: string, weight: number, cost: number): Item {
  const [name = "", ...aliases] = names.split(" / ");
  return { name, ...(aliases.length > 0 && { aliases }), group, cost, weight };
}

const melee = (names: string, die: string, weight: number, cost: number, more?: Stats): Item => ({
  ...listed("Melee weapons", names, weight, cost),
  weapon: { damage: `Str+${die}`, minStrength: die, ...more },
});

const ranged =
  (group: string) =>
  (
    names: string,
    short: number,
    damage: string,
    minStrength: string,
    weight: number,
    cost: number,
    more?: Stats,
  ): Item => ({
    ...listed(group, names, weight, cost),
    weapon: { damage, range: [short, 2 * short, 4 * short], minStrength, ...more },
  });

const missile = ranged("Ranged weapons");
const firearm = ranged("Firearms");
const THROWN: Stats = { range: [3, 6, 12], melee: true, skill: "Athletics" };
const twoHands = true;

// biome-ignore format: a table
export const weapons: readonly Item[] = [
  melee("Hand Axe / Hatchet / Throwing Axe / Axe", "d6", 3, 6, THROWN),
  melee("Battle Axe", "d8", 6, 10),
  melee("Great Axe", "d10", 12, 20, { ap: 3, parry: -1, twoHands }),
  melee("Light Club / Club / Baton / Cudgel", "d4", 2, 1),
  melee("Heavy Club", "d6", 5, 2),
  melee("Dagger / Knife", "d4", 1, 2, THROWN),
  melee("Rapier", "d4", 2, 20, { parry: 1 }),
  melee("Short Sword / Sabre / Saber / Cutlass / Scimitar / Machete", "d6", 2, 10),
  melee("Long Sword / Sword / Broadsword", "d8", 4, 15),
  melee("Bastard Sword", "d8", 6, 35, { ap: 1, notes: "+1 damage in both hands" }),
  melee("Great Sword", "d10", 8, 50, { ap: 2, twoHands }),
  melee("Heavy Mace / Mace", "d8", 8, 12, { ap: 1 }),
  melee("Flail", "d6", 5, 8, { notes: "Ignores shields" }),
  melee("Warhammer", "d6", 5, 12, { ap: 1 }),
  melee("Maul", "d10", 10, 12, { ap: 2, twoHands, notes: "+2 damage to objects" }),
  melee("Quarterstaff / Staff", "d4", 4, 0, { parry: 1, reach: 1, twoHands }),
  melee("Spear", "d6", 6, 2, { ...THROWN, reach: 1, notes: "+1 Parry in both hands" }),
  melee("Halberd", "d8", 12, 10, { ap: 1, reach: 1, twoHands }),
  melee("Pike", "d8", 18, 20, { reach: 2, twoHands, notes: "Pierces 1 point of armour when set" }),
  melee("Lance", "d8", 10, 10, { reach: 2, notes: "For riders; pierces 2 points of armour in a charge" }),

  missile("Short Bow / Bow", 12, "2d6", "d6", 2, 30, { twoHands }),
  missile("Long Bow", 15, "2d6", "d8", 3, 75, { ap: 1, twoHands }),
  missile("Composite Bow", 12, "Str+d6", "d6", 3, 100, { ap: 1, twoHands }),
  missile("Hand Crossbow", 5, "2d4", "d4", 2, 20, { shots: 1, reload: 1 }),
  missile("Light Crossbow / Crossbow", 10, "2d6", "d6", 5, 35, { ap: 2, shots: 1, reload: 1, twoHands }),
  missile("Heavy Crossbow", 15, "2d8", "d6", 8, 50, { ap: 2, shots: 1, reload: 2, twoHands }),
  missile("Sling", 4, "Str+d4", "d4", 1, 0, { skill: "Athletics" }),
  { ...listed("Ranged weapons", "Weighted Net", 8, 20), weapon: { range: [3, 6, 12], skill: "Athletics", minStrength: "d4", notes: "A hit Entangles" } },

  firearm("Flintlock Pistol", 5, "2d6+1", "d4", 3, 150, { shots: 1, reload: 2 }),
  firearm("Blunderbuss", 10, "3d6", "d6", 12, 300, { shots: 1, reload: 2, twoHands, shotgun: true }),
  firearm("9mm Pistol / Pistol / Handgun", 12, "2d6", "d4", 3, 200, { ap: 1, shots: 17 }),
  firearm("Pump Shotgun / Shotgun", 12, "3d6", "d4", 8, 150, { shots: 6, twoHands, shotgun: true }),
  firearm("Submachine Gun / SMG", 12, "2d6", "d6", 10, 300, { ap: 1, rof: 3, shots: 30 }),
  firearm("Assault Rifle", 24, "2d8", "d6", 8, 400, { ap: 2, rof: 3, shots: 30, twoHands }),
  firearm("Frag Grenade / Grenade", 5, "3d6", "d4", 1, 50, { skill: "Athletics", template: "medium", evadable: true }),
];
