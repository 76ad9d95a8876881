import { describe, expect, test } from "vitest";
import { aftermath, combat, command, melee, odds, optionalRules, play, value } from "./index.ts";

/** The faces of a d8 and its Wild Die. */
const ROLLS = {
  bust: [1, 1],
  failure: [3, 2],
  success: [4, 1],
  "one raise": [8, 1, 1],
  "two raises": [8, 4, 1],
  "three raises": [8, 8, 1, 1],
};

describe("the general's Battle roll", () => {
  test.each([
    ["bust", -2],
    ["failure", -1],
    ["success", 0],
    ["one raise", 1],
    ["two raises", 2],
    ["three raises", 2],
  ])("%s adds %i to the PIP die", (roll, pipModifier) => {
    expect(play(command, { battle: "d8" }, { dice: [...ROLLS[roll], 3] }).outcome).toEqual({
      pipModifier,
      pips: 3 + pipModifier,
    });
  });

  test("PIPs stop at 0, can pass 6, and do not Ace", () => {
    expect(play(command, { battle: "d8" }, { dice: [1, 1, 1] }).outcome.pips).toBe(0);
    expect(play(command, { battle: "d8" }, { dice: [8, 4, 1, 6] }).outcome.pips).toBe(8);
  });

  test.each([
    [["success"], 3, 0],
    [["failure"], 3, -1],
    [["one raise"], 6, 1],
    [["bust"], 5, -1],
    [["one raise", "one raise", "one raise"], 7, 1],
  ])("a council that rolls %j, with the general's %i, adds %i", (advice, face, pipModifier) => {
    const dice = [...advice.flatMap((roll) => ROLLS[roll]), face, 1, 3];
    expect(play(command, { battle: "d8", advisers: advice.map(() => "d8") }, { dice }).outcome.pipModifier).toBe(
      pipModifier,
    );
  });

  test("a Benny rerolls a failed Battle roll, and not the PIP die", () => {
    expect(play(command, { battle: "d8", bennies: 3 }, { dice: [3, 2, 5, 1, 1] }).outcome).toEqual({
      pipModifier: 0,
      pips: 1,
    });
  });

  test("Wounds count, and Rank only under its rule", () => {
    const modifierOf = (input, rules) =>
      play(command, { battle: "d8", ...input }, { dice: [4, 1, 3], rules }).outcome.pipModifier;
    expect(modifierOf({ wounds: 1 })).toBe(-1);
    expect(modifierOf({ rank: "legendary" })).toBe(0);
    expect(["heroic", "legendary"].map((rank) => modifierOf({ rank }, optionalRules("hordes-rank")))).toEqual([0, 1]);
  });
});

describe("a hero in combat", () => {
  test.each([
    ["bust", -2, 0, 4],
    ["failure", -1, 0, 3],
    ["success", 0, 0, 0],
    ["one raise", 1, 0, 0],
    ["two raises", 2, 1, 0],
    ["three raises", 2, 1, 0],
  ])("%s gives %i leading or %i accompanying, and %id6 damage", (roll, leading, accompanying, damageDice) => {
    const dice = ROLLS[roll];
    expect(play(melee, { skill: "d8", leading: true }, { dice }).outcome).toEqual({ factor: leading, damageDice });
    expect(play(melee, { skill: "d8" }, { dice }).outcome).toEqual({ factor: accompanying, damageDice });
  });

  test("factors on one stand add up to 2 at most", () => {
    const dice = [...ROLLS["two raises"], ...ROLLS["two raises"], 1, 1];
    expect(play(combat, { troop: "Blades", enemy: "Blades", leader: "d8", heroes: ["d8"] }, { dice }).outcome).toEqual({
      result: "holds",
      enemyResult: "recoils",
      factor: 2,
      enemyFactor: 0,
    });
  });

  test("with a Toughness, the damage is rolled, and Aces", () => {
    expect(play(melee, { skill: "d8", toughness: 6 }, { dice: [3, 2, 6, 2, 3, 3] }).outcome.wounds).toBe(2);
  });

  test("rashness is traded against survival, and only under its rule", () => {
    const rules = optionalRules("hordes-rash");
    expect(() => play(melee, { skill: "d8", rash: 1 })).toThrow(/hordes-rash/);
    expect(play(melee, { skill: "d8", rash: 1 }, { dice: ROLLS.success, rules }).outcome.factor).toBe(1);
    expect(play(aftermath, { skill: "d8", rash: 1 }, { dice: [4, 1, 4, 1], rules }).outcome).toEqual({
      damageDice: 3,
      captured: true,
    });
    expect(play(aftermath, { skill: "d8", rash: -1 }, { dice: [7, 1], rules }).outcome.damageDice).toBe(0);
  });
});

describe("the survival roll", () => {
  test.each([
    ["a bust", false, [1, 1], 4, true],
    ["a failure, then an escape", false, [3, 2, 4, 1], 3, false],
    ["two failures", false, [3, 2, 3, 2], 3, true],
    ["a success", false, [4, 1], 2, false],
    ["a raise", false, [8, 1, 1], 0, false],
    ["7 twice, at −4", true, [7, 1, 7, 1], 3, true],
    ["7 and then 9, at −4", true, [7, 1, 8, 1, 1], 3, false],
    ["9, at −4", true, [8, 1, 1], 2, false],
    ["12, at −4", true, [8, 4, 1], 0, false],
  ])("%s", (_, destroyed, dice, damageDice, captured) => {
    expect(play(aftermath, { skill: "d8", destroyed }, { dice }).outcome).toEqual({ damageDice, captured });
  });

  test("on a sheet, the roll to escape takes the new Wound", () => {
    const dice = [3, 2, 3, 3, 4, 4, 1];
    expect(play(aftermath, { skill: "d8", toughness: 6 }, { dice }).outcome).toEqual({
      damageDice: 3,
      captured: true,
      wounds: 1,
    });
  });

  test("the odds of capture are a bust, or two failures", () => {
    const [failure, bust] = [(3 / 8) * (3 / 6), 1 / 48];
    expect(odds(aftermath, { skill: "d8" }).odds.captured.true).toBeCloseTo(bust + (failure - bust) * failure, 12);
  });
});

test.each([
  [undefined, 5],
  ["d4-2", 5],
  ["d4", 6],
  ["d6", 7],
  ["d8", 8],
  ["d10", 9],
  ["d12", 10],
  ["d12+2", 10],
])("Battle %s is Command Value %i", (battle, commandValue) => {
  expect(play(value, { battle }).outcome).toEqual({ commandValue });
});

test("the odds of Blades against Warband, counted by hand", () => {
  const { result, enemyResult } = odds(combat, { troop: "blade", enemy: "WARBAND" }).odds;
  expect(result.destroyed).toBeCloseTo(6 / 36, 12);
  expect(enemyResult.destroyed).toBeCloseTo(6 / 36, 12);
  expect(enemyResult.recoils).toBeCloseTo(20 / 36, 12);
});

test.each([
  [{ troop: "Blads", enemy: "Hordes" }, /Did you mean "Blades"/],
  [{ troop: "Blades", enemy: "Hordes", kind: "shot" }, /Blades cannot shoot/],
  [{ troop: "Shooters", enemy: "Hordes", kind: "exchange" }, /Hordes cannot shoot back/],
  [{ troop: "Cleric", enemy: "Hordes", kind: "spell" }, /cannot cast/],
  [{ troop: "Blades", enemy: "Hordes", secondRank: true }, /second rank/],
  [{ troop: "Blades", enemy: "Dragon", enemyGeneral: true }, /Dragon cannot be the general/],
])("%j is refused", (input, reason) => {
  expect(() => play(combat, input)).toThrow(reason);
});
