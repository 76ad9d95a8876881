import { usualRules } from "../../../rulebook/rules.ts";
import { parryFrom, torsoArmor, toughnessFrom } from "../derived.ts";
import { carried, findItem } from "../gear/gear.ts";
import type { Feature, Sheet, Weapon } from "../sheet.ts";

type Lists = "skills" | "edges" | "hindrances" | "abilities" | "powers" | "gear";

/** A figure in brief. Its lists are written with commas, and its gear is named from the usual list. */
interface Brief extends Partial<Omit<Sheet, Lists | "attributes">>, Partial<Record<Lists, string>> {
  /** The sides of Agility, Smarts, Spirit, Strength and Vigor. */
  readonly dice: string;
  /** Natural armour. */
  readonly hide?: number;
  /** What Edges and abilities add to Toughness, apart from Size. */
  readonly tougher?: number;
}

const listOf = (text: string | undefined): string[] => text?.split(", ") ?? [];

const featuresOf = (text: string | undefined): Feature[] =>
  listOf(text).map((each) => {
    const [name = "", detail] = each.split(/ \(|\)/);
    return detail ? { name, detail } : { name };
  });

export const natural = (name: string, damage: string, more?: Partial<Weapon>): Weapon => ({
  name,
  damage,
  natural: true,
  ...more,
});

/** The whole sheet, with Parry and Toughness worked out. */
export function starter(name: string, about: string, { dice, hide, tougher = 0, ...brief }: Brief): Sheet {
  const [agility = "", smarts = "", spirit = "", strength = "", vigor = ""] = dice
    .split(" ")
    .map((sides) => `d${sides}`);
  const skills = Object.fromEntries(listOf(brief.skills).map((skill) => skill.split(/ (?=d\d)/)));
  const kit = carried(listOf(brief.gear).map((item) => findItem(item, usualRules) ?? { name: item }));
  const weapons = [...kit.weapons, ...(brief.weapons ?? [])];
  const armors = hide ? [...kit.armors, { name: "Armor", armor: hide, natural: true }] : kit.armors;
  const armor = torsoArmor(armors);
  const size = brief.size ?? 0;
  return {
    name,
    wildCard: false,
    pace: 6,
    ...brief,
    ...kit,
    attributes: { agility, smarts, spirit, strength, vigor },
    skills,
    parry: parryFrom(skills.Fighting) + (kit.shield?.parry ?? 0) + (weapons[0]?.parry ?? 0),
    toughness: toughnessFrom(vigor) + size + armor + tougher,
    armor,
    size,
    edges: featuresOf(brief.edges),
    hindrances: featuresOf(brief.hindrances),
    abilities: featuresOf(brief.abilities),
    powers: featuresOf(brief.powers),
    weapons,
    armors,
    notes: [about],
  };
}
