import type { Armor } from "../sheet.ts";
import { listed } from "./arms.ts";
import type { Item } from "./item.ts";

type Covers = NonNullable<Armor["covers"]>;

const piece =
  (armor: number, minStrength: string) =>
  (names: string, covers: Covers, weight: number, cost: number): Item => ({
    ...listed("Armour", names, weight, cost),
    armor: { armor, covers, minStrength },
  });

const [cloth, leather, chain, plate] = [piece(1, "d4"), piece(2, "d6"), piece(3, "d8"), piece(4, "d10")];
const BODY: Covers = ["torso", "arms"];

export const armors: readonly Item[] = [
  cloth("Padded Coat / Cloth Armor / Padded Armor / Gambeson", BODY, 5, 10),
  cloth("Padded Leggings", ["legs"], 5, 5),
  cloth("Hooded Cloak", ["torso", "head"], 5, 5),
  leather("Leather Jerkin / Leather Armor", BODY, 11, 20),
  leather("Leather Leggings", ["legs"], 8, 20),
  leather("Leather Cap", ["head"], 1, 10),
  chain("Chain Shirt / Chain Mail / Chain Hauberk / Chain Armor", BODY, 22, 100),
  chain("Chain Leggings", ["legs"], 10, 100),
  chain("Chain Coif", ["head"], 3, 50),
  plate("Plate Cuirass / Breastplate / Plate Armor / Plate Mail / Plate Corselet", ["torso"], 30, 500),
  plate("Plate Vambraces", ["arms"], 10, 250),
  plate("Plate Greaves", ["legs"], 10, 500),
  plate("Plate Helm", ["head"], 4, 250),
];

export const shields: readonly Item[] = [
  { ...listed("Shields", "Small Shield / Buckler / Shield", 4, 5), shield: { parry: 1, minStrength: "d6" } },
  { ...listed("Shields", "Medium Shield", 8, 9), shield: { parry: 2, cover: 2, minStrength: "d8" } },
  {
    ...listed("Shields", "Large Shield", 12, 20),
    shield: { parry: 2, cover: 4, minStrength: "d10", notes: "Pace -1" },
  },
];

const kit = (name: string, weight: number, cost: number): Item => listed("Kit", name, weight, cost);

export const sundries: readonly Item[] = [
  kit("Backpack", 2, 2),
  kit("Bedroll", 4, 1),
  kit("Rope", 10, 1),
  kit("Grappling Hook", 2, 1),
  kit("Crowbar", 2, 2),
  kit("Torch", 1, 1),
  kit("Lantern", 3, 7),
  kit("Tinderbox", 1, 1),
  kit("Waterskin", 1, 1),
  kit("Rations for a week", 5, 4),
  kit("Quiver of 20 arrows", 3, 1),
  kit("Lockpicks", 1, 30),
  kit("Healer's Kit", 1, 50),
];
