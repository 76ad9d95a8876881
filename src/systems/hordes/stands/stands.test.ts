import { expect, test } from "vitest";
import { totalOf } from "../../../chance/modifier.ts";
import { usualRules } from "../../../rulebook/rules.ts";
import { costArmy, parseEntry, readyArmies } from "./army.ts";
import { resultFor } from "./combat.ts";
import { factorsOf, footingSchema } from "./factors.ts";
import { troopNamed } from "./troops.ts";

const fighter = (name, more = {}) => ({
  ...footingSchema.parse({}),
  name,
  troop: troopNamed(usualRules, name),
  general: false,
  secondRank: false,
  ...more,
});

/** In all but close combat, `first` says whether the stand in question is the one that shoots or casts. */
function meeting(own, enemy, { kind = "close", first = false, foe = {}, ...footing } = {}) {
  const fighters = [fighter(enemy, foe), fighter(own, footing)];
  return [{ kind, fighters: first ? fighters.toReversed() : fighters }, first ? 0 : 1];
}

const factor = (...given) => totalOf(factorsOf(...meeting(...given), usualRules));

function result([own, theirs], ...given) {
  const [combat, side] = meeting(...given);
  return resultFor(combat, side === 0 ? [own, theirs] : [theirs, own], side);
}

test.each([
  ["God", 4, 6, 6],
  ["Dragon", 4, 6, 6],
  ["Aerial hero", 6, 5, 5],
  ["Airboat", 3, 5, 3],
  ["Flyers", 2, 2, 2],
  ["Paladin", 4, 6, 6],
  ["Hero", 4, 5, 5],
  ["Behemoth", 4, 4, 5],
  ["Knights", 2, 3, 4],
  ["Beasts", 2, 3, 4],
  ["Riders", 2, 3, 3],
  ["Magician", 4, 4, 4],
  ["Cleric", 3, 4, 4],
  ["Artillery", 3, 4, 4],
  ["Sneakers", 3, 5, 3],
  ["Blades", 2, 5, 3],
  ["Spears", 2, 4, 4],
  ["Shooters", 2, 3, 4],
  ["Warband", 2, 3, 3],
  ["Hordes", 1, 2, 2],
  ["Lurkers", 1, 2, 2],
  ["Stronghold", 0, 6, 6],
])("%s: %i AP, +%i against foot and +%i against mounted", (name, ap, foot, mounted) => {
  expect(troopNamed(usualRules, name).ap).toBe(ap);
  expect(["Spears", "Stronghold", "Riders", "Flyers"].map((enemy) => factor(name, enemy))).toEqual([
    foot,
    foot,
    mounted,
    mounted,
  ]);
});

const [SHOT, SPELL] = [{ kind: "shot" }, { kind: "spell" }];

test.each([
  ["Spears", "Hordes", { general: true }, 1],
  ["Spears", "Shooters", { ...SHOT, general: true }, 1],
  ["Shooters", "Spears", { ...SHOT, first: true, general: true }, 0],
  ["Magician", "Spears", { ...SPELL, first: true, general: true }, 0],
  ["Spears", "Hordes", { uphill: true }, 1],
  ["Spears", "Flyers", { uphill: true }, 0],
  ["Spears", "Shooters", { ...SHOT, uphill: true }, 0],
  ["Spears", "Hordes", { secondRank: true }, 1],
  ["Warband", "Hordes", { secondRank: true }, 1],
  ["Warband", "Hordes", { secondRank: true, going: "bad" }, 0],
  ["Spears", "Shooters", { ...SHOT, secondRank: true }, 0],
  ["Spears", "Shooters", { ...SHOT, going: "woods" }, 2],
  ["Shooters", "Shooters", { kind: "exchange", first: true, going: "woods" }, 2],
  ["Shooters", "Spears", { ...SHOT, first: true, going: "woods" }, 0],
  ["Spears", "Magician", { ...SPELL, going: "woods", warded: true }, 4],
  ["Spears", "Shooters", { ...SHOT, warded: true }, 0],
  ["Spears", "Hordes", { overlaps: 3 }, -3],
  ["Spears", "Shooters", { ...SHOT, aided: 2 }, -2],
  ["Spears", "Hordes", { going: "bad" }, -2],
  ["Shooters", "Hordes", { going: "bad" }, 0],
  ["Beasts", "Hordes", { going: "bad", foe: { going: "bad" } }, 0],
  ["Lurkers", "Hordes", { going: "woods" }, 0],
  ["Riders", "Hordes", { foe: { going: "bad" } }, -2],
  ["Riders", "Hordes", { going: "bad", foe: { going: "bad" } }, -2],
  ["Flyers", "Hordes", { foe: { going: "woods" } }, -2],
  ["Flyers", "Hordes", { foe: { going: "bad" } }, 0],
  ["Magician", "Hordes", { ...SPELL, first: true, foe: { nearStronghold: true } }, -2],
])("%s against %s with %j: %i", (own, enemy, footing, change) => {
  expect(factor(own, enemy, footing) - factor(own, enemy)).toBe(change);
});

test.each(
  [
    ["God", "God Magician Cleric", "leaves"],
    ["God", "Hero", "holds"],
    ["Dragon", "Hero Aerial-hero Paladin", "destroyed"],
    ["Dragon", "Blades", "leaves"],
    ["Airboat", "Magician", "flees"],
    ["Flyers", "Magician", "flees"],
    ["Flyers", "Hero", "recoils"],
    ["Hero", "Magician", "ensorcelled"],
    ["Aerial hero", "Hero Paladin Artillery", "destroyed"],
    ["Hero", "Stronghold", "flees"],
    ["Hero", "Dragon", "recoils"],
    ["Paladin", "Hordes", "destroyed"],
    ["Artillery", "Hordes", "destroyed"],
    ["Paladin", "Shooters", "holds", SHOT],
    ["Knights", "Behemoth", "destroyed"],
    ["Knights", "Shooters Artillery Magician", "destroyed", { charged: true }],
    ["Knights", "Spears", "destroyed", { going: "bad" }],
    ["Knights", "Shooters Spears", "recoils"],
    ["Riders", "Spears", "destroyed", { going: "woods" }],
    ["Riders", "Spears", "recoils"],
    ["Behemoth", "Artillery Magician Dragon", "flees"],
    ["Behemoth", "Hero", "recoils"],
    ["Beasts", "Riders Hero", "destroyed"],
    ["Beasts", "Spears Flyers", "recoils"],
    ["Blades", "Warband", "destroyed"],
    ["Blades", "Knights", "recoils"],
    ["Hordes", "Warband Knights", "destroyed"],
    ["Cleric", "Warband Knights", "destroyed"],
    ["Spears", "Warband Knights", "destroyed"],
    ["Spears", "Knights", "recoils", { going: "bad" }],
    ["Shooters", "Knights Riders", "destroyed"],
    ["Shooters", "Blades", "recoils"],
    ["Warband", "Behemoth Knights", "destroyed"],
    ["Warband", "Warband", "recoils"],
    ["Magician", "Magician", "ensorcelled"],
    ["Magician", "Hero Paladin Dragon God", "destroyed"],
    ["Magician", "Blades", "recoils"],
    ["Lurkers", "Blades", "leaves"],
    ["Sneakers", "Blades Sneakers", "flees"],
    ["Stronghold", "Blades Knights Sneakers", "destroyed"],
    ["Stronghold", "Dragon Aerial-hero", "holds"],
    ["Stronghold", "Artillery", "holds", SHOT],
    ["Blades", "Spears", "destroyed", { blocked: true }],
    ["Blades", "Sneakers", "holds"],
    ["Blades", "Sneakers", "recoils", { general: true }],
    ["Shooters", "Blades", "holds", { ...SHOT, first: true }],
    ["Shooters", "Shooters", "recoils", { kind: "exchange", first: true }],
    ["Magician", "Hero", "holds", { ...SPELL, first: true }],
    ["Magician", "God", "destroyed", { ...SPELL, first: true }],
  ].map(([loser, winners, expected, footing = {}]) => [loser, winners, expected, footing]),
)("%s beaten by %s: %s %j", (loser, winners, expected, footing) => {
  for (const winner of winners.split(" ")) expect(result([4, 7], loser, winner, footing), winner).toBe(expected);
});

test.each([
  ["Hero", "Magician", "ensorcelled"],
  ["Magician", "Magician", "ensorcelled"],
  ["Hero", "Hordes", "destroyed"],
  ["Flyers", "Hero Magician Dragon Shooters", "destroyed"],
  ["Flyers", "Blades", "flees"],
  ["God", "Cleric", "leaves"],
  ["God", "Blades", "holds"],
  ["Stronghold", "Dragon", "holds"],
  ["Stronghold", "Blades", "destroyed"],
  ["Blades", "Spears", "destroyed"],
  ["Dragon", "Spears", "destroyed"],
])("%s doubled by %s: %s", (loser, winners, expected) => {
  for (const winner of winners.split(" ")) expect(result([4, 8], loser, winner), winner).toBe(expected);
});

test.each([
  ["Hero", "Aerial hero", 7, "destroyed"],
  ["Hero", "Hero", 8, "holds"],
  ["Paladin", "Magician", 7, "destroyed"],
  ["Magician", "Paladin", 7, "destroyed"],
  ["Blades", "Blades", 7, "holds"],
])("%s tied with %s at %i: %s", (own, enemy, total, expected) => {
  expect(result([total, total], own, enemy)).toBe(expected);
});

test("every ready army is a usual one", () => {
  for (const { name, commands } of readyArmies())
    expect(costArmy(commands[0].stands), name).toMatchObject({ ap: 24, faults: [] });
});

test("an army as people type it, and what is wrong with it", () => {
  const army = costArmy([" 3x  heroes ", "Dragon (general)", "12 horde"].map(parseEntry));
  expect(army).toMatchObject({ ap: 28, breaksAt: 14 });
  expect(army.faults).toEqual([
    expect.stringMatching(/^28 AP is over/),
    expect.stringMatching(/^16 AP is on/),
    "Dragon cannot be the general.",
  ]);
  expect(() => parseEntry("0 Spears")).toThrow(/1 to 100 stands/);
});
