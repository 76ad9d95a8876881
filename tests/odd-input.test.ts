import { expect, test } from "vitest";
import { playProcedure, solveProcedure } from "../src/rulebook/procedure.ts";
import { loadSystems } from "../src/systems/registry.ts";

const procedures = (await loadSystems()).flatMap((system) => system.procedures ?? []);
const SPELL = { invocation: 2, range: 2, duration: 2, area: 2, effect: 2 };

test.each([
  ["5e check", { bonus: 0, dc: 0 }, "atCost", false, 1],
  ["5e check", { bonus: -30, dc: -20 }, "successes", 0, 9 / 20],
  ["5e quick", { bonus: Array(20).fill(60), dc: 0 }, "margin", 3, 1],
  ["5e task", { bonus: [5], dc: 10, rounds: 0, tokens: 1 }, "won", false, 1],
  ["5e task", { bonus: [0], dc: 20, rounds: 30, tokens: 1 }, "won", false, 0.95 ** 30],
  ["task", { skill: ["d8"], rounds: 0, tokens: 1 }, "won", false, 1],
  ["saga spell", { ...SPELL, spheres: 0 }, "difficulty", 10, 1],
  ["drain limits", { skill: "d12+4", rank: "novice", initiate: 7 }, "powerLimit", 13, 1],
  [
    "drain cast",
    { skill: "d4", rank: "novice", initiate: 4, cost: 4, modifiers: 5, sustained: 25 },
    "mode",
    "controlled",
    1,
  ],
])("%s answers for %j", (name, input, field, value, chance) => {
  const procedure = procedures.find((each) => each.name === name);
  expect(solveProcedure(procedure, input).odds[field][String(value)]).toBeCloseTo(chance, 6);
  expect(playProcedure(procedure, input).outcome).toHaveProperty(field);
});
