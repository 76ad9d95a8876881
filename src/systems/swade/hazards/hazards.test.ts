import { describe, expect, test } from "vitest";
import { extra, hero, play, take } from "../../../../tests/kit/swade.ts";
import { passTime } from "../clock.ts";
import type { Figure } from "../figure.ts";
import { cardHabit } from "../initiative.ts";
import { HOUR, MINUTE } from "../spans.ts";
import { startTurn } from "../turn.ts";

function after(event: string, dice: number[], options = {}, self = hero()) {
  take(event, self, [], dice, options);
  return self;
}

const wait = (self: Figure, seconds: number) => play([], (use) => passTime(use, self, seconds)) && self.state;
const medic = () => extra({ skills: { Healing: "d8" } });

describe("poison", () => {
  test("is resisted by Vigor, less its Strength", () => {
    expect(after("poison", [4, 2]).state.fatigue).toBe(0);
    expect(after("poison", [5, 2], { strength: 2 }).state).toMatchObject({ fatigue: 1, distracted: 2 });
  });

  test("a mild one Exhausts on a Critical Failure, and never Incapacitates", () => {
    expect(after("poison", [1, 1], {}, hero({}, { fatigue: 1 })).state).toMatchObject({
      fatigue: 2,
      incapacitated: false,
    });
  });

  test("a disabling one lowers an attribute and its skills for half an hour", () => {
    const self = after("poison", [3, 2], { named: "Goblin Poison" });
    expect(["Agility", "Fighting", "Vigor"].map((name) => self.trait(name)?.sides)).toEqual([4, 6, 6]);
    expect(wait(self, 30 * MINUTE).lasting).toEqual([]);
  });

  test.each([
    ["knockout", [3, 2, 3, 4], 7 * HOUR],
    ["paralyzing", [1, 1, 3, 4], 14 * MINUTE],
  ])("a %s one wears off", (kind, dice, seconds) => {
    const self = after("poison", dice, { kind });
    expect(wait(self, seconds - 1).incapacitated).toBe(true);
    expect(wait(self, 1).incapacitated).toBe(false);
  });

  test("a lethal one kills in 2d6 rounds, unless a healer's one try succeeds", () => {
    const doomed = () => after("poison", [3, 2, 1, 2], { kind: "lethal", strength: 2 });
    expect(doomed().state).toMatchObject({ stunned: true, wounds: 1 });
    expect(wait(doomed(), 18).dead).toBe(true);
    const [self, healer] = [doomed(), medic()];
    take("cure", healer, self, [5]);
    healer.state.actionsTaken = 0;
    expect(() => take("cure", healer, self, [])).toThrow(/already tried/);
    take("cure", medic(), self, [6]);
    expect(wait(self, HOUR).dead).toBe(false);
  });

  test("does nothing to the Undead", () => {
    expect(after("poison", [], {}, extra({ has: ["Undead"] })).state.distracted).toBe(0);
  });
});

describe("Fear", () => {
  test("nausea Shakes and Fatigues, and terror panics an Extra", () => {
    expect(after("fear", [3, 2], { nausea: true }).state).toMatchObject({ shaken: true, fatigue: 1 });
    expect(take("fear", extra(), [], [3]).log).toMatch(/flees/);
  });

  test("the table adds the penalty, and 2 for a Critical Failure", () => {
    expect(after("fear", [5, 2, 2], { penalty: 2 }).state.distracted).toBe(2);
    expect(after("fear", [1, 1, 11]).state.stunned).toBe(true);
  });

  test("Frightened is Hesitant, and panics the second time", () => {
    const self = after("fear", [3, 2, 14]);
    expect(cardHabit(self)).toMatchObject({ cards: 2, keepsLowest: true });
    expect(after("fear", [3, 2, 15], {}, self).state.shaken).toBe(true);
  });

  test("a heart attack Stuns, or kills unless treated at −4", () => {
    expect(after("fear", [3, 2, 20, 6, 1, 2], { penalty: 4 }).state).toMatchObject({
      stunned: true,
      incapacitated: false,
    });
    const stricken = () => after("fear", [3, 2, 20, 5, 2, 3, 3], { penalty: 4 });
    expect(wait(stricken(), MINUTE).dead).toBe(true);
    const self = stricken();
    take("cure", medic(), self, [8, 1]);
    expect(self.state.incapacitated).toBe(false);
  });

  test("the Fearless do not roll, and the Brave fare better", () => {
    expect(take("fear", extra({ has: ["Fearless"] }), [], []).fails).toBe(false);
    expect(take("fear", hero({ has: ["Brave"] }), [], [2, 2]).fails).toBe(false);
  });
});

test("a fall is 1d6+1 for every 2″", () => {
  expect(after("fall", [2, 2, 2], { inches: 6 }).state.wounds).toBe(1);
});

test("a figure on fire takes 1d6 as its turn starts", () => {
  const self = after("afflict", [], { effect: "On fire" });
  play([6, 3, 2, 2], (use) => startTurn(use, self));
  expect(self.state.wounds).toBe(1);
});

test("Vigor can resist a hardship", () => {
  expect([4, 3].map((face) => after("fatigue", [face, 2], { resisted: true }).state.fatigue)).toEqual([0, 1]);
});
