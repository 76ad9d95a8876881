import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../../chance/refusal.ts";
import { TestTable } from "../../../../table/testing.ts";
import { swade } from "../../index.ts";
import { plainSheet } from "../../stand-in.ts";
import { swadeGame } from "../../table/game.ts";
import { scenesGame } from "./game.ts";

const SKILLS = {
  Athletics: "d8",
  Repair: "d8",
  Persuasion: "d8",
  Battle: "d8",
  Driving: "d8",
  Shooting: "d8",
  Occult: "d4",
};
const ROAD = [
  "2-hearts",
  "3-spades",
  "4-diamonds",
  "5-clubs",
  "6-hearts",
  "7-hearts",
  "8-hearts",
  "9-hearts",
  "10-hearts",
];

function heroes(seed = 1, bennies = 0) {
  const table = new TestTable([swade], seed);
  const [fights, game] = [table.game(swadeGame), table.game(scenesGame)];
  const sheets = ["Ash", "Bryn"].map((name) => plainSheet(name, { wildCard: true, skills: SKILLS, bennies }));
  fights.send("add", { sheets, hero: true });
  const [ash, bryn] = fights.state.figures.map(({ id }) => id);
  const stateOf = (who) => fights.state.figures.find(({ id }) => id === who).state;
  return { table, fights, game, ash, bryn, stateOf, scene: () => game.state.scene };
}

describe("a Dramatic Task", () => {
  const terms = { stages: [{ tokens: 4 }], rounds: 2 };

  test("deals from the Action Deck, and lets the lead Hold for Support", () => {
    const { fights, game, ash, bryn, scene } = heroes();
    game.send("startTask", { ...terms, party: [ash, bryn], solo: true }, { cards: ["K-hearts", "3-clubs"] });
    expect(fights.state.deck).toHaveLength(52);
    game.send("hold", { holder: ash, after: bryn }, { as: [ash] });
    game.send("support", { who: bryn, to: ash, skill: "Repair" }, { dice: [6, 1] });
    game.send("attempt", { who: ash, skill: "Repair" }, { dice: [7, 1], cards: ["A-clubs", "2-hearts"] });
    expect(scene()).toMatchObject({ progress: { tokens: 2 }, turns: { round: 2 }, support: [] });
    game.send("attempt", { who: ash, skill: "Repair" }, { dice: [5, 1] });
    expect(scene()).toMatchObject({ over: true, progress: { ruined: true } });
  });

  test("pays Joker's Wild, sells a new card for a Benny, and takes the Joker back", () => {
    const { game, ash, bryn, stateOf, scene } = heroes();
    game.send("startTask", { ...terms, party: [ash, bryn] }, { cards: ["red-joker", "A-clubs"] });
    expect([stateOf(ash).joker, stateOf(bryn).bennies]).toEqual([true, 1]);
    game.send("redraw", { holder: bryn }, { cards: ["2-hearts"] });
    expect([scene().hand[1].card, stateOf(bryn).bennies]).toEqual([2, 0]);
    game.send("closeScene", {});
    expect(stateOf(ash).joker).toBe(false);
  });

  test("uses the cards of a fight that is going on", () => {
    const { fights, game, ash, bryn, scene } = heroes();
    fights.send("startFight", {}, { cards: ["2-hearts", "K-clubs"] });
    game.send("startTask", { ...terms, party: [ash, bryn] }, { cards: [] });
    for (const who of [bryn, ash]) game.send("pass", { who }, { cards: [] });
    fights.send("deal", {}, { cards: ["A-hearts", "3-hearts"] });
    game.send("deal", {}, { cards: [] });
    expect(scene().turns).toMatchObject({ round: 2, waiting: [ash, bryn] });
  });
});

test("a dangerous Quick Encounter bruises and Wounds the real figures", () => {
  const { game, ash, bryn, stateOf } = heroes();
  game.send("startQuick", { party: [ash, bryn], dangerous: true, modifier: -1 });
  game.send("rollQuick", { who: ash, skill: "Shooting" }, { dice: [5, 1, 3, 4] });
  game.send("rollQuick", { who: bryn, skill: "Athletics" }, { dice: [4, 1] });
  game.send("closeScene", {});
  expect([stateOf(ash).fatigue, stateOf(bryn).wounds]).toEqual([1, 1]);
  expect(game.state.records).toMatchObject([{ result: "The party is beaten back" }]);
});

test.each([
  ["Shooting", { weapons: [{ name: "Rifle", damage: "2d8", range: [24, 48, 96], shots: 30 }] }, { "shots Rifle": 7 }],
  ["Shooting", { weapons: [{ name: "Pistol", damage: "2d6", range: [12, 24, 48], shots: 6 }] }, { "shots Pistol": 6 }],
  ["Spellcasting", { powerPoints: 10, powers: [{ name: "Bolt" }] }, { powerpoints: 7 }],
  ["Spellcasting", { powerPoints: 5, powers: [{ name: "Bolt" }] }, { powerpoints: 5 }],
])("%s in a dangerous Quick Encounter spends 2d6 of what there is", (skill, more, spent) => {
  const { fights, game, ash, stateOf } = heroes();
  const sheet = plainSheet("Ash", { wildCard: true, skills: { [skill]: "d8" }, ...more });
  fights.send("replaceSheet", { figures: [ash], sheet });
  game.send("startQuick", { party: [ash], dangerous: true });
  game.send("rollQuick", { who: ash, skill }, { dice: [5, 1, 3, 4] });
  expect(stateOf(ash).spent).toEqual(spent);
});

test("a Social Conflict uses the lower of Persuasion and the topic, and keeps the opponent's die secret", () => {
  const { table, game, ash, bryn } = heroes();
  game.send("startSocial", {
    party: [ash, bryn],
    opponent: { name: "The Abbot", die: "d10" },
    topic: "Occult",
    rounds: 1,
  });
  game.send("backUp", { who: bryn, to: ash, skill: "Persuasion" }, { dice: [4, 1] });
  game.send("speak", { who: ash, modifiers: [{ label: "argument", value: 2 }] }, { dice: [3, 1, 2] });
  expect(table.log().join("\n")).toContain("rolls Occult");
  expect(game.state.scene).toMatchObject({ over: true, spoken: [{ tokens: 2 }] });
  expect(JSON.stringify([game.view([ash]), table.log([ash])])).not.toContain("d10");
});

describe("a chase", () => {
  function started(travel = "foot", cards = ["K-hearts", "2-hearts"]) {
    const at = heroes();
    const runners = [
      { side: "pursuer", at: 2, members: [at.ash, at.bryn], toughness: 8 },
      { side: "quarry", at: 2, members: [{ name: "Thief" }], toughness: 8 },
    ];
    at.game.send("startChase", { travel, runners }, { cards: [...ROAD, ...cards] });
    const [hunter, prey] = at.scene().runners.map(({ id }) => id);
    return { ...at, hunter, prey };
  }

  test("reads a Complication from the Chase Card under the runner", () => {
    const { game, ash, hunter, stateOf } = started("foot", ["K-clubs", "2-hearts"]);
    expect(() => game.send("changePosition", { runner: hunter })).toThrow(/Complication first/);
    game.send("faceComplication", { runner: hunter }, { dice: [3, 1, 1] });
    expect(stateOf(ash).fatigue).toBe(1);
  });

  test("lays a new card when a runner leaves the track", () => {
    const { game, hunter, scene } = started();
    game.send("dropBack", { runner: hunter, cards: 2 }, { cards: ["J-hearts"] });
    expect(scene().ground.at(-1)).toEqual({ at: 0, card: "J-hearts" });
  });

  test("Forces a rival back, and a raise is its Critical Failure", () => {
    const { game, hunter, prey, scene } = started();
    game.send("oppose", { runner: hunter, rival: prey, how: "force" }, { dice: [7, 1, 3, 2] });
    expect(scene().runners[1]).toMatchObject({ at: 1, stalled: true });
    expect(() => game.send("oppose", { runner: hunter, rival: prey, how: "force" })).toThrow(/no action left/);
  });

  test("Boards at −2, and a Multi-Action costs 2 more", () => {
    const { table, game, hunter, prey, scene } = started();
    game.send("declare", { runner: hunter, actions: 2 });
    game.send("oppose", { runner: hunter, rival: prey, how: "board" }, { dice: [7, 1] });
    game.send("oppose", { runner: hunter, rival: prey, how: "board" }, { dice: [8, 1, 1, 4] });
    game.send("finishChase", { ending: "caught" });
    expect(table.log().join("\n")).toContain("−2 boarding −2 Multi-Action");
    expect(scene().ending).toBe("boarded");
  });

  test("damages both vehicles in a Ram", () => {
    const { game, hunter, prey, scene } = started("driving");
    game.send("oppose", { runner: hunter, rival: prey, how: "ram" }, { dice: [5, 1, 4, 6, 2, 4, 5, 4, 4, 2, 1, 1, 2] });
    expect(scene().runners.map(({ wear }) => wear)).toEqual([1, 1]);
  });

  test("keeps a group Evading until its next turn", () => {
    const { game, bryn, hunter, prey, stateOf } = started();
    game.send("stance", { runner: hunter, stance: "evade" });
    game.send("endTurn", { runner: hunter });
    expect(stateOf(bryn).lasting).toMatchObject([{ rules: [{ add: { attack: -2, attacksAgainst: -2 } }] }]);
    game.send("endTurn", { runner: prey }, { cards: ["A-hearts", "3-hearts"] });
    expect(stateOf(bryn).lasting).toEqual([]);
  });
});

test("a Mass Battle takes two hours a round, and recovers some of its losses", () => {
  const { fights, game, ash, bryn, stateOf, scene } = heroes();
  const forces = [
    { name: "The Vale", commander: ash, tokens: 10, heroes: [bryn] },
    { name: "The Horde", commander: { name: "Warlord" }, tokens: 10 },
  ];
  game.send("startBattle", { forces });
  game.send("fight", { who: bryn, skill: "Athletics" }, { dice: [4, 1] });
  game.send("clashArmies", {}, { dice: [4, 1, 4, 5, 1, 5] });
  expect(scene().armies).toMatchObject([{ tokens: 9 }, { tokens: 8, fate: "retreats" }]);
  expect([fights.state.clock, stateOf(bryn).fatigue]).toEqual([7200, 1]);
  game.send("aftermath", {}, { dice: [4, 4, 5] });
  expect(scene().armies.map(({ tokens }) => tokens)).toEqual([10, 9]);
});

test("any run of manoeuvres is played or refused, and can be undone", () => {
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.tuple(fc.nat(), fc.nat(2)), { minLength: 40, maxLength: 60 }), (seed, picks) => {
      const { table, fights, game, ash, bryn, scene } = heroes(seed, 2);
      const before = structuredClone(fights.state);
      const runners = [ash, bryn, { name: "Thief" }].map((member, at) => ({
        members: [member],
        at: 1 + at,
        side: at < 2 ? "pursuer" : "quarry",
        toughness: 5,
      }));
      game.send("startChase", { runners, travel: ["foot", "mounted", "driving"][seed % 3] });
      for (const [pick, other] of picks) {
        const [runner = "", rival] = [scene().turns.waiting[0], scene().runners[other].id];
        const moves = [
          ["changePosition", { runner, action: other > 0 }],
          ["oppose", { runner, rival, how: ["force", "board", "ram"][pick % 3] }],
          ...["endTurn", "endTurn", "flee", "faceComplication"].map((name) => [name, { runner }]),
          ["stance", { runner, stance: "evade" }],
          ["hold", { holder: runner, after: rival }],
          ["redraw", { holder: rival }],
          ["adjustRunner", { runner: rival, wear: other }],
        ];
        try {
          game.send(...moves[pick % moves.length]);
          table.settle();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        expect(scene().over || scene().turns.waiting.length > 0).toBe(true);
      }
      while (scene()) table.undo();
      expect(fights.state).toEqual(before);
    }),
    { numRuns: 12, seed: 5 },
  );
});
