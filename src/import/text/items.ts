import { isStats } from "../description.ts";
import type { Draft } from "../draft.ts";
import { armorFrom, shieldFrom, weaponFrom } from "../weapon-text.ts";
import { isNothing, splitOutside, trimmed, unbracket } from "../words.ts";
import { type Field, isHeaded } from "./fields.ts";

/** Words that follow a comma within one name, as in "Club, Heavy". */
const QUALIFIER =
  /^(?:heavy|light|long|short|great|small|medium|large|hand|battle|casual|formal|winter|hemp|nylon|silk|composite|compound|survival|pump|double-barrel(?:ed)?)$/i;
const DASHED = / - (?:\d+\/\d+\/\d|\dd\d|str ?\+)/i;
const SHIELD = /shield|buckler|schild|bouclier|escudo|scudo/i;
const ARMOR =
  /armou?r|mail|plate|leather|hide|chain|vest|jacket|helm|cap\b|hauberk|cors[e]?let|cuirass|duster|coat|robes?\b|kevlar|suit|greaves|leggings|bracers|scale|padd|gambeson|rüstung|armure|armadura|cuir|cuero|couro/i;

/** The items of a list, with those joined again that a comma parted from their numbers or their name. */
function itemsOf(text: string): string[] {
  // Between semicolons, numbers after a dash belong to all that comes before them.
  const parts = splitOutside(text, /;/g);
  if (parts.length > 1 && parts.some((part) => DASHED.test(part)))
    return parts.flatMap((part) => (DASHED.test(part) ? trimmed(part) : itemsOf(part)));
  const items: string[] = [];
  for (const piece of splitOutside(text, /[,;](?!\d{3}\b)|(?<=[)\]])\.? (?:and|or|&) |(?<=[)\]])\. | \| /gi)) {
    const last = items.at(-1);
    // Savaged.us gives every weapon a range, and commas within its name: "Crossbow, Hand Drawn (Range …)".
    const unfinished = !last?.includes("(") && /^[^(]+\(range [^()]*damage/i.test(piece) && /\(range melee/i.test(text);
    const joins = unfinished || isStats(piece) || QUALIFIER.test(unbracket(piece).words);
    if (last !== undefined && joins && last.length < 400) items[items.length - 1] = `${last}, ${piece}`;
    else items.push(piece.replace(/^(?:and|or) /i, ""));
  }
  return items.map(trimmed).filter((item) => !isNothing(item));
}

/** An item's name, and the text that holds its numbers. */
function partsOf(item: string): { name: string; stats: string } {
  const [head = "", ...tail] = splitOutside(
    item,
    /: |(?:,| -)? (?<!(?:range|damage|parry|armou?r):? )(?=(?:range:? )?\d+\/\d+\/\d|(?:damage:? )?(?:str ?\+|\d+d\d)|\+\d)/gi,
  );
  const { words, brackets } = unbracket(head);
  const stats = brackets.filter(
    (bracket) => brackets.length + tail.length === 1 || /\dd\d|str\b|[+/]\d|armou?r|parry|damage|range/i.test(bracket),
  );
  const name =
    stats.length === brackets.length
      ? words
      : stats
          .reduce((text, each) => text.replace(`(${each})`, "").replace(`[${each}]`, ""), head)
          .replace(/ {2,}/g, " ");
  return { name: trimmed(name.replace(/ d\d+(?:[+-]\d)?$/, "")), stats: [...stats, ...tail].join(", ") };
}

/** Adds an item as a weapon, a shield or armour if its numbers say so. False if they do not. */
export function addStatted(draft: Draft, item: string, kind: Field["kind"]): boolean {
  const { name, stats } = partsOf(item);
  if (!name || name.length > 200 || !stats) return false;
  const weapon = weaponFrom(name, stats);
  const declared = kind === "weapons" && /\bno damage\b/i.test(stats);
  const shield =
    (SHIELD.test(name) || /^shield\b/i.test(stats)) && !draft.shield
      ? shieldFrom(name, stats.replace(/^shield\b,? ?/i, ""))
      : undefined;
  if (shield && kind !== "weapons") draft.shield = shield;
  else if (weapon.damage || weapon.range || declared) {
    if (declared) weapon.notes = trimmed(weapon.notes?.replace(/^no damage/i, "") ?? "") || undefined;
    if (kind === "attacks" && !weapon.range) weapon.natural ??= NATURAL.test(name) || undefined;
    draft.weapons.push(weapon);
  } else if (shield) draft.shield = shield;
  else {
    const worn = kind === "armors" || ARMOR.test(name) || /^armou?r:? ?\+?\d|^\+\d+(?: armou?r)?$/i.test(stats);
    const armor = worn ? armorFrom(name, stats) : undefined;
    if (!armor) return false;
    if (!armor.covers && /\b(?:helm|helmet|cap|hat|coif)\b/i.test(name)) armor.covers = ["head"];
    draft.armors.push(armor);
  }
  return true;
}

export const NATURAL =
  /\b(?:bites?|claws?|horns?|tail|slam|sting(?:er)?|talons?|tusks?|gore|kick|hoo(?:f|ves)|beak|tentacles?|fangs?|fists?|pincers?|mandibles|antlers|unarmed|punch|stomp|biss|klauen|morsure|griffes|mordisco|mordida|garras)\b/i;

export function readItems(draft: Draft, { kind, text, entry }: Field): void {
  const single = entry && isHeaded(text);
  const items = single
    ? [trimmed(text)]
    : kind === "attacks" && isHeaded(text)
      ? splitOutside(text, /;/g)
      : itemsOf(text);
  for (const item of items) {
    if (addStatted(draft, item, kind)) continue;
    const [name = "", ...rest] = item.split(": ");
    if (kind === "attacks" && rest.length > 0 && name.length < 100)
      draft.abilities.push({ name, text: rest.join(": ") });
    else draft.gear.push(item);
  }
}
