import { refuse } from "../../../chance/refusal.ts";
import { makeCsv } from "../../../rulebook/csv.ts";
import { DAY } from "../../swade/spans.ts";
import { inTally } from "../../swade/state.ts";
import { capital } from "../../swade/trait.ts";
import { isWildCard, leaderOf, membersOf } from "../muster.ts";
import type { Force, Soldier, Unit } from "../state.ts";
import { AMMO_NAMES, STATUS_NAMES } from "../terms.ts";
import { fatigueText } from "./cells.ts";
import { PRINTED, SHEET_COLUMNS } from "./sheet-columns.ts";

const SOLDIER_TITLES = ["Unit", "Name", "Rank", "Wild Card", "Status", "Wounds", "Days in hospital"];
const UNIT_TITLES = ["Leader", "Full strength", "Actions", "Level-ups", "Raised", "Ammo", "Grenades", "Fatigue"];
const FORCE_TITLES = ["Games", "Replacement credits", "Ammo credits"];
export const TITLES = [
  ...SOLDIER_TITLES,
  ...UNIT_TITLES,
  ...Object.keys(SHEET_COLUMNS),
  ...Object.keys(PRINTED),
  ...FORCE_TITLES,
];

type Cells = Record<string, string | number | undefined>;

function soldierCells({ name, rank, status, state }: Soldier): Cells {
  return {
    Name: name,
    Rank: rank,
    Status: state && status === "down" ? "Incapacitated" : STATUS_NAMES[status],
    ...(state && { "Wild Card": "yes", Wounds: state.wounds + Number(state.felled) }),
    ...(state && status === "evacuated" && { "Days in hospital": Math.floor(inTally(state.elapsed, "healing") / DAY) }),
  };
}

function leaderName(force: Force, unit: Unit): string | undefined {
  const leader = leaderOf(force, unit);
  if (!leader) return undefined;
  const { name } = leader.soldier;
  return membersOf(force, (soldier) => soldier.name.toLowerCase() === name.toLowerCase()).length > 1
    ? `${leader.unit.name}/${name}`
    : name;
}

function unitCells(force: Force, unit: Unit): Cells {
  const { sheet } = unit;
  return {
    ...{
      Leader: leaderName(force, unit),
      Actions: unit.actions,
      Ammo: AMMO_NAMES[unit.ammo],
      Grenades: unit.grenades,
      Fatigue: fatigueText(unit.fatigue),
    },
    ...(!isWildCard(unit) && {
      "Full strength": unit.strength,
      "Level-ups": unit.levelUps,
      Raised: unit.raised.map(capital).join(", "),
    }),
    ...Object.fromEntries(Object.entries(SHEET_COLUMNS).map(([title, { write }]) => [title, write(sheet)])),
    ...Object.fromEntries(Object.entries(PRINTED).map(([title, key]) => [title, sheet[key]])),
  };
}

/** A row for each soldier. What a unit or the force shares is on its first row. */
export function writeRoster(force: Force): string {
  if (force.step) refuse("A roster can be exported only between games. Settle this one first.");
  const rows = force.units.flatMap((unit) => {
    const [first, ...rest] = unit.soldiers.map(soldierCells);
    return [{ ...first, ...unitCells(force, unit) }, ...rest].map(
      (cells): Cells => ({ ...cells, Unit: isWildCard(unit) ? "" : unit.name }),
    );
  });
  Object.assign(rows[0] ?? {}, {
    Games: force.games,
    "Replacement credits": force.credits.replacements,
    "Ammo credits": force.credits.ammo,
  });
  return makeCsv([TITLES, ...rows.map((cells) => TITLES.map((title) => cells[title]))]);
}
