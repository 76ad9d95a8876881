import fc from "fast-check";
import { expect, test } from "vitest";
import { plainLoop } from "../../../bench/kit/plain-loop.ts";
import { node } from "../../../tests/kit/command.ts";
import { anyModule, anySheet, example, side, versus } from "../../../tests/kit/encounters.ts";
import { Rules, usualRules } from "../../rulebook/rules.ts";
import { plainSheet } from "../../systems/swade/stand-in.ts";
import { balance, compareEncounter, makeEncounter, runJob, simulate, solveDuel, withRules } from "../index.ts";
import { reportOf } from "./report.ts";
import { Runner } from "./runner.ts";

const duelOf = (one, other, bennies = [0, 0]) =>
  makeEncounter({
    tactics: "plain",
    sides: [one, other].map((sheet, place) => ({
      name: `Side ${place}`,
      members: [{ sheet, bennies: bennies[place] }],
    })),
  });

test.each(["duel", "melee"])("the %s goes as it does in a loop that shares no code with the rules", async (name) => {
  const encounter = await example(name);
  const { sides } = await simulate(encounter, { trials: 200_000, seed: 1 });
  expect(Math.abs(sides[0].win - Number((await node(plainLoop(encounter, 400_000))).stdout))).toBeLessThan(0.008);
});

test("a duel's exact odds are those worked out by other means", () => {
  const duellist = (Fighting, spirit, die, parry, toughness, armor) =>
    plainSheet("Duellist", {
      wildCard: true,
      attributes: { agility: "d6", smarts: "d6", spirit, strength: die, vigor: "d8" },
      skills: { Fighting },
      weapons: [{ name: "Blade", damage: `Str+${die}` }],
      ...{ parry, toughness, armor },
    });
  const { sides, draws } = solveDuel(
    duelOf(duellist("d8", "d6", "d8", 6, 8, 2), duellist("d10", "d8", "d6", 7, 6, 0), [3, 3]),
    usualRules,
  );
  expect(sides[0].win).toBeCloseTo(0.5859340961, 8);
  expect(sides[0].win + sides[1].win + draws).toBeCloseTo(1, 9);
});

test("only a plain duel is solved exactly", async () => {
  const melee = await example("melee");
  expect(() => solveDuel(melee, usualRules)).toThrow(/one figure on each side/);
  expect(() => solveDuel(versus(["Bandit"], ["Goblin"]), usualRules)).toThrow(/--tactics plain/);
});

test("over random sheets and rules, the tables give what the rules give when run directly, and when played with faces", async () => {
  const fights = fc.tuple(
    anySheet,
    anySheet,
    fc.integer({ min: 1, max: 2 }),
    fc.constantFrom("plain", "smart"),
    anyModule,
  );
  await fc.assert(
    fc.asyncProperty(fights, async ([one, other, count, tactics, module]) => {
      const rules = new Rules([module]);
      const encounter = makeEncounter({
        tactics,
        distance: 0,
        sides: [
          { name: "One", members: [{ sheet: one, bennies: 1 }] },
          { name: "Other", members: [{ sheet: other, bennies: 0, count }] },
        ],
      });
      const [trials, seed] = [200, 7];
      expect(await simulate(encounter, { rules, trials, seed })).toEqual(
        await simulate(encounter, { rules, trials, seed, direct: true }),
      );
      const tabled = await simulate(encounter, { rules, trials: 4000, seed });
      const played = reportOf(
        encounter,
        rules,
        seed,
        new Runner(rules, "faces").run({ encounter, seed, first: 0, last: trials }),
      );
      const { win } = tabled.sides[0];
      expect(Math.abs(played.sides[0].win - win)).toBeLessThan(0.01 + 4 * Math.sqrt((win * (1 - win)) / trials));
      expect(Math.abs(played.rounds.mean - tabled.rounds.mean)).toBeLessThan(
        0.05 + (4 * tabled.rounds.deviation) / Math.sqrt(trials),
      );
    }),
    { numRuns: 12, seed: 3 },
  );
});

test("over random sheets and rules, a simulated duel agrees with its exact odds", async () => {
  await fc.assert(
    fc.asyncProperty(anySheet, anySheet, anyModule, async (one, other, module) => {
      const [encounter, rules] = [duelOf(one, { ...other, wildCard: false }), new Rules([module])];
      const { sides } = await simulate(encounter, { rules, trials: 20_000, seed: 5 });
      expect(Math.abs(sides[0].win - solveDuel(encounter, rules).sides[0].win)).toBeLessThan(0.014);
    }),
    { numRuns: 5, seed: 11 },
  );
});

test.each(["melee", "day"])(
  "a seed gives the same %s report on any number of workers, whatever was run before",
  async (name) => {
    const encounter = await example(name);
    const rules = new Rules();
    const alone = await simulate(encounter, { seed: 9, trials: 650, rules });
    await simulate(versus(["Brenna Holt"], ["3 Moor Wolf"]), { trials: 200, rules });
    expect(await simulate(encounter, { seed: 9, trials: 650, rules })).toEqual(alone);
    expect(
      await simulate(encounter, {
        seed: 9,
        trials: 650,
        pool: { size: 3, run: (job) => runJob(structuredClone(job)) },
      }),
    ).toEqual(alone);
    expect(await simulate(encounter, { seed: 10, trials: 650, rules })).not.toEqual(alone);
  },
);

test("the default plain run is good to a point, and a cancelled run reports the fights so far", async () => {
  const duel = await example("duel");
  const { low, high } = (await simulate(duel, { seed: 1 })).sides[0];
  expect((high - low) / 2).toBeLessThanOrEqual(0.01);
  const stop = new AbortController();
  const { trials } = await simulate(duel, {
    trials: 1e9,
    signal: stop.signal,
    onProgress: ({ done }) => done > 1000 && stop.abort(),
  });
  expect(trials).toBeLessThan(5000);
});

test("a fight that no one can win is a draw at the limit on rounds", async () => {
  const wall = plainSheet("Wall", { toughness: 900 });
  const { draws, rounds, sides } = await simulate(duelOf(wall, wall), { trials: 20, seed: 1 });
  expect([draws, rounds.mean, sides[0].win]).toEqual([1, 200, 0]);
});

test("of three sides, the last standing wins", async () => {
  const sides = ["A", "B", "C"].map((name) => side(name, [name === "C" ? "Hill Ogre" : "2 Goblin"]));
  for (const tactics of ["plain", "smart"]) {
    const report = await simulate(makeEncounter({ tactics, sides }), { trials: 400, seed: 1 });
    expect(report.sides[0].win + report.sides[1].win + report.sides[2].win + report.draws).toBeCloseTo(1);
    expect(report.sides[2].win).toBeGreaterThan(0.5);
  }
});

test("a comparison finds a real change, says when one is noise, and counts how often each rule applied", async () => {
  const duel = await example("duel");
  const real = await compareEncounter(duel, await withRules("unarmored-hero"), { seed: 1 });
  expect(real.difference.sides[0]).toMatchObject({
    withinNoise: false,
    high: expect.toSatisfy((high) => high < -0.04),
  });
  expect(real.inPlay).toEqual([
    { name: "Unarmored Hero", share: expect.toSatisfy((share) => share > 0.7), times: expect.any(Number) },
  ]);
  const idle = await compareEncounter(duel, await withRules("fast-healing"), { seed: 1 });
  expect(idle.difference.sides[0]).toMatchObject({ change: 0, withinNoise: true });
  expect(idle.inPlay).toEqual([{ name: "Fast Healing", share: 0, times: 0 }]);
});

test.each([{ win: 0.75 }, { drop: 0.3 }])("balance finds the most foes that meet %o", async (goal) => {
  const { count, curve } = await balance(await example("melee"), { vary: "reaver", ...goal }, { seed: 1 });
  const point = (wanted) => curve.find((each) => each.count === wanted);
  const slack = ({ win, heroDrops }) => (goal.win ? win.chance - goal.win : goal.drop - heroDrops.chance);
  expect(slack(point(count))).toBeGreaterThanOrEqual(0);
  expect(slack(point(count + 1))).toBeLessThan(0);
});

test("balance says when one foe is too many, and names the foes when given another", async () => {
  const encounter = versus(["Goblin"], ["Hill Ogre"], { tactics: "plain" });
  expect((await balance(encounter, { vary: "Hill Ogre", win: 0.9 }, { seed: 1 })).count).toBe(0);
  await expect(balance(encounter, { vary: "Hill Oger", win: 0.9 })).rejects.toThrow('Did you mean "Hill Ogre"?');
});
