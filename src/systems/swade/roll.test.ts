import { describe, expect, test } from "vitest";
import { extra, hero, play, rulesWith, take } from "../../../tests/kit/swade.ts";
import { chanceOf } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import type { Figure } from "./figure.ts";
import { rollOpposed } from "./opposed.ts";
import { paceOf } from "./pace.ts";
import { type Check, rollFor } from "./roll.ts";
import { rollSkill } from "./skill-roll.ts";

const roll = (self: Figure, dice: number[], more: Partial<Check> = {}, reroll: string[] = []) =>
  play(dice, (use) => rollFor(use, self, { trait: "Fighting", observe: ["total"], ...more }), { reroll }).result;

describe("Critical Failure", () => {
  test.each([
    ["a Wild Card's 1, 1 with a Wild Die of 2", hero, 2, [1, 1, 2], false],
    ["a Wild Card's 1, 5 with a Wild Die of 1", hero, 2, [1, 5, 1], true],
    ["an Extra's 1, 1, 5", extra, 3, [1, 1, 5], true],
    ["an Extra's 1, 4, 5", extra, 3, [1, 4, 5], false],
    ["an Extra's 1, confirmed", extra, 1, [1, 1], true],
    ["an Extra's 1, not confirmed", extra, 1, [1, 2], false],
  ])("%s", (_, who, dice, faces, critical) => {
    expect(roll(who(), faces, { dice }).criticalFailure).toBe(critical);
  });

  test("a Wild Card's lone 1 draws no confirming die, whatever the target", () => {
    expect(roll(hero(), [1, 5], { target: { value: 5 } }).successes).toBe(1);
  });

  test("the Conviction die has no say in it", () => {
    const self = hero({}, { conviction: 1 }, rulesWith("conviction"));
    take("conviction", self, [], []);
    expect(roll(self, [1, 2, 1])).toMatchObject({ total: 3, successes: 0, criticalFailure: false });
  });

  test("cannot be rerolled, unless by Dumb Luck", () => {
    const self = hero({}, { bennies: 3 });
    expect(roll(self, [1, 1], {}, ["reroll"]).criticalFailure).toBe(true);
    expect(self.state.bennies).toBe(3);
    expect(roll(hero({}, { bennies: 3 }, rulesWith("dumb-luck")), [1, 1, 5, 2], {}, ["reroll"]).successes).toBe(1);
  });

  test("on a reroll, replaces a better roll", () => {
    expect(roll(hero({}, { bennies: 1 }), [5, 2, 1, 1], {}, ["reroll"]).criticalFailure).toBe(true);
  });
});

describe("rerolls", () => {
  test("an Extra rerolls all three of its dice each time", () => {
    const faces = [2, 2, 3, 3, 2, 2, 5, 4, 2];
    expect(roll(extra({}, { bennies: 2 }), faces, { dice: 3, observe: [] }, ["reroll", "reroll"]).hits).toBe(2);
  });

  test("Elan adds 2 to each Benny reroll, never more, and never to the first roll", () => {
    const self = hero({ has: ["Elan", "Elan"] }, { bennies: 3 });
    const { log } = play([3, 2, 3, 2, 3, 2, 4, 2], (use) => rollFor(use, self, { trait: "Fighting" }), {
      reroll: ["reroll", "reroll", "reroll"],
    });
    expect([...log.matchAll(/= (\d+)/g)].map(([, total]) => total)).toEqual(["3", "5", "5", "6"]);
  });

  test("a free reroll costs no Benny, and has no Elan", () => {
    const self = hero({ has: ["Elan", "Charismatic"], skills: { Persuasion: "d6" } }, { bennies: 3 });
    expect(roll(self, [2, 2, 3, 2], { trait: "Persuasion" }).total).toBe(3);
    expect(self.state.bennies).toBe(3);
  });

  test("a bonus die Aces, and is rolled again with the rest", () => {
    expect(roll(extra(), [4, 2, 3], { bonusDice: [4] }).total).toBe(9);
    expect(roll(extra({}, { bennies: 1 }), [1, 2, 4, 3], { bonusDice: [6] }, ["reroll"]).total).toBe(7);
  });
});

describe("what a figure brings to a roll", () => {
  test.each([
    ["Wounds, to −3", { wounds: 3 }, 4],
    ["Fatigue", { fatigue: 2 }, 5],
    ["Distracted", { distracted: 2 }, 5],
    ["Bound and Distracted, once", { distracted: 2, grip: "bound" as const }, 5],
    ["a Joker", { joker: true }, 9],
  ])("%s", (_, state, total) => expect(roll(hero({}, state), [7, 2]).total).toBe(total));

  test("unskilled is a d4 at −2, Wild Die included", () => {
    expect(roll(hero({ skills: {} }), [3, 5]).total).toBe(3);
  });

  test("d12+2 adds to the Wild Die too", () => {
    expect(roll(hero({ skills: { Fighting: "d12+2" } }), [2, 5]).total).toBe(7);
  });

  test("ignoring Wound penalties restores Pace", () => {
    expect(paceOf(hero({}, { wounds: 2 }))).toBe(4);
    expect(paceOf(hero({ has: ["Nerves of Steel"] }, { wounds: 2 }))).toBe(5);
  });

  test("Encumbrance hinders Agility and Pace, and not Smarts", () => {
    const self = hero();
    take("afflict", self, [], [], { effect: "Encumbered" });
    expect(roll(self, [4, 2], { trait: "Smarts" }).successes).toBe(1);
    expect(roll(self, [4, 2]).total).toBe(2);
    expect(paceOf(self)).toBe(4);
  });

  test("armour past Minimum Strength hinders Agility's skills and Pace", () => {
    const self = hero({ armors: [{ name: "Plate", armor: 4, minStrength: "d10" }] });
    expect([roll(self, [5, 2]).total, roll(self, [5, 2], { trait: "Vigor" }).total, paceOf(self)]).toEqual([3, 5, 4]);
  });
});

describe("opposed rolls", () => {
  const ATHLETICS = { trait: "Athletics" };
  const oppose = (dice: number[]) =>
    play(dice, (use) => rollOpposed(use, extra(), ATHLETICS, extra(), ATHLETICS)).result;

  test.each([
    ["under 4 fails, with no roll against it", [3], 0],
    ["a tie resists", [5, 5], 0],
    ["raises count from the defender's total", [7, 3], 2],
    ["and not from 4", [8, 3, 8, 1], 1],
  ])("%s", (_, dice, successes) => expect(oppose(dice).successes).toBe(successes));

  test("odds at a coarse grain are those at the finest", () => {
    const raises = (upTo?: number) =>
      chanceOf(
        solve((use) => rollOpposed(use, extra(), { ...ATHLETICS, target: { upTo } }, extra(), ATHLETICS).successes),
        (successes) => successes > 1,
      );
    expect(raises(2)).toBeCloseTo(raises(), 9);
  });
});

describe("skills", () => {
  const log = (self: Figure, dice: number[], how: Parameters<typeof rollSkill>[2]) =>
    play(dice, (use) => rollSkill(use, self, how)).log;

  test("the log says what a success and a raise mean", () => {
    const self = extra({ skills: { Survival: "d10" } });
    expect(log(self, [4], { trait: "survival" })).toMatch(/water for one/);
    expect(log(self, [8], { trait: "Survival" })).toMatch(/water for five/);
  });

  test("a group of Extras has a Wild Die", () => {
    expect(log(extra(), [2, 5], { trait: "Athletics", group: true })).toMatch(/= 5/);
  });

  test("Taunt is opposed by Smarts, and poor light hinders Notice", () => {
    expect(log(extra({ skills: { Taunt: "d8" } }), [7, 2], { trait: "Taunt", other: extra() })).toMatch(
      /rolls Smarts[\s\S]*cowed/,
    );
    expect(log(extra({ skills: { Notice: "d8" } }), [7], { trait: "Notice", light: "dark" })).toMatch(/−4 dark = 3/);
  });

  test("a mistyped or arcane skill is not rolled unskilled", () => {
    expect(() => log(extra(), [], { trait: "Stelth" })).toThrow(/Did you mean "Stealth"/);
    expect(() => log(extra(), [], { trait: "Spellcasting" })).toThrow(/arcane/);
  });

  test("the extra skills need their module, or a place on the sheet", () => {
    expect(() => log(extra(), [], { trait: "Psychology" })).toThrow(/no Trait/);
    expect(log(extra({}, {}, rulesWith("extra-skills")), [3], { trait: "Psychology" })).toMatch(/unskilled/);
    expect(log(extra({ skills: { Psychology: "d8" } }), [5], { trait: "Psychology" })).toMatch(/lying/);
  });

  test("Vehicles stands for the kinds that it names", () => {
    const self = extra({ skills: { "Vehicles (ground, air)": "d10" } });
    expect(["Driving", "Piloting", "Boating"].map((name) => self.trait(name)?.sides)).toEqual([10, 10, undefined]);
  });
});
