import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { generatedFiles } from "../scripts/generated.ts";
import { nameKey } from "../src/rulebook/condition.ts";
import { lexiconOf } from "../src/rulebook/rule-file/lexicon.ts";
import { checkModules, makeRuleFile, readRuleFile } from "../src/rulebook/rule-file/read.ts";
import { switchOn } from "../src/rulebook/rules.ts";
import { loadSystems } from "../src/systems/registry.ts";

const systems = await loadSystems();
const lexicon = lexiconOf(systems);

test.each(Object.entries(await generatedFiles()))("%s is current (npm run generate)", (path, text) => {
  expect(readFileSync(path, "utf8") === text).toBe(true);
});

test.each(Object.entries(lexicon))("no two %s share a name", (_, words) => {
  const keys = words.map((word) => nameKey(word.id ?? word.name));
  expect(keys.filter((key, place) => keys.indexOf(key) !== place)).toEqual([]);
});

test.each(lexicon.modules)("the module $id says only what a rule file could, and can be switched on", (module) => {
  const { hooks: _, ...data } = module;
  const copy = { ...data, id: "copy" };
  expect(checkModules([copy], systems)).toMatchObject([JSON.parse(JSON.stringify(copy))]);
  expect(switchOn([module.id], lexicon.modules).has(module.id)).toBe(true);
});

test.each(lexicon.sections.filter(({ usual }) => usual.length > 0))(
  "the usual $name could be a rule file",
  ({ name, usual }) => {
    const [module] = checkModules([{ id: "copy", name, content: { [name]: usual } }], systems);
    expect(module.content[name]).toHaveLength(usual.length);
  },
);

test("every setting can be set to its usual value", () => {
  const set = JSON.parse(
    JSON.stringify(Object.fromEntries(lexicon.parameters.map(({ name, usual }) => [name, usual]))),
  );
  expect(checkModules([{ id: "copy", name: "Usual", set }], systems)[0].set).toEqual(set);
});

test.each(readdirSync("examples/rules"))("the example %s reads, and survives being written out", (file) => {
  const module = readRuleFile(readFileSync(`examples/rules/${file}`, "utf8"), file, systems);
  expect(readRuleFile(makeRuleFile(module), "other.yaml", systems)).toEqual(module);
});
