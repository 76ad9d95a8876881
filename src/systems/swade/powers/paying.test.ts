import { describe, expect, test } from "vitest";
import { mage, named, spellTable, thug } from "../../../../tests/kit/spell-table.ts";

const hide = thug("Thug", { toughness: 30 });
const at = (more = {}, rules: string[] = []) =>
  spellTable({ heroes: [mage(["Bolt", "Protection", "Blast", "Light"], more), thug("Friend")], foes: [hide], rules });
const COST_3 = { power: "Bolt", with: { Damage: 1 } };

describe("Power Points", () => {
  test.each([
    ["a success costs in full, once, damage or not", [5, 2, 1, 1, 1], undefined, 7],
    ["a failure costs 1", [2, 2], undefined, 9],
    ["the cost follows the kept roll, not the last", [5, 1, 1, 1, 1, 2, 2], ["reroll"], 7],
    ["a rerolled success costs in full", [2, 2, 5, 1, 1, 1, 1], ["reroll"], 7],
  ])("%s", (_, dice, reroll, left) => {
    const t = at({ bennies: reroll ? 1 : 0 });
    t.cast(COST_3, ["Thug"], dice, reroll && { reroll });
    expect(t.points()).toBe(left);
  });

  test("a casting that cannot be paid for is refused, and can be shorted", () => {
    const t = at({ powerPoints: 1 });
    expect(() => t.cast(COST_3, ["Thug"])).toThrow(/costs 3 Power Points, with 1 left/);
    t.cast({ ...COST_3, extras: { short: 2 } }, ["Thug"], [6, 1, 1, 1, 1]);
    expect([t.points(), t.state().fatigue]).toEqual([0, 0]);
  });

  test("any failure of a shorted casting is Backlash, which ends every power", () => {
    const t = at();
    t.cast({ power: "Protection" }, ["Friend"], [4, 1]);
    t.cast({ ...COST_3, extras: { short: 2 } }, ["Thug"], [5, 1]);
    expect([t.state().fatigue, t.state().powers, t.under("Friend"), t.points()]).toEqual([1, [], [], 8]);
  });

  test("a Critical Failure is Backlash, and no reroll is offered", () => {
    const t = at({ bennies: 3 });
    t.cast(COST_3, ["Thug"], [1, 1], { reroll: ["reroll"] });
    expect(t.state()).toMatchObject({ fatigue: 1, bennies: 3 });
  });

  test.each([
    [{ short: 4 }, /from 0 to 3/],
    [{ short: -1 }, /from 0 to 3/],
    [{ sustained: 1 }, /not open/],
  ])("the extras %o are refused", (extras, reason) =>
    expect(() => at().cast({ ...COST_3, extras }, ["Thug"])).toThrow(reason),
  );

  test.each([
    [{ power: "Bolt", with: { Damge: 1 } }, /Did you mean "Damage"/],
    [{ power: "Bolt", with: { "Armor Piercing": 4 } }, /no higher than level 3/],
    [{ power: "Blast", with: { "Small Blast": 1, "Large Blast": 1 } }, /one template/],
    [{ power: "Protection", with: { "Heavy Weapon": 1 } }, /cannot take/],
    [{ power: "Fly" }, /no power "Fly"/],
  ])("%o is refused", (options, reason) => expect(() => at().cast(options, ["Thug"])).toThrow(reason));

  test("each further recipient costs more, and Limitations cost less, down to 1", () => {
    const t = at({
      powers: [{ name: "Protection" }, { name: "Smite", detail: "Self only" }, { name: "Bolt", detail: "Touch" }],
    });
    t.cast({ power: "Protection" }, ["Mage", "Friend"], [4, 1]);
    expect(t.points()).toBe(8);
    t.cast({ power: "Smite" }, ["Friend"], [4, 1]);
    expect([t.points(), t.under(), t.under("Friend")]).toEqual([7, ["Protection", "Smite"], ["Protection"]]);
    t.cast({ power: "Bolt" }, ["Thug"], [4, 1, 1, 1]);
    expect(t.points()).toBe(6);
  });

  test("rest restores 5 an hour, in short spells too, but none while a power is going", () => {
    const t = at();
    t.set("Mage", { spent: { powerpoints: 8 } });
    t.cast({ power: "Light" }, ["Mage"], [4, 1]);
    t.game.send("wait", { minutes: 10 });
    expect([t.points(), t.state().powers]).toEqual([0, []]);
    for (let spell = 0; spell < 6; spell++) t.game.send("wait", { minutes: 10 });
    expect(t.points()).toBe(5);
    t.game.send("wait", { hours: 1, resting: false });
    expect(t.points()).toBe(5);
    t.game.send("wait", { days: 1 });
    expect(t.points()).toBe(10);
  });

  test.each([
    ["Rapid Recharge", 20],
    ["Improved Rapid Recharge", 30],
  ])("a Benny, Soul Drain and %s bring points back", (recharge, rested) => {
    const t = at({ bennies: 1, powerPoints: 30, edges: named("Soul Drain", recharge) });
    t.set("Mage", { spent: { powerpoints: 30 } });
    t.act("Mage", "benny-points");
    t.act("Mage", "soul-drain");
    expect([t.points(), t.state().bennies, t.state().fatigue]).toEqual([10, 0, 1]);
    t.game.send("wait", { hours: 1 });
    expect(t.points()).toBe(rested);
  });

  test("Channeling takes a point off a raise, and Extra Effort buys a bonus", () => {
    const t = at({ skills: { Focus: "d8" }, edges: named("Channeling", "Extra Effort") });
    t.cast({ power: "Protection" }, ["Mage"], [8, 1, 1]);
    expect(t.points()).toBe(10);
    t.cast({ power: "Light", extras: { effort: 2 } }, ["Mage"], [2, 1]);
    expect([t.points(), t.state().powers.length]).toEqual([5, 2]);
  });
});

describe("durations", () => {
  test("a power ends for its target with the caster's fifth turn, unless it is maintained", () => {
    const t = at();
    t.fight();
    t.cast({ power: "Protection" }, ["Friend"], [4, 1]);
    for (let round = 1; round < 5; round++) t.round();
    expect([t.under("Friend"), t.state().powers[0]?.rounds]).toEqual([["Protection"], 1]);
    t.act("Mage", "maintain-power");
    expect([t.points(), t.state().powers[0]?.rounds]).toEqual([8, 6]);
    for (let round = 0; round < 6; round++) t.round();
    expect(t.under("Friend")).toEqual([]);
  });

  test("the caster is offered the upkeep as a power runs out", () => {
    const t = at();
    t.fight();
    t.cast({ power: "Protection" }, ["Mage", "Friend"], [4, 1]);
    t.set("Mage", { powers: t.state().powers.map((power) => ({ ...power, rounds: 1 })) });
    t.game.send("next", {}, { answers: { maintain: ["maintain"] } });
    expect([t.points(), t.state().powers[0]?.rounds, t.under("Friend")]).toEqual([6, 5, ["Protection"]]);
  });

  test("Concentration doubles a duration, and casting again replaces the first", () => {
    const t = at({ edges: named("Concentration") });
    t.cast({ power: "Protection" }, ["Friend"], [4, 1]);
    t.cast({ power: "Protection" }, ["Friend"], [4, 1]);
    expect([t.state().powers.map(({ rounds }) => rounds), t.piece("Friend").numbers?.toughness]).toEqual([[10], 7]);
  });

  test.each([
    [[4, 1], ["Protection"]],
    [[3, 2], []],
  ])("a caster who is hurt rolls Smarts: %j", (dice, left) => {
    const t = at();
    t.cast({ power: "Protection" }, ["Friend"], [4, 1]);
    t.game.send("condition", { figures: [t.id("Mage")], condition: "shaken" }, { dice });
    expect(t.under("Friend")).toEqual(left);
  });

  test("powers end with a caster who falls, leaves or drops them", () => {
    for (const end of [
      (t: ReturnType<typeof at>) => t.set("Mage", { incapacitated: true }),
      (t: ReturnType<typeof at>) => t.game.send("remove", { figures: [t.id("Mage")] }),
      (t: ReturnType<typeof at>) => t.act("Mage", "drop-power"),
    ]) {
      const t = at();
      t.cast({ power: "Protection" }, ["Friend"], [4, 1]);
      end(t);
      expect(t.under("Friend")).toEqual([]);
    }
  });

  test("Hasty is a free action, once a turn", () => {
    const t = at();
    t.fight();
    t.cast({ power: "Protection", with: { Hasty: 1 } }, ["Mage"], [4, 1]);
    expect(() => t.cast({ power: "Protection", with: { Hasty: 1 } }, ["Friend"])).toThrow(/one limited free action/);
    t.cast({ power: "Bolt" }, ["Thug"], [2, 2]);
    expect(t.points()).toBe(6);
  });
});

describe("No Power Points", () => {
  const free = (more = {}) => at(more, ["no-power-points"]);

  test("a cost of 3 is −2, and failure Shakes the caster and ends their powers", () => {
    const t = free();
    t.cast(COST_3, ["Thug"], [5, 1]);
    expect([t.state().shaken, t.state().fatigue, t.points()]).toEqual([true, 0, undefined]);
  });

  test("a power lasts as long as is wanted, at −1 to later castings", () => {
    const t = free();
    t.cast({ power: "Protection" }, ["Friend"], [5, 1]);
    t.game.send("wait", { days: 1 });
    expect(t.under("Friend")).toEqual(["Protection"]);
    t.cast({ power: "Bolt" }, ["Thug"], [5, 1]);
    expect([t.state().shaken, t.under("Friend")]).toEqual([true, []]);
  });

  test("a turn's preparation cancels 2 points of the penalty", () => {
    const t = free();
    t.fight();
    t.act("Mage", "prepare");
    t.round();
    t.set("Mage", { joker: false });
    t.cast(COST_3, ["Thug"], [4, 1, 1, 1, 1]);
    expect([t.state().shaken, t.under()]).toEqual([false, []]);
  });

  test("Edges that need points are marked as off", () => {
    const t = free({ edges: named("Soul Drain", "Concentration") });
    expect(t.game.view().reminders[t.piece("Mage").sheet ?? ""]).toMatchObject([{ name: "Soul Drain", why: "off" }]);
    expect(() => t.act("Mage", "soul-drain")).toThrow(/needs the Soul Drain Edge/);
  });
});
