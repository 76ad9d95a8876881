import type { Rules } from "../rulebook/rules.ts";
import { carried, findItem } from "../systems/swade/gear/gear.ts";
import type { Item } from "../systems/swade/gear/item.ts";
import type { Weapon } from "../systems/swade/sheet.ts";
import type { Draft } from "./draft.ts";
import { isHidden } from "./text/literals.ts";

const HURLED =
  /\b(?:javelins?|rocks?|stones?|boulders?|slings?|grenades?|darts?|shuriken|bolas|dynamite|throwing|thrown)\b/i;
const ALSO_HELD = /\b(?:daggers?|knife|knives|axes?|hatchets?|tomahawks?|spears?|tridents?|hammers?|harpoons?)\b/i;
const CONE_LENGTH = 9;

/** What a stat block takes for granted about a weapon: that a spear is thrown, and a shotgun spreads. */
function complete(weapon: Weapon, { skills }: Draft): Weapon {
  const { name, range, damage = "", template } = weapon;
  if (isHidden(name)) return weapon;
  const throwing = skills.Throwing && !skills.Athletics ? "Throwing" : "Athletics";
  if (!range && (template === "cone" || template === "stream") && weapon.natural)
    return {
      ...weapon,
      range: [CONE_LENGTH, CONE_LENGTH, CONE_LENGTH],
      skill: weapon.skill ?? (skills.Shooting ? undefined : throwing),
      evadable: true,
    };
  if (!range) return weapon;
  const held = damage.startsWith("Str") && ALSO_HELD.test(name);
  const thrown = weapon.skill ? weapon.skill === "Athletics" : held || HURLED.test(name);
  return {
    ...weapon,
    melee: weapon.melee ?? (held || undefined),
    skill: thrown ? throwing : weapon.skill,
    shotgun: weapon.shotgun ?? ((damage === "3d6" && /shotgun|blunderbuss|scattergun/i.test(name)) || undefined),
  };
}

/** The weapons, armour or shields that a bare name stands for: "2 daggers", "sword and shield". */
function itemsNamed(text: string, rules: Rules): Item[] {
  if (text.length > 60) return [];
  const items = text
    .split(/ (?:and|&) /i)
    .map((name) => findItem(name.replace(/^\d+ ?x? | ?\(?[x×] ?\d+\)?$/gi, ""), rules));
  return items.every((item) => item?.weapon ?? item?.armor ?? item?.shield) ? (items as Item[]) : [];
}

/** Makes a character ready to fight, with the usual numbers for gear that is named without any. */
export function equip(draft: Draft, rules: Rules): Draft {
  draft.gear = draft.gear.filter((text) => {
    const items = itemsNamed(text, rules);
    const { weapons, armors, shield } = carried(items);
    if (items.length === 0 || (shield && draft.shield)) return true;
    const named = <Piece extends { name: string }>(piece: Piece): Piece =>
      items.length === 1 ? { ...piece, name: text } : piece;
    draft.weapons.push(...weapons.map(named));
    draft.armors.push(...armors.map(named));
    draft.shield ??= shield && named(shield);
    draft.assumed.push(`"${text}" has no numbers: those of ${items.map(({ name }) => name).join(" and ")}.`);
    return false;
  });
  draft.weapons = draft.weapons.map((weapon) => complete(weapon, draft));
  return draft;
}
