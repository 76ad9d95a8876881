import { clamp } from "../../chance/lists.ts";
import { LOCATIONS } from "../../systems/swade/sheet.ts";
import { makeTrait } from "../../systems/swade/trait.ts";
import type { Draft } from "../draft.ts";
import { NATURAL } from "../text/items.ts";
import { addSkill, dieIn } from "../trait-names.ts";
import { keyOf, titleCase } from "../words.ts";
import { addFeature, counted, type ListName, weaponIn } from "./entries.ts";
import { type Fields, flagAt, isFields, joined, numberAt, positiveAt, textAt, valueAt } from "./values.ts";

/** The game's data, on an actor or an item of any era. */
export const dataOf = ({ system, data }: Fields): Fields => (isFields(system) ? system : isFields(data) ? data : {});

export const typeOf = (entry: Fields): string => keyOf(textAt(entry, "type"));

export function dieAt(data: unknown, path: string): string | undefined {
  const sides = positiveAt(data, `${path}.sides`);
  if (!sides) return undefined;
  const steps = Math.max(2, Math.round(sides / 2));
  const bonus = (numberAt(data, `${path}.modifier`) ?? 0) + Math.max(0, steps - 6);
  return makeTrait({ sides: 2 * Math.min(6, steps), bonus: clamp(bonus, -99, 99) });
}

const STORED = 0;
const OFF_HAND = 2;

export const statusOf = (data: Fields): number => numberAt(data, "equipStatus") ?? (data.equipped === true ? 3 : 1);
export const isReadied = (data: Fields): boolean => statusOf(data) >= OFF_HAND;
export const isInOffHand = (data: Fields): boolean => statusOf(data) === OFF_HAND;

function addWeapon(draft: Draft, name: string, data: Fields, about: string): void {
  const weapon = weaponIn(name, data, about);
  const skill = textAt(data, "actions.trait") || textAt(data, "actions.skill");
  const inMelee = /^fighting$/i.test(skill);
  draft.weapons.push({
    ...weapon,
    melee: weapon.range && (inMelee || numberAt(data, "rangeType") === 2 || weapon.melee),
    skill: (weapon.range || weapon.template) && skill && !inMelee && !/^shooting$/i.test(skill) ? skill : weapon.skill,
    parry: numberAt(data, "parry") || weapon.parry,
    natural: NATURAL.test(name) || weapon.natural,
    heavy: flagAt(data, "isHeavyWeapon") ?? weapon.heavy,
    template:
      (["small", "medium", "large", "cone", "stream"] as const).find((each) => flagAt(data, `templates.${each}`)) ??
      weapon.template,
  });
}

const FEATURES = new Map<unknown, ListName>([
  ["edge", "edges"],
  ["hindrance", "hindrances"],
  ["ability", "abilities"],
  ["power", "powers"],
]);

function severityOf(data: Fields): string | undefined {
  if (data.severity === "major" || data.severity === "minor") return titleCase(data.severity);
  return data.major === undefined ? undefined : data.major ? "Major" : "Minor";
}

export function addItem(draft: Draft, item: Fields): void {
  const data = dataOf(item);
  const name = textAt(item, "name").slice(0, 200);
  const description = textAt(data, "description");
  const about = keyOf(description) === keyOf(name) ? "" : description;
  const notes = joined(textAt(data, "notes"), about) || undefined;
  const minStrength = dieIn(textAt(data, "minStr"));
  const list = FEATURES.get(typeOf(item));
  const natural = flagAt(data, "isNaturalArmor");

  if (!name) draft.notes.push(...(about ? [about] : []));
  else if (typeOf(item) === "skill") addSkill(draft, name, dieAt(data, "die") ?? "d4");
  else if (typeOf(item) === "ancestry" || data.subtype === "race" || data.subtype === "ancestry") draft.ancestry = name;
  else if (list) addFeature(draft, list, name, about, list === "hindrances" ? severityOf(data) : undefined);
  else if (typeOf(item) === "weapon" && statusOf(data) !== STORED) addWeapon(draft, name, data, about);
  else if (typeOf(item) === "armor" && (isReadied(data) || natural)) {
    const covers = isFields(valueAt(data, "locations"))
      ? LOCATIONS.filter((each) => flagAt(data, `locations.${each}`))
      : undefined;
    const armor = positiveAt(data, "armor") ?? 0;
    if (covers?.length === 0) draft.gear.push(`${name} (not worn)`);
    else draft.armors.push({ name, armor, covers, natural, heavy: flagAt(data, "isHeavyArmor"), minStrength, notes });
  } else if (typeOf(item) === "shield" && isReadied(data) && !draft.shield) {
    const cover = Math.abs(numberAt(data, "cover") ?? 0) || undefined;
    draft.shield = { name, parry: positiveAt(data, "parry") ?? 0, cover, minStrength, notes };
  } else if (typeOf(item) !== "action") {
    const unused = typeOf(item) === "weapon" || typeOf(item) === "armor" || typeOf(item) === "shield";
    const remark = joined(unused ? "not in use" : "", notes);
    draft.gear.push(counted(name, data) + (remark && ` (${remark})`));
  }
}
