import fc from "fast-check";
import { expect, test } from "vitest";
import { exampleText, side, versus } from "../../../../tests/kit/encounters.ts";
import { lineText } from "../../../chance/story.ts";
import { starters } from "../../../systems/swade/starters/index.ts";
import { makeEncounter, readRules, sampleFights, simulate, withRules } from "../../index.ts";
import { Simulation } from "../simulation.ts";
import { Troupe } from "../troupe.ts";

const run = (encounter, more = {}) => simulate(encounter, { trials: 400, seed: 1, ...more });
const winOf = async (encounter) => (await run(encounter)).sides[0].win;
const told = (encounter, rules) =>
  Object.values(sampleFights(encounter, { rules })).slice(1).flat().map(lineText).join("\n");

test.each([[["Brenna Holt"]], [["4 Bandit"]], [["Black Knight", "2 Town Guard"]], [["Ysolde Marsh", "2 Gunman"]]])(
  "smart tactics beat plain in a mirror match of %j",
  async (members) => {
    const mirror = makeEncounter({ sides: [side("Smart", members), side("Plain", members, { tactics: "plain" })] });
    expect((await run(mirror, { trials: 1000 })).sides[0].low).toBeGreaterThan(0.5);
  },
);

test("they only ever take actions that the table would allow", async () => {
  const grit = await readRules(exampleText("rules/grit"));
  const ruleSets = await Promise.all(
    [[], [grit], ["drain"], ["no-power-points"], ["gritty-damage", "creative-combat"]].map((modules) =>
      withRules(...modules),
    ),
  );
  const member = fc.record({
    sheet: fc.constantFrom(...starters),
    count: fc.integer({ min: 1, max: 3 }),
    arrives: fc.constantFrom(1, 1, 1, 2),
  });
  const anySide = fc.record({
    name: fc.constant("Side"),
    cover: fc.constantFrom("none", "medium"),
    surprised: fc.boolean(),
    members: fc.array(member, { minLength: 1, maxLength: 2 }),
  });
  const troupes = ruleSets.map((rules) => new Troupe(rules, "faces", false));
  fc.assert(
    fc.property(
      anySide,
      anySide,
      fc.constantFrom(0, 6, 30),
      fc.constantFrom("normal", "dark"),
      fc.constantFrom(...troupes),
      (one, other, distance, light, troupe) => {
        // Played with faces, every action is put to the table's own check, which throws if it would be refused.
        const simulation = new Simulation(makeEncounter({ distance, light, sides: [one, other] }), troupe);
        simulation.play(1, 0, 4);
        expect(simulation.takeCounts().trials).toBe(4);
      },
    ),
    { numRuns: 40, seed: 2 },
  );
});

test("they close, shoot, reload, Wild Attack and cast", () => {
  const log = told(versus(["Brenna Holt", "Ysolde Marsh", "Tam Quill"], ["6 Bandit", "2 Gunman"], { distance: 18 }));
  for (const deed of [
    /runs up to/,
    /into melee with/,
    /with Composite Bow/,
    /Wild Attack/,
    /casts /,
    /declares 2 actions/,
  ])
    expect(log).toMatch(deed);
  const gunman = starters.find(({ name }) => name === "Gunman");
  const oneShot = { ...gunman, weapons: [{ name: "Musket", damage: "2d8", range: [12, 24, 48], shots: 1, reload: 1 }] };
  const members = [{ sheet: oneShot, count: 3, habits: { fights: "ranged" } }];
  expect(told(makeEncounter({ sides: ["One", "Other"].map((name) => ({ name, members, cover: "medium" })) }))).toMatch(
    /reloads Musket/,
  );
});

test("a figure's switches are obeyed", async () => {
  const habits = { wildAttack: false, multiActions: false, powers: false, tests: false };
  const encounter = versus(
    [
      { starter: "Ysolde Marsh", habits },
      { starter: "Brenna Holt", habits },
    ],
    [{ starter: "Goblin", count: 3, habits }],
  );
  expect(told(encounter)).not.toMatch(/Wild Attack|declares|casts|Tests/);
  expect((await run(encounter)).unused.find(({ figure }) => figure === "Ysolde Marsh").things).toContain("Bolt");
});

test("they use an action that a rule file adds", async () => {
  const rules = await withRules(await readRules(exampleText("rules/grit")));
  const report = await run(
    versus(
      ["Brother Odo"].map((starter) => ({ starter, bennies: 0, habits: { powers: false }, state: { wounds: 2 } })),
      ["Goblin"],
      { distance: 40 },
    ),
    { rules },
  );
  expect(report.rules.find(({ name }) => /grit/i.test(name)).share).toBeGreaterThan(0.5);
});

test("distance, cover, surprise, late arrivals and morale each tell", async () => {
  const fight = (own, theirs = {}, more = {}, members = ["4 Bandit"]) =>
    makeEncounter({ sides: [side("Archers", ["4 Bandit Archer"], own), side("Bandits", members, theirs)], ...more });
  const usual = await winOf(fight({}));
  expect(await winOf(fight({}, {}, { distance: 48 }))).toBeGreaterThan(usual + 0.08);
  const close = { distance: 3 };
  expect(await winOf(fight({}, { surprised: true }, close))).toBeGreaterThan(
    (await winOf(fight({}, {}, close))) + 0.08,
  );
  expect(await winOf(fight({}, {}, {}, ["2 Bandit", { starter: "Bandit", count: 2, arrives: 4 }]))).toBeGreaterThan(
    usual + 0.08,
  );
  expect(await winOf(fight({ cover: "heavy" }, {}, {}, ["4 Gunman"]))).toBeGreaterThan(
    (await winOf(fight({}, {}, {}, ["4 Gunman"]))) + 0.08,
  );
  const broken = await run(fight({}, { morale: 25 }));
  expect(broken.sides[0].win).toBeGreaterThan(usual + 0.03);
  expect(broken.figures[1].flees).toBeGreaterThan(0.05);
});

test("a day carries harm over, and rest mends some of it", async () => {
  const day = (rest) =>
    versus(["Brenna Holt", "Brother Odo"], ["6 Bandit"], { later: [{ rest, sides: [side("More", ["6 Bandit"])] }] });
  const [hurried, rested] = [await run(day(0), { trials: 1000 }), await run(day(20_000), { trials: 1000 })];
  const [first, second] = hurried.fights;
  expect(second.reached).toBeCloseTo(first.sides[0].win);
  expect(hurried.sides[0].win).toBeCloseTo(second.reached * second.sides[0].win);
  expect(second.sides[0].win).toBeLessThan(first.sides[0].win - 0.05);
  expect(rested.fights[1].sides[0].win).toBeGreaterThan(second.sides[0].win);
});

test("the report adds up, and counts shots and Power Points", async () => {
  const { figures, heroDrops, heroDies } = await run(versus(["Tam Quill", "Ysolde Marsh"], ["4 Bandit"]));
  const [archer, wizard, bandits] = figures;
  expect(archer.ammunition).toBeGreaterThan(1);
  expect(wizard.powerPoints).toBeGreaterThan(2);
  expect(archer.woundsDealt + wizard.woundsDealt).toBeCloseTo(4 * bandits.woundsTaken);
  expect(heroDrops.chance).toBeGreaterThanOrEqual(Math.max(archer.drops, wizard.drops));
  expect(heroDies.chance).toBeLessThan(heroDrops.chance);
});
