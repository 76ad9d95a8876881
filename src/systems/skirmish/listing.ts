import { plural } from "../../chance/story.ts";
import type { Sheet, Weapon } from "../swade/sheet.ts";
import { ATTRIBUTES, capital } from "../swade/trait.ts";
import { fatigueOf, isFit, isWildCard, leaderOf, titled } from "./muster.ts";
import type { Force, Unit } from "./state.ts";
import { AMMO_NAMES, CAUSE_NAMES, CAUSES, keysOf } from "./terms.ts";

const fatigueText = (unit: Unit): string =>
  `Fatigue ${fatigueOf(unit)} (${CAUSES.flatMap((cause) => (unit.fatigue[cause] ? CAUSE_NAMES[cause] : [])).join(", ")})`;

/** What a Wild Card is under: injuries, and anything else that outlasts a fight. */
export const injuriesOf = ({ soldiers }: Unit): string[] =>
  soldiers.flatMap(({ state }) => state?.lasting.map(({ name }) => name) ?? []);

/** What a roster says of a unit, beside its name. */
export function unitFacts(force: Pick<Force, "units">, unit: Unit): string[] {
  const leader = leaderOf(force, unit);
  return [
    isWildCard(unit) ? "Wild Card" : `${unit.soldiers.filter(isFit).length} of ${unit.strength} fit`,
    leader && `under ${titled(leader.soldier)}`,
    plural(unit.actions, "action"),
    unit.levelUps > 0 && plural(unit.levelUps, "level-up"),
    `Ammo ${AMMO_NAMES[unit.ammo]}`,
    unit.grenades > 0 && plural(unit.grenades, "grenade"),
    fatigueOf(unit) > 0 && fatigueText(unit),
    ...injuriesOf(unit),
  ].filter((fact) => typeof fact === "string");
}

/** A sheet in a few lines, with all that a game with miniatures needs. */
export function sheetLines(sheet: Sheet): string[] {
  const { attributes, pace, parry, toughness, armor } = sheet;
  return [
    ATTRIBUTES.map((attribute) => `${capital(attribute)} ${attributes[attribute]}`).join(", "),
    Object.entries(sheet.skills)
      .map((skill) => skill.join(" "))
      .join(", "),
    `Pace ${pace}, Parry ${parry}, Toughness ${toughness}${armor > 0 ? ` (${armor})` : ""}`,
    [...sheet.edges, ...sheet.hindrances, ...sheet.abilities, ...sheet.powers].map(({ name }) => name).join(", "),
    weaponsText(sheet),
  ].filter(Boolean);
}

const NUMBERS = { ap: "AP", rof: "RoF", reach: "Reach", parry: "Parry" } as const;
export const WEAPON_NUMBERS = keysOf(NUMBERS);

/** A weapon's numbers as a roster gives them: "2d8, 24/48/96, AP 2". */
export function weaponFigures(weapon: Omit<Weapon, "name">): string {
  const numbers = WEAPON_NUMBERS.map((key) => weapon[key] && `${NUMBERS[key]} ${weapon[key]}`);
  const { damage, range, template, skill, melee, heavy } = weapon;
  return [
    damage,
    range?.join("/"),
    ...numbers,
    template && `${template} template`,
    skill && `uses ${skill}`,
    melee && "melee",
    heavy && "heavy",
  ]
    .filter(Boolean)
    .join(", ");
}

export const weaponsText = ({ weapons }: Sheet): string =>
  weapons.map((weapon) => `${weapon.name} (${weaponFigures(weapon)})`).join(", ");
