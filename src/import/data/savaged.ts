import { LOCATIONS, RANKS } from "../../systems/swade/sheet.ts";
import { type Draft, emptyDraft } from "../draft.ts";
import { addSkill, attributeNamed, dieIn } from "../trait-names.ts";
import { titleCase } from "../words.ts";
import { addFeature, counted, weaponIn } from "./entries.ts";
import { type Fields, flagAt, joined, listAt, numberAt, positiveAt, textAt } from "./values.ts";

export const isSavaged = (record: Fields): boolean =>
  Array.isArray(record.attributes) && ("toughnessTotal" in record || "appVersion" in record);

/** The site's own save holds choices, which mean nothing without its books. */
export const isSavagedSave = (record: Fields): boolean => "attribute_assignments" in record || "race_choices" in record;

const nameOf = (entry: Fields): string => textAt(entry, "name").slice(0, 200);
const aboutOf = (entry: Fields): string =>
  textAt(entry, "customDescription") || textAt(entry, "description") || textAt(entry, "summary");

function addWeapon(draft: Draft, entry: Fields): void {
  const profile = listAt(entry, "profiles")[numberAt(entry, "activeProfile") ?? 0] ?? {};
  const fields = { ...entry, ...profile, notes: textAt(entry, "notes").replace(/^innate attack$/i, "") };
  const weapon = weaponIn(nameOf(entry), fields, "");
  if (weapon.damage === "Str" && /^unarmed$/i.test(weapon.name)) return;
  const thrown = flagAt(entry, "thrown") ?? flagAt(profile, "thrown_weapon");
  draft.weapons.push({
    ...weapon,
    melee: weapon.range && (flagAt(profile, "usable_in_melee") ?? weapon.melee),
    skill: weapon.range && thrown ? "Athletics" : weapon.skill,
    parry: numberAt(profile, "parry_modifier") || weapon.parry,
    twoHands: flagAt(profile, "requires_2_hands") ?? weapon.twoHands,
    heavy: flagAt(profile, "heavy_weapon") ?? weapon.heavy,
    natural: flagAt(entry, "innate"),
  });
}

function addProtection(draft: Draft, entry: Fields, isShield: boolean): void {
  const name = nameOf(entry);
  const shared = { name, minStrength: dieIn(textAt(entry, "minStr")), notes: textAt(entry, "notes") || undefined };
  if (name === "(Unarmored)") return;
  if (entry.equipped === false || (isShield && draft.shield)) draft.gear.push(`${name} (not in use)`);
  else if (isShield) {
    const cover = Math.abs(numberAt(entry, "cover") ?? 0) || undefined;
    draft.shield = { ...shared, parry: positiveAt(entry, "parry") ?? 0, cover };
  } else {
    const covers = LOCATIONS.filter((each) => flagAt(entry, `covers${titleCase(each)}`));
    const armor = positiveAt(entry, "armor") ?? 0;
    draft.armors.push({
      ...shared,
      armor,
      covers: covers.length > 0 ? covers : undefined,
      heavy: flagAt(entry, "heavyArmor"),
    });
  }
}

/** Gear, and all that it contains. */
function addGear(draft: Draft, holder: unknown): void {
  const holders = [holder];
  for (const [index, inside] of holders.entries()) {
    const lists = index === 0 ? ["gear"] : ["gear", "weapons", "armor", "shields"];
    for (const entry of lists.flatMap((list) => listAt(inside, list))) {
      draft.gear.push(counted(nameOf(entry), entry));
      holders.push(entry.contains);
    }
  }
}

export function readSavaged(hero: Fields): Draft {
  const draft = emptyDraft();
  draft.name = nameOf(hero);
  draft.wildCard = hero.wildcard === true || hero.playerCharacter === true;
  for (const entry of listAt(hero, "attributes")) {
    const attribute = attributeNamed(nameOf(entry));
    if (!attribute) continue;
    draft.attributes[attribute] = dieIn(textAt(entry, "value"));
    if (/\(A\)/.test(textAt(entry, "value"))) draft.animal = true;
    const modifier = numberAt(entry, "mod");
    if (modifier && !/[+-]/.test(textAt(entry, "value")))
      draft.notes.push(`${titleCase(attribute)} rolls are at ${modifier > 0 ? "+" : ""}${modifier}`);
  }
  for (const entry of listAt(hero, "skills")) {
    const die = dieIn(textAt(entry, "value"));
    if (die) addSkill(draft, nameOf(entry), die);
  }
  draft.pace = numberAt(hero, "paceTotal");
  const running = dieIn(textAt(hero, "runningDie"));
  if (running !== "d6") draft.runningDie = running;
  draft.parry = numberAt(hero, "parryTotal");
  draft.toughness = numberAt(hero, "toughnessTotal");
  draft.armor = numberAt(hero, "armorValue");
  draft.size = numberAt(hero, "size");
  draft.bennies = positiveAt(hero, "benniesMax");
  draft.advances = positiveAt(hero, "advancesCount");
  draft.rank = RANKS.find((rank) => textAt(hero, "rankName").toLowerCase().startsWith(rank));
  draft.ancestry = textAt(hero, "race").slice(0, 200) || undefined;

  for (const list of ["edges", "hindrances", "abilities"] as const) {
    for (const entry of listAt(hero, list)) {
      const severity = list === "hindrances" ? (entry.major ? "Major" : "Minor") : undefined;
      addFeature(draft, list, textAt(entry, "name"), aboutOf(entry), severity);
    }
  }
  for (const background of listAt(hero, "abs")) {
    draft.powerPoints = Math.max(draft.powerPoints ?? 0, numberAt(background, "powerPointsMax") ?? 0) || undefined;
    for (const power of listAt(background, "powers")) {
      const name = textAt(power, "bookPowerName") || nameOf(power);
      addFeature(
        draft,
        "powers",
        name,
        joined(name === nameOf(power) ? "" : nameOf(power), textAt(power, "trappings"), aboutOf(power)),
      );
    }
  }
  const weapons = listAt(hero, "weapons").filter(nameOf);
  for (const entry of weapons.toSorted((a, b) => Number(b.equipped === true) - Number(a.equipped === true)))
    addWeapon(draft, entry);
  for (const entry of listAt(hero, "armor").filter(nameOf)) addProtection(draft, entry, entry.isShield === true);
  for (const entry of listAt(hero, "shields").filter(nameOf)) addProtection(draft, entry, true);
  addGear(draft, hero);
  // The player's name, the save's id and the picture identify a real person, and are left behind.
  for (const key of ["raceGenderAndProfession", "description", "background", "wealthFormatted"]) {
    if (textAt(hero, key)) draft.notes.push(textAt(hero, key));
  }
  return draft;
}
