import { expect, test } from "vitest";
import { odds } from "../index.ts";
import { readAxis } from "./axis.ts";
import { chartCsv, chartSvg, compare, findProcedure, sweep, sweepChart } from "./index.ts";
import { rowsOf } from "./summary.ts";

const dice = async (notation, more) => ({ procedure: await findProcedure("roll"), input: { notation }, ...more });
const attack = {
  procedure: await findProcedure("attack"),
  input: { skill: "d8", parry: 6, damage: "2d6", toughness: 5 },
};

test.each([
  ["skill=d6..d10", ["d6", "d8", "d10"]],
  ["modifier=−2..1", ["-2", "-1", "0", "1"]],
  ["toughness=12..4/4", ["12", "8", "4"]],
  ["extra", ["no", "yes"]],
  ["target-wounds", ["0", "1", "2", "3"]],
])("%s sweeps over %j", (text, values) => expect(readAxis(text, attack).values).toEqual(values));

test.each([
  [{ vary: ["skil"] }, /Did you mean "skill"/],
  [{ vary: ["parry=1..1000000"] }, /limit of 100/],
  [{ vary: [] }, /one or two inputs/],
  [{ vary: ["extra"], measure: "wonds" }, /Did you mean "wounds"/],
])("the sweep %j is refused", (options, message) => expect(() => sweep(attack, options)).toThrow(message));

test("blanks in notation are swept, and each cell is that roll's own odds", async () => {
  const { cells } = sweep(await dice("s{die}+{mod}"), { measure: "successes>=2" });
  const { successes } = odds("s10-3").odds;
  expect(cells).toHaveLength(45);
  expect(cells.find(({ at }) => at.join() === "d10,-3").value).toBeCloseTo(1 - successes[0] - successes[1], 9);
});

test("a combination that the rules refuse is left out, and said to be", () => {
  const { cells } = sweep(attack, { vary: ["armor=5,6"] });
  expect(cells).toMatchObject([
    { value: expect.any(Number) },
    { value: undefined, refused: expect.stringContaining("Armor 6") },
  ]);
});

test("an overlay exports as CSV and as SVG, with its names kept as text", async () => {
  const versus = { name: "=<b>\u001b", input: { notation: "d{die}+1" } };
  const chart = sweepChart(sweep(await dice("d{die}"), { vary: ["die=4,6"], versus }));
  expect(chartCsv(chart)).toBe(`die,Base,"'=<b>\\u001b"\r\n4,2.5,3.5\r\n6,3.5,4.5\r\n`);
  for (const kind of ["lines", "bars", "heat"]) {
    const svg = await chartSvg({ ...chart, kind });
    expect(svg).toMatch(/^<svg .*Mean total by die/s);
    expect(svg).toContain("=&lt;b&gt;\\u001b");
  }
});

test("an estimated difference says when it is within the noise", async () => {
  const noisy = async (notation) =>
    compare(await dice("s8", { trials: 4000, seed: 1 }), { name: notation, input: { notation } }).difference[0]
      .withinNoise;
  expect([await noisy("{d8!,d6!}kh"), await noisy("s8+1")]).toEqual([true, false]);
});

test("a wide distribution is cut into a few rows that lose nothing", () => {
  const rows = rowsOf(odds("100d20").odds.total);
  expect(rows.length).toBeLessThanOrEqual(40);
  expect(rows.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 9);
});
