import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../src/chance/refusal.ts";
import { answer, compare, findProcedure, readRules, withRules } from "../src/lab/index.ts";
import { makeCsv } from "../src/rulebook/csv.ts";
import { playProcedure } from "../src/rulebook/procedure.ts";
import { lexiconOf } from "../src/rulebook/rule-file/lexicon.ts";
import { readRuleFile } from "../src/rulebook/rule-file/read.ts";
import { articlesOf, searchArticles } from "../src/rulebook/search.ts";
import { loadSystems } from "../src/systems/registry.ts";

const systems = await loadSystems();
const attack = await findProcedure("attack");
const read = (text) => readRuleFile(text, "house.yaml", systems);
const BLOW = { skill: "d8", parry: 6, damage: "d8+d6", toughness: 7 };

test.each([
  ["set:\n  raiseDei: d8", /^house.yaml, line 2, set.raiseDei: .* Did you mean "raiseDie"\?$/],
  ["set:\n  raiseDie: d7", /line 2, set.raiseDie: "d7" is not allowed/],
  ["name: A\nrulez: []", /line 2, rulez: .* Did you mean "rules"/],
  [
    "rules:\n  - add: {parry: 1}\n    when:\n      target: {shakn: true}",
    /line 4, rules\[0\].when.target.shakn: .* "shaken"/,
  ],
  ["rules:\n  - when: {edge: Brawlr}\n    add: {parry: 1}", /line 2, .*"Brawlr" is not known. Did you mean "Brawler"/],
  ["rules:\n  - when: {wounds: many}\n    add: {parry: 1}", /expected a number, or a range/],
  ["rules:\n  - set: {parry: 1}", /belongs under "add"/],
  ["rules:\n  - on: jokr\n    do: {clear: shaken}", /line 2, rules\[0\].on: .* "joker"/],
  ["rules:\n  - on: joker\n    add: {parry: 1}", /take no "on"/],
  ["rules:\n  - when: {shaken: true}", /does nothing/],
  ["edges:\n  - name: A\n    rules:\n      - add: {pary: 1}", /line 4, edges\[0\].rules\[0\].add.pary: .* "parry"/],
  ["actions:\n  - name: A\n    cost: {Grit: 1}", /"Grit" is not known.* under "resources"/],
  ["edges: [{name: A}, {name: a}]", /given twice/],
  ["extends: wound-cp", /Did you mean "wound-cap"/],
  ["id: wound-cap", /already a module/],
  ["name: A\nname: B", /line 2: "name" is given twice/],
  ["set:\n\traiseDie: d8\n  woundCap: 2", /line 2: .* tabs/],
  ["set:\n  __proto__: {raiseDie: d8}", /"__proto__" is not a setting/],
  ["name: !!js/function x", /line 1/],
  ["rules: &a [*a]", /aliases/],
  [
    `a: &a0 [x]\n${Array.from({ length: 20 }, (_, n) => `k${n}: &a${n + 1} [*a${n}, *a${n}, *a${n}]`).join("\n")}`,
    /aliases/,
  ],
  [`rules: ${"[".repeat(5000)}${"]".repeat(5000)}`, /limit of 64 deep/],
  ["", /holds fields such as/],
])("mistake %# is refused with its place and a fix", (text, message) => expect(() => read(text)).toThrow(message));

test("a file as people type it is the same module as a clean one", () => {
  const clean = read(
    '{"name":"A","set":{"raiseDie":"d8","damageAces":false},"rules":[{"on":"criticalFailure","when":{"any":[{"shaken":true},{"wounds":2}]},"do":[{"bennies":-1}]}]}',
  );
  const typed =
    "\ufeffName: A\r\nabout:\r\nset:\r\n  raise die: D8\r\n  damage-aces: no\r\nrules:\r\n  on: Critical Failure\r\n  when: {or: {Shaken: yes, wounds: '2'}}\r\n  do: {bennies: −1}\r\n";
  expect(read(typed)).toEqual(clean);
  expect(read(`\`\`\`yaml\n${typed.slice(1).replace(/(?<=^Name:|^ ?) /gm, "\u00a0")}\`\`\``)).toEqual(clean);
});

test("modules that set one thing differently are named, unless one extends the other", async () => {
  await expect(withRules("wound-cap", read("set: {woundCap: 2}"))).rejects.toThrow(
    /"wound-cap" and "house" conflict: they set woundCap/,
  );
  const rules = await withRules(await readRules("extends: [wound-cap]\nset: {woundCap: 2}"));
  expect(Object.keys(answer({ procedure: attack, input: BLOW, rules }).odds.wounds)).toEqual(["0", "1", "2"]);
});

test.each([
  ["{wildCard: true}", true],
  ["{not: {wildCard: true}}", false],
  ["{any: [{joker: true}, {trait: fighting}]}", true],
  ["{all: [{joker: true}, {trait: fighting}]}", false],
  ["{target: {wounds: {atLeast: 1, atMost: 2}}}", true],
  ["{wounded: true}", false],
  ["{edge: [Brave, Luck]}", true],
])("when: %s holds: %s", async (when, holds) => {
  const rules = await withRules(read(`name: Omen\nrules: [{when: ${when}, add: {attack: 1}}]`));
  const { explanation } = playProcedure(attack, { ...BLOW, targetWounds: 1, edges: ["luck"] }, { rules, dice: [2, 2] });
  expect(explanation[0].includes("+1 Omen")).toBe(holds);
});

test("a rule does not set itself off, and a tangle of rules is refused", async () => {
  const rule = "{on: wounded, do: [{wounds: -1}, {wounds: 1}]}";
  const wound = async (...rules) =>
    playProcedure(attack, BLOW, { rules: await withRules(read(`rules: [${rules}]`)), dice: [7, 1, 7, 5] });
  expect((await wound(rule)).outcome.wounds).toBe(1);
  await expect(wound(...Array(12).fill(rule))).rejects.toThrow(/set each other off/);
});

test("a file packed with values is refused before it is parsed", () => {
  expect(() => read(`x: [${"1,".repeat(2e6)}]`)).toThrow(/limit of a million/);
});

test("a comparison gives each exact change, and how often each rule came into play", async () => {
  const rules = await withRules(read("name: Big Raises\nset: {raiseDie: d8}"), "unarmored-hero");
  const { difference, inPlay, base } = compare({ procedure: attack, input: BLOW }, { name: "house", rules });
  expect(difference.find(({ measure }) => measure === "hit").change).toBe(0);
  expect(difference.find(({ measure }) => measure === "wounds").change).toBeGreaterThan(0.03);
  expect(inPlay).toEqual([
    { rule: "Big Raises", share: expect.closeTo(base.odds.raise.true, 1.5) },
    { rule: "Unarmored Hero", share: 0 },
  ]);
});

test("any file made of our words is refused clearly, or can be played", async () => {
  const { parameters, stats, facts, effects, moments } = lexiconOf(systems);
  const among = (words) => fc.constantFrom(...words.map(({ name }) => name));
  const value = fc.constantFrom(true, true, 1, 1, 2, -1, 0, "d8", "shaken", "Fighting", null, [], {}, { atLeast: 1 });
  const one = (words) => fc.tuple(among(words), value).map((pair) => Object.fromEntries([pair]));
  const when = fc.oneof(
    one(facts),
    one(facts).map((target) => ({ target })),
    one(facts).map((not) => ({ not })),
  );
  const rule = fc.oneof(
    fc.record({ when, add: one(stats) }),
    fc.record({ set: one(parameters) }),
    fc.record({ on: among(moments), do: one(effects) }),
    fc.jsonValue(),
  );
  const file = fc.oneof(fc.record({ rules: rule }), fc.record({ set: one(parameters) }), fc.jsonValue());
  let played = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ weight: 9, arbitrary: file.map((each) => JSON.stringify(each)) }, fc.string()),
      async (text) => {
        try {
          const rules = await withRules(read(text));
          for (let seed = 0; seed < 8; seed++) playProcedure(attack, { ...BLOW, soak: "d6" }, { rules, seed });
          played++;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
        }
      },
    ),
    { seed: 1, numRuns: 600 },
  );
  expect(played).toBeGreaterThan(40);
});

test("a search finds a rule by its words, or by a slip of them, with its settings as they stand", async () => {
  const articles = articlesOf(systems, await withRules("wound-cap"));
  expect(searchArticles(articles, "unarmord hero")[0]).toMatchObject({ id: "unarmored-hero", on: false });
  expect(searchArticles(articles, "wound cap").find(({ name }) => name === "woundCap").settings).toMatchObject([
    { value: 4, setBy: "Wound Cap" },
  ]);
});

test("no one's text becomes a formula in a spreadsheet", () => {
  expect(makeCsv([["=1+1", "@a", "-2", -3, "-2+3", "a,b"]])).toBe(`"'=1+1","'@a",-2,-3,"'-2+3","a,b"\r\n`);
});
