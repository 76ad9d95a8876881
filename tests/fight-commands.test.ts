import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { exportCharacters } from "../src/import/index.ts";
import { starterNamed } from "../src/systems/swade/starters/index.ts";
import { wilddie } from "./kit/command.ts";
import { exampleText } from "./kit/encounters.ts";

const json = async (line, cwd) => JSON.parse((await wilddie(`${line} --json`, cwd)).stdout);

test("a seed gives the same report on one thread and on real workers, house rules included", async () => {
  const run = "simulate examples/melee.yaml --trials 3000 --seed 4 --rules examples/rules/d8-raise.yaml,drain";
  const alone = await json(`${run} --workers 1`);
  expect(alone).toMatchObject({ trials: 3000, seed: 4, rules: [{ share: expect.any(Number) }] });
  expect(await json(`${run} --workers 3`)).toEqual(alone);
});

test("an encounter's character and rule files are found beside it, and its names stay text", async () => {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
  mkdirSync(join(folder, "night"));
  writeFileSync(join(folder, "night/knight.txt"), exportCharacters([starterNamed("Black Knight")], "text"));
  writeFileSync(join(folder, "night/raise.yaml"), exampleText("rules/d8-raise"));
  const sides = [
    { name: "\u001b[2J", members: [{ file: "knight.txt", name: "__proto__" }] },
    { name: "Goblins", members: [{ starter: "Goblin", count: 3 }] },
  ];
  writeFileSync(join(folder, "night/fight.json"), JSON.stringify({ tactics: "plain", rules: ["raise.yaml"], sides }));
  const { code, stdout } = await wilddie("simulate night/fight.json --logs", folder);
  expect(code).toBe(0);
  expect(stdout).toMatch(/__proto__.*the raise die is d8|raise die.*__proto__/is);
  expect(stdout).not.toContain("\u001b");
});

test.each([
  ["simulate examples/melee.yaml --exact", /one figure on each side/],
  ["simulate examples/nowhere.yaml", /no such file/],
  ["simulate examples/duel.yaml --trials 0", /--trials/],
  ["balance examples/melee.yaml --vary Reaver", /--win 75/],
  ["balance examples/melee.yaml --vary Reaver --win 0.75", /Write 75/],
  ["compare examples/duel.yaml --vs wound-cup", /Did you mean "wound-cap"/],
  ["compare examples/duel.yaml --rules wound-cap --vs wound-cap", /already on/],
])("%s is refused", async (line, message) => {
  expect(await wilddie(line)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
});
