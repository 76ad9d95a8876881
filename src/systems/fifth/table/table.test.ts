import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../../chance/refusal.ts";
import { solveProcedure } from "../../../rulebook/procedure.ts";
import { usualRules } from "../../../rulebook/rules.ts";
import { TestTable } from "../../../table/testing.ts";
import { taskChance } from "../design.ts";
import { fifth, fifthGame, task } from "../index.ts";
import { chaseForecast, taskSetup } from "./outlook.ts";

/** Two heroes and an NPC with no bonuses and no Inspiration, so that a face is a total. */
function party(seed = 1) {
  const table = new TestTable([fifth], seed, "5e");
  const game = table.game(fifthGame);
  for (const sheet of [
    { name: "Ash" },
    { name: "Bryn", bonusDash: true },
    { name: "Crow", npc: true, ownInspiration: 2 },
  ])
    game.send("addCharacter", { sheet });
  const [ash, bryn, crow] = game.state.characters.map(({ id }) => id);
  for (const who of [ash, bryn, crow]) game.send("setCount", { who, count: "inspiration", to: 0 });
  const of = (who) => game.state.characters.find(({ id }) => id === who);
  return { table, game, ash, bryn, crow, of };
}

describe("Inspiration", () => {
  test("is set afresh by a long rest, for NPCs too", () => {
    const { game, ash } = party();
    game.send("setCount", { who: ash, count: "inspiration", to: 3 });
    game.send("rest", { long: true });
    expect(game.state.characters.map(({ inspiration }) => inspiration)).toEqual([1, 1, 2]);
  });

  test("is requested, passed on, and spent on the story with the DM's leave", () => {
    const { table, game, ash, bryn, crow, of } = party();
    game.send("inspire", { who: ash, why: "my flaw" }, { as: [ash] });
    expect(of(ash).inspiration).toBe(0);
    table.answer("yes");
    expect(() => game.send("passInspiration", { who: ash, to: crow }, { as: [ash] })).toThrow(/one hero to another/);
    game.send("passInspiration", { who: ash, to: bryn }, { as: [ash] });
    game.send("spendInspiration", { who: bryn, on: "story" }, { as: [bryn], answers: { approval: "no" } });
    expect([of(ash).inspiration, of(bryn).inspiration]).toEqual([0, 1]);
    game.send("spendInspiration", { who: bryn, on: "damage" }, { as: [bryn] });
    expect(of(bryn).inspiration).toBe(0);
  });

  test("can be awarded by players under its module", () => {
    const { table, game, ash, bryn, of } = party();
    table.rules(["5e-peer-awards"]);
    game.send("inspire", { who: bryn, from: ash }, { as: [ash] });
    expect(of(bryn).inspiration).toBe(1);
  });

  test("rerolls before the verdict is known", () => {
    const { table, game, ash, of } = party();
    table.seat([ash]);
    game.send("inspire", { who: ash });
    game.send("roll", { who: ash, skill: "Stealth", dc: 15, secretDc: true }, { dice: [12], as: [ash] });
    const waiting = JSON.stringify(table.view([ash]).pending);
    expect(waiting).toContain("makes 12");
    expect(waiting).not.toMatch(/failure|success|DC/);
    table.answer("reroll", { dice: [17] });
    expect(of(ash).inspiration).toBe(0);
    expect(table.log().at(-1)).toContain("= 17 vs DC 15: success");
    expect(table.log([ash]).at(-1)).not.toContain("15");
  });
});

test("attacks and saves do not explode", () => {
  const { table, game, ash } = party();
  game.send("roll", { who: ash, kind: "attack", skill: "Strength", dc: 15 }, { dice: [20] });
  expect(table.log().at(-1)).toContain("= 22 vs AC 15");
});

describe("a Dramatic Task", () => {
  function started(terms = {}, slow = 10) {
    const at = party();
    const initiative = [
      { who: at.ash, total: slow },
      { who: at.bryn, total: 1 },
    ];
    at.game.send("startTask", {
      party: [at.bryn, at.ash],
      initiative,
      rounds: 3,
      stages: [{ tokens: 9, dc: 10 }],
      ...terms,
    });
    const attempt = (who, dice, more = {}, answers = undefined) =>
      at.game.send("attempt", { who, skill: "Arcana", ...more }, { dice, answers });
    return { ...at, attempt, scene: () => at.game.state.scene };
  }

  test("traces a trap with two tokens and disarms it with three, none carried over", () => {
    const stages = [
      { tokens: 2, dc: 10, skills: ["Investigation"] },
      { tokens: 3, dc: 10, skills: ["Sleight of Hand"] },
    ];
    const { game, ash, bryn, attempt, scene } = started({ stages });
    expect(() => game.send("attempt", { who: ash, skill: "Arcana" }, { as: [ash] })).toThrow(/calls for Investigation/);
    attempt(ash, [20, 9], { skill: "Investigation" });
    expect(scene().progress).toMatchObject({ stage: 1, tokens: 0 });
    attempt(bryn, [20, 1], { skill: "Sleight of Hand", ability: "Wisdom" });
    game.send("closeScene", {});
    expect(game.state.records).toMatchObject([{ result: "The task is won" }]);
  });

  test("gives a spell one token, and more if a check stretches it", () => {
    const { game, ash, bryn, attempt, scene } = started();
    game.send("useFeature", { who: ash, feature: "Feather Fall" });
    attempt(bryn, [15], { feature: "Feather Fall" });
    expect(scene().progress.tokens).toBe(4);
  });

  test("lets Help give advantage, and Ready wait for it", () => {
    const { game, ash, bryn, attempt, scene } = started({ solo: true });
    game.send("ready", { who: ash, after: bryn });
    game.send("help", { who: bryn, to: ash });
    attempt(ash, [2, 15]);
    attempt(ash, [10]);
    expect(scene().progress.tokens).toBe(3);
    expect(() => attempt(bryn, [10])).toThrow(/Only one character/);
  });

  test.each([
    ["succeeds at −2", 10, [12], "advantage"],
    ["fails harmlessly", 10, [11], undefined],
    ["has disadvantage on a slow initiative", 4, [19, 11], undefined],
    ["hinders on a natural 1", 10, [1], "hindrance"],
  ])("Help under a Complication %s", (_, initiative, dice, aid) => {
    const { game, ash, bryn, scene } = started({ complicatedRounds: [1] }, initiative);
    game.send("help", { who: ash, to: bryn }, { dice });
    expect([scene().helps[0]?.aid, scene().over]).toEqual([aid, false]);
  });

  test("carries a rolled Complication into the next round, where it can be passed or ruin the task", () => {
    const { game, ash, bryn, attempt, scene } = started({ hazard: 5 });
    attempt(ash, [10, 5]);
    attempt(bryn, [10, 4]);
    expect(scene()).toMatchObject({ complicated: true, turns: { round: 2 } });
    game.send("pass", { who: ash }, { dice: [1] });
    attempt(bryn, [11]);
    expect(scene()).toMatchObject({ over: true, progress: { ruined: true } });
  });

  test("turns a near miss into a token and a Complication, if the DM grants it", () => {
    const { ash, attempt, scene } = started();
    attempt(ash, [7], {}, { cost: "grant" });
    expect(scene()).toMatchObject({ complicated: true, progress: { tokens: 1 } });
  });

  test("keeps a Contest of Will's penalty to the end of the loser's next turn", () => {
    const { game, ash, bryn, crow, attempt, scene, of } = started();
    const contest = { who: crow, skill: "Intimidation", against: { skill: "Wisdom" } };
    game.send("contest", { ...contest, target: bryn, condition: "distracted" }, { dice: [15, 10] });
    game.send("contest", { ...contest, target: ash, condition: "exposed" }, { dice: [11, 10] });
    attempt(ash, [10]);
    expect([of(ash).exposed?.penalty, of(bryn).distracted?.penalty]).toEqual([2, 3]);
    attempt(bryn, [12]);
    attempt(ash, [2]);
    expect([of(ash).exposed, of(bryn).distracted, scene().progress.tokens]).toEqual([undefined, undefined, 1]);
  });

  test("shows the same chance as the command, and none to a player when the DC is secret", () => {
    const { game, ash } = started({ hazard: 5, secretDc: true });
    const setupFor = ({ scene, characters }) => taskSetup(scene, characters, usualRules);
    const same = { bonus: [0, 0], dc: 10, rounds: 3, tokens: 9, complicationBelow: 5, pass: "best" };
    expect(taskChance(setupFor(game.view()))).toBeCloseTo(solveProcedure(task, same).odds.won.true, 10);
    expect(setupFor(game.view([ash]))).toBeUndefined();
  });
});

describe("a chase", () => {
  /** Ash pursues, and acts before Crow, the quarry. */
  function started(terms = {}, pursuer = {}, quarry = {}) {
    const at = party();
    const runners = [
      { side: "pursuer", at: 1, members: [at.ash, at.bryn], ...pursuer },
      { side: "quarry", at: 2, members: [at.crow], ...quarry },
    ];
    at.game.send("startChase", { runners, ...terms }, { dice: [15, 5] });
    const course = () => at.game.state.scene.course;
    const [hunter, prey] = course().runners.map(({ id }) => id);
    return { ...at, hunter, prey, course, places: () => course().runners.map((runner) => runner.at) };
  }

  test.each([
    ["foot", 30, "Athletics"],
    ["mounted", 30, "Animal Handling"],
    ["ship", 100, "Navigator's Tools"],
    ["flying", 200, "Navigator's Tools"],
  ])("of kind %s has nine intervals of %i feet, and uses %s", (kind, feet, skill) => {
    expect(started({ kind }).course()).toMatchObject({
      feet,
      track: { first: 1, last: 9 },
      runners: [{ skill }, { skill }],
    });
  });

  test("adds 10 for a speed of 30 with both an action and a bonus action, and allows one roll a turn", () => {
    const { game, hunter, places } = started();
    expect(() => game.send("changePosition", { runner: hunter, exertion: "both" })).toThrow(/cannot Dash/);
    game.send("adjustRunner", { runner: hunter, bonusDash: true });
    game.send("changePosition", { runner: hunter, exertion: "both" }, { dice: [5] });
    expect(places()).toEqual([2, 2]);
    expect(() => game.send("dropBack", { runner: hunter, intervals: 1 })).toThrow(/again/);
  });

  test("drops back with no roll, off the end of a track that grows, and may lose the trail there", () => {
    const { game, hunter, course } = started();
    game.send("dropBack", { runner: hunter, intervals: 2 });
    expect(course().track.first).toBe(-1);
    game.send("endTurn", { runner: hunter }, { dice: [9] });
    expect(game.state.scene.ending).toBe("escaped");
  });

  test("moves a Shoved rival, and a raise leaves it a complication", () => {
    const { game, hunter, prey, places } = started({}, { at: 2 });
    game.send("shove", { runner: hunter, rival: prey }, { dice: [15, 10, 2] });
    game.send("endTurn", { runner: hunter });
    expect(places()).toEqual([2, 1]);
    expect(() => game.send("changePosition", { runner: prey })).toThrow(/face the complication/);
  });

  test.each([
    [[19, 14], 2, true],
    [[19, 15], 2, false],
    [[20, 20, 1], 3, false],
  ])("is boarded, and on %j the held ship is at %i", (dice, place, held) => {
    const { table, game, bryn, hunter, prey, course } = started({ kind: "ship" }, { at: 2 }, { defenders: true });
    expect(() => game.send("board", { who: bryn, to: prey })).toThrow(/Grapple first/);
    game.send("grapple", { runner: hunter, rival: prey }, { dice: [11, 10] });
    expect(table.log().at(-1)).toContain("Readied Actions");
    game.send("board", { who: bryn, to: prey }, { as: [bryn] });
    game.send("endTurn", { runner: hunter });
    expect(() => game.send("shove", { runner: prey, rival: hunter })).toThrow(/only try to Change Position/);
    game.send("changePosition", { runner: prey }, { dice });
    expect([course().runners[1].at, Boolean(course().runners[1].held)]).toEqual([place, held]);
    game.send("finishChase", { ending: "caught" });
    expect(game.state.scene.ending).toBe("boarded");
  });

  test("tires a runner past the free Dashes, until any rest", () => {
    const { game, ash, hunter, prey, of } = started({ tiring: true, dc: 50 });
    for (const dice of [[], [], [], [9]]) {
      game.send("changePosition", { runner: hunter, exertion: "action" }, { dice: [2] });
      game.send("endTurn", { runner: hunter }, { dice });
      game.send("endTurn", { runner: prey });
    }
    expect(of(ash).exhaustion).toBe(1);
    game.send("rest", { long: false });
    expect(of(ash).exhaustion).toBe(0);
  });

  test.each([
    ["escaped", {}, { at: 3 }, ({ game, prey }) => game.send("flee", { runner: prey }, { dice: [20, 5] })],
    [
      "finish",
      { finish: true },
      { at: 8 },
      ({ game, prey }) => game.send("changePosition", { runner: prey }, { dice: [15] }),
    ],
    ["time", { rounds: 1 }, {}, ({ game, prey }) => game.send("endTurn", { runner: prey })],
    ["caught", {}, {}, ({ game, prey }) => game.send("leaveChase", { runner: prey })],
    ["escaped", {}, {}, ({ game, hunter }) => game.send("leaveChase", { runner: hunter, why: "disabled" })],
  ])("can end as %s", (ending, terms, quarry, play) => {
    const at = started({ lagging: "off", ...terms }, {}, quarry);
    at.game.send("endTurn", { runner: at.hunter });
    play(at);
    expect(at.game.state.scene.ending).toBe(ending);
  });

  test("hides a placed complication from players until a runner meets it", () => {
    const { table, game, ash, hunter, places } = started();
    game.send("adjustChase", { obstacle: { at: 2, complication: { name: "Tripwire", dc: 10, setback: "back" } } });
    expect(JSON.stringify(table.view([ash]))).not.toContain("Tripwire");
    game.send("changePosition", { runner: hunter }, { dice: [15, 9] });
    expect(places()).toEqual([1, 2]);
  });

  test("forecasts a catch once a pursuer has drawn level", () => {
    const { game, hunter } = started();
    game.send("changePosition", { runner: hunter }, { dice: [15] });
    expect(chaseForecast(game.view(), game.state.scene, usualRules)).toMatchObject({
      values: [{ ending: "caught" }],
      chances: [1],
    });
  });

  test("forecasts every way that it can end", () => {
    const view = started().game.view();
    expect(chaseForecast(view, view.scene, usualRules).chances.reduce((a, b) => a + b)).toBeCloseTo(1, 8);
  });
});

test("a Quick Encounter records what each hero expends", () => {
  const { game, ash, bryn } = party();
  game.send("startQuick", { party: [ash, bryn].map((who) => ({ who, dc: 15 })) });
  game.send("setQuickDc", { who: ash, dc: 10 });
  game.send("rollQuick", { who: ash, skill: "Stealth" }, { dice: [15] });
  game.send("rollQuick", { who: bryn, skill: "Arcana" }, { dice: [15] });
  game.send("expend", { who: ash, kind: "damage" }, { dice: [3, 4], as: [ash] });
  game.send("expend", { who: bryn, kind: "slots", note: "2nd and 3rd" }, { as: [bryn] });
  expect(() => game.send("expend", { who: bryn, kind: "short" })).toThrow(/nothing more/);
  game.send("closeScene", {});
  expect(game.state.records[0].notes).toEqual(["Ash: 7 hit points", "Bryn: Spell slots (2nd and 3rd)"]);
});

test("any run of commands is played or refused, and can be undone", () => {
  const small = fc.nat(5);
  const steps = fc.array(fc.tuple(fc.nat(), small, small), { minLength: 40, maxLength: 60 });
  fc.assert(
    fc.property(fc.nat(), steps, (seed, picks) => {
      const { table, game, ash, bryn, crow } = party(seed);
      const before = structuredClone(game.state);
      const groups = [[ash], [bryn], [crow]].map((members, at) => ({
        members,
        at: 1 + at,
        side: at < 2 ? "pursuer" : "quarry",
      }));
      game.send("rest", { long: true });
      if (seed % 3) game.send("startChase", { runners: groups, hazard: 8, tiring: true, finish: seed % 2 === 0 });
      else
        game.send("startTask", {
          party: [ash, bryn],
          rounds: 6,
          hazard: 4,
          stages: [4, 9].map((tokens) => ({ tokens, dc: 8 })),
        });
      for (const [pick, one, other] of picks) {
        const { turns, course } = game.state.scene;
        const [now, who] = [turns.waiting[0] ?? "", [ash, bryn, crow][one % 3]];
        const rival = course?.runners[other % 3].id;
        const moves = course
          ? [
              ["changePosition", { runner: now, exertion: ["free", "action", "both"][one % 3] }],
              ["endTurn", { runner: now }],
              ["endTurn", { runner: now }],
              ...["shove", "grapple"].map((name) => [name, { runner: now, rival }]),
              ...["flee", "face"].map((name) => [name, { runner: now }]),
              ["readyRunner", { runner: now, after: rival }],
              ["board", { who, to: rival }],
              ["adjustRunner", { runner: rival, move: one - 2 }],
            ]
          : [
              ["attempt", { who: now, skill: "Arcana" }],
              ["help", { who: now, to: who }],
              ["ready", { who: now, after: who }],
              ["pass", { who: now }],
            ];
        try {
          game.send(...moves[pick % moves.length]);
          table.settle();
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
        const { over, ending, turns: after } = game.state.scene;
        expect(over || ending !== undefined || after.waiting.length > 0).toBe(true);
      }
      while (game.state.scene) table.undo();
      table.undo();
      expect(game.state).toEqual(before);
    }),
    { numRuns: 15, seed: 5 },
  );
});
