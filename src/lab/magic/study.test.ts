import { expect, test } from "vitest";
import { mage, thug } from "../../../tests/kit/spell-table.ts";
import { lineText } from "../../chance/story.ts";
import { sustaining } from "../../systems/swade/powers/bare.ts";
import { makeEncounter } from "../fight/read-encounter.ts";
import { Simulation } from "../fight/simulation.ts";
import { Troupe } from "../fight/troupe.ts";
import { rulesFor } from "./casters.ts";
import { castingCharts } from "./charts.ts";
import { studyMagic } from "./study.ts";

const novice = (costs: number[], modules: object[] = []) =>
  studyMagic({
    ranks: ["novice"],
    costs,
    trials: 0,
    modules: modules.map((module) => ({ id: "own", name: "Own", ...module })),
  });

/** A Wild Card's d8 against 4, at no penalty, −1, −2 and −3. */
const WORKS = [1 - (3 / 8) * (3 / 6), 1 - (4 / 8) * (4 / 6), 1 - (5 / 8) * (5 / 6), 1 - (6 / 8) * (5 / 6)] as const;

test("a Novice's figures are those worked out by hand", async () => {
  const { castings } = await novice([2, 3, 10]);
  const row = (way: string, cost: number) => castings.find((each) => each.way === way && each.cost === cost);
  // One try empties the pool, or leaves too little for another.
  expect(row("Power Points", 10)?.castings).toBeCloseTo(WORKS[0], 9);
  // Each level of Fatigue lasts 48 castings without points, and 8 under Drain.
  expect(row("No Power Points", 2)?.castings).toBeCloseTo(48 * (WORKS[1] + WORKS[2] + WORKS[3]), 6);
  expect(row("Drain", 2)?.castings).toBeCloseTo(8 * (WORKS[0] + WORKS[1] + WORKS[2]), 6);
  expect(row("No Power Points", 3)?.reeling).toBeCloseTo(1 - WORKS[2], 9);
  expect(row("Drain", 3)).toMatchObject({
    wild: true,
    chance: expect.closeTo(WORKS[2], 9),
    wound: expect.closeTo(1 / 4, 9),
  });
  expect(row("Drain", 10)).toMatchObject({ possible: false, castings: 0 });
});

test("a line stops where its rules forbid the casting", async () => {
  const [chart] = castingCharts(await novice([4, 5]), "novice");
  expect(chart?.points.filter(({ series }) => series === "Drain").map(({ x }) => x)).toEqual(["4"]);
});

test("a rule file that extends Drain changes Drain alone, and any other changes all three", async () => {
  const chances = async (module: object) => (await novice([1], [module])).castings.map(({ chance }) => chance);
  const rules = [{ add: { casting: -1 } }];
  expect(await chances({ extends: ["drain"], rules })).toEqual(
    [0, 1, 1].map((penalty) => expect.closeTo(WORKS[penalty] ?? 0, 9)),
  );
  expect(await chances({ rules })).toEqual([1, 2, 1].map((penalty) => expect.closeTo(WORKS[penalty] ?? 0, 9)));
});

test("a day is played for each way and for no magic, and reported as it goes", async () => {
  const steps: number[] = [];
  const { days } = await studyMagic({
    ranks: ["novice"],
    costs: [],
    trials: 3,
    seed: 3,
    onStep: (so) => steps.push(so.days.length),
  });
  expect(days.map(({ way }) => way)).toEqual(["Power Points", "No Power Points", "Drain", "No magic"]);
  expect(steps).toEqual([0, 1, 2, 3, 4]);
  for (const { win } of days) expect(win.low <= win.chance && win.chance <= win.high && win.low < win.high).toBe(true);
});

test("no power outlasts a fight of a day, even where powers need never end", () => {
  const giant = mage(["Light"], { parry: 50, toughness: 50, weapons: [{ name: "Maul", damage: "Str+20" }] });
  const ward = { name: "Ward", rules: [], from: { caster: "someone", key: 1 } };
  const foes = { name: "Foes", members: [{ sheet: thug() }] };
  const party = { name: "Party", members: [{ sheet: giant, state: { ...sustaining(1), lasting: [ward] } }] };
  const day = makeEncounter({ sides: [party, foes], distance: 0, later: [{ name: "Second", sides: [foes] }] });
  const simulation = new Simulation(day, new Troupe(rulesFor("No Power Points", []), "faces", false));
  simulation.play(1, 0, 1);
  expect(simulation.stage.story?.lines.map(lineText).join("\n")).toMatch(
    /Second, after.*\nMage's power 1 ends\nWard ends for Mage/,
  );
});
