import { expect, test } from "vitest";
import { designQuick, designTask, odds, quick, task, whenToPass } from "./index.ts";

const TASK = { bonus: [5, 3], dc: 14, rounds: 3, tokens: 5, complicationBelow: 5 };

test("the DC that is offered for a task gives the chance that is claimed", () => {
  const { dc } = designTask({ ...TASK, want: 80 });
  expect(odds(task, { ...TASK, dc: dc.value }).odds.won.true).toBeCloseTo(dc.chance, 10);
  expect(Math.abs(dc.chance - 0.8)).toBeLessThan(0.04);
});

test("so does the DC for a Quick Encounter", () => {
  const { dc } = designQuick({ bonus: [5, 5, 3, 2], dc: 14, want: 70 });
  expect(dc.value).toBe(12);
  expect(odds(quick, { bonus: [5, 5, 3, 2], dc: 12 }).odds.negative[0]).toBeCloseTo(dc.chance, 10);
});

test("advice on passing names each turn", () => {
  expect(whenToPass(TASK).turns.at(-1)).toEqual({ round: 3, character: 2, holding: [] });
});

test("a question that makes no sense is refused by name", () => {
  expect(() => designTask({ ...TASK, want: 0.7 })).toThrow(/want/);
});
