import fc from "fast-check";
import { expect, test } from "vitest";
import { ogre, sheet } from "../../../../tests/support/saga.ts";
import { lineText } from "../../../chance/story.ts";
import { solveProcedure } from "../../../rulebook/procedure.ts";
import { actionTest } from "../action.ts";
import { action, chanceTable, compareLadders, simulate, tellFight } from "../index.ts";
import { USUAL_SETTING } from "../setting.ts";
import { bestOfHand } from "./tables.ts";

const heroes = ["Ann", "Bo", "Cy"].map((name) => sheet(name, { weapons: ["Broadsword"], armour: "Chain mail" }));

test("a seed repeats, and groups are what beats a huge foe", () => {
  const encounter = { heroes, foes: [ogre({ physique: 20, weapon: "heavy" })] };
  const result = simulate(encounter, { trials: 100, seed: 1 });
  expect(simulate(encounter, { trials: 100, seed: 1 })).toEqual(result);
  expect(result.grouped?.low).toBeGreaterThan(result.alone.high);
  expect(tellFight(encounter, 1, true).map(lineText).join()).toMatch(/group attacks/);
  expect(simulate({ heroes, foes: [ogre()] }, { trials: 5 }).grouped).toBeUndefined();
});

test("a fight decided by one card is won as often as that card is dealt", () => {
  // The foe falls to any hit and fells the hero with any blow. Only the 10 of Dragons hits, and it is in 2 hands of 82.
  const role = { name: "Oaf", trump: "none", anathema: "melee attack" };
  const weapons = [{ name: "Doom", kind: "melee", weight: "light", rating: 200 } as const];
  const hero = sheet("Ann", { quests: 0, strength: "96C", endurance: "1C", role, weapons });
  const { alone } = simulate(
    { range: 0, heroes: [hero], foes: [ogre({ physique: 100, damage: 200 })] },
    { trials: 4000, seed: 1 },
  );
  expect(alone.low).toBeLessThan(2 / 82);
  expect(alone.high).toBeGreaterThan(2 / 82);
});

test("sides that cannot hurt each other draw", () => {
  const { alone } = simulate(
    { heroes: [sheet("Ann")], foes: [ogre({ damage: 0, defence: 200 })] },
    { trials: 2, seed: 1 },
  );
  expect(alone).toMatchObject({ draw: 1, rounds: 200 });
});

test("the tactics make only plays that the table allows", () => {
  const kit = fc.constantFrom(
    { weapons: ["Long sword"], role: "Captain" },
    { weapons: ["Longbow", "Dagger"], perception: "5X" },
    { reason: "8A", spheres: ["pyromancy"] },
    { spirit: "8A", spheres: ["healing"], weapons: ["Sling"] },
    { presence: "1D", agility: "1D" },
  );
  const foe = fc.record({
    physique: fc.integer({ min: 3, max: 30 }),
    essence: fc.nat(9),
    reach: fc.nat(3),
    open: fc.boolean(),
    count: fc.integer({ min: 1, max: 3 }),
  });
  const ambush = fc.constantFrom("heroes" as const, "foes" as const, undefined);
  const some = { minLength: 1, maxLength: 4 };
  fc.assert(
    fc.property(fc.array(kit, some), fc.array(foe, some), fc.nat(5), ambush, (kits, foes, range, ambush) => {
      const encounter = { range, ambush, heroes: kits.map((each) => sheet("Hero", each)), foes: foes.map(ogre) };
      const { win, loss, draw } = simulate(encounter, { trials: 4, seed: 1 }).alone;
      expect(win + loss + draw).toBeCloseTo(1);
    }),
    { seed: 1, numRuns: 100 },
  );
});

test("the table of chances agrees with the action's own odds", () => {
  const { rows, target } = chanceTable({ difficulty: "legendary", doubleTrumps: 1 });
  const { odds, unresolved } = solveProcedure(action, {
    ability: 6,
    suit: "swords",
    card: "5-helms",
    difficulty: "legendary",
    doubleTrumps: 1,
  });
  expect(target).toBe(17);
  expect(Math.abs(rows[5].trump[4] - odds.success.true)).toBeLessThan(unresolved + 5e-13);
  expect(rows[8]?.plain).toEqual([0, 0, 0, 0, 0, 0, 0, 1, 1]);
});

test("the best of a hand, on the two ladders", () => {
  const needsNine = actionTest(USUAL_SETTING, { ability: 4, suit: "swords", difficulty: "hard", anathema: true });
  expect(bestOfHand(needsNine, 2)).toBeCloseTo(1 - (72 / 82) * (71 / 81), 12);
  const rows = compareLadders({ ability: 6, hand: 4, opposed: 7 });
  expect(rows.map(({ house, original }) => original.target - house.target)).toEqual([-2, 0, 2, 4, 6, 8, 10]);
});
