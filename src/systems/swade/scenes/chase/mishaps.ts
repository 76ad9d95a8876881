import { plainDie } from "../../../../chance/dice.ts";
import { at, times } from "../../../../chance/lists.ts";
import { plural, verdict } from "../../../../chance/story.ts";
import { rollAndRead, rollPlain } from "../../../../chance/sum-roll.ts";
import { applyCondition } from "../../conditions.ts";
import { changeFatigue } from "../../wounds.ts";
import { isVehicle } from "../words.ts";
import type { Pursuit, Runner } from "./state.ts";

const MISHAPS = {
  stall: "loses the turn",
  tire: "Fatigue",
  mount: "Fatigue for the mount",
  crash: "a major collision",
  scrape: "a minor collision",
  distracted: "Distracted",
  vulnerable: "Vulnerable",
  glitch: "a system fails, of the GM's choosing",
} as const;

type Mishap = keyof typeof MISHAPS;

/** A row for each total, from the lowest. */
const ON_FOOT: readonly Mishap[] = ["tire", "stall", "tire", "stall", "tire", "stall"];
const MOUNTED: readonly Mishap[] = ["stall", "stall", "mount", "mount", "tire", "tire"];
const OUT_OF_CONTROL: readonly Mishap[] = [
  "crash",
  "scrape",
  "scrape",
  ...times(5, (): Mishap => "distracted"),
  "vulnerable",
  "vulnerable",
  "glitch",
];

/** A mount drops at its third level of Fatigue, and a vehicle is wrecked by its fourth Wound. */
export function wearDown({ use }: Pursuit, runner: Runner, amount: number): void {
  const vehicle = isVehicle(runner.travel);
  runner.wear += amount;
  use.story?.tell(runner.name, verdict(vehicle ? `takes ${plural(amount, "Wound")}` : "has a tiring mount", "bad"));
  if (runner.wear >= (vehicle ? 4 : 3)) runner.out = vehicle ? "disabled" : "exhausted";
}

/** What a Critical Failure does to a manoeuvre. */
export function sufferMishap(pursuit: Pursuit, runner: Runner): void {
  const { use } = pursuit;
  const driver = pursuit.driver(runner);
  const vehicle = isVehicle(runner.travel);
  const table = vehicle ? OUT_OF_CONTROL : runner.travel === "foot" ? ON_FOOT : MOUNTED;
  const dice = times(vehicle ? 2 : 1, () => plainDie(6));
  const row = rollAndRead(
    use,
    { what: vehicle ? "Out of Control" : "for a mishap", who: driver, dice },
    {
      key: `mishap ${table}`,
      read: (total) => table.indexOf(at(table, total - dice.length)),
      explain: (row) => [":", verdict(MISHAPS[at(table, row)], "bad")],
    },
  );
  const mishap = at(table, row);
  if (mishap === "stall") runner.stalled = true;
  if (mishap === "mount" || mishap === "scrape") wearDown(pursuit, runner, 1);
  if (mishap === "crash")
    wearDown(pursuit, runner, rollPlain(use, { what: "Wounds to the vehicle", who: driver }, 1, 4));
  if (mishap === "distracted" || mishap === "vulnerable") applyCondition(use, driver, mishap);
  if (mishap === "tire") changeFatigue(use, driver, 1, "the chase");
  if (driver.state.incapacitated) runner.out = "exhausted";
}
