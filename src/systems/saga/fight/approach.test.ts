import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../../tests/support/saga.ts";
import type { Side } from "../intents.ts";
import { fightingFoes, fightingHeroes, leaderOf, rangeName, scoutOf } from "./field.ts";

const closer = { kind: "change-range", way: "forward" } as const;

function meeting(code = "C", range = 3, ambush?: Side) {
  const heroes = [sheet("Ann", { perception: "7C" }), sheet("Bo", { perception: `5${code}`, presence: "8C" })];
  const table = new Rehearsal(heroes, [ogre({ intellect: 6 }), ogre({ name: "Chief", essence: 9, coordination: 7 })]);
  table.do("start-fight", { range, ambush });
  return table;
}

describe.each([
  { code: "A", four: "Visual", five: "Visual", alone: true, led: true },
  { code: "B", four: "Visual", five: "Visual", alone: false, led: true },
  { code: "C", four: "Visual", five: "Out of range", alone: false, led: true },
  { code: "D", four: "Out of range", five: "Out of range", alone: false, led: true },
  { code: "X", four: "Out of range", five: "Out of range", alone: false, led: false },
] as const)("house rule 2, Perception code $code", ({ code, four, five, alone, led }) => {
  test("sight", () => {
    const names = [0, 1, 2, 3, 4, 5, 6].map((bands) => rangeName(bands, code));
    expect(names).toEqual(["Melee", "Near missile", "Far missile", "Artillery", four, five, "Out of range"]);
    const push = { kind: "manoeuvre", manoeuvre: { move: "opponent", target: "Ogre", way: "back" } } as const;
    for (const [range, name] of [
      [4, four],
      [5, five],
    ] as const) {
      const plan = () => meeting(code, range).next().plan("Bo", push);
      if (name === "Visual") expect(plan).not.toThrow();
      else expect(plan).toThrow(/out of range/);
    }
  });

  test("the Scout's Change Range, and one's own", () => {
    const table = meeting(code);
    table.play("Ann", "9-swords", closer);
    expect(table.bands()).toMatchObject({ Ann: 1, Bo: Number(led) });
    const own = () => table.play("Bo", "8-swords", { ...closer, alone: true });
    if (alone) {
      own();
      expect(table.bands()).toMatchObject({ Ann: 1, Bo: 2 });
    }
    expect(own).toThrow(/house rule 2/);
  });
});

describe("house rule 10: Leader, Scout and starting range", () => {
  test("the best Presence leads and the best Perception scouts, unless others are assigned", () => {
    const table = meeting();
    const officers = () =>
      [fightingHeroes(table.state), fightingFoes(table.state)].flatMap((side) =>
        [leaderOf, scoutOf].map((office) => office<(typeof side)[number]>(table.state, side)?.id),
      );
    expect(officers()).toEqual(["Bo", "Ann", "Chief", "Ogre"]);
    table.do("appoint", { figure: "Ann", office: "Leader" });
    table.do("appoint", { figure: "Chief", office: "Scout" });
    expect(officers()).toEqual(["Ann", "Ann", "Chief", "Chief"]);
    table.do("set-hand", { hero: "Ann", cards: [] });
    expect(officers().slice(0, 2)).toEqual(["Bo", "Bo"]);
  });

  test("only the Scout changes the range, once, by Perception against Perception", () => {
    const table = meeting();
    expect(table.contest("Ann", closer)).toBe("Perception v Intellect");
    expect(() => table.plan("Bo", closer)).toThrow(/Only the Scout/);
    table.play("Ann", "1-swords", closer);
    expect(table.bands().Ann).toBe(0);
    expect(() => table.plan("Ann", closer)).toThrow(/already/);
    expect(() => table.next().plan("Ann", closer)).toThrow(/before the fight/);
  });

  test.each([
    ["9-swords", 3, null],
    ["1-swords", 2, null],
    ["1-dragons", 2, "foes"],
  ])("maintaining the range with the %s", (card, band, surprise) => {
    const table = meeting();
    table.foe("Ogre", closer);
    expect(table.contest("Ann")).toBe("Perception v Intellect");
    table.play("Ann", card);
    expect([table.bands().Chief, table.state.fight?.surprise]).toEqual([band, surprise]);
  });

  test("a mishap in changing the range gives the foes surprise", () => {
    const table = meeting();
    table.play("Ann", "1-dragons", closer);
    expect(table.next().state.fight).toMatchObject({ stage: "surprise", turn: "foes" });
  });
});

describe("house rule 10: surprise", () => {
  test.each([
    ["heroes", "Agility v Intellect", "9-swords", "heroes"],
    ["heroes", "Agility v Intellect", "1-swords", null],
    ["foes", "Perception v Coordination", "9-swords", null],
    ["foes", "Perception v Coordination", "1-swords", "foes"],
  ] as const)("an ambush by the %s is %s; with the %s", (ambush, contest, card, surprise) => {
    const table = meeting("C", 1, ambush);
    expect(table.contest("Ann")).toBe(contest);
    expect(() => table.next()).toThrow(/still waiting/);
    table.play("Ann", card);
    expect(table.next().state.fight).toMatchObject({
      stage: surprise ? "surprise" : "battle",
      turn: surprise ?? "heroes",
    });
  });

  test("surprise is a manoeuvre or an attack, and the first round follows", () => {
    const table = meeting("C", 0, "heroes");
    const [strike, step] = [
      { kind: "attack", target: "Ogre" },
      { kind: "manoeuvre", manoeuvre: { move: "self", way: "back" } },
    ] as const;
    table.play("Ann", "9-swords");
    table.next().play("Ann", "1-moons", step);
    table.play("Bo", "2-moons", strike);
    expect(() => table.plan("Ann", strike)).toThrow(/one manoeuvre or one attack/);
    expect(() => table.plan("Bo", step)).toThrow(/one manoeuvre or one attack/);
    expect(table.next().state.fight).toMatchObject({ stage: "battle", round: 1, turn: "heroes" });
  });
});
