import { describe, expect, test } from "vitest";
import { mage, named, spellTable, thug } from "../../../../tests/kit/spell-table.ts";
import { usualRules } from "../../../rulebook/rules.ts";
import { whyNot } from "../actions/action.ts";
import { standIn } from "../stand-in.ts";
import { castAction } from "./cast-action.ts";
import { arcanaOf } from "./known.ts";
import { powers } from "./power.ts";
import { castingsOpen, powersUnused } from "./tactics.ts";

const ALL = powers.usual.map(({ name }) => name);
const at = (foes = [thug()], more = {}) =>
  spellTable({
    heroes: [mage(ALL, { powerPoints: 100, ...more }), thug("Friend", { wildCard: true, bennies: 0 })],
    foes,
  });
const [WORKS, RAISE] = [
  [5, 1],
  [8, 1, 1],
];

describe("harm", () => {
  test("cover makes Bolt miss at full cost, and does not hinder Blast", () => {
    const t = at();
    t.cast({ power: "Bolt", with: { Damage: 1 }, cover: 2 }, ["Thug"], WORKS);
    expect([t.points(), t.state("Thug").shaken]).toEqual([97, false]);
    t.cast({ power: "Blast", cover: 2 }, ["Thug"], [...WORKS, 3, 3]);
    expect(t.state("Thug").shaken).toBe(true);
  });

  test("a blast rolls damage for each target, and Dodge is no help", () => {
    const t = at([thug("A"), thug("B", { wildCard: true, bennies: 0, edges: named("Dodge") })]);
    t.cast({ power: "Blast" }, ["A", "B"], [...WORKS, 1, 2, 5, 4]);
    expect([t.state("A").shaken, t.state("B").wounds]).toEqual([false, 1]);
  });

  test("one target's Arcane Resistance protects it alone", () => {
    const t = at([thug("A", { edges: named("Arcane Resistance") }), thug("B")]);
    t.cast({ power: "Burst" }, ["A", "B"], [...WORKS, 3, 3]);
    expect([t.state("A").shaken, t.state("B").shaken]).toEqual([false, true]);
  });

  test("a raise and the Damage modifier each add a die, and AP cancels only armour", () => {
    const t = at([thug("Thug", { toughness: 12, armor: 3 })]);
    t.cast({ power: "Bolt", with: { Damage: 1, "Armor Piercing": 3 } }, ["Thug"], [...RAISE, 3, 2, 2, 2]);
    expect(t.state("Thug")).toMatchObject({ shaken: true, incapacitated: false });
  });

  test("in melee Bolt is rolled against Parry, and a Vulnerable target helps the roll itself", () => {
    const t = at([thug("Thug", { parry: 7 })]);
    t.cast({ power: "Bolt", inMelee: true }, ["Thug"], [6, 1]);
    t.set("Thug", { vulnerable: 2 });
    t.cast({ power: "Bolt" }, ["Thug"], [2, 1, 3, 3]);
    expect(t.state("Thug").shaken).toBe(true);
  });

  test("only a Heavy Weapon harms Heavy Armor, and a trapping meets an immunity", () => {
    const t = at(
      [
        thug("Tank", { abilities: named("Gargantuan") }),
        thug("Imp", { abilities: [{ name: "Immunity", detail: "Fire" }] }),
      ],
      { powers: [{ name: "Bolt", detail: "fire" }] },
    );
    t.cast({}, ["Tank"], WORKS);
    t.cast({}, ["Imp"], WORKS);
    t.cast({ with: { "Heavy Weapon": 1 } }, ["Tank"], [...WORKS, 3, 3]);
    expect([t.state("Tank").shaken, t.state("Imp").shaken]).toEqual([true, false]);
  });

  test("Lingering Damage comes once more, a die type smaller, and Fatigue cannot fell", () => {
    const t = at();
    t.fight();
    t.set("Thug", { fatigue: 2 });
    t.cast({ power: "Bolt", with: { "Lingering Damage": 1, Fatigue: 1 } }, ["Thug"], [...WORKS, 1, 1]);
    t.game.send("next", {});
    t.game.send("next", {}, { dice: [1, 2] });
    expect(t.log()).toMatch(/d4 \[1\] d4 \[2\]/);
    expect(t.state("Thug")).toMatchObject({ lasting: [], fatigue: 2, incapacitated: false });
  });

  test("a rule file's own power can harm at once, and last on a target that fails to resist", () => {
    const frostbite = {
      name: "Frostbite",
      rank: "novice",
      cost: 2,
      range: 1,
      aim: "foe",
      rounds: 3,
      resistedBy: "Vigor",
      always: { damage: "2d4" },
      success: { rules: [{ add: { pace: -2 } }] },
    };
    const t = spellTable({
      heroes: [mage(["Frostbite"])],
      rules: [{ id: "frost", name: "Frost", content: { powers: [frostbite] } }],
    });
    t.cast({}, ["Thug"], [...WORKS, 3, 3, 2]);
    expect([t.state("Thug").shaken, t.piece("Thug").numbers?.pace, t.state().powers[0]?.rounds, t.points()]).toEqual([
      true,
      4,
      3,
      8,
    ]);
  });

  test("a rule file's volley of bolts judges each die and each target apart", () => {
    const volley = {
      id: "volley",
      name: "Volley",
      content: { powerModifiers: [{ name: "More Bolts", cost: [1, 2], dice: 1, powers: ["Bolt"] }] },
    };
    const t = spellTable({
      heroes: [mage(["Bolt"])],
      foes: [thug("A"), thug("B"), thug("C", { edges: named("Dodge") })],
      rules: [volley],
    });
    t.cast({ with: { "More Bolts": 1 } }, ["A", "B"], [5, 8, 1, 2, 2, 2, 2, 1, 1]);
    expect([t.state("A").shaken, t.state("B").shaken]).toEqual([true, false]);
    t.cast({ with: { "More Bolts": 1 } }, ["B", "C"], [5, 5, 2, 3, 3]);
    expect([t.state("B").shaken, t.state("C").shaken]).toEqual([true, false]);
  });
});

describe("hindering", () => {
  test.each([
    ["Stun", [...WORKS, 4], { stunned: false }],
    ["Stun", [...RAISE, 5], { stunned: true, prone: true }],
    ["Entangle", WORKS, { grip: "entangled" }],
    ["Entangle", RAISE, { grip: "bound" }],
    ["Confusion", WORKS, { distracted: 2, vulnerable: 0 }],
    ["Confusion", RAISE, { distracted: 2, vulnerable: 2 }],
    ["Havoc", [...WORKS, 6, 1], { distracted: 2 }],
    ["Slumber", [...WORKS, 3], { incapacitated: true, prone: true }],
    ["Puppet", [...WORKS, 5], { lasting: [] }],
    ["Puppet", [...WORKS, 4], { lasting: [{ name: "Puppet" }] }],
    ["Banish", [...WORKS, 4], { shaken: true, incapacitated: false }],
    ["Banish", [...RAISE, 4], { incapacitated: true }],
  ])("%s on %j", (power, dice, state) => {
    const t = at();
    t.cast({ power }, ["Thug"], dice);
    expect(t.state("Thug")).toMatchObject(state);
  });

  test("a player's view does not give away a hidden caster", () => {
    const t = at([{ ...mage(["Puppet"]), name: "Lurker" }]);
    t.game.send("arrange", { figures: [t.id("Lurker")], hidden: true });
    t.act("Lurker", "cast", ["Friend"], {}, { dice: [...WORKS, 2, 2] });
    const seen = JSON.stringify(t.game.view([t.id("Friend")]));
    expect([seen.includes("Puppet"), seen.includes(t.id("Lurker"))]).toEqual([true, false]);
  });

  test("a sleeper wakes when the power ends", () => {
    const t = at();
    t.cast({ power: "Slumber" }, ["Thug"], [...WORKS, 3]);
    t.game.send("wait", { hours: 1 });
    expect(t.state("Thug")).toMatchObject({ incapacitated: false, lasting: [] });
  });

  test("Lower Trait with a raise is shaken off a step at a time, against Strong's −2", () => {
    const t = at([thug("Thug", { skills: { Fighting: "d10" }, parry: 7 })]);
    t.fight();
    t.cast({ power: "Lower Trait", choice: "Fighting", with: { Strong: 1 } }, ["Thug"], RAISE);
    const parries = [[5], [6, 1], [6, 1]].map((dice) => {
      const before = t.piece("Thug").numbers?.parry;
      t.game.send(
        "deal",
        {},
        {
          cards: ["2-clubs", "3-clubs", "4-clubs"].map((card) =>
            card.replace("clubs", ["clubs", "hearts", "diamonds"][(t.game.state.fight?.round ?? 1) - 1] ?? ""),
          ),
        },
      );
      t.game.send("next", {}, { dice });
      return before;
    });
    expect([...parries, t.piece("Thug").numbers?.parry]).toEqual([5, 5, 6, 7]);
  });

  test("Dispel ends a rival's power, and Drain Power Points takes points on a raise", () => {
    const t = at([{ ...mage(["Protection"]), name: "Rival" }]);
    t.act("Rival", "cast", ["Rival"], {}, { dice: WORKS });
    t.cast({ power: "Dispel" }, ["Rival"], [...WORKS, 4, 1]);
    expect(t.under("Rival")).toEqual([]);
    t.cast({ power: "Drain Power Points" }, ["Rival"], [...RAISE, 3, 2, 2]);
    expect([t.points("Rival"), t.points()]).toEqual([7, 99]);
  });
});

describe("helping", () => {
  test.each([
    [{ power: "Protection" }, WORKS, { toughness: 7 }],
    [{ power: "Boost Trait", choice: "Fighting" }, RAISE, { parry: 7 }],
    [{ power: "Boost Trait", choice: "Vigor" }, WORKS, { toughness: 6 }],
    [{ power: "Growth", with: { "Further Sizes": 2 } }, WORKS, { toughness: 8 }],
    [{ power: "Speed", with: { Hurry: 1 } }, WORKS, { pace: 16 }],
    [{ power: "Warrior's Gift", choice: "Block" }, RAISE, { parry: 7 }],
  ])("%o on %j", (options, dice, numbers) => {
    const t = at();
    t.cast(options, ["Friend"], dice);
    expect(t.piece("Friend").numbers).toMatchObject(numbers);
  });

  test.each([
    [{ power: "Deflection", choice: "melee" }, WORKS, "Thug", "−2 Deflection"],
    [{ power: "Invisibility" }, RAISE, "Thug", "−6 Invisibility"],
    [{ power: "Fly", with: { Shroud: 1 } }, WORKS, "Thug", "−1 Shroud"],
    [{ power: "Smite" }, RAISE, "Friend", "+4 Smite"],
    [{ power: "Intangibility" }, WORKS, "Thug", "unharmed"],
  ])("%o shows in an attack", (options, dice, attacker, words) => {
    const t = at();
    t.cast(options, ["Friend"], dice);
    t.game.send("act", {
      actors: [t.id(attacker)],
      targets: [t.id(attacker === "Thug" ? "Friend" : "Thug")],
      modifiers: [{ label: "sure", value: 20 }],
    });
    t.table.settle();
    expect(t.log()).toContain(words);
  });

  test("Healing reaches Wounds under an hour old, and older ones at a price", () => {
    const t = at();
    t.set("Friend", { wounds: 3 });
    t.cast({ power: "Healing" }, ["Friend"], RAISE);
    t.game.send("wait", { hours: 2 });
    t.cast({ power: "Healing" }, ["Friend"], WORKS);
    expect(t.state("Friend").wounds).toBe(1);
    t.cast({ power: "Healing", with: { "Greater Healing": 1 } }, ["Friend"], WORKS);
    expect(t.state("Friend").wounds).toBe(0);
  });

  test("Relief lifts conditions, or numbs penalties", () => {
    const t = at();
    t.set("Friend", { shaken: true, distracted: 2, vulnerable: 2, wounds: 1, fatigue: 2 });
    t.cast({ power: "Relief" }, ["Friend"], RAISE);
    expect(t.state("Friend")).toMatchObject({ shaken: false, distracted: 0, vulnerable: 2 });
    t.cast({ power: "Numb" }, ["Friend"], RAISE);
    t.game.send("roll", { figure: t.id("Friend"), trait: "Vigor" }, { dice: [5, 1] });
    expect(t.log()).toMatch(/\+2 Numb = 4/);
  });

  test("Resurrection takes too long for a fight, and brings the dead back", () => {
    const t = at();
    t.fight();
    t.set("Friend", { dead: true });
    expect(() => t.cast({ power: "Resurrection" }, ["Friend"])).toThrow(/takes minutes/);
    t.game.send("endFight", {});
    t.cast({ power: "Resurrection" }, ["Friend"], [8, 4, 1]);
    expect(t.state("Friend")).toMatchObject({ dead: false, incapacitated: false, wounds: 3, fatigue: 2 });
  });

  test("a Damage Field strikes once a turn", () => {
    const t = at();
    t.fight();
    t.cast({ power: "Damage Field", with: { Damage: 1 } }, ["Mage"], WORKS);
    t.act("Mage", "damage-field", ["Thug"], {}, { dice: [5, 1] });
    expect(t.state("Thug").shaken).toBe(true);
    expect(() => t.act("Mage", "damage-field", ["Thug"])).toThrow(/already/);
  });
});

describe.each([[], ["no-power-points"], ["drain"]].map((rules) => ({ rules })))(
  "under the rules $rules",
  ({ rules }) => {
    const sheet = mage(ALL, { powerPoints: 1000, skills: { Spellcasting: "d12+70" } });

    test("every power can be cast with each of its modifiers, and leaves nothing behind", () => {
      const t = spellTable({ heroes: [sheet], foes: [thug("Thug", { toughness: 200 })], rules });
      t.table.seat([t.id("Mage")], "hand");
      for (const { name: power, aim, rounds, minutes, modifiers = [] } of powers.usual) {
        const all = Object.fromEntries(modifiers.flatMap(({ name, area }) => (area ? [] : [[name, 1]])));
        const target = aim === "foe" ? "Thug" : "Mage";
        t.cast({ power, with: all }, [target]);
        t.table.answer({ faces: [5, 2] }, { as: [t.id("Mage")] });
        t.table.settle();
        expect(t.state().powers.map(({ name }) => name)).toEqual((rounds ?? minutes) ? [power] : []);
        if (rounds ?? minutes) t.act("Mage", "drop-power");
        t.game.send("wait", { hours: 1 });
        expect([power, t.under(), t.under("Thug")]).toEqual([power, [], []]);
        for (const name of ["Mage", "Thug"])
          t.set(name, { incapacitated: false, wounds: 0, keptWounds: 0, grip: "free" });
      }
    });
  },
);

test.each([
  ["Boost/Lower Trait", ["Boost Trait", "Lower Trait"], []],
  ["boost / lower trait (Boost only)", ["Boost Trait"], ["aspect"]],
  ["Speed (Flash step)", ["Speed"], []],
  ["Fireball (Blast)", ["Blast"], []],
  ["Deflection (Limitation: self)", ["Deflection"], ["self"]],
  ["Bolt (chill touch)", ["Bolt"], []],
  ["Holy Symbol (3 PP)", ["Holy Symbol (3 PP)"], []],
])("a sheet's %s is read", (name, names, limitations) => {
  const known = arcanaOf({ sheet: mage([name]), rules: usualRules }).powers;
  expect([known.map(({ power }) => power.name), known[0]?.limitations]).toEqual([names, limitations]);
  if (known[0]?.unknown) expect(known[0].power.cost).toBe(3);
});

test("tactics are offered only castings that the table allows", () => {
  const caster = standIn(
    mage(["Bolt", "Stun", "Healing", "Smite", "Light", "Mind Reading"], { powerPoints: 3 }),
    usualRules,
  );
  const open = castingsOpen(caster);
  expect([...new Set(open.map(({ power, purpose }) => `${power} ${purpose}`))]).toEqual([
    "Bolt damage",
    "Stun hinder",
    "Healing heal",
    "Smite strengthen",
  ]);
  for (const { options } of open)
    expect(whyNot(castAction, { actor: caster, targets: [caster], options, modifiers: [] })).toBeUndefined();
  expect(powersUnused(caster)).toEqual(["Light", "Mind Reading"]);
});

test("with no target named, a harmful power falls on the last one, and a helpful power never does", () => {
  const t = at([thug("Thug", { toughness: 30 })]);
  t.cast({ power: "Bolt" }, ["Thug"], [...WORKS, 2, 2]);
  t.cast({ power: "Bolt" }, [], [...WORKS, 2, 2]);
  expect(t.log().match(/casts Bolt on Thug/g)).toHaveLength(2);
  expect(() => t.cast({ power: "Protection" }, [])).toThrow(/Choose a target/);
  t.cast({ power: "Shape Change" }, [], WORKS);
  expect([t.under(), t.under("Thug")]).toEqual([["Shape Change"], []]);
});

test("Growth changes Scale", () => {
  const t = at();
  t.cast({ power: "Growth", with: { "Further Sizes": 3 } }, ["Friend"], WORKS);
  t.act("Thug", "attack", ["Friend"], {}, { dice: [2] });
  expect(t.log()).toMatch(/Thug attacks Friend.*\+2 Scale/);
});

test("Shape Change's larger forms each take a Rank", () => {
  const t = at([thug()], { rank: "seasoned" });
  expect(() => t.cast({ power: "Shape Change", with: { Size: 2 } }, [])).toThrow("Size 2 takes a Veteran caster.");
  t.cast({ power: "Shape Change", with: { Size: 1 } }, [], WORKS);
  expect(t.points()).toBe(95);
});

describe("Summon Ally", () => {
  const names = (t: ReturnType<typeof at>) => t.game.state.figures.slice(3).map(({ name }) => name);

  test("puts a servant on the caster's card until the power ends", () => {
    const t = at();
    t.fight();
    t.cast({ power: "Summon Ally", with: { Servant: 1, Claws: 1 } }, [], RAISE);
    const servant = t.piece("Bodyguard");
    expect(t.game.view().fight?.order[0]?.figures).toEqual([t.id("Mage"), servant.id]);
    expect(t.game.view([t.id("Mage")]).sheets[servant.sheet ?? ""]).toMatchObject({
      skills: { Fighting: "d6" },
      parry: 5,
      toughness: 7,
      armor: 2,
      abilities: named("Resilient"),
      weapons: [{ name: "Claws" }, {}],
    });
    t.game.send("endFight", {});
    expect(names(t)).toEqual(["Bodyguard"]);
    t.game.send("wait", { minutes: 1 });
    expect(names(t)).toEqual([]);
  });

  test("ends when its servant falls", () => {
    const t = at();
    t.cast({ power: "Summon Ally" }, [], WORKS);
    t.cast({ power: "Summon Ally", with: { Servant: 3 } }, [], WORKS);
    expect(t.game.state.sheets[t.piece("Mirror Self").sheet ?? ""]?.skills).toEqual({
      Spellcasting: "d6",
      Fighting: "d4",
    });
    t.game.send("damage", { figures: [t.id("Attendant")], damage: "20" });
    expect([names(t), t.state().powers.length]).toEqual([["Mirror Self"], 1]);
  });
});
