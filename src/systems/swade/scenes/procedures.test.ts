import { describe, expect, test } from "vitest";
import { policy } from "../../../chance/choices.ts";
import { playProcedure, solveProcedure } from "../../../rulebook/procedure.ts";
import { forceTokens } from "./battle/army.ts";
import { chase, massBattle, quick, social, task } from "./index.ts";

const PLAIN = ["2-hearts", "3-hearts", "4-hearts", "5-hearts"];

describe("a Dramatic Task", () => {
  test.each([
    ["takes a token for each success and raise", {}, PLAIN.slice(0, 3), [4, 1, 8, 1, 1, 2, 4], true, 4, false],
    ["loses one to a Critical Failure", {}, PLAIN.slice(0, 3), [8, 1, 1, 1, 1, 4, 1], false, 2, false],
    ["is ruined by failing on a Club, at −2", {}, ["2-clubs"], [5, 5], false, 0, true],
    ["lets a Club be passed", { pass: "always", rounds: 1 }, ["2-clubs"], [], false, 0, false],
    [
      "adds 2 for a Joker, and then reshuffles",
      { rounds: 2 },
      ["red-joker", "red-joker"],
      [6, 1, 6, 1],
      true,
      4,
      false,
    ],
    ["adds Support", { support: ["d6"], rounds: 1 }, PLAIN.slice(0, 2), [6, 2, 1, 6, 1], false, 2, false],
    [
      "is not ruined by a supporter's Club",
      { support: ["d6"], rounds: 1 },
      ["2-hearts", "2-clubs"],
      [1, 1, 6, 1],
      false,
      1,
      false,
    ],
    [
      "caps Support at +4",
      { support: ["d6", "d6", "d6"], rounds: 1 },
      PLAIN,
      [6, 2, 1, 6, 2, 1, 6, 2, 1, 3, 1],
      false,
      1,
      false,
    ],
  ])("%s", (_, input, cards, dice, won, tokens, ruined) => {
    const { outcome } = playProcedure(task, { skill: ["d8"], rounds: 3, tokens: 4, ...input }, { cards, dice });
    expect(outcome).toEqual({ won, tokens, ruined });
  });

  test("cannot deal a card twice", () => {
    const options = { cards: ["2-hearts", "2-hearts"], dice: [2, 2, 2, 2] };
    expect(() => playProcedure(task, { skill: ["d8"], rounds: 2, tokens: 4 }, options)).toThrow(/not in the deck/);
  });

  test("counts the deck as it runs down", () => {
    // A d6 with its Wild Die fails at −2 on two faces below 6.
    const fails = 25 / 36;
    const second = (13 / 54) * (1 - fails) * (12 / 53) + (39 / 54) * (13 / 53) + (2 / 54) * (13 / 54);
    const { odds } = solveProcedure(task, { skill: ["d6"], rounds: 2, tokens: 100 });
    expect(odds.ruined.true).toBeCloseTo((13 / 54 + second) * fails, 10);
  });
});

test.each([
  ["a raise covers a failure", {}, [8, 1, 1, 2, 2], true, 2, 0],
  ["one short loses", {}, [4, 1, 2, 2], false, 1, 0],
  ["danger Wounds a failure", { dangerous: true }, [4, 1, 2, 2], false, 1, 1],
  ["and deals d4 for a Critical Failure", { dangerous: true }, [1, 1, 3, 2, 2], false, 0, 4],
])("a Quick Encounter: %s", (_, input, dice, won, successes, wounds) => {
  expect(playProcedure(quick, { skill: ["d8", "d6"], ...input }, { dice }).outcome).toEqual({ won, successes, wounds });
});

test.each([
  ["a failure needs no resisting, and a tie resists", [3, 2, 5, 1, 5, 1, 2, 2], 0, "refused"],
  ["a win is a token", [5, 1, 4, 1, 2, 2, 2, 2], 1, "minimal"],
  ["raises count from the loser's total", [7, 1, 3, 1, 7, 1, 3, 1, 2, 2], 4, "conditional"],
  ["six win it all", [7, 1, 3, 1, 7, 1, 3, 1, 7, 1, 3, 1], 6, "agreed"],
])("a Social Conflict: %s", (_, dice, tokens, answer) => {
  expect(playProcedure(social, { persuasion: "d8", against: "d6" }, { dice }).outcome).toEqual({ tokens, answer });
});

describe("a chase", () => {
  test.each([
    ["ends when a pursuer draws level, at +2 for the action", {}, PLAIN.slice(0, 2), [2, 1, 6, 1], "caught"],
    ["adds 2 for twice the speed", { pursuerSpeed: 12 }, PLAIN.slice(0, 2), [2, 1, 4, 1], "caught"],
    ["is fled at −2 across five cards", { gap: 5 }, PLAIN.slice(0, 1), [2, 1, 6, 1], "escaped"],
    ["Bumps a runner who fails on a Heart", {}, ["2-clubs", "9-hearts", "3-hearts"], [3, 1, 2, 1, 2, 1], "caught"],
    ["costs the turn of one who fails on a Spade", {}, ["2-clubs", "9-spades", "3-hearts"], [3, 1, 2, 2, 1], "caught"],
    ["wrecks a car that crashes", { travel: "driving" }, PLAIN.slice(0, 1), [1, 1, 1, 1, 4], "caught"],
  ])("%s", (_, input, cards, dice, ending) => {
    const { outcome } = playProcedure(chase, { quarry: "d8", pursuers: ["d8"], gap: 1, ...input }, { cards, dice });
    expect(outcome).toEqual({ ending, rounds: 1 });
  });
});

test("the odds of a chase cover a quarry that is Bumped behind its pursuer", () => {
  expect(solveProcedure(chase, { quarry: "d8", pursuers: ["d6"] }).unresolved).toBeLessThan(1e-9);
});

describe("a Mass Battle", () => {
  const EVEN = { battle: "d8", enemyBattle: "d8" };

  test.each([
    ["a raise costs only the loser", {}, [7, 1, 3, 1, 5, 1], "won", 10, 8],
    ["a win costs both", {}, [5, 1, 4, 1, 5, 1, 5, 1], "won", 9, 8],
    ["a tie costs one each, and both may break", {}, [4, 1, 4, 1, 4, 1, 4, 1], "drawn", 9, 9],
    ["the larger force adds its lead", { tokens: 6 }, [4, 1, 4, 1, 2, 1], "lost", 4, 10],
    ["the last token ends it, with no morale roll", { tokens: 2, enemyTokens: 2 }, [5, 1, 4, 1], "won", 1, 0],
    ["a hero's raise is +2", { heroes: ["d6"] }, [6, 2, 1, 5, 1, 3, 1, 5, 1], "won", 10, 8],
    ["a Critical Failure brings a Battle Effect", { heroes: ["d6"] }, [1, 1, 6, 6, 1, 6, 1, 3, 1, 5, 1], "won", 10, 7],
  ])("%s", (_, input, dice, result, tokens, enemyTokens) => {
    expect(playProcedure(massBattle, { ...EVEN, ...input }, { dice }).outcome).toEqual({
      result,
      rounds: 1,
      tokens,
      enemyTokens,
    });
  });

  test("a hero may trade a raise for a Battle Effect", () => {
    const options = { dice: [6, 2, 1, 5, 5, 5, 1, 3, 1, 5, 1], choices: policy({ heroics: () => "effect" }) };
    const { outcome, explanation } = playProcedure(massBattle, { ...EVEN, heroes: ["d6"] }, options);
    expect(outcome).toMatchObject({ tokens: 10, enemyTokens: 8 });
    expect(explanation.join("\n")).toContain("−2 to the enemy commander");
  });

  test("equal sides have equal chances", () => {
    const { odds, unresolved } = solveProcedure(massBattle, EVEN);
    expect(odds.result.won).toBeCloseTo(odds.result.lost, 10);
    expect(unresolved).toBeLessThan(1e-9);
  });

  test("the weaker side has its share of ten tokens", () => {
    expect([forceTokens(10_000, 7000), forceTokens(7000, 10_000), forceTokens(10, 10_000)]).toEqual([10, 7, 1]);
  });
});
