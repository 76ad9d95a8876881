import { at, sum, times } from "../../chance/lists.ts";
import { nameKey } from "../../rulebook/condition.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { type FeatureKind, matchFeature } from "../../systems/swade/features/matching.ts";
import { byName } from "../../systems/swade/features/names.ts";
import { armorStats, shieldStats, weaponStats } from "../../systems/swade/gear/stats.ts";
import { powers } from "../../systems/swade/powers/power.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { bulkOf } from "../../systems/swade/size.ts";
import { titleCase } from "../words.ts";
import { advancePhrase, featureName } from "./phrases.ts";

const STYLE = `
@page { margin: 12mm }
body { margin: 0 auto; max-width: 186mm; color: #1d1a14; font: 10pt/1.3 Georgia, serif; overflow-wrap: anywhere }
article + article { break-before: page }
header { display: flex; justify-content: space-between; align-items: baseline; gap: 1em; border-bottom: 2.5pt solid }
h1 { margin: 0; font-size: 2.2em }
h2, small { font: 700 0.75em system-ui, sans-serif; letter-spacing: 0.08em; text-transform: uppercase }
h2 { margin: 1.1em 0 0.4em; border-bottom: 0.5pt solid; break-after: avoid }
p { margin: 0 0 0.3em; break-inside: avoid }
.boxes { display: flex; gap: 0.5em; margin-top: 0.7em }
.boxes div { flex: 1; padding: 0.35em 0.2em; border: 1pt solid; border-radius: 0.5em; text-align: center }
.boxes b { display: block; font-size: 1.5em }
.lists { gap: 2em; margin-top: 1em }
.lists h2:first-child { margin-top: 0 }
.skill { display: flex; justify-content: space-between; border-bottom: 0.5pt dotted #888 }`;

/** The space inside the margins of both A4 and Letter, in points. */
const [WIDTH, HEIGHT] = [527, 715];

interface Layout {
  readonly points: number;
  readonly columns: number;
  /** The most characters of a description. */
  readonly most: number;
}

/** From the best to the most cramped: type shrinks first, and only then are descriptions cut short. */
const LAYOUTS: readonly Layout[] = [
  ...[10.5, 10, 9, 8, 7, 6.5].map((points) => ({ points, columns: 2, most: Number.POSITIVE_INFINITY })),
  ...[1000, 400, 200, 100, 40].map((most) => ({ points: 6.5, columns: 3, most })),
  { points: 5, columns: 4, most: 20 },
];

/** Judged from a generous letter width, as the typeface is the reader's own. */
function fits({ points, columns, most }: Layout, entries: readonly Entry[], headings: number): boolean {
  const letters = (WIDTH / points / columns - 2) / 0.56;
  const lines = entries.map(([name, about = ""]) =>
    Math.ceil((name.length + 2 + Math.min(most, about.length)) / letters),
  );
  const ems = 1.3 * sum(lines) + 0.4 * entries.length + 2.4 * headings;
  return points * (15 + ems / columns + 1.3 * Math.min(20, Math.max(0, ...lines))) < HEIGHT;
}

const escaped = (text: string | number): string =>
  String(text).replace(/[&<>"]|\p{Cc}/gu, (letter) => `&#${letter.charCodeAt(0)};`);
const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);

type Entry = readonly [name: string, about?: string];

function sectionsOf(sheet: Sheet, rules: Rules): Record<string, Entry[]> {
  const features = (kind: FeatureKind): Entry[] =>
    sheet[kind].map((each) => [featureName(each), each.text ?? matchFeature(each, kind, rules).known?.about]);
  return {
    Weapons: sheet.weapons.map((weapon) => [weapon.name, weaponStats(weapon)]),
    Armour: [
      ...sheet.armors.map((armor): Entry => [armor.name, armorStats(armor)]),
      ...(sheet.shield ? [[sheet.shield.name, shieldStats(sheet.shield)] as const] : []),
    ],
    Edges: features("edges"),
    Hindrances: features("hindrances"),
    "Special abilities": features("abilities"),
    Powers: sheet.powers.map((power) => {
      const known = byName(powers, rules).get(nameKey(power.name)) ?? [];
      return [featureName(power), power.text ?? known.map(({ cost, about = "" }) => `${cost} PP. ${about}`).join(" ")];
    }),
    Gear: sheet.gear.length > 0 ? [["", sheet.gear.join(", ")]] : [],
    Advances: sheet.history?.length ? [["", sheet.history.map((advance) => advancePhrase(advance)).join("; ")]] : [],
    Notes: sheet.notes.map((note) => ["", note]),
  };
}

function boxes(values: Readonly<Record<string, string | number | undefined>>): string {
  const each = Object.entries(values).flatMap(([label, value]) =>
    value === undefined ? [] : `<div><b>${escaped(value)}</b><small>${titleCase(label)}</small></div>`,
  );
  return `<div class="boxes">${each.join("")}</div>`;
}

function page(sheet: Sheet, rules: Rules): string {
  const sections = Object.entries(sectionsOf(sheet, rules)).filter(([, entries]) => entries.length > 0);
  const skills = Object.entries(sheet.skills).sort(([one], [other]) => one.localeCompare(other, "en"));
  const entries = [...skills, ...sections.flatMap(([, listed]) => listed)];
  const { points, columns, most } =
    LAYOUTS.find((layout) => fits(layout, entries, sections.length + 1)) ?? at(LAYOUTS, LAYOUTS.length - 1);
  const circles = (count: number): string => times(count, () => "○").join("") || "–";
  const about = [sheet.rank && titleCase(sheet.rank), sheet.ancestry, sheet.wildCard ? "Wild Card" : "Extra"].filter(
    Boolean,
  );
  return [
    `<article style="font-size: ${points}pt">`,
    `<header><h1>${escaped(sheet.name)}</h1><small>${escaped(about.join(" · "))}</small></header>`,
    boxes(sheet.attributes),
    boxes({
      pace: sheet.runningDie ? `${sheet.pace} + ${sheet.runningDie}` : sheet.pace,
      parry: sheet.parry,
      toughness: sheet.armor ? `${sheet.toughness} (${sheet.armor})` : sheet.toughness,
      size: sheet.size || undefined,
      bennies: sheet.bennies,
      "power points": sheet.powerPoints,
      wounds: circles((sheet.wildCard ? 3 : 0) + bulkOf(sheet.size)),
      fatigue: circles(2),
    }),
    `<div class="lists" style="columns: ${columns}"><h2>Skills</h2>`,
    ...skills.map(([name, die]) => `<p class="skill">${escaped(name)} <b>${escaped(die)}</b></p>`),
    ...sections.flatMap(([title, entries]) => [
      `<h2>${title}</h2>`,
      ...entries.map(([name, text = ""]) => `<p><b>${escaped(name)}</b> ${escaped(cut(text, most))}</p>`),
    ]),
    "</div></article>",
  ].join("\n");
}

/** A web page that prints each character on one sheet of A4 or Letter. */
export function printedSheets(sheets: readonly Sheet[], rules: Rules = usualRules): string {
  return [
    '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
    `<title>${escaped(sheets.length === 1 ? (sheets[0]?.name ?? "") : "Characters")}</title>`,
    `<style>${STYLE}\n</style>`,
    ...sheets.map((sheet) => page(sheet, rules)),
    "</html>\n",
  ].join("\n");
}
