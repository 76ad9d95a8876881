import { describe, expect, test } from "vitest";
import { playProcedure, solveProcedure } from "../../../rulebook/procedure.ts";
import { usualRules } from "../../../rulebook/rules.ts";
import { fitTask, passingAdvice, taskChance, tierRows } from "../design.ts";
import { setupOf, task, taskInput } from "./procedure.ts";
import { groupTask, soloTask } from "./sizing.ts";

const SOLO = { bonus: [0], dc: 10, rounds: 3, tokens: 4 };

describe("a Dramatic Task", () => {
  test.each([
    ["takes a token for each success and raise", {}, [10, 15, 10], true, 4, false],
    ["ends as soon as it is won", {}, [20, 5], true, 4, false],
    ["runs out of time", {}, [10, 9, 15], false, 3, false],
    ["loses a token to a natural 1", {}, [15, 1, 15], false, 3, false],
    ["has no token to lose at first", {}, [1, 15, 15], true, 4, false],
    ["fails a natural 1 whatever the bonus", { bonus: [20], rounds: 1 }, [1], false, 0, false],
    ["carries nothing into the next stage", { tokens: 2, stages: [3] }, [20, 19, 15, 9], false, 4, false],
    ["wins two tokens and then three", { tokens: 2, stages: [3] }, [15, 15, 10], true, 5, false],
    ["keeps a finished stage after a natural 1", { tokens: 2, stages: [3] }, [15, 1, 9], false, 2, false],
    ["takes 2 off under a Complication, and is ruined", { complicationBelow: 5 }, [10, 4, 11], false, 1, true],
    ["survives a Complication", { complicationBelow: 5 }, [15, 4, 12, 5, 10], true, 4, false],
    ["may pass on one", { complicationBelow: 10, pass: "always" }, [15, 9, 10, 15], true, 4, false],
    ["is saved by Inspiration", { complicationBelow: 5, inspiration: [1] }, [15, 4, 2, 17], true, 4, false],
    [
      "scores a one-round ritual",
      { bonus: [0, 0, 0], rounds: 1, tokens: 9, scored: true },
      [15, 3, 10],
      false,
      3,
      false,
    ],
  ])("%s", (_, input, dice, won, tokens, ruined) => {
    expect(playProcedure(task, { ...SOLO, ...input }, { dice }).outcome).toEqual({ won, tokens, ruined });
  });

  test("has exact odds", () => {
    const won = (input) => solveProcedure(task, input).odds.won.true;
    expect(won({ bonus: [5], dc: 14, rounds: 3, tokens: 4 })).toBeCloseTo(0.4232125, 10);
    expect(won({ bonus: [7, 5, 5], dc: 16, rounds: 4, tokens: 10, complicationBelow: 5 })).toBeCloseTo(
      0.288653826067,
      10,
    );
  });
});

describe("sizing", () => {
  test.each([
    ["easy", 4, 3, 14],
    ["moderate", 6, 4, 16],
    ["hard", 8, 5, 18],
  ])("one character's %s task is %i tokens in %i rounds", (difficulty, tokens, rounds, dc) => {
    expect(soloTask(1, difficulty, usualRules)).toMatchObject({ tokens, rounds, dc });
  });

  test.each([
    [1, 14, 16, 18],
    [2, 16, 18, 20],
    [3, 18, 20, 23],
    [4, 20, 23, 25],
  ])("five characters with three rounds, at tier %i", (tier, easy, moderate, hard) => {
    expect(["easy", "moderate", "hard"].map((difficulty) => groupTask(tier, difficulty, 5, 3, usualRules))).toEqual([
      { dc: easy, rounds: 3, tokens: 16, upTo: 16 },
      { dc: moderate, rounds: 3, tokens: 17, upTo: 18 },
      { dc: hard, rounds: 3, tokens: 19, upTo: 20 },
    ]);
  });
});

describe("design", () => {
  const input = { bonus: [7, 5, 5], dc: 16, rounds: 4, tokens: 10, complicationBelow: 5 };
  const setup = (more = {}) => setupOf(taskInput.parse({ ...input, ...more }));

  test.each(["never", "always", "best"])("working back agrees with playing forward when passing is %s", (pass) => {
    expect(taskChance(setup({ pass }))).toBeCloseTo(solveProcedure(task, { ...input, pass }).odds.won.true, 10);
  });

  test("passing at the right time beats both fixed habits", () => {
    const [never, always, best] = ["never", "always", "best"].map((pass) => taskChance(setup({ pass })));
    expect(best).toBeGreaterThan(Math.max(never, always));
  });

  test("nobody should pass on the last turn", () => {
    const advice = passingAdvice(setup());
    expect(advice.at(-1).holding).toEqual([]);
    expect(advice[1].holding).toContain(2);
  });

  test("no neighbouring DC or token count comes nearer to the wanted chance", () => {
    const design = fitTask(setup(), 0.7);
    for (const field of ["dc", "tokens"]) {
      const miss = (by) => Math.abs(taskChance(setup({ [field]: design[field].value + by })) - 0.7);
      expect(miss(0)).toBeLessThanOrEqual(Math.min(miss(-1), miss(1)));
    }
  });

  test("one token a turn, for five characters in three rounds, is the task of 15", () => {
    const fifteen = solveProcedure(task, { bonus: [5, 5, 5, 5, 5], dc: 14, rounds: 3, tokens: 15 });
    expect(tierRows(5, 3)[0].fair).toBeCloseTo(fifteen.odds.won.true, 10);
  });
});
