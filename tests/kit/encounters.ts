import { readFileSync } from "node:fs";
import fc from "fast-check";
import { type Encounter, makeEncounter, readEncounter } from "../../src/lab/index.ts";
import type { Module } from "../../src/rulebook/module.ts";
import type { Sheet } from "../../src/systems/swade/sheet.ts";
import { plainSheet } from "../../src/systems/swade/stand-in.ts";
import { starterNamed } from "../../src/systems/swade/starters/index.ts";

export const exampleText = (name: string): string =>
  readFileSync(new URL(`../../examples/${name}.yaml`, import.meta.url), "utf8");

export const example = (name: string): Promise<Encounter> => readEncounter(exampleText(name));

type Listed = string | Record<string, unknown>;

/** A side of starter figures: a name, "3 Bandit", or a member with its `starter`. */
export function side(name: string, listed: readonly Listed[], more: object = {}) {
  const members = listed.map((each) => {
    const [, count = 1, named] = typeof each === "string" ? (/^(?:(\d+) )?(.*)$/.exec(each) ?? []) : [];
    const { starter = named, ...rest } = typeof each === "string" ? { count: Number(count) } : each;
    return { sheet: starterNamed(starter as string), ...rest };
  });
  return { name, members, ...more };
}

export const versus = (one: readonly Listed[], other: readonly Listed[], more: object = {}): Encounter =>
  makeEncounter({ sides: [side("One", one), side("Other", other)], ...more });

const die = fc.constantFrom("d4", "d6", "d8", "d10", "d12", "d12+1");

export const anySheet: fc.Arbitrary<Sheet> = fc
  .record({
    wildCard: fc.boolean(),
    dice: fc.tuple(die, die, die, die),
    parry: fc.integer({ min: 3, max: 8 }),
    toughness: fc.integer({ min: 4, max: 9 }),
    damage: fc.constantFrom("Str+d4", "Str+d8", "2d6+1"),
    edges: fc.subarray(["Block", "Combat Reflexes", "Iron Jaw", "Nerves of Steel", "Counterattack", "Hardy"], {
      maxLength: 2,
    }),
  })
  .map(({ dice: [Fighting, spirit, strength, vigor], damage, edges, ...numbers }) =>
    plainSheet("Someone", {
      ...numbers,
      attributes: { agility: "d6", smarts: "d6", spirit, strength, vigor },
      skills: { Fighting },
      weapons: [{ name: "Blade", damage }],
      edges: edges.map((name) => ({ name })),
    }),
  );

const anyCondition = fc.constantFrom(
  {},
  { wounded: true },
  { joker: true },
  { extra: true },
  { not: { shaken: true } },
  { target: { shaken: true } },
  { bennies: { atLeast: 1 } },
);

const anyRule = fc.oneof(
  fc.record({
    when: anyCondition,
    add: fc.constantFrom({ attack: 2 }, { parry: 1 }, { damage: -1 }, { soak: 2 }, { toughness: 1 }, { recovery: -2 }),
  }),
  fc.record({
    when: anyCondition,
    set: fc.constantFrom({ raiseDie: "d10" }, { damageAces: false }, { woundCap: 1 }, { secondShakenWounds: false }),
  }),
  fc.record({
    when: anyCondition,
    on: fc.constantFrom("ace", "one", "raise", "criticalFailure", "joker", "hit", "wounded"),
    do: fc.constantFrom(
      [{ become: "vulnerable" }],
      [{ clear: "shaken" }],
      [{ fatigue: 1 }],
      [{ target: { become: "distracted" } }],
      [{ lasting: { turns: 2, rules: [{ add: { damage: 2, parry: -1 } }] } }],
    ),
  }),
);

export const anyModule: fc.Arbitrary<Module> = fc
  .uniqueArray(anyRule, { maxLength: 3, selector: (rule) => ("set" in rule ? Object.keys(rule.set)[0] : rule) })
  .map((rules) => ({ id: "random", name: "Random", rules }) as Module);
