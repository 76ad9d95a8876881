import { describe, expect, test } from "vitest";
import { extra, hero, play, rulesWith, take } from "../../../tests/kit/swade.ts";
import { passTime } from "./clock.ts";
import { dealDamage } from "./damage.ts";
import type { Figure } from "./figure.ts";
import { numbersOf } from "./glance.ts";
import { settleFalling } from "./incapacitation.ts";
import { rollInjury } from "./injuries.ts";
import { DAY, HOUR, MINUTE } from "./spans.ts";
import { startTurn } from "./turn.ts";
import { healWounds } from "./wounds.ts";

const wait = (self: Figure, seconds: number, dice: number[] = []) =>
  play(dice, (use) => passTime(use, self, seconds)) && self.state;
const names = ({ state }: Figure) => state.lasting.map(({ name }) => name);
const medic = () => extra({ skills: { Healing: "d8" } });

function fallen(dice: number[]) {
  const self = hero({ vigor: "d12" }, { wounds: 3, incapacitated: true, falling: true });
  play(dice, (use) => settleFalling(use, self));
  return self;
}

describe("Incapacitation", () => {
  test("a Critical Failure kills", () => expect(fallen([1, 1]).state.dead).toBe(true));

  test("a failure, Wounds counted, is a permanent injury and Bleeding Out", () => {
    const self = fallen([6, 2, 5, 5]);
    expect(self.state.bleeding).toBe(true);
    play([], (use) => healWounds(use, self, 3, "care"));
    expect([names(self), self.state.bleeding, self.state.incapacitated]).toEqual([["Injury: Leg"], false, false]);
  });

  test("a success is an injury until every Wound is healed", () => {
    const self = fallen([7, 2, 5, 5]);
    play([], (use) => healWounds(use, self, 2, "care"));
    expect(names(self)).toHaveLength(1);
    play([], (use) => healWounds(use, self, 1, "care"));
    expect(names(self)).toEqual([]);
  });

  test("a raise is an injury for a day, which does not wake the victim", () => {
    expect(wait(fallen([11, 2, 5, 5]), DAY)).toMatchObject({ lasting: [], incapacitated: true });
  });

  test.each([
    [[6, 2], { dead: true }],
    [[7, 2], { dead: false, bleeding: true }],
    [[11, 2], { dead: false, bleeding: false }],
  ])("Bleeding Out with %o", (dice, after) => {
    const self = fallen([6, 2, 5, 5]);
    play(dice, (use) => startTurn(use, self));
    expect(self.state).toMatchObject(after);
  });

  test("after the fight it is rolled each minute, and a healer can stop it", () => {
    expect(wait(fallen([6, 2, 5, 5]), 2 * MINUTE, [7, 2, 3, 2]).dead).toBe(true);
    const self = fallen([6, 2, 5, 5]);
    take("stabilize", medic(), self, [4]);
    expect(wait(self, HOUR).dead).toBe(false);
  });

  test("a fallen Extra rolls only after the fight", () => {
    const self = extra({}, { incapacitated: true, falling: true });
    play([], (use) => settleFalling(use, self));
    expect(take("aftermath", self, [], [3]).alive).toBe(false);
  });
});

describe("the Injury Table", () => {
  test.each([
    [[1, 1], "Unmentionables"],
    [[2, 2, 4], "Right arm"],
    [[4, 5, 1], "Broken"],
    [[2, 3, 6], "Busted"],
    [[5, 6], "Leg"],
    [[6, 6, 3], "Hideous scar"],
    [[6, 6, 4], "Blinded"],
    [[6, 6, 6], "Brain damage"],
  ])("%o is %s", (dice, name) =>
    expect(play(dice, (use) => rollInjury(use, hero(), "healed")).result?.name).toBe(name),
  );

  test("injuries add up, and a lowered Vigor lowers Toughness", () => {
    const self = hero({ vigor: "d8", toughness: 6 });
    for (const dice of [
      [3, 4, 3],
      [3, 4, 3],
      [3, 4, 3],
      [5, 5],
      [5, 5],
    ])
      play(dice, (use) => rollInjury(use, self, "permanent"));
    expect(numbersOf(self)).toMatchObject({ toughness: 4, pace: 4, runningDie: "d4" });
  });

  test("Gritty Damage rolls once for a hit, never for a second Shaken, and ends with that Wound", () => {
    const target = hero({}, {}, rulesWith("gritty-damage"));
    play([5, 5], (use) => dealDamage(use, { target, damage: "13" }));
    play([], (use) => dealDamage(use, { target, damage: "5" }));
    play([], (use) => healWounds(use, target, 1, "care"));
    expect(names(target)).toEqual(["Injury: Leg"]);
    play([], (use) => healWounds(use, target, 1, "care"));
    expect(names(target)).toEqual([]);
  });
});

describe("the Healing skill", () => {
  test.each([
    [[4], {}, 1],
    [[4], { kit: false }, 2],
    [[8, 1], {}, 0],
    [[1, 1], {}, 3],
  ])("%o with %o leaves %i of two Wounds", (dice, options, wounds) => {
    const patient = hero({}, { wounds: 2 });
    expect(take("heal", medic(), patient, dice, options).log).toMatch(/20 minutes/);
    expect(patient.state.wounds).toBe(wounds);
  });

  test("each healer has one try, until there is a new Wound", () => {
    const [healer, patient] = [medic(), hero({}, { wounds: 2 })];
    healer.state.extraActions = 0;
    take("heal", healer, patient, [4]);
    healer.state.actionsTaken = 0;
    expect(() => take("heal", healer, patient, [])).toThrow(/already tried/);
    take("heal", medic(), patient, [2]);
    patient.state.wounds = 2;
    expect(take("heal", healer, patient, [4]).one).toBe(true);
  });

  test("reaches only Wounds under an hour old", () => {
    const patient = hero({}, { wounds: 2 });
    wait(patient, HOUR);
    expect(() => take("heal", medic(), patient, [])).toThrow(/Golden Hour/);
    patient.state.wounds = 3;
    take("heal", medic(), patient, [8, 1]);
    expect(patient.state.wounds).toBe(2);
  });
});

describe("time", () => {
  test("brings a natural healing roll every five days, however it is split", () => {
    const self = hero({ vigor: "d12" }, { wounds: 3 });
    wait(self, 3 * DAY);
    expect(wait(self, 2 * DAY, [7, 2]).wounds).toBe(2);
    expect(wait(self, 30 * DAY, [10, 2]).wounds).toBe(0);
  });

  test("a Critical Failure that Incapacitates is a fever, rolled every twelve hours", () => {
    const sick = () => hero({ vigor: "d12" }, { wounds: 3 });
    expect(wait(sick(), 6 * DAY, [1, 1, 7, 2, 3, 2]).dead).toBe(true);
    expect(wait(sick(), 6 * DAY, [1, 1, 11, 2])).toMatchObject({ incapacitated: false, wounds: 3, lasting: [] });
  });

  test("Support for natural healing waits for that roll", () => {
    const self = hero({}, { wounds: 1 });
    take("support", medic(), self, [4], { for: "natural healing" });
    expect(wait(self, 5 * DAY, [4, 2])).toMatchObject({ wounds: 0, lasting: [] });
  });

  test.each([
    [[], DAY],
    [["Fast Healer"], DAY],
    [["Regeneration"], HOUR],
  ])("Fast Healing, with %o", (has, period) => {
    const self = hero({ abilities: has.map((name) => ({ name })) }, { wounds: 1 }, rulesWith("fast-healing"));
    wait(self, period - MINUTE);
    expect(wait(self, MINUTE, [5, 2]).wounds).toBe(0);
  });

  test("Fatigue fades by the hour, Bumps & Bruises by the day, and some not at all", () => {
    const after = (kind: string | undefined, seconds: number, ...modules: string[]) => {
      const self = hero({}, {}, rulesWith(...modules));
      take("fatigue", self, [], [], { levels: 2, kind });
      return wait(self, seconds).fatigue;
    };
    expect([
      after(undefined, HOUR),
      after("bruises", 23 * HOUR),
      after("bruises", DAY),
      after("lasting", 9 * DAY),
    ]).toEqual([1, 2, 1, 2]);
    expect(after("bruises", 4 * HOUR, "fast-healing")).toBe(1);
  });

  test("a third level Incapacitates until it fades, unless it is Bumps & Bruises", () => {
    const self = hero();
    take("fatigue", self, [], [], { levels: 3, kind: "bruises" });
    expect(self.state).toMatchObject({ fatigue: 2, incapacitated: false });
    take("fatigue", self, [], []);
    expect(self.state.incapacitated).toBe(true);
    expect(wait(self, HOUR).incapacitated).toBe(false);
  });
});
