import { expect, test } from "vitest";
import { ammo, casualty, fatigue, grenades, odds, play, replacements, survival } from "./index.ts";

test.each([
  [{}, [1, 4], "killed"],
  [{}, [2], "serious"],
  [{}, [3], "serious"],
  [{}, [4], "light"],
  [{}, [6, 1], "light"],
  [{}, [6, 2], "knocked-out"],
  [{ lost: true }, [2], "killed"],
  [{ lost: true }, [3], "killed"],
  [{ lost: true }, [4], "serious"],
  [{ lost: true }, [6, 3], "light"],
  [{ lost: true }, [6, 4], "knocked-out"],
  [{ modifier: 1 }, [1, 2], "serious"],
  [{ modifier: 1 }, [1, 1], "killed"],
])("a casualty with %j who rolls %j is %s", (input, dice, fate) => {
  expect(play(casualty, { vigor: "d6", ...input }, { dice }).outcome).toEqual({ fate, captured: false });
});

test.each([
  [[3], "killed", false],
  [[4, 6, 1], "serious", true],
  [[4, 6, 2], "serious", false],
  [[6, 1, 5], "light", true],
  [[6, 1, 6, 1], "light", false],
  [[6, 4, 3], "knocked-out", true],
  [[6, 4, 4], "knocked-out", false],
])("left behind after a defeat, at −2 once, %j is %s, captured: %s", (dice, fate, captured) => {
  expect(play(casualty, { vigor: "d6", lost: true, abandoned: true, stealth: "d6" }, { dice }).outcome).toEqual({
    fate,
    captured,
  });
});

test("the odds of a casualty roll are those counted by hand", () => {
  const { fate } = odds(casualty, { vigor: "d8" }).odds;
  expect([fate.killed, fate.serious, fate.light, fate["knocked-out"]]).toEqual(
    [1, 2, 4, 1].map((faces) => expect.closeTo(faces / 8, 8)),
  );
});

test.each([
  [false, [-1, 0, 1, 2, 3, 4]],
  [true, [-2, -1, 0, 1, 2, 3]],
])("each face of the replacement die, cut off: %s", (cutOff, totals) => {
  const outcomes = totals.map((_, face) => play(replacements, { cutOff }, { dice: [face + 1] }).outcome);
  expect(outcomes).toEqual(totals.map((total) => ({ credits: Math.max(0, total), lost: total < 0 })));
});

test.each([
  ["good", [0, 1, 2, 3]],
  ["poor", [0, 0, 1, 2]],
  ["out", [0, 0, 0, 1]],
])("each face of the ammunition die in %s supply", (supply, credits) => {
  expect([1, 2, 3, 4].map((face) => play(ammo, { supply }, { dice: [face] }).outcome.credits)).toEqual(credits);
});

test("the grenade die does not Ace", () => {
  expect(odds(grenades, {}).odds.grenades).toEqual({ 1: 0.25, 2: 0.25, 3: 0.25, 4: 0.25 });
});

test.each([
  [{}, [3, 3], true],
  [{}, [2, 4], false],
  [{ fatigue: 1 }, [4, 2], true],
])("a Fatigue check with %j and %j", (input, dice, fatigued) => {
  expect(play(fatigue, { vigor: "d6", ...input }, { dice }).outcome).toEqual({ fatigued });
});

test.each([
  [false, [3, 2], 0],
  [false, [4, 2], 1],
  [true, [5, 2], 0],
  [false, [6, 2, 2], 2],
  [false, [6, 6, 1, 2], 3],
])("Survival, hard going: %s, with %j excuses %i", (hard, dice, excused) => {
  expect(play(survival, { skill: "d6", hard }, { dice }).outcome).toEqual({ excused });
});
