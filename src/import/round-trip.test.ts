import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../chance/refusal.ts";
import { LOCATIONS, RANKS, sheetSchema, TEMPLATES } from "../systems/swade/sheet.ts";
import { starters } from "../systems/swade/starters/index.ts";
import { ATTRIBUTES } from "../systems/swade/trait.ts";
import { exportCharacters, importCharacters } from "./index.ts";

const through = (sheets, format) => importCharacters(exportCharacters(sheets, format)).map(({ sheet }) => sheet);

/** Words that mean something to the reader, or to a page, a terminal or a spreadsheet. */
const LOADED = [
  ...[
    "Attributes:",
    "Skills:",
    "Gear:",
    "Special Abilities",
    "Pace: 6",
    "Parry",
    "Toughness: 7 (2)",
    "Size +1",
    "Armor +2",
    "Wild Card",
    "(WC)",
  ],
  ...[
    "Agility d8",
    "Fighting",
    "d6",
    "Str+d4",
    "12/24/48",
    "AP 2",
    "Bite",
    "Long Sword",
    "shield",
    "Dagger",
    "10 PP",
    "none",
    "name:",
    "wildCard:",
  ],
  ...[
    "\n",
    "\n\n",
    "\t",
    " ",
    "\u00a0",
    ", ",
    "; ",
    ": ",
    ". ",
    " - ",
    "—",
    "(",
    ")",
    "[",
    "]",
    "•",
    "|",
    "#",
    "**",
    "---",
    "```",
    '"',
    "\\",
    "{",
    "⟦",
    "⟧",
  ],
  ...["<img src=x onerror=alert(1)>", "=1+1", "\u001b[31m", "constructor", "Ünï", "竜", "🐉", "Grim", "old", "Heavy"],
];
const loaded = (most) =>
  fc.array(fc.constantFrom(...LOADED), { minLength: 1, maxLength: most }).map((words) => words.join(""));
const words = fc.oneof(
  loaded(4),
  fc.constantFrom("Quick", "Rope", "Iron Hook", "Marsh Light"),
  fc.string({ unit: "grapheme", minLength: 1, maxLength: 8 }),
);
const die = fc.constantFrom("d4-2", "d4", "d6", "d8+2", "d10", "d12", "d12+4");
const some = (item) => fc.array(item, { maxLength: 3 });
const count = fc.integer({ min: 1, max: 6 });
const yes = fc.constant(true);
const record = (required, optional) =>
  fc.record({ ...required, ...optional }, { requiredKeys: Object.keys(required), noNullPrototype: true });

const feature = record({ name: words }, { detail: words, text: words });
const arms = {
  damage: fc.constantFrom("Str", "Str+d6", "2d6+1", "3d6", "d8"),
  ap: count,
  shots: count,
  reload: count,
  reach: count,
  minStrength: die,
  notes: words,
};
const flags = {
  twoHands: yes,
  natural: yes,
  improvised: yes,
  shotgun: yes,
  heavy: yes,
  evadable: yes,
  template: fc.constantFrom(...TEMPLATES),
};
const weapon = fc.oneof(
  record({ name: words }, { ...arms, ...flags, parry: fc.constantFrom(-1, 2) }),
  record(
    { name: words, range: fc.tuple(count, count, count) },
    { ...arms, ...flags, melee: yes, skill: words, rof: fc.constantFrom(2, 3) },
  ),
);
const advance = fc.oneof(
  record(
    { edge: record({ name: words }, { detail: words }) },
    { powers: fc.array(words, { minLength: 1, maxLength: 2 }) },
  ),
  record({ attribute: fc.constantFrom(...ATTRIBUTES) }, { free: yes }),
  record({ skills: fc.array(words, { minLength: 1, maxLength: 2 }) }),
  record({ hindrance: feature }),
);
const anySheet = record(
  {
    name: words,
    wildCard: fc.boolean(),
    attributes: fc.record(Object.fromEntries(ATTRIBUTES.map((name) => [name, die]))),
    skills: fc.dictionary(fc.oneof(words, fc.constantFrom("Shooting", "Throwing")), die, { maxKeys: 3 }),
    pace: fc.nat(12),
    parry: fc.nat(12),
    toughness: fc.integer({ min: 4, max: 30 }),
    armor: fc.nat(4),
    size: fc.integer({ min: -4, max: 12 }),
  },
  {
    ...{
      runningDie: die,
      animal: yes,
      rank: fc.constantFrom(...RANKS),
      ancestry: words,
      advances: count,
      unspent: count,
      bennies: fc.nat(5),
      powerPoints: fc.nat(30),
    },
    ...{
      edges: some(feature),
      hindrances: some(feature),
      abilities: some(feature),
      powers: some(feature),
      weapons: some(weapon),
      gear: some(words),
      notes: some(words),
    },
    armors: some(
      record(
        { name: words, armor: count },
        {
          covers: fc.subarray([...LOCATIONS], { minLength: 1 }),
          natural: yes,
          heavy: yes,
          minStrength: die,
          notes: words,
        },
      ),
    ),
    shield: record({ name: words, parry: count }, { cover: count, minStrength: die, notes: words }),
    history: fc.array(advance, { minLength: 1, maxLength: 3 }),
    overruled: fc.array(words, { minLength: 1, maxLength: 2 }),
  },
).map((sheet) => sheetSchema.parse(sheet));

const RUNS = Number(process.env.RUNS ?? 120);

test.each(["yaml", "text"])("export as %s, then import, changes nothing", (format) => {
  expect(through(starters, format)).toEqual(starters);
  fc.assert(
    fc.property(fc.array(anySheet, { minLength: 1, maxLength: 2 }), (sheets) => {
      expect(through(sheets, format)).toEqual(sheets);
    }),
    { seed: 5, numRuns: RUNS },
  );
});

test("ordinary characters need no literals", () => {
  const marsh = readFileSync(new URL("../../examples/characters/marsh.md", import.meta.url), "utf8");
  const sheets = [...starters, ...importCharacters(marsh).map(({ sheet }) => sheet)];
  expect(exportCharacters(sheets, "text").match(/.*⟦.*/g)).toBeNull();
});

test("a printed sheet shows markup as text", () => {
  const name = "<img src=x onerror=alert(1)>";
  expect(exportCharacters([{ ...starters[0], name, notes: [name], skills: { [name]: "d6" } }], "sheet")).not.toContain(
    "<img",
  );
});

function readsOrRefuses(text) {
  try {
    for (const { sheet } of importCharacters(text)) sheetSchema.parse(sheet);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

test("any text is read or refused", () => {
  const whole = fc.constantFrom(
    ...["yaml", "text"].flatMap((format) => starters.slice(0, 4).map((sheet) => exportCharacters([sheet], format))),
  );
  const spliced = fc
    .tuple(whole, fc.nat(900), fc.nat(30), loaded(12))
    .map(([text, at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  fc.assert(fc.property(fc.oneof(loaded(60), spliced, fc.string({ unit: "binary" }), fc.json()), readsOrRefuses), {
    seed: 5,
    numRuns: 4 * RUNS,
  });
});

test("any export with a field of the wrong kind is read or refused", () => {
  const keys = [
    "name",
    "type",
    "die",
    "sides",
    "items",
    "effects",
    "changes",
    "attributes",
    "agility",
    "stats",
    "value",
    "damage",
    "range",
    "gear",
    "weapons",
    "system",
  ];
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("weapon", "skill", "edge", "armor", "", null, -1, 1e9, true),
      some(tie("value")),
      fc.dictionary(fc.constantFrom(...keys), tie("value"), { maxKeys: 5 }),
    ),
  }));
  const shapes = [{ type: "npc", system: {} }, { appVersion: "3", attributes: [] }, {}];
  const exported = fc
    .tuple(fc.dictionary(fc.constantFrom(...keys), value), fc.constantFrom(...shapes))
    .map(([fields, shape]) => JSON.stringify({ ...fields, ...shape }));
  fc.assert(fc.property(exported, readsOrRefuses), { seed: 5, numRuns: 2 * RUNS });
});

test("long runs of one thing do not hang the reader", () => {
  const head = exportCharacters([starters[4]], "text").replace(/Notes:.*/s, "");
  for (const label of ["Skills: ", "Gear: x (", "Special Abilities:\n• Bite: "])
    for (const unit of ["(", "a, ", "a d6 ", "a\n", "[[", " - ", "1"]) readsOrRefuses(head + label + unit.repeat(4000));
});

test("our own YAML reads the same as people save and retype it, and a slip in it is refused by name", () => {
  const [hero] = starters;
  const yaml = exportCharacters([hero], "yaml");
  const savings = [
    `\ufeff${yaml.replaceAll("\n", "\r\n")}`,
    `Our heroes\n\n${yaml.replaceAll("\n", "\n\n")}`,
    yaml.replace(/^\w+:/gm, (key) => key.toUpperCase()).replace("seasoned", "Seasoned"),
    yaml.replace(/^ +/gm, (indent) => "\t".repeat(indent.length / 2)),
    yaml.replace(/: (\d+)$/gm, ':\u00a0"$1"'),
  ];
  for (const text of savings) expect(importCharacters(text).map(({ sheet }) => sheet)).toEqual([hero]);
  expect(() => importCharacters(yaml.replace("vigor: d8", "vigor: d7"))).toThrow(/Brenna Holt, attributes.vigor: "d7"/);
});
