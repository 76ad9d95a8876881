import { describe, expect, test } from "vitest";
import { playProcedure, solveProcedure } from "../../../rulebook/procedure.ts";
import { chase } from "./procedure.ts";
import { trailDc } from "./standing.ts";

const EVEN = { quarry: 0, pursuers: [0], gap: 1, lagging: "off" };

describe("a whole chase", () => {
  test.each([
    ["ends when a pursuer draws level", {}, [2, 10], "caught", 1],
    ["does not overshoot on a raise", {}, [2, 19], "caught", 1],
    ["ends when time runs out", { rounds: 2 }, [10, 10, 2, 2], "time", 2],
    ["ends at a finish line", { finish: 2 }, [15], "finish", 1],
    ["ends when the quarry Flees", { gap: 3 }, [15, 15], "escaped", 1],
    ["ends when the pursuer loses the trail", { lagging: "pack" }, [10, 2, 4], "escaped", 1],
    ["gives the faster runner advantage", { pursuerSpeed: 35 }, [2, 1, 10], "caught", 1],
    [
      "adds 5 for twice the speed, and 10 for two intervals of it",
      { pursuerSpeed: 60, dc: 17 },
      [2, 1, 2],
      "caught",
      1,
    ],
    ["checks Constitution past the free Dashes", { constitution: -2, rounds: 2 }, [2, 2, 2, 13, 2, 13], "time", 2],
    ["stalls on a complication", { complicationBelow: 5, rounds: 1 }, [2, 4, 2, 3], "time", 1],
  ])("%s", (_, input, dice, ending, rounds) => {
    expect(playProcedure(chase, { ...EVEN, ...input }, { dice }).outcome).toEqual({ ending, rounds });
  });

  test("has exact odds", () => {
    // The quarry gains 0, 1 or 2 with chances 0.45, 0.25 and 0.3; the pursuer must then make up 1 or 2.
    const { odds } = solveProcedure(chase, { ...EVEN, rounds: 1 });
    expect(odds.ending.caught).toBeCloseTo(0.45 * 0.55 + 0.25 * 0.3, 12);
  });
});

test.each([
  ["pack", 4, 3, undefined],
  ["pack", 4, 9, 5],
  ["pack", 1, 6, 20],
  ["loners", 3, 9, undefined],
  ["loners", 2, 3, 5],
  ["loners", 1, 1, 10],
  ["off", 1, 6, undefined],
])("falling behind (%s): at %i, with the quarry at 6 and an ally at %i, the DC is %s", (lagging, at, ally, dc) => {
  const runners = [
    { id: "me", side: "pursuer", at },
    { id: "ally", side: "pursuer", at: ally },
    { id: "quarry", side: "quarry", at: 6 },
  ];
  expect(trailDc({ lagging, runners }, runners[0])).toBe(dc);
});
