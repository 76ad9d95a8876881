import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../chance/refusal.ts";
import { TestTable } from "../../../table/testing.ts";
import { swade } from "../../swade/index.ts";
import { plainSheet } from "../../swade/stand-in.ts";
import { swadeGame } from "../../swade/table/game.ts";
import { hordes, optionalRules, parseEntry, readyArmies, victoryOf, Wargame } from "../index.ts";
import { hordesGame } from "./game.ts";

const army = (name, stands) => ({ name, commands: [{ stands: stands.split(",").map(parseEntry) }] });
const sheet = (name, more = {}) =>
  plainSheet(name, { wildCard: true, bennies: 0, toughness: 6, skills: { Battle: "d8", Fighting: "d8" }, ...more });

function field({ rules = [], bennies = 0 } = {}) {
  const table = new TestTable([swade, hordes]);
  const [game, figures] = [table.game(hordesGame), table.game(swadeGame)];
  table.rules(rules);
  figures.send("add", { sheets: [sheet("Wren", { bennies }), sheet("Halvard")], hero: true });
  game.send("start", {
    armies: [
      army("Town", "Knights general, Blades, 2 Spears, Magician, Dragon, Hordes, Stronghold"),
      army("Host", "Behemoth general, 4 Warband, Hero"),
    ],
  });
  const [wren, halvard] = figures.state.figures.map(({ id }) => id);
  const stand = (name) => game.state.battle.stands.find((each) => each.name === name);
  const town = stand("Blades").command;
  return {
    ...{ table, game, figures, wren, halvard, stand, town },
    state: (who) => figures.state.figures.find(({ id }) => id === who).state,
    hero: (who) => game.state.battle.heroes.find((each) => each.who === who),
    pips: () => game.state.battle.commands[0].pips,
    lead: (who, name, more = {}) => game.send("place", { who, side: 0, stand: stand(name).id, leading: true, ...more }),
    engage: (ours, theirs, script, { kind, ...footing } = {}) =>
      game.send(
        "engage",
        { kind, sides: [{ stand: stand(ours).id, ...footing }, { stand: stand(theirs).id }] },
        script,
      ),
  };
}

describe("a bound", () => {
  test("the council, the general, then the PIP die, which is spent", () => {
    const { game, wren, halvard, town, lead, pips } = field();
    lead(wren, "Knights");
    game.send("place", { who: halvard, side: 0, advises: town });
    game.send("nextBound", {}, { dice: [4, 1, 7, 1] });
    game.send("rollPips", { command: town }, { dice: [2], as: [wren] });
    game.send("spendPips", { command: town, pips: 2 }, { as: [wren] });
    expect(pips()).toEqual({ rolled: 3, left: 1 });
    expect(() => game.send("spendPips", { command: town, pips: 2 })).toThrow("That takes 2 PIPs, and Town has 1 left.");
    expect(() => game.send("spendPips", { command: town }, { as: [halvard] })).toThrow(/your own/);
    expect(() => game.send("rollPips", { command: town })).toThrow(/once in each/);
    game.send("nextBound", {}, { dice: [5] });
    expect(game.state.battle.commands.map((each) => each.pips?.left)).toEqual([undefined, 5]);
    expect(() => game.send("spendPips", { command: town })).toThrow(/not the bound of Town/);
  });

  test("seated players are asked in order, and one can be skipped", () => {
    const { table, game, wren, halvard, town, lead } = field();
    table.seat([wren]);
    table.seat([halvard]);
    lead(wren, "Knights");
    lead(halvard, "Blades", { advises: town });
    game.send("nextBound", {});
    expect(table.questions().map(({ who }) => who.name)).toEqual(["Halvard"]);
    expect(() => game.send("roll", { who: wren, due: "command" })).toThrow(/has to wait/);
    expect(() => game.send("rollPips", { command: town })).toThrow(/Battle roll comes before/);
    game.send("skip", { who: halvard });
    expect(table.questions().map(({ who }) => who.name)).toEqual(["Wren"]);
  });

  test("PIPs summon, free, replace and cast; a second 1 ensorcels the caster", () => {
    const { game, stand, pips, engage } = field();
    game.send("nextBound", {}, { dice: [6] });
    expect(() => engage("Dragon", "Hero")).toThrow(/not on the field/);
    engage("Magician", "Hero", { dice: [1, 1] }, { kind: "spell" });
    expect(stand("Magician").status).toBe("fighting");
    engage("Magician", "Hero", { dice: [1, 1] }, { kind: "spell" });
    expect(stand("Magician").status).toBe("ensorcelled");
    game.send("rule", { stand: stand("Hordes").id, result: "destroyed" });
    game.send("bringBack", { stand: stand("Hordes").id });
    expect([stand("Hordes").status, pips().left]).toEqual(["fighting", 1]);
    for (const name of ["Magician", "Dragon"])
      expect(() => game.send("bringBack", { stand: stand(name).id })).toThrow(/takes 6 PIPs/);
  });

  test("dragons are summoned together", () => {
    const { game, stand, town } = field();
    game.send("addStands", { command: town, troop: "dragons" });
    game.send("nextBound", {}, { dice: [6] });
    game.send("bringBack", { stand: stand("Dragon").id });
    expect([stand("Dragon").status, stand("Dragon 2").status]).toEqual(["fighting", "fighting"]);
  });

  test("each command of a big army has its own general and die", () => {
    const { game, wren, stand, lead } = field();
    game.send("addCommand", { side: 0, name: "The left" });
    game.send("changeStand", {
      stand: stand("Blades").id,
      command: game.state.battle.commands.at(-1).id,
      general: true,
    });
    lead(wren, "Blades");
    game.send("nextBound", {}, { dice: [4, 3, 2] });
    game.send("rollPips", { command: stand("Blades").command }, { dice: [4] });
    expect(game.state.battle.commands.map(({ pips }) => pips?.left)).toEqual([4, undefined, 3]);
    game.send("rule", { stand: stand("Blades").id, result: "destroyed" });
    expect(victoryOf(game.state.battle)).toBeUndefined();
  });

  test("each bound moves the clock a quarter of an hour", () => {
    const { game, figures } = field();
    for (let bound = 0; bound < 3; bound++) game.send("nextBound", {});
    expect(figures.state.clock).toBe(30 * 60);
  });
});

describe("a combat", () => {
  test("a hero is hurt, Soaks, loses the stand and is captured, and all of it can be undone", () => {
    const { table, game, wren, stand, state, hero, lead, engage } = field({ bennies: 1 });
    lead(wren, "Blades");
    game.send("nextBound", {});
    const before = table.table.state.games;
    engage("Blades", "Warband 1", { dice: [3, 2, 5, 5, 4, 4, 1], answers: { soak: "soak" } });
    expect([state(wren).wounds, state(wren).bennies, state(wren).shaken, hero(wren).fought.factor]).toEqual([
      1,
      0,
      false,
      -1,
    ]);
    game.send("clash", {}, { dice: [1, 3, 7, 1, 1, 1, 1, 7, 1] });
    expect(game.state.battle.combat.clash).toMatchObject({ totals: [5, 6], heroes: [-1, 0] });
    expect([stand("Blades").status, hero(wren).captured, hero(wren).stand]).toEqual(["destroyed", true, undefined]);
    expect(state(wren).lasting.map(({ name }) => name)).toEqual(["Captured"]);
    expect(() => lead(wren, "Knights")).toThrow(/prisoner/);
    game.send("release", { who: wren });
    expect(hero(wren).captured).toBe(false);
    while (game.state.battle.combat) table.undo();
    expect(table.table.state.games).toEqual(before);
  });

  test("a Benny rerolls the skill roll, and the damage with it", () => {
    const { game, wren, state, hero, lead, engage } = field({ bennies: 1 });
    lead(wren, "Blades");
    game.send("nextBound", {});
    engage("Blades", "Warband 1", { dice: [3, 2, 3, 3, 3, 8, 1, 1], answers: { reroll: ["reroll"] } });
    expect([state(wren).wounds, state(wren).bennies, hero(wren).fought.factor]).toEqual([0, 0, 1]);
  });

  test("a second rank falls with the first, and its hero rolls at −4", () => {
    const { game, wren, stand, hero, lead, engage } = field();
    lead(wren, "Spears 2");
    game.send("nextBound", {});
    engage("Spears 1", "Warband 1", { dice: [1, 4, 8, 1, 1, 1, 1] }, { behind: stand("Spears 2").id });
    expect([stand("Spears 1").status, stand("Spears 2").status]).toEqual(["destroyed", "destroyed"]);
    expect(hero(wren)).toEqual({ who: wren, side: 0, leading: false, rash: 0, captured: false, due: [] });
  });

  test("an Incapacitated hero rolls nothing, and is captured with the stand", () => {
    const { game, figures, wren, hero, lead, engage } = field();
    lead(wren, "Blades");
    game.send("nextBound", {});
    figures.send("set", { figures: [wren], values: { incapacitated: true } });
    engage("Blades", "Warband 1", { dice: [1, 6] });
    expect(hero(wren).captured).toBe(true);
  });

  test("rashness counts as it was when the hero fought", () => {
    const { table, game, wren, lead, engage } = field({ rules: ["hordes-rash"] });
    lead(wren, "Blades");
    game.send("nextBound", {});
    game.send("dare", { who: wren, rash: 2 }, { as: [wren] });
    engage("Blades", "Hero", { dice: [4, 1] });
    game.send("dare", { who: wren, rash: -2 }, { as: [wren] });
    game.send("clash", {}, { dice: [1, 2, 6, 1, 1, 1] });
    expect(table.log().join("\n")).toMatch(/\+2 heroes = 6.*−2 rash = 4/s);
  });
});

describe("when Shaken lasts a bound", () => {
  function shaken() {
    const made = field({ rules: ["hordes-shaken"] });
    const { game, wren, lead, engage, state } = made;
    lead(wren, "Blades");
    game.send("nextBound", {});
    engage("Blades", "Warband 1", { dice: [3, 2, 2, 2, 2] });
    game.send("clash", {}, { dice: [3, 3] });
    game.send("nextBound", {}, { dice: [1] });
    expect(state(wren).shaken).toBe(true);
    return made;
  }

  test("a Spirit roll in the hero's next bound ends it", () => {
    const { game, wren, state } = shaken();
    game.send("nextBound", {}, { dice: [1, 4, 1] });
    expect(state(wren).shaken).toBe(false);
  });

  test.each([
    ["ends with the bound", [5, 1], false],
    ["stays if the hero is Shaken anew", [4, 1, 2, 2, 2], true],
  ])("a failure is −1, and %s", (_, dice, stays) => {
    const { game, wren, state, engage } = shaken();
    game.send("nextBound", {}, { dice: [1, 2, 1] });
    engage("Blades", "Warband 1", { dice });
    game.send("clash", {}, { dice: [3, 3] });
    game.send("nextBound", {});
    expect(state(wren).shaken).toBe(stays);
  });
});

test.each([
  [["Knights"], "Host wins: Town has lost its general"],
  [["Knights", "Warband 1"], undefined],
  [["Stronghold", "Hero"], "Host wins: Town has lost its stronghold"],
  [["Hero", "Warband 1"], undefined],
  [["Hero", "Warband 1", "Warband 2"], "Town wins: Host has lost half its strength"],
])("losing %j: %s", (lost, words) => {
  const { game, stand } = field();
  game.send("nextBound", {});
  for (const name of lost) game.send("rule", { stand: stand(name).id, result: "destroyed" });
  expect(victoryOf(game.state.battle)?.words).toBe(words);
  game.send("nextBound", {});
  expect(game.state.battle.winner !== undefined).toBe(words !== undefined);
});

test("a closed battle leaves its record, and its armies at full strength", () => {
  const { game, stand } = field();
  const names = game.state.battle.stands.map(({ name }) => name);
  game.send("nextBound", {});
  game.send("rule", { stand: stand("Knights").id, result: "destroyed" });
  game.send("close", {});
  expect(game.state.records).toMatchObject([{ result: "Host wins: Town has lost its general" }]);
  game.send("start", { armies: game.state.lists });
  expect(game.state.battle.stands.map(({ name }) => name)).toEqual(names);
  expect(stand("Knights")).toMatchObject({ general: true, status: "fighting" });
});

test("random battles end, with no roll left owing and no hero on a lost stand", () => {
  const rules = optionalRules("hordes-shaken", "hordes-rank");
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const war = new Wargame({ armies: readyArmies().slice(0, 2) }, { seed, rules });
      const standing = (side) => war.battle.stands.filter((each) => each.side === side && each.status === "fighting");
      for (const side of [0, 1])
        for (const { id, command } of standing(side).slice(0, 3))
          war.addHero(sheet("Hero", { bennies: 2 }), { side, stand: id, leading: true, advises: command });
      for (let bound = 0; war.battle.winner === undefined; bound++) {
        expect(bound).toBeLessThan(300);
        if (bound > 0)
          war.do("engage", {
            sides: [0, 1].map((side) => ({ stand: standing(side).at((bound % 3) % standing(side).length).id })),
          });
        if (war.battle.combat && !war.battle.combat.clash) war.do("clash", {});
        for (const { due, stand, captured } of war.battle.heroes) {
          expect(due).toEqual([]);
          if (stand)
            expect([captured, war.battle.stands.find(({ id }) => id === stand).status]).toEqual([false, "fighting"]);
        }
        war.do("nextBound", {});
      }
      expect(() => war.do("nextBound", {})).toThrow(Refusal);
    }),
    { numRuns: 8, seed: 1 },
  );
});
