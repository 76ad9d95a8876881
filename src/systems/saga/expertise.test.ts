import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../tests/support/saga.ts";
import { totalOf } from "../../chance/modifier.ts";
import { type ItemKind, WEIGHTS, type Weight } from "./gear.ts";
import type { HeroSheet } from "./index.ts";

const item = (kind: ItemKind, weight: Weight) => ({ name: "Thing", kind, weight, rating: 3 });
const attack = { kind: "attack", target: "Ogre", weapon: "Thing" } as const;
const facing = (more: Partial<HeroSheet>, range = 0) => new Rehearsal([sheet("Ann", more)], [ogre()]).fight(range);

function attacked(more: Partial<HeroSheet>) {
  const table = facing(more).next();
  table.foe("Ogre", { kind: "attack", target: "Ann" });
  return table;
}

/** How many weights, from the lightest up, pass. */
const reach = (passes: (weight: Weight) => boolean) => WEIGHTS.map(passes).concat(false).indexOf(false);

describe.each([
  { code: "A", heaviest: 5, light: 2, thrown: 3 },
  { code: "B", heaviest: 4, light: 1, thrown: 1 },
  { code: "C", heaviest: 3, light: 0, thrown: 0 },
  { code: "D", heaviest: 2, light: 0, thrown: 0 },
  { code: "X", heaviest: 1, light: 0, thrown: 0 },
])("house rule 3, code $code", ({ code, heaviest, light, thrown }) => {
  const rating = `6${code}`;
  const melee = (weight: Weight) => facing({ strength: rating, weapons: [item("melee", weight)] }).plan("Ann", attack);
  const hurled = (weight: Weight) =>
    facing({ dexterity: rating, weapons: [item("thrown", weight)] }, 1).plan("Ann", attack);
  const armoured = (weight: Weight) => attacked({ endurance: rating, armour: item("armour", weight) }).plan("Ann");
  const shielded = (weight: Weight) => attacked({ agility: rating, shield: item("shield", weight) }).plan("Ann");

  test("heavier gear than the code allows is a hindrance", () => {
    for (const plan of [melee, hurled, armoured, shielded])
      expect(reach((weight) => plan(weight).test.difficulty.length === 2)).toBe(heaviest);
  });

  test("finesse, throwing by Strength and dodging", () => {
    expect(reach((weight) => melee(weight).abilities?.includes("dexterity") === true)).toBe(light);
    expect(reach((weight) => hurled(weight).abilities?.includes("strength") === true)).toBe(thrown);
    expect(reach((weight) => armoured(weight).abilities?.includes("agility") === true)).toBe(light);
  });

  test("an off-hand weapon adds its damage", () => {
    for (const [place, weight] of WEIGHTS.entries()) {
      const damage = () =>
        facing({ agility: rating, weapons: [item("melee", "light")], offHand: item("melee", weight) }).plan(
          "Ann",
          attack,
        ).damage;
      if (place < light) expect(damage()).toBe(2 + 3 + 3);
      else expect(damage).toThrow(/house rule 3/);
    }
  });
});

test("each option changes both sides of the contest", () => {
  const duellist = facing({ strength: "6A", weapons: [item("melee", "light")] });
  expect(duellist.contest("Ann", attack, "strength")).toBe("Strength v Physique");
  expect(duellist.contest("Ann", attack, "dexterity")).toBe("Dexterity v Coordination");
  const thrower = facing({ dexterity: "6A", weapons: [item("thrown", "medium")] }, 1);
  expect(thrower.contest("Ann", attack, "strength")).toBe("Strength v Physique");
  expect(attacked({ endurance: "6B" }).contest("Ann", undefined, "agility")).toBe("Agility v Coordination");
});

test("an option that the code does not give is refused, and a bow is never thrown", () => {
  expect(() => facing({ weapons: [item("melee", "light")] }).plan("Ann", attack, "dexterity")).toThrow(/house rule 3/);
  expect(facing({ dexterity: "6A", weapons: [item("missile", "light")] }, 1).plan("Ann", attack).abilities).toEqual([
    "dexterity",
  ]);
});

test("the off hand cannot hold a shield too, or help with a two-handed weapon", () => {
  expect(() => facing({ agility: "6A", offHand: "Dagger", shield: "Buckler" })).toThrow(/not both/);
  const table = facing({ agility: "6A", offHand: "Dagger", weapons: ["Quarterstaff"] });
  expect(table.plan("Ann", { kind: "attack", target: "Ogre" }).damage).toBe(2 + 3);
});

test("a hindrance is one rung", () => {
  expect(totalOf(facing({ weapons: [item("melee", "heavy")] }).plan("Ann", attack).test.difficulty)).toBe(6 + 9 + 2);
});
