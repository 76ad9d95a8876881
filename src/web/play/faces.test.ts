import { expect, test } from "vitest";
import { acingDie, plainDie } from "../../chance/dice.ts";
import { facesIn, shareOut } from "./faces.ts";

test("an Ace keeps its die waiting for another face", () => {
  const dice = [acingDie(8), acingDie(6)];
  expect(shareOut(dice, [8])).toEqual({ byDie: [[8], []], next: dice[0] });
  expect(shareOut(dice, [8, 3])).toEqual({ byDie: [[8, 3], []], next: dice[1] });
  expect(shareOut(dice, [8, 3, 5])).toEqual({ byDie: [[8, 3], [5]], next: undefined });
  expect(shareOut([plainDie(20)], [20]).next).toBeUndefined();
});

test("faces are read however they are separated, and nothing else is", () => {
  expect(facesIn(" 8+3, 5 ")).toEqual([8, 3, 5]);
  expect(facesIn("8 -3")).toBeUndefined();
  expect(facesIn("2.5")).toBeUndefined();
});
