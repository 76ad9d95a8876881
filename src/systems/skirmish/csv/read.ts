import { sum } from "../../../chance/lists.ts";
import { Refusal, refuse } from "../../../chance/refusal.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import { checked } from "../../../rulebook/input.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { recounted } from "../../swade/builder/numbers.ts";
import { attributeOf } from "../../swade/builder/traits.ts";
import { type Sheet, sheetSchema } from "../../swade/sheet.ts";
import { skills } from "../../swade/skills.ts";
import { DAY } from "../../swade/spans.ts";
import { freshState, withTally } from "../../swade/state.ts";
import { setWounds } from "../battle.ts";
import { isWildCard, membersOf, plainName, serves, servingIn } from "../muster.ts";
import { conscript, newUnit, refuseTooMany, setLeader, setStatus } from "../roster.ts";
import { type Desk, type Force, nameSchema, type Soldier, type Unit } from "../state.ts";
import { MOST_SOLDIERS } from "../terms.ts";
import { actionsPerLevelUp } from "../words.ts";
import { ammoIn, dieIn, fatigueIn, itemsIn, statusIn, wholeIn, yesIn } from "./cells.ts";
import { type Row, readGrid } from "./grid.ts";
import { PRINTED, SHEET_COLUMNS } from "./sheet-columns.ts";
import { TITLES } from "./write.ts";

type Clerk = Pick<Desk, "rules" | "newId">;

const OTHER_HEADINGS = {
  Unit: "squad section team unitname",
  Name: "soldier soldiername fullname character",
  "Wild Card": "wc",
  Status: "state",
  Leader: "commander ledby",
  Ammo: "ammunition ammolevel",
  "Level-ups": "levelup",
  Weapons: "weapon",
  Gear: "equipment",
  "Ammo credits": "ammunitioncredits",
  ...{ Agility: "agi", Smarts: "sma", Spirit: "spi", Strength: "str", Vigor: "vig vigour" },
};

function headingsFor(rules: Rules): Map<string, string> {
  const titles = [...rules.entries(skills).map(({ name }) => name), ...TITLES];
  const others = Object.entries(OTHER_HEADINGS).flatMap(([title, words]) =>
    words.split(" ").map((word) => [word, title] as const),
  );
  return new Map([...titles.map((title) => [nameKey(title), title] as const), ...others]);
}

function within<T>({ number }: Row, title: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) refuse(`Row ${number}, ${title}: ${error.message}`);
    throw error;
  }
}

/** What these rows say under a heading. Any of them may say it, and those that do must agree. */
function cell<T>(rows: readonly Row[], title: string, read: (text: string) => T): T | undefined {
  const said = rows.flatMap((row) => {
    const text = row.cells.get(title);
    return text === undefined ? [] : [{ row, text }];
  });
  const [first] = said;
  if (!first) return undefined;
  const value = within(first.row, title, () => read(first.text));
  for (const { row, text } of said)
    if (text !== first.text && JSON.stringify(within(row, title, () => read(text))) !== JSON.stringify(value))
      refuse(
        `Row ${row.number}, ${title}: "${text}" differs from "${first.text}" in row ${first.row.number}. A unit has one, so make them agree or split the unit.`,
      );
  return value;
}

const nameIn = (text: string): string => checked(nameSchema, text.normalize());

/** What the roster had is kept where the file has no such column, and cleared where its cells are blank. */
const unsaid = <T>([row]: readonly Row[], title: string, was: T | undefined): T | undefined =>
  row?.columns.has(title) ? undefined : was;

/** A blank die, skill list or weapon list stays as the roster had it, or else as a conscript has it. */
function sheetFrom(rows: readonly Row[], was: Sheet | undefined, rules: Rules): Sheet {
  const base = was ?? conscript();
  let sheet = base;
  for (const [title, { read, write, optional }] of Object.entries(SHEET_COLUMNS)) {
    if (optional && !unsaid(rows, title, true) && !rows.some(({ cells }) => cells.has(title)))
      sheet = read("", sheet, rules);
    const before = sheet;
    sheet =
      cell(rows, title, (text) => (text === write(base) ? before : checked(sheetSchema, read(text, before, rules)))) ??
      sheet;
  }
  for (const { name } of rules.entries(skills)) {
    const die = cell(rows, name, dieIn);
    if (die) sheet = { ...sheet, skills: { ...sheet.skills, [name]: die } };
  }
  sheet = sheet === base ? { ...base } : recounted(base, sheet, rules);
  for (const [title, key] of Object.entries(PRINTED)) {
    const printed = cell(rows, title, (text) => wholeIn(text.replace(/\s*\(\d+\)$/, ""), 1000));
    if (printed !== undefined && printed !== was?.[key]) sheet[key] = printed;
  }
  return sheet;
}

function addSoldier(clerk: Clerk, unit: Unit, row: Row, earlier: Soldier[]): void {
  const name = cell([row], "Name", nameIn);
  if (!name) {
    if (["Rank", "Status", "Wounds"].some((title) => row.cells.has(title)))
      refuse(`Row ${row.number}, Name: it is empty. Give the soldier a name.`);
    return;
  }
  const place = earlier.findIndex((each) => plainName(each.name) === plainName(name));
  const [was] = place < 0 ? [] : earlier.splice(place, 1);
  const rank =
    cell([row], "Rank", (text) => (/^(?:none|private|pvt\.?|pte\.?)$/i.test(text) ? undefined : nameIn(text))) ??
    unsaid([row], "Rank", was?.rank);
  const soldier: Soldier = { id: was?.id ?? clerk.newId(), name, ...(rank && { rank }), status: "fit" };
  const member = { unit, soldier };
  unit.soldiers.push(soldier);
  if (isWildCard(unit)) soldier.state = was?.state ?? freshState();
  const wounds =
    cell([row], "Wounds", (text) => wholeIn(text, 100)) ??
    unsaid([row], "Wounds", was?.state && was.state.wounds + Number(was.state.felled)) ??
    0;
  if (wounds > 0 || soldier.state) within(row, "Wounds", () => setWounds(clerk, member, wounds));
  const status = cell([row], "Status", statusIn) ?? unsaid([row], "Status", was?.status) ?? "fit";
  within(row, "Status", () => setStatus(clerk, member, status === "fit" && soldier.state?.felled ? "down" : status));
  const days = cell([row], "Days in hospital", (text) => wholeIn(text, 1000));
  if (soldier.state && days)
    soldier.state = { ...soldier.state, elapsed: withTally(soldier.state.elapsed, "healing", Math.min(4, days) * DAY) };
}

interface Group {
  readonly name: string;
  readonly wildCard: boolean;
  readonly rows: Row[];
}

function unitFrom(clerk: Clerk, { name, wildCard, rows }: Group, force: Force): Unit {
  const was = force.units.find((unit) => plainName(unit.name) === plainName(name) && isWildCard(unit) === wildCard);
  const sheet = sheetFrom(rows, was?.sheet, clerk.rules);
  const unit = newUnit(
    was?.id ?? clerk.newId(),
    name,
    { ...sheet, name: wildCard || !was ? name : sheet.name, wildCard },
    [],
  );
  const earlier = [...(was?.soldiers ?? [])];
  for (const row of rows) addSoldier(clerk, unit, row, earlier);
  const levelUps = cell(rows, "Level-ups", wholeIn) ?? was?.levelUps ?? 0;
  const attributes = (text: string): Unit["raised"] =>
    itemsIn(text).map((item) => attributeOf(item) ?? refuse(`"${item}" is not an attribute.`));
  const strength =
    cell(rows, "Full strength", (text) => wholeIn(text, MOST_SOLDIERS)) ??
    was?.strength ??
    Math.min(MOST_SOLDIERS, unit.soldiers.length);
  return Object.assign(unit, {
    strength: wildCard ? 1 : Math.max(1, strength, servingIn(unit)),
    actions: Math.max(
      cell(rows, "Actions", wholeIn) ?? was?.actions ?? 0,
      levelUps * clerk.rules.get(actionsPerLevelUp),
    ),
    levelUps,
    raised: cell(rows, "Raised", attributes) ?? unsaid(rows, "Raised", was?.raised) ?? [],
    ammo: cell(rows, "Ammo", ammoIn) ?? was?.ammo ?? unit.ammo,
    grenades: cell(rows, "Grenades", (text) => wholeIn(text, 1000)) ?? was?.grenades ?? 0,
    fatigue: cell(rows, "Fatigue", fatigueIn) ?? unsaid(rows, "Fatigue", was?.fatigue) ?? {},
  });
}

/** Rows by unit. An Extra with no unit is in that of the row above, as with merged cells. */
function grouped(rows: readonly Row[]): Group[] {
  const groups = new Map<string, Group>();
  let above = "The unit";
  for (const row of rows) {
    const wildCard = cell([row], "Wild Card", yesIn) ?? false;
    above = cell([row], "Unit", nameIn) ?? above;
    const name = wildCard
      ? (cell([row], "Name", nameIn) ?? refuse(`Row ${row.number}, Name: it is empty. Give the Wild Card a name.`))
      : above;
    const group = groups.get(plainName(name)) ?? { name, wildCard, rows: [] };
    if (group.rows[0] && (wildCard || group.wildCard))
      refuse(
        `Row ${row.number}: "${name}" is in row ${group.rows[0].number} too. Each Wild Card and unit needs a name of its own.`,
      );
    group.rows.push(row);
    groups.set(plainName(name), group);
  }
  return [...groups.values()];
}

const isTotal = ({ cells }: Row): boolean =>
  /^(?:grand |sub)?totals?:?$/i.test(cells.get("Unit") ?? cells.get("Name") ?? "");

/** The roster in a spreadsheet. Those who are in `force` already keep their ids, and all of their sheets that it leaves out. */
export function readRoster(
  csv: string,
  clerk: Clerk,
  force: Force,
): Pick<Force, "units" | "credits" | "games"> & { ignored: string[] } {
  const headings = headingsFor(clerk.rules);
  const grid = readGrid(csv, (heading) => headings.get(nameKey(heading)));
  const rows = grid.rows.filter((row) => !isTotal(row));
  refuseTooMany(0, rows.length);
  // A line by itself with no one under it is a remark, and no unit.
  const groups = grouped(rows).filter((group) =>
    group.rows.some(({ cells }) => cells.has("Name") || cells.has("Full strength")),
  );
  if (groups.length === 0) refuse("There is no soldier under the header. Give each a row, with a name.");
  const read: Force = { ...force, units: groups.map((group) => unitFrom(clerk, group, force)) };
  refuseTooMany(membersOf(read, serves).length, 0);
  read.units.forEach((unit, place) => {
    // A Wild Card who is listed in a unit leads it, unless it names another.
    const listed = groups.findIndex(
      ({ wildCard, rows: [row] }) =>
        wildCard && !isWildCard(unit) && plainName(row?.cells.get("Unit") ?? "") === plainName(unit.name),
    );
    const earlier = unsaid(rows, "Leader", force.units.find(({ id }) => id === unit.id)?.leader);
    setLeader(
      read,
      unit,
      (read.units[listed]?.soldiers[0] ?? membersOf(read, ({ id }) => id === earlier)[0]?.soldier)?.id,
    );
    cell(groups[place]?.rows ?? [], "Leader", (text) => {
      setLeader(read, unit, text);
      return unit.leader;
    });
  });
  const numbers = (title: string): number[] => rows.flatMap((row) => cell([row], title, wholeIn) ?? []);
  const pooled = (title: string, was: number): number => (numbers(title).length > 0 ? sum(numbers(title)) : was);
  return {
    units: read.units,
    credits: {
      replacements: pooled("Replacement credits", force.credits.replacements),
      ammo: pooled("Ammo credits", force.credits.ammo),
    },
    games: Math.max(force.games, ...numbers("Games")),
    ignored: grid.ignored,
  };
}
