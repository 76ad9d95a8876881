import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
afterAll(() => rmSync(folder, { recursive: true }));

const wilddie = (...args) =>
  spawnSync(process.execPath, [inProject("dist/cli/wilddie.js"), ...args], { cwd: folder, encoding: "utf8" });
function file(name, text) {
  writeFileSync(join(folder, name), text);
  return name;
}

const wren = readFileSync(inProject("examples/characters/wren.yaml"), "utf8");

test("a hero keeps her history through a stat block, and through what import prints", () => {
  expect(wilddie("export", file("wren.yaml", wren), "--out", "wren.txt").status).toBe(0);
  const printed = file("wren.json", wilddie("import", "wren.txt", "--json").stdout);
  expect(wilddie("export", printed).stdout).toBe(wren);
});

test("export does not write over its own input", () => {
  expect(wilddie("export", file("same.yaml", wren), "--out", "./same.yaml")).toMatchObject({ status: 2 });
});

test("check names a hero's fault, under the rules that it is given", () => {
  const hero = file("pip.txt", "Pip (WC)\nAttributes: All d6\nSkills: Fighting d6\nEdges: Combat Reflexes");
  expect(wilddie("check", hero)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Combat Reflexes needs Seasoned Rank."),
  });
  expect(JSON.parse(wilddie("check", hero, "--rules", "born-a-hero", "--json").stdout)).toMatchObject({
    valid: true,
    checked: [{ kind: "hero" }],
  });
});

test("check tells the kinds of file apart, and reports each one's slip", () => {
  const fight =
    "sides:\n  - name: A\n    members: [{ starter: Bandit, count: 3 }]\n  - name: B\n    members: [{ starter: Goblin }]\n";
  const good = wilddie("check", file("fight.yaml", fight), file("cap.yaml", "set: { woundCap: 2 }"), "--json");
  expect(JSON.parse(good.stdout).checked.map(({ kind }) => kind)).toEqual(["encounter", "rules"]);
  const bad = wilddie(
    "check",
    file("a.yaml", fight.replace("count", "cuont")),
    file("b.yaml", "set: { wondCap: 2 }"),
    file("c.txt", "Eggs"),
  );
  expect(bad.status).toBe(2);
  expect(bad.stderr).toMatch(/a\.yaml, line 3.*count.*\n.*b\.yaml.*woundCap.*\n.*c\.txt: No character/);
});

test("gear from a rule file arms a stat block, and its text cannot drive the terminal", () => {
  const rules = file("fens.yaml", "gear: [{ name: Eel Fork, weapon: { damage: Str+d10 } }]");
  const { stdout } = wilddie(
    "import",
    file("newt.txt", "⟦Newt\\u001b[2J⟧\nAttributes: All d6\nGear: eel fork"),
    "--rules",
    rules,
  );
  expect(stdout).toContain("eel fork (Str+d10)");
  expect(stdout).not.toContain("\u001b");
});
