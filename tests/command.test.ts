import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { wilddie } from "./kit/command.ts";

const ATTACK = "attack --skill d8 --parry 6 --damage d8+d6 --toughness 7";
const folder = mkdtempSync(join(tmpdir(), "wilddie-command-"));
afterAll(() => rmSync(folder, { recursive: true }));

mkdirSync(join(folder, "rules"));
for (const [name, content] of Object.entries({
  "rules/base.yaml": "set: {woundCap: 3}",
  "rules/child.yaml": "extends: base.yaml\nset: {woundCap: 1}",
  "loop.yaml": "extends: ./loop.yaml",
  "typo.yaml": "name: A\nset: {raiseDei: d8}",
  "wide.yaml": Buffer.from("\ufeffname: A", "utf16le"),
  "huge.yaml": Buffer.alloc(21 * 1024 * 1024, " "),
  "escape.yaml": 'name: "\\e[31mRed"\nrules: {add: {attack: 1}}',
}))
  writeFileSync(join(folder, name), content);

const run = (line) => wilddie(line, folder);
const json = async (line) => JSON.parse((await run(`${line} --json`)).stdout);

test("notation needs no quotes around spaces, and common flags can come first", async () => {
  expect((await json("--seed 1 roll s8 + 1 --dice 8,3,5")).outcome).toEqual({
    total: 12,
    successes: 3,
    criticalFailure: false,
  });
});

test("a number may be negative, with either minus sign", async () => {
  const [plain, typeset] = await Promise.all(["-2", "−2"].map((value) => json(`odds ${ATTACK} --modifier ${value}`)));
  expect(typeset).toEqual(plain);
  expect(plain.odds.hit.true).toBeCloseTo(0.2465, 3);
});

test("a rule file brings in the file that it extends, and overrides it", async () => {
  expect(Object.keys((await json(`odds ${ATTACK} --rules rules/child.yaml`)).odds.wounds)).toEqual(["0", "1"]);
});

test("what is past the budget offers --trials, which answers it", async () => {
  expect(await run("odds 1000d10000")).toMatchObject({ code: 2, stderr: expect.stringContaining("--trials") });
  expect(await json("odds 1000d10000 --trials 50 --seed 1")).toMatchObject({
    trials: 50,
    seed: 1,
    odds: { total: {} },
  });
});

test("a sweep saves its figures and its chart", async () => {
  await run("sweep s{die}+{mod} --csv grid.csv --svg grid.svg");
  expect(readFileSync(join(folder, "grid.csv"), "utf8")).toMatch(/^die,mod -4,.*\r\nd4,0\.1927083333,/);
  expect(readFileSync(join(folder, "grid.svg"), "utf8")).toContain("Chance of success by die and mod");
});

test("a file's text cannot drive the terminal, and a pipe gets no colour", async () => {
  const { stdout } = await run(`${ATTACK} --rules escape.yaml`);
  expect(stdout).toContain("Red");
  expect(stdout).not.toContain("\u001b");
});

test("help lists every kind of command, and a procedure's flags and outcome", async () => {
  expect((await run("--help")).stdout).toMatch(/attack.*5e.*odds.*roll.*table/s);
  expect((await run("help odds 5e check")).stdout).toMatch(/--dc.*--trials.*Outcome:.*atCost/s);
});

test.concurrent.each([
  ["atack", /Did you mean attack/],
  ["odds atack", /Did you mean "attack"/],
  ["attack --skill d7 --json", /--skill: "d7" is not a trait.*\n--parry: this is needed/],
  [`${ATTACK} --parry 5`, /--parry is given twice/],
  ["roll s8 --seed x", /--seed: "x"/],
  ["compare s8", /--vs/],
  [`${ATTACK} --rules wound-cp`, /Did you mean "wound-cap"/],
  ["rules --rules missing.yaml", /missing.yaml: there is no such file/],
  ["rules --rules typo.yaml", /typo.yaml, line 2, set.raiseDei/],
  ["rules --rules loop.yaml", /loop/],
  ["rules --rules wide.yaml", /not UTF-8/],
  ["rules --rules huge.yaml", /limit of 20 MB/],
  ["rules --rules rules/base.yaml,wound-cap", /"base" and "wound-cap" conflict/],
])("wilddie %s exits 2 with its cause", async (line, message) => {
  const { code, stdout, stderr } = await run(line);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test("dice that open with a minus are not taken for a flag", async () => {
  expect((await json("roll -2+d6 --dice 5")).outcome.total).toBe(3);
  expect((await json("odds -d4")).odds.total["-4"]).toBe(0.25);
});
