import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { mage, named, spellTable, thug } from "../../../tests/kit/spell-table.ts";
import type { Module } from "../../rulebook/module.ts";
import { playProcedure, solveProcedure } from "../../rulebook/procedure.ts";
import { switchOn } from "../../rulebook/rules.ts";
import { RANKS } from "../swade/sheet.ts";
import { drainModules } from "./module.ts";
import { cast, limits } from "./procedures.ts";

const tuned = (set: object): Module => ({ id: "tuned", name: "Tuned", extends: ["drain"], set: { ...set } });
const rulesOf = (...modules: (string | Module)[]) => switchOn(modules, drainModules);

const POWERS = ["Bolt", "Blast", "Protection", "Smite", "Healing", "Relief"];
const at = (more = {}, rules: (string | Module)[] = ["drain"]) =>
  spellTable({ heroes: [mage(POWERS, more), thug("Friend")], foes: [thug("Thug", { toughness: 40 })], rules });
const alice = (more = {}) =>
  at({ rank: "veteran", skills: { Spellcasting: "d12" }, edges: named("Initiate"), ...more });
const panel = (t: ReturnType<typeof at>, options: object) =>
  t.game.query("casting", { figure: t.id("Mage"), targets: [t.id("Thug")], options });

const WILD_BOLT = { power: "Bolt", with: { Damage: 1 } };
const WARD = { power: "Protection" };
const WILD_WARD = { power: "Protection", with: { Glow: 1, Hurry: 1 } };

describe("the draft's own examples", () => {
  test("Alice's bolt with more damage and AP 6 is Controlled, and rolled with no modifier", () => {
    const t = alice();
    const options = { power: "Bolt", with: { Damage: 1, "Armor Piercing": 3 } };
    expect(panel(t, options)).toMatchObject({
      summary: "Controlled Magic",
      penalty: 0,
      gauges: [
        { value: 6, limit: 7 },
        { value: 2, limit: 2 },
      ],
    });
    t.cast(options, ["Thug"], [4, 1, 1, 1, 1]);
    expect(t.log()).toContain("= 4 vs TN 4: success");
  });

  test("Bob's bolt is Wild: it lands, and he is Stunned and Wounded, with Bennies that cannot help", () => {
    const t = at({ bennies: 3 });
    t.cast(WILD_BOLT, ["Thug"], [1, 6, 2, 1, 1, 1], { "resist drain": "resist" });
    expect(t.log()).toContain("Damage to Thug");
    expect(t.state()).toMatchObject({ stunned: true, shaken: false, wounds: 1, keptWounds: 1, bennies: 3 });
    expect(t.table.view().offers.filter(({ prompt }) => prompt.includes("Spellcasting"))).toEqual([]);
  });

  test("the progression table, which leaves Initiate out of the Power Limit", () => {
    const rows = (rules: Module, arcaneMastery = false) =>
      RANKS.map((rank, initiate) => {
        const given = {
          skill: ["d8", "d10"][initiate] ?? "d12",
          rank,
          initiate,
          arcaneMastery: arcaneMastery && initiate > 1,
        };
        return playProcedure(limits, given, { rules: rulesOf(rules) }).outcome;
      });
    const table = tuned({ initiateAddsPower: false, legendaryInitiates: true });
    expect(rows(table).map(({ powerLimit }) => powerLimit)).toEqual([2, 4, 6, 7, 8]);
    expect(rows(table).map(({ modLimit }) => modLimit)).toEqual([1, 2, 3, 4, 5]);
    expect(rows(table, true).map(({ modLimit }) => modLimit)).toEqual([1, 2, 4, 5, 6]);
    expect(rows(tuned({ legendaryInitiates: true })).map(({ powerLimit }) => powerLimit)).toEqual([2, 5, 8, 10, 12]);
  });

  test("the blast with seven modifiers costs 16: past Alice, but for Wild Magic Mastery", () => {
    const everything = {
      "Large Blast": 1,
      Damage: 1,
      "Armor Piercing": 3,
      "Heavy Weapon": 1,
      Range: 2,
      Selective: 1,
      "Lingering Damage": 1,
    };
    const blast = { power: "Blast", with: everything };
    const t = alice();
    expect(panel(t, blast)).toMatchObject({ cost: 16, fatal: true, gauges: [{ value: 16 }, { value: 7 }] });
    expect(() => t.cast(blast, ["Thug"])).toThrow(/Power Limit of 7, Wild Magic goes up to 14/);
    expect(() => t.game.send("perish", { figure: t.id("Mage"), options: blast }, { as: [t.id("Mage")] })).toThrow(/GM/);
    t.game.send("perish", { figure: t.id("Mage"), options: blast });
    expect(t.state().dead).toBe(true);
    expect(panel(alice({ edges: named("Initiate", "Wild Magic Mastery") }), blast)).toMatchObject({
      fatal: false,
      penalty: -4,
    });
    expect(panel(alice({ edges: named("Initiate x2") }), blast)).toMatchObject({ fatal: false, penalty: -2 });
  });
});

describe("limits", () => {
  test.each([
    [{ skill: "d4", rank: "novice" }, [], 0, 2],
    [{ skill: "d12+1", rank: "novice" }, [], 4, 8],
    [{ skill: "d12+2", rank: "novice" }, [], 5, 10],
    [{ skill: "d12+4", rank: "novice", mastery: true }, [], 6, 18],
    [{ skill: "d8", rank: "novice", domain: true, blood: 5 }, [], 9, 18],
    [{ skill: "d6", rank: "novice" }, ["astral-shallows"], 0, 2],
    [{ skill: "d6", rank: "novice", shift: 1 }, ["astral-surge"], 4, 8],
  ] as const)("%o under %j", (given, modules, powerLimit, wildLimit) =>
    expect(playProcedure(limits, given, { rules: rulesOf(...modules) }).outcome).toMatchObject({
      powerLimit,
      wildLimit,
    }),
  );

  test("more Initiates than the Rank allows count in the bare commands, and not on a sheet", () => {
    const bare = (rank: string, initiate: number) => playProcedure(limits, { skill: "d8", rank, initiate }).outcome;
    expect(bare("novice", 2)).toMatchObject({ powerLimit: 4, modLimit: 3 });
    expect(bare("legendary", 5)).toMatchObject({ powerLimit: 11, modLimit: 6 });
    expect(panel(at({ edges: named("Initiate ×5") }), WARD).gauges[1]?.limit).toBe(4);
  });
});

describe("one casting", () => {
  test.each([
    ["an Ace on the Wild Die is no Drain", { cost: 2 }, [3, 6, 1], { success: true, fatigue: 0 }],
    [
      "a Controlled Critical Failure Shakes",
      { cost: 2 },
      [1, 1],
      { backlash: true, shaken: true, stunned: false, wounds: 0 },
    ],
    ["a Controlled 1 is nothing", { cost: 2 }, [1, 4], { success: true, backlash: false }],
    ["too many modifiers are Wild", { cost: 2, modifiers: 2 }, [5, 1], { mode: "wild", success: false }],
    [
      "an Ace brings Drain though the casting fails",
      { cost: 4, sustained: 4 },
      [8, 1, 1],
      { success: false, wounds: 1, fatigue: 0 },
    ],
    [
      "Mastery changes nothing up to twice the limit",
      { cost: 4, mastery: true },
      [2, 6, 1],
      { success: true, backlash: false },
    ],
    [
      "above that it is −4, with backlash on a 2",
      { cost: 5, mastery: true },
      [2, 6, 1],
      { success: false, backlash: true, wounds: 1 },
    ],
    [
      "a Masochist can resist the backlash Wound",
      { cost: 3, masochist: true, resist: "d8" },
      [1, 2, 6, 1],
      { wounds: 1, resisted: 1 },
    ],
    ["no one else can", { cost: 3, resist: "d8" }, [1, 2], { wounds: 1, resisted: 0 }],
  ])("%s", (_, given, dice, outcome) =>
    expect(playProcedure(cast, { skill: "d8", rank: "novice", ...given }, { dice }).outcome).toMatchObject(outcome),
  );

  test("the panel's odds are the command's", () => {
    const { odds } = solveProcedure(cast, { skill: "d8", rank: "novice", cost: 3 });
    const shown = Object.fromEntries(panel(at(), WILD_BOLT).odds.map(({ key, chance }) => [key, chance]));
    expect(shown.success).toBeCloseTo(odds.success.true ?? 0, 9);
    expect(shown.backlash).toBeCloseTo(1 / 8, 9);
    expect(shown.drainWound).toBeCloseTo(1 / 4, 9);
  });

  test("Drain and No Power Points cannot both be on", () =>
    expect(() => at({}, ["drain", "no-power-points"])).toThrow(/conflict/));
});

describe("at the table", () => {
  test.each([
    ["later", 0, ["Protection"]],
    ["earlier", 1, ["Protection"]],
  ])("keeping the %s roll of an Ace and its reroll", (keep, fatigue, under) => {
    const t = at({ bennies: 1 });
    t.table.seat([t.id("Mage")]);
    t.cast(WARD, ["Mage"], [8, 1, 2, 5, 2], { reroll: ["reroll"], "keep roll": keep });
    expect([t.state().fatigue, t.state().bennies, t.under()]).toEqual([fatigue, 0, under]);
  });

  test.each([
    [[4, 1], 0],
    [[3, 2], 1],
  ])("resisting costs a Benny and rolls the linked attribute: %j", (dice, fatigue) => {
    const t = at({ bennies: 1, skills: { Faith: "d8" } });
    t.cast(WARD, ["Mage"], [8, 1, 2, ...dice], { "resist drain": "resist" });
    expect(t.log()).toContain("Spirit to resist Drain");
    expect(t.state()).toMatchObject({ fatigue, bennies: 0 });
  });

  test("only time heals Drain, though its penalties can be ignored", () => {
    const t = at({ edges: named("Nerves of Steel"), rank: "legendary" });
    t.cast({ power: "Protection", points: 9 }, ["Friend"], [8, 1, 2]);
    t.cast(WARD, ["Friend"], [8, 1, 2]);
    t.cast({ power: "Healing" }, ["Mage"], [5, 1]);
    t.cast({ power: "Relief" }, ["Mage"], [5, 1]);
    expect(t.log()).toContain("−1 Fatigue = 4 vs TN 4: success");
    expect(t.state()).toMatchObject({ wounds: 1, fatigue: 1 });
    t.game.send("wait", { hours: 1 });
    expect(t.state()).toMatchObject({ wounds: 1, fatigue: 0 });
    t.game.send("wait", { days: 5 }, { dice: [5, 1] });
    expect(t.state()).toMatchObject({ wounds: 0, keptWounds: 0 });
  });

  test("Drain that the GM wipes away leaves later harm as ordinary", () => {
    const t = at();
    t.cast(WARD, ["Friend"], [8, 1, 2]);
    t.cast(WILD_WARD, ["Friend"], [8, 1, 2]);
    t.set("Mage", { wounds: 0, fatigue: 0 });
    expect([t.state().keptWounds, t.state().keptFatigue]).toEqual([0, {}]);
  });

  test("sustained powers add up to a penalty, outlast others, and drop on backlash", () => {
    const t = at({ edges: named("Sustaining Focus") });
    t.cast({ ...WARD, extras: { sustained: 1 } }, ["Friend"], [4, 1]);
    t.cast({ ...WARD, extras: { focus: 1 } }, ["Mage"], [5, 1]);
    expect(() => t.cast({ power: "Smite", extras: { focus: 1 } }, ["Friend"])).toThrow(/already holds Protection/);
    t.game.send("wait", { days: 1 });
    expect(panel(t, WARD).penalty).toBe(-1);
    t.cast({ power: "Smite" }, ["Friend"], [5, 1]);
    t.cast(WARD, ["Friend"], [1, 1]);
    expect([t.under("Friend"), t.under(), t.state().shaken]).toEqual([["Smite"], [], true]);
  });

  test("the settings of Wild backlash", () => {
    const t = at({ bennies: 1 }, [tuned({ rerollsWildBacklash: true })]);
    t.table.seat([t.id("Mage")]);
    t.cast(WILD_WARD, ["Mage"], [1, 6, 2, 3, 3], { reroll: ["reroll"], "keep roll": "later" });
    expect(t.state()).toMatchObject({ stunned: false, wounds: 0 });
    const mild = at({}, [tuned({ wildBacklashWounds: false })]);
    mild.cast(WILD_WARD, ["Mage"], [1, 2]);
    expect(mild.state()).toMatchObject({ stunned: true, wounds: 0 });
  });

  test("Careful Casting resists for free, but not Wild Magic, nor in a fight, nor without its Edge if it needs one", () => {
    const careful = { ...WARD, extras: { careful: 1 } };
    const t = at();
    t.cast(careful, ["Mage"], [8, 1, 2, 4, 1]);
    expect(t.state().fatigue).toBe(0);
    expect(() => t.cast({ ...WILD_WARD, extras: { careful: 1 } }, ["Mage"])).toThrow(/cannot be cast carefully/);
    t.fight();
    expect(() => t.cast(careful, ["Mage"])).toThrow(/takes minutes/);
    const strict = [tuned({ carefulNeedsEdge: true })];
    expect(() => at({}, strict).cast(careful, ["Mage"])).toThrow(/not open/);
    at({ edges: named("Careful Casting") }, strict).cast(careful, ["Mage"], [4, 1]);
  });

  test("Epic modifiers need Arcane Mastery, and a new trapping needs Flexible Caster", () => {
    const epic = {
      id: "epic",
      name: "Epic",
      extends: ["drain"],
      content: { powerModifiers: [{ name: "Disintegrate", cost: 1, epic: true, powers: ["Bolt"] }] },
    };
    const open = (...edges: string[]) =>
      panel(at({ edges: named(...edges) }, [epic]), { power: "Bolt" }).modifiers.flatMap(({ name }) =>
        /Disintegrate|Trapping/.test(name) ? name : [],
      );
    expect([open(), open("Arcane Mastery"), open("Flexible Caster")]).toEqual([
      [],
      ["Disintegrate"],
      ["Change Trapping"],
    ]);
  });

  test.each([
    ["Knife", 0],
    ["Ritual Knife", 10],
  ])("Blood Magic with a %s", (name, kept) => {
    const victim = thug("Thug", { wildCard: true, bennies: 0, toughness: 2 });
    const bleed = () => {
      const t = spellTable({
        heroes: [mage(POWERS, { edges: named("Blood Magic"), weapons: [{ name, damage: "Str+d6" }] })],
        foes: [victim],
        rules: ["drain"],
      });
      t.act("Mage", "attack", ["Thug"], {}, { dice: [5, 1, 5, 5] });
      return t;
    };
    const blood = (t: ReturnType<typeof at>) =>
      panel(t, WARD).extras.find((extra) => extra.name === "blood")?.most ?? 0;
    const t = bleed();
    expect(panel(t, { ...WILD_BOLT, extras: { blood: 10 } })).toMatchObject({
      summary: "Controlled Magic",
      gauges: [{ limit: 12 }, {}],
    });
    t.cast({ ...WARD, extras: { blood: 4 } }, ["Mage"], [4, 1]);
    expect(blood(t)).toBe(kept && 6);
    const later = bleed();
    later.game.send("wait", { minutes: 1 });
    expect(blood(later)).toBe(kept);
  });

  test("what needs Power Points is off, and marked on the sheet", () => {
    const off = ["Channeling", "Power Points", "Rapid Recharge", "Soul Drain"];
    const t = at({ bennies: 1, edges: named(...off) });
    expect(t.game.view().reminders[t.piece("Mage").sheet ?? ""]).toMatchObject(
      off.map((name) => ({ name, why: "off" })),
    );
    expect(() => t.cast({ ...WARD, extras: { short: 1 } }, ["Mage"])).toThrow(/not open/);
    expect(() => t.act("Mage", "benny-points")).toThrow(/no Power Points/);
  });
});

test("the Savage Worlds code does not mention Drain, but for one core Edge and one core power", () => {
  const folder = new URL("../swade/", import.meta.url);
  const sources = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) =>
    /(?<!\.test)\.ts$/.test(file),
  );
  const mentions = (file: string) =>
    /(?<!soul[ -]?)drain(?! Power Points)/i.test(readFileSync(new URL(file, folder), "utf8"));
  expect([sources.length > 0, sources.filter(mentions)]).toEqual([true, []]);
});
