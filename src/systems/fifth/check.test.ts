import { describe, expect, test } from "vitest";
import { playProcedure, solveProcedure } from "../../rulebook/procedure.ts";
import { Rules, usualRules } from "../../rulebook/rules.ts";
import { check, contest, flee, quick } from "./procedures.ts";
import { abilityModifier, proficiencyBonus, sheetModifiers, sheetSchema, tierOf } from "./sheet.ts";

const set = (values) => new Rules([{ id: "house", name: "House", set: values }]);

describe("an ability check", () => {
  test.each([
    ["meets the DC", {}, [10], 15, 1, false],
    ["is one short of a raise", {}, [14], 19, 1, false],
    ["raises at 5 over", {}, [15], 20, 2, false],
    ["explodes on a 20", {}, [20, 7], 32, 4, false],
    ["explodes again", {}, [20, 20, 1], 46, 7, false],
    ["is 1 short, so can succeed at a cost", {}, [9], 14, 0, true],
    ["is 5 short, so still can", {}, [5], 10, 0, true],
    ["is 6 short, so cannot", {}, [4], 9, 0, false],
    ["succeeds on a natural 1 outside a task", { dc: 6 }, [1], 6, 1, false],
    ["keeps the higher with advantage", { advantage: true }, [3, 12], 17, 1, false],
    ["explodes once for two 20s", { advantage: true }, [20, 20, 2], 27, 3, false],
    ["does not explode a dropped 20", { disadvantage: true }, [20, 3], 8, 0, false],
    ["rolls one die with both", { advantage: true, disadvantage: true }, [11], 16, 1, false],
    ["takes an Inspiration reroll, even a worse one", { inspiration: 1 }, [8, 2], 7, 0, false],
    ["saves Inspiration on a success", { inspiration: 1 }, [10], 15, 1, false],
    ["rerolls only the lower of two dice", { disadvantage: true, inspiration: 1 }, [2, 12, 18], 17, 1, false],
  ])("%s", (_, input, dice, total, successes, atCost) => {
    expect(playProcedure(check, { bonus: 5, dc: 15, ...input }, { dice }).outcome).toEqual({
      total,
      successes,
      atCost,
    });
  });

  test("explains itself", () => {
    expect(playProcedure(check, { bonus: 5, dc: 15 }, { dice: [20, 7] }).explanation).toEqual([
      "Ability check: d20 [20+7 Ace] +5 = 32 vs DC 15: success with 3 raises",
    ]);
  });

  test("has exact odds", () => {
    const { odds, unresolved } = solveProcedure(check, { bonus: 5, dc: 15, advantage: true });
    expect(odds.successes[0]).toBeCloseTo(0.45 ** 2, 12);
    expect(odds.atCost.true).toBeCloseTo(0.45 ** 2 - 0.2 ** 2, 12);
    expect(unresolved).toBeLessThan(1e-9);
    expect(solveProcedure(check, { bonus: 5, dc: 15, inspiration: 2 }).odds.successes[0]).toBeCloseTo(0.45 ** 3, 12);
  });

  test("follows its settings", () => {
    const play = (values, input, dice) =>
      playProcedure(check, { bonus: 5, dc: 15, ...input }, { dice, rules: set(values) });
    expect(play({ "5e-exploding-checks": false }, {}, [20]).outcome.total).toBe(25);
    expect(play({ "5e-raise": 4 }, {}, [14]).outcome.successes).toBe(2);
    expect(play({ "5e-reroll-keeps-better": true }, { inspiration: 1 }, [8, 2]).outcome.total).toBe(13);
  });
});

test.each([
  ["a loss", [5, 15], 0],
  ["a tie", [7, 10], 0],
  ["a win", [8, 10], 2],
  ["a win by 4", [11, 10], 2],
  ["a win by 5", [12, 10], 3],
  ["no more for further raises", [20, 19, 1], 3],
])("a Contest of Will: %s", (_, dice, penalty) => {
  expect(playProcedure(contest, { bonus: 5, against: 2 }, { dice }).outcome).toEqual({ penalty });
});

describe("Flee", () => {
  test.each([
    [2, 25],
    [3, 20],
    [4, 15],
    [5, 10],
    [6, 5],
    [9, 5],
  ])("across %i intervals is DC %i", (gap, dc) => {
    expect(playProcedure(flee, { bonus: dc - 10, gap }, { dice: [10] }).outcome).toEqual({ dc, escaped: true });
    expect(playProcedure(flee, { bonus: dc - 10, gap }, { dice: [9] }).outcome.escaped).toBe(false);
  });

  test("needs a gap of two", () => expect(() => playProcedure(flee, { bonus: 5, gap: 1 })).toThrow(/at least 2/));
});

describe("a Quick Encounter", () => {
  test.each([
    [[20, 15, 15, 15], 3, 0, 2, 0],
    [[15, 15, 15], 3, 0, 2, 0],
    [[15, 15, 10], 2, 1, 1, 0],
    [[15, 10, 10], 1, 1, 0, 0],
    [[15, 10, 9], 0, 2, 0, 0],
    [[10, 10, 9], -1, 2, 0, 1],
    [[10, 9, 9], -2, 3, 0, 1],
    [[1, 9, 9], -2, 3, 0, 1],
  ])("%j is a margin of %i", (dice, margin, expenditures, positive, negative) => {
    const { outcome } = playProcedure(quick, { bonus: [0, 0, 0], dc: 10 }, { dice });
    expect(outcome).toEqual({ margin, expenditures, positive, negative });
  });

  test("gives each character a DC of their own", () => {
    expect(playProcedure(quick, { bonus: [0, 0], dc: 10, dcs: [5] }, { dice: [10, 10] }).outcome.margin).toBe(1);
  });

  test("has exact odds", () => {
    expect(solveProcedure(quick, { bonus: [5, 5, 3, 2], dc: 14 }).odds.negative[1]).toBeCloseTo(0.48736875, 10);
  });
});

describe("a sheet", () => {
  test("has the modifiers, proficiency and tiers of 5e", () => {
    expect([1, 9, 10, 11, 18, 30].map(abilityModifier)).toEqual([-5, -1, 0, 0, 4, 10]);
    expect([1, 4, 5, 9, 13, 17, 20].map(proficiencyBonus)).toEqual([2, 2, 3, 4, 5, 6, 6]);
    expect([4, 5, 10, 11, 16, 17].map(tierOf)).toEqual([1, 2, 2, 3, 3, 4]);
  });

  test("doubles proficiency for Expertise, and pairs a skill with another ability", () => {
    const abilities = { Dexterity: 18, Wisdom: 12 };
    const sheet = sheetSchema.parse({ name: "Wren", level: 5, abilities, expertise: ["Sleight of Hand"] });
    const values = (approach) => sheetModifiers(sheet, approach, usualRules).map(({ value }) => value);
    expect(values({ skill: "sleight of hand" })).toEqual([4, 6]);
    expect(values({ skill: "Sleight of Hand", ability: "Wisdom" })).toEqual([1, 6]);
    expect(values({ skill: "Stealth" })).toEqual([4, 0]);
    expect(() => values({ skill: "Stelth" })).toThrow(/Did you mean "Stealth"/);
  });
});
