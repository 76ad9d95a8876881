import { nameKey } from "../../../rulebook/condition.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { featuresOf } from "../features/matching.ts";
import { byName, readName } from "../features/names.ts";
import type { Figure } from "../figure.ts";
import { perSheet } from "../per-sheet.ts";
import type { Feature, Sheet } from "../sheet.ts";
import { skills } from "../skills.ts";
import { halfOf, parseTrait } from "../trait.ts";
import { type Power, powers } from "./power.ts";

export type Limitation = "self" | "touch" | "aspect";

/** A power as one caster has it. */
export interface KnownPower {
  readonly power: Power;
  readonly skill: string;
  /** Each takes a point off the cost. */
  readonly limitations: readonly Limitation[];
  /** What the sheet says of its look, such as "fire". */
  readonly trapping: string;
  /** The rules do not know it, so only its cost is tracked. */
  readonly unknown: boolean;
}

export interface Arcana {
  /** The figure's arcane skills, best first. */
  readonly skills: readonly string[];
  readonly powers: readonly KnownPower[];
  /** The Power Points that it has when rested. */
  readonly points: number;
}

const USUAL_POINTS = 10;

function arcaneSkills(sheet: Sheet, rules: Rules): string[] {
  const named = featuresOf(sheet, rules).flatMap(({ arcaneSkill }) => (arcaneSkill ? [nameKey(arcaneSkill)] : []));
  return Object.entries(sheet.skills)
    .filter(([name]) => named.includes(nameKey(name)) || rules.find(skills, name)?.arcane)
    .sort(([, one], [, other]) => halfOf(parseTrait(other)) - halfOf(parseTrait(one)))
    .map(([name]) => name);
}

/** A whole detail, so that a trapping such as "chill touch" is none. */
const LIMITATION = /^(?:limitation|range)?\s*(self|touch|aspect)(?:\s+only)?$/i;

function limitationsOf(power: Power, feature: Feature, oneOfPair: boolean): Limitation[] {
  const said = readName(feature).details.map((detail) => LIMITATION.exec(detail)?.[1]?.toLowerCase());
  const reaches = typeof power.range === "number";
  const reach = said.includes("self") && power.aim === "ally" ? "self" : said.includes("touch") && "touch";
  const aspect = oneOfPair || (power.aliases !== undefined && said.includes("aspect"));
  return ([reaches && reach, aspect && "aspect"] as const).filter((each) => each !== false);
}

function standInFor({ name, detail, text }: Feature): Power {
  const [, before, after] =
    /(\d{1,2})\s*(?:PP|power points?)|(?:PP|power points?)\W*(\d{1,2})/i.exec(`${name} ${detail} ${text}`) ?? [];
  return { name, about: text, rank: "novice", cost: Number(before ?? after ?? 1), range: 1, aim: "place" };
}

function powersNamed(feature: Feature, rules: Rules): readonly Power[] {
  const index = byName(powers, rules);
  const { name, details } = readName(feature);
  // A sheet may put the trapping first: "Fireball (Blast)".
  const key = [name, ...details].map(nameKey).find((each) => index.has(each)) ?? "";
  const isNamed = (power: Power): number => Number(nameKey(power.name) === key);
  const found = (index.get(key) ?? []).toSorted((one, other) => isNamed(other) - isNamed(one));
  // "Boost/Lower Trait (Boost only)" is one of the pair.
  const only = details.flatMap((detail) => index.get(nameKey(detail.replace(/\bonly\b/i, ""))) ?? []);
  return found.some((power) => only.includes(power)) ? found.filter((power) => only.includes(power)) : found;
}

function readArcana(sheet: Sheet, rules: Rules): Arcana {
  const own = sheet.powers.length > 0 || sheet.powerPoints ? arcaneSkills(sheet, rules) : [];
  const known = sheet.powers.flatMap((feature) => {
    const trapping = `${feature.name} ${feature.detail ?? ""}`;
    // A monster with powers and no arcane skill casts with Spirit.
    const skill = own.find((name) => nameKey(trapping).includes(nameKey(name))) ?? own[0] ?? "Spirit";
    const named = powersNamed(feature, rules);
    const halved = named.length === 1 && feature.name.includes("/");
    if (named.length === 0) return [{ power: standInFor(feature), skill, limitations: [], trapping, unknown: true }];
    return named.map((power) => ({
      power,
      skill,
      limitations: limitationsOf(power, feature, halved),
      trapping,
      unknown: false,
    }));
  });
  const granted = featuresOf(sheet, rules).reduce((points, { derived }) => points + (derived?.powerPoints ?? 0), 0);
  return {
    skills: own,
    powers: known.filter((each, place) => known.findIndex(({ power }) => power.name === each.power.name) === place),
    points: sheet.powerPoints ?? (known.length > 0 ? Math.max(granted, USUAL_POINTS) : 0),
  };
}

const read = perSheet(readArcana);

/** What a sheet says of its magic. */
export const arcanaOf = ({ sheet, rules }: Pick<Figure, "sheet" | "rules">): Arcana => read(sheet, rules);

export const isCaster = ({ sheet }: Pick<Figure, "sheet">): boolean => sheet.powers.length > 0;

export const arcaneSkillOf = (self: Figure): string => arcanaOf(self).skills[0] ?? "Spirit";
