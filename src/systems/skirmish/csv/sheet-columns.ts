import { refuse } from "../../../chance/refusal.ts";
import { checked } from "../../../rulebook/input.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { carried, findItem } from "../../swade/gear/gear.ts";
import type { Item } from "../../swade/gear/item.ts";
import { type Feature, type Sheet, type Weapon, weaponSchema } from "../../swade/sheet.ts";
import { skillNamed } from "../../swade/skills.ts";
import { ATTRIBUTES, capital } from "../../swade/trait.ts";
import { WEAPON_NUMBERS, weaponFigures, weaponsText } from "../listing.ts";
import { dieIn, itemsIn } from "./cells.ts";

export interface SheetColumn {
  /** A blank cell means that there are none. */
  readonly optional?: boolean;
  write(sheet: Sheet): string;
  read(text: string, sheet: Sheet, rules: Rules): Sheet;
}

const bracketed = (text: string): [string, string | undefined] => {
  const [, name = text, inside] = /^(.+?)\s*\(([^()]*)\)$/.exec(text) ?? [];
  return [name, inside];
};

const features = (key: "edges" | "hindrances" | "abilities" | "powers"): SheetColumn => ({
  optional: true,
  write: (sheet) => sheet[key].map(({ name, detail }) => (detail ? `${name} (${detail})` : name)).join(", "),
  read: (text, sheet) => ({
    ...sheet,
    [key]: itemsIn(text)
      .map(bracketed)
      .map(([name, detail]): Feature => (detail ? { name, detail } : { name })),
  }),
});

function figureIn(part: string): Record<string, unknown> {
  const text = part.replace(/^(?:damage|range):?\s*/i, "");
  const [, word = "", value] = /^([a-z]+):? ?([+-]?\d+)$/i.exec(text) ?? [];
  if (value && WEAPON_NUMBERS.some((key) => key === word.toLowerCase())) return { [word.toLowerCase()]: Number(value) };
  if (/^[\d. ]+\/[\d. ]+\/[\d. ]+$/.test(text)) return { range: text.split("/").map(Number) };
  if (/ template$/i.test(text)) return { template: text.toLowerCase().split(" ")[0] };
  if (/^uses /i.test(text)) return { skill: text.slice("uses ".length) };
  if (/^(?:melee|heavy)$/i.test(text)) return { [text.toLowerCase()]: true };
  return /^(?:str|\d*d\d)/i.test(text)
    ? { damage: text }
    : refuse(`"${part}" is not one of a weapon's numbers. Write them as in Rifle (2d8, 24/48/96, AP 2).`);
}

function weaponIn(text: string, { weapons }: Sheet, rules: Rules): Weapon {
  const [name, inside] = bracketed(text);
  const known = weapons.find((weapon) => weapon.name === name || weapon.name === text) ?? findItem(name, rules)?.weapon;
  if (known && (!inside || inside === weaponFigures(known))) return { ...known, name };
  if (inside === undefined)
    refuse(`"${name}" is not a known weapon. Give its numbers, as in ${name} (2d8, 24/48/96, AP 2).`);
  return checked(weaponSchema, Object.assign({ name }, ...itemsIn(inside).map(figureIn)));
}

function itemIn(text: string, rules: Rules): Item {
  const [name, inside = ""] = bracketed(text);
  const [, kind = "", value] = /^(armou?r|parry) \+?(\d{1,2})$/i.exec(inside) ?? [];
  const known = findItem(value ? name : text, rules);
  if (!value) return { ...known, name: text };
  return /^p/i.test(kind)
    ? { name, shield: { ...known?.shield, parry: Number(value) } }
    : { name, armor: { ...known?.armor, armor: Number(value) } };
}

function skillIn(text: string, rules: Rules): [string, string] {
  const [, name, die = ""] = /^(.*?\S)[\s:]+(d\s?\d.*)$/i.exec(text) ?? [];
  if (!name) refuse(`"${text}" is not a skill with its die. Write one as Shooting d6.`);
  const known = skillNamed(rules, name)?.name;
  return [known?.toLowerCase() === name.toLowerCase() ? known : name, dieIn(die)];
}

/** The columns that give a unit's sheet. */
export const SHEET_COLUMNS: Readonly<Record<string, SheetColumn>> = {
  ...Object.fromEntries(
    ATTRIBUTES.map((attribute): [string, SheetColumn] => [
      capital(attribute),
      {
        write: (sheet) => sheet.attributes[attribute],
        read: (text, sheet) => ({ ...sheet, attributes: { ...sheet.attributes, [attribute]: dieIn(text) } }),
      },
    ]),
  ),
  Skills: {
    write: ({ skills }) =>
      Object.entries(skills)
        .map((skill) => skill.join(" "))
        .join(", ") || "none",
    read: (text, sheet, rules) => ({
      ...sheet,
      skills: Object.fromEntries(itemsIn(text).map((item) => skillIn(item, rules))),
    }),
  },
  Edges: features("edges"),
  Hindrances: features("hindrances"),
  Abilities: features("abilities"),
  Powers: features("powers"),
  Weapons: {
    write: (sheet) => weaponsText(sheet) || "none",
    read: (text, sheet, rules) => ({ ...sheet, weapons: itemsIn(text).map((item) => weaponIn(item, sheet, rules)) }),
  },
  Gear: {
    optional: true,
    write: ({ armors, shield, gear }) =>
      [
        ...armors.map(({ name, armor }) => `${name} (Armor ${armor})`),
        ...(shield ? [`${shield.name} (Parry ${shield.parry})`] : []),
        ...gear,
      ].join(", "),
    read(text, { shield: _, ...sheet }, rules) {
      const { weapons, ...kit } = carried(itemsIn(text).map((item) => itemIn(item, rules)));
      return {
        ...sheet,
        ...kit,
        weapons: [...weapons.filter(({ name }) => !sheet.weapons.some((own) => own.name === name)), ...sheet.weapons],
      };
    },
  },
};

export const PRINTED = { Pace: "pace", Parry: "parry", Toughness: "toughness" } as const;
