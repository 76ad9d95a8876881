import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../tests/support/saga.ts";
import { playProcedure, solveProcedure } from "../../rulebook/procedure.ts";
import { switchOn } from "../../rulebook/rules.ts";
import { trumpsFor } from "./action.ts";
import { action, type Intent, saga } from "./index.ts";
import { RUNGS } from "./setting.ts";

const hard = { ability: 6, suit: "swords", difficulty: "hard" } as const;
const play = (more: object, cards: string[] = []) =>
  playProcedure(action, { card: "1-moons", ...hard, ...more }, { cards }).outcome;

describe("actions", () => {
  test.each([
    ["7-moons", [], 13, true, false],
    ["6-moons", [], 12, false, false],
    ["5-swords", ["3-swords", "2-moons"], 16, true, false],
    ["5 of Swords", ["3 of Swords", "2 moons"], 16, true, false],
    ["1-swords", ["2-dragons"], 9, false, false],
    ["6-dragons", [], 12, false, true],
    ["7-dragons", [], 13, true, false],
  ])("%s, turning %j, makes %i", (card, cards, total, success, mishap) => {
    expect(play({ card }, cards)).toEqual({ total, target: 13, success, mishap });
  });

  test("a card cannot be turned twice, or turned once it is played", () => {
    expect(() => play({ card: "5-swords" }, ["5-swords"])).toThrow(/not in the deck/);
    expect(() => play({ card: "5-swords" }, ["3-swords", "3-swords"])).toThrow(/not in the deck/);
  });

  test("the played card and its trumps are discarded, and one card is drawn", () => {
    const table = new Rehearsal([sheet("Ann")]);
    table.play("Ann", "5-swords", { kind: "action", ability: "strength", difficulty: "hard" }, { turned: ["2-moons"] });
    expect(table.state.discards).toEqual(["5-swords", "2-moons"]);
    expect(table.hero("Ann").hand).toHaveLength(4);
  });

  test("a card that is not in the hand is refused, and nothing changes", () => {
    const table = new Rehearsal([sheet("Ann")]);
    const before = structuredClone(table.state);
    const intent: Intent = { kind: "action", ability: "strength", difficulty: "hard" };
    expect(() => table.do("play", { hero: "Ann", card: before.deck[0] as string, intent })).toThrow(
      /not in Ann's hand/,
    );
    expect(table.state).toEqual(before);
  });

  test("the discards become the deck when it runs out", () => {
    const table = new Rehearsal([sheet("Ann")]);
    for (let turned = 0; turned < 78; turned++) table.do("oracle", {});
    expect(table.state.deck).toEqual([]);
    expect(table.do("oracle", {})[0]).toMatch(/shuffled/);
    expect([table.state.deck.length, table.state.discards.length]).toEqual([77, 1]);
  });
});

describe("house rule 4: double trumps", () => {
  test("one adds the sister suit, and two the whole type", () => {
    expect(trumpsFor("swords", 0)).toEqual(["swords"]);
    expect(trumpsFor("swords", 1)).toEqual(["helms", "swords"]);
    expect(trumpsFor("shields", 1)).toEqual(["shields", "arrows"]);
    expect(trumpsFor("orbs", 1)).toEqual(["moons", "orbs"]);
    expect(trumpsFor("hearts", 1)).toEqual(["hearts", "crowns"]);
    expect(trumpsFor("swords", 2)).toEqual(["shields", "arrows", "helms", "swords"]);
    expect(trumpsFor("crowns", 3)).toEqual(["moons", "orbs", "hearts", "crowns"]);
  });

  test("any trump suit carries the chain on", () => {
    expect(play({ card: "5-helms", doubleTrumps: 1 }, ["1-swords", "2-helms", "3-arrows"]).total).toBe(17);
  });

  test("a chain that ends on the first card has its exact chance", () => {
    const { odds } = solveProcedure(action, { ...hard, card: "5-helms", doubleTrumps: 1 });
    expect(odds.total[12]).toBeCloseTo(7 / 81, 12);
  });
});

describe("house rule 5: roles", () => {
  const table = new Rehearsal(
    [sheet("Ann", { role: "Knight" }), sheet("Bo", { role: "Ranger", doubleTrumps: ["Tracking", "persuading"] })],
    [ogre()],
  ).fight();
  const trumps = (hero: string, what: string) =>
    table.plan(hero, { kind: "action", what, ability: "perception", difficulty: "easy" }).test.trumps;

  test("a role's action has a double trump, which adds to any other", () => {
    expect(table.plan("Ann", { kind: "attack", target: "Ogre" }).test.trumps).toEqual(["helms", "swords"]);
    expect(trumps("Ann", "tracking")).toEqual(["orbs"]);
    expect(trumps("Bo", "tracking")).toHaveLength(4);
  });

  test("its anathema has no trumps, whatever else applies", () => {
    expect(trumps("Bo", "Persuading")).toEqual([]);
    expect(play({ card: "5-swords", doubleTrumps: 2, anathema: true }).total).toBe(11);
  });
});

describe("house rule 6: difficulties", () => {
  test("each rung adds 5 if unopposed, or else the opposing ability", () => {
    expect(RUNGS.map((difficulty) => play({ difficulty }).target)).toEqual([7, 9, 11, 13, 15, 17, 19]);
    expect(RUNGS.map((difficulty) => play({ difficulty, opposed: 0 }).target)).toEqual([2, 4, 6, 8, 10, 12, 14]);
    expect(play({ opposed: 9 }).target).toBe(17);
  });

  test("a module brings back the original ladder", () => {
    const rules = switchOn(["saga-original-ladder"], saga.modules ?? []);
    const target = (more: object) =>
      playProcedure(action, { ...hard, card: "1-moons", ...more }, { rules }).outcome.target;
    expect([target({}), target({ difficulty: "average", opposed: 16 })]).toEqual([12, 24]);
  });
});
