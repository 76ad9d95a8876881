import { describe, expect, test } from "vitest";
import { importCharacters } from "../index.ts";

const read = (value) => importCharacters(JSON.stringify(value));

describe("Foundry", () => {
  const die = (sides, modifier = 0) => ({ die: { sides, modifier } });
  const brawny = (key) => ({ name: "Brawny", changes: [{ key: `${key}.stats.size`, mode: 2, value: "1" }] });

  function warden(key, { stats, details, more, items = [], effects } = {}) {
    const item = (type, name, data, itemEffects) => ({ type, name, [key]: data, effects: itemEffects });
    const worn = key === "data" ? { equipped: true } : { equipStatus: 3 };
    return {
      name: "Gate Warden",
      type: "npc",
      effects,
      [key]: {
        wildcard: true,
        attributes: {
          agility: die(6),
          smarts: die("4", ""),
          spirit: die(8),
          strength: die(12, 1),
          vigor: die(8, null),
        },
        stats: { speed: { value: "5" }, parry: { value: 0 }, toughness: { value: 0 }, size: 0, ...stats },
        details: { autoCalcParry: true, autoCalcToughness: true, ...details },
        ...more,
      },
      items: [
        item("skill", "Fighting", die(8)),
        item("skill", "Unskilled Attempt", die(4, -2)),
        item("edge", "Brawny", { description: "<p>Broad &amp; tall.</p>" }, [brawny(key)]),
        item("weapon", "Glaive", { ...worn, damage: "@str+d8; Reach 1", ap: "1" }),
        item("armor", "Mail", { ...worn, armor: 3, locations: { torso: true } }),
        item("armor", "Padding", { ...worn, armor: "2", locations: { torso: true } }),
        item("armor", "Spare plate", { armor: 4, locations: { torso: true } }),
        item("shield", "Targe", { ...worn, parry: 1 }),
        ...items.map((each) => item(...each)),
      ],
    };
  }

  const WARDEN = {
    wildCard: true,
    attributes: { smarts: "d4", strength: "d12+1", vigor: "d8" },
    pace: 5,
    parry: 7,
    toughness: 11,
    armor: 4,
    size: 1,
    edges: [{ name: "Brawny", text: "Broad & tall." }],
    weapons: [{ name: "Glaive", damage: "Str+d8", ap: 1, reach: 1 }],
    gear: ["Spare plate (not in use)"],
  };

  test.each([
    ["with effects copied onto the actor", warden("data", { effects: [brawny("data")] })],
    ["with effects on their items", warden("system")],
    ["with a Pace object", warden("system", { stats: { speed: {} }, more: { pace: { base: "ground", ground: 5 } } })],
    [
      "with Toughness as text",
      warden("data", { stats: { toughness: { value: "11(4)" } }, details: { autoCalcToughness: false } }),
    ],
  ])("an actor %s", (_, actor) => {
    const [{ sheet, assumed }] = read(actor);
    expect(sheet).toMatchObject(WARDEN);
    expect(sheet.skills).toEqual({ Fighting: "d8" });
    expect(assumed).toEqual([]);
  });

  test("effects count unless they are off, kept on their item, or a passing state", () => {
    const parry = (name, more) => ({
      name,
      system: { changes: [{ key: "system.stats.parry.value", type: "add", value: 1 }] },
      ...more,
    });
    const effects = [
      parry("Block"),
      parry("Off", { disabled: true }),
      parry("Kept", { transfer: false }),
      parry("Defend"),
    ];
    expect(read(warden("system", { items: [["edge", "Block", {}, effects]] }))[0].sheet.parry).toBe(8);
  });

  test("a stored number that disputes the sum is reported, and the GM's own is kept", () => {
    const stats = { toughness: { value: 5 } };
    expect(read(warden("system", { stats }))[0]).toMatchObject({
      sheet: { toughness: 11 },
      assumed: ["Toughness is stored as 5 but works out to 11: 11."],
    });
    expect(read(warden("system", { stats, details: { autoCalcToughness: false } }))[0].sheet.toughness).toBe(5);
  });

  test("a pack gives its people, and not its folders or vehicles", () => {
    const cart = { name: "Cart", type: "vehicle", data: {} };
    const pack = [warden("data"), { ...warden("data"), name: "#[CF_tempEntity]" }, cart, warden("system")];
    expect(importCharacters(pack.map((actor) => JSON.stringify(actor)).join("\r\n"))).toHaveLength(2);
    expect(read({ items: pack })).toHaveLength(2);
    expect(() => read(cart)).toThrow(/Foundry vehicle/);
    expect(() => importCharacters(JSON.stringify(pack).slice(0, 500))).toThrow(/cut short/);
  });
});

describe("Savaged.us", () => {
  const hero = {
    appVersion: "3.2.4",
    name: "Old Ferrin",
    playerName: "A Real Person",
    wildcard: true,
    attributes: ["agility", "smarts", "spirit", "strength", "vigor"].map((name) => ({
      name,
      value: "d6",
      mod: name === "vigor" ? -1 : 0,
    })),
    skills: [
      { name: "(Unskilled)", value: "d4-2" },
      { name: "Shooting", value: "d8-1", dieValue: 8, mod: 0 },
    ],
    paceTotal: 5,
    parryTotal: 2,
    toughnessTotal: 6,
    armorValue: 1,
    hindrances: [{ name: "Vow (minor, no drink (ever)", major: false }],
    abs: [{ powerPointsMax: 15, powers: [{ name: "Ember Dart", bookPowerName: "Bolt" }] }],
    weapons: [
      { name: "Unarmed", damage: "Str", range: "Melee" },
      { name: "Six-gun", damage: "2d6+1", range: "12/24/48", ap: 1, profiles: [{ shots: 6 }] },
    ],
    armor: [{ name: "(Unarmored)" }, { name: "Duster", armor: 1, coversTorso: true, equipped: true }],
    gear: [{ name: "Pack", contains: { gear: [{ name: "Biscuit", quantity: 3 }] } }],
  };

  test("an export keeps its totals, and leaves the player behind", () => {
    const [{ sheet }] = read(hero);
    expect(sheet).toMatchObject({
      pace: 5,
      toughness: 6,
      armor: 1,
      powerPoints: 15,
      hindrances: [{ name: "Vow", detail: "Minor, no drink (ever)" }],
      powers: [{ name: "Bolt", text: "Ember Dart" }],
      weapons: [{ name: "Six-gun", damage: "2d6+1", range: [12, 24, 48], ap: 1, shots: 6 }],
      armors: [{ name: "Duster" }],
      gear: ["Pack", "Biscuit x3"],
      notes: ["Vigor rolls are at -1"],
    });
    expect(sheet.skills).toEqual({ Shooting: "d8-1" });
    expect(JSON.stringify(sheet)).not.toContain("Real Person");
  });

  test("a save is refused, with what to use in its place", () => {
    expect(() => read({ name: "Old Ferrin", attribute_assignments: {} })).toThrow(/Generic JSON/);
  });
});
