import { type Armor, LOCATIONS, type Shield, type Weapon } from "../systems/swade/sheet.ts";
import { Description, numbered, RANGE } from "./description.ts";
import { dieIn, skillNamed } from "./trait-names.ts";

const TEMPLATE =
  /\b(?:range:? )?(?:(?:([sml])bt)|(small|medium|large) (?:blast|burst)(?: template)?|(cone|stream)(?: template)?)\b/i;
const MIN_STRENGTH = /\bmin(?:imum|\.)? ?str(?:ength|\.)?:? ?(d\d+(?:[+-]\d)?)/i;

const AP = numbered("ap|pb|pa");
const ROF = numbered("rof|rate of fire|fr");
const SHOTS = numbered("shots");
const RELOAD = numbered("reload");
const REACH = numbered("reach");
const PARRY = numbered("parry|parade|parada");
const COVER = numbered("cover");
const ARMOR = numbered("armou?r|panzerung|armure|armadura");
const PLACES = /(?:covers )?\b(?:torso|head|arms|legs)(?:(?:\/| and )(?:torso|head|arms|legs))*\b/i;

function rangeIn(text: string): Weapon["range"] {
  const found = RANGE.exec(text);
  return found ? [Number(found[1]), Number(found[2]), Number(found[3])] : undefined;
}

function templateIn(text: string): Weapon["template"] {
  const letter = TEMPLATE.exec(text)?.slice(1).find(Boolean)?.toLowerCase();
  return (["small", "medium", "large", "cone", "stream"] as const).find((each) => letter && each.startsWith(letter));
}

const positive = (number: number | undefined): number | undefined => (number && number > 0 ? number : undefined);

/** The weapon that a description gives, such as "Range 12/24/48, Damage 2d6, AP 1". */
export function weaponFrom(name: string, text: string): Weapon {
  const stats = new Description(text);
  const minStrength = dieIn(stats.take(MIN_STRENGTH)?.[1] ?? "");
  const { damage, spread } = stats.damage() ?? {};
  const range = rangeIn(stats.take(RANGE)?.[0] ?? text);
  const melee = stats.flag(/^(?:range:? )?(?:melee|-)(?: or thrown)?[,;.]?$|^range[,;.]?$/i);
  const skill = stats
    .take(/^(?:skill:? ([^,;]+)|(throwing|athletics))[,;.]?$/i)
    ?.slice(1)
    .find(Boolean);
  const rof = stats.number(ROF);
  return {
    name,
    damage,
    range,
    melee: range && melee,
    skill: skill && (skillNamed(skill) ?? skill),
    ap: positive(stats.number(AP)),
    rof: rof && rof > 1 ? Math.min(rof, 6) : undefined,
    shots: positive(stats.number(SHOTS)),
    reload: positive(stats.number(RELOAD)),
    reach: positive(stats.number(REACH)),
    parry: stats.number(PARRY) || undefined,
    minStrength,
    twoHands: stats.flag(/\b(?:requires )?(?:two|2)[ -]hand(?:s|ed)\b|^2H[,;.]?$/i),
    natural: stats.flag(/^natural(?: weapons?)?[,;.]?$/i),
    improvised: stats.flag(/^improvised(?: weapon)?[,;.]?$/i),
    shotgun: stats.flag(/^shotgun[,;.]?$/i) ?? (spread || undefined),
    heavy: stats.flag(/\bheavy weapon\b|\bHW\b/i),
    template: templateIn(stats.take(TEMPLATE)?.[0] ?? ""),
    evadable: stats.flag(/\b(?:(?:may|can) be evaded|evadable)\b/i),
    notes: stats.notes(),
  };
}

export function armorFrom(name: string, text: string): Armor | undefined {
  const stats = new Description(text);
  const minStrength = dieIn(stats.take(MIN_STRENGTH)?.[1] ?? "");
  const words = `${name} ${text}`.toLowerCase().split(/\W/);
  const covers = LOCATIONS.filter((location) => words.includes(location));
  for (const _ of covers) stats.take(PLACES);
  const armor = stats.number(ARMOR) ?? Number(stats.take(/^\+?(\d{1,2})(?![\d/d])/)?.[1]);
  if (!(armor >= 0)) return undefined;
  const natural = stats.flag(/^natural[,;.]?$/i);
  const heavy = stats.flag(/\bheavy armou?r\b/i);
  return {
    name,
    armor,
    covers: covers.length > 0 ? covers : undefined,
    natural,
    heavy,
    minStrength,
    notes: stats.notes(),
  };
}

export function shieldFrom(name: string, text: string): Shield | undefined {
  const stats = new Description(text);
  const minStrength = dieIn(stats.take(MIN_STRENGTH)?.[1] ?? "");
  const cover = Math.abs(stats.number(COVER) ?? 0) || undefined;
  const parry = stats.number(PARRY) ?? Number(stats.take(/^\+(\d)[,;.]?$/)?.[1]);
  return parry >= 0 ? { name, parry, cover, minStrength, notes: stats.notes() } : undefined;
}
