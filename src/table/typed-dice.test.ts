import fc from "fast-check";
import { expect, test } from "vitest";
import { acingDie, canTotal, plainDie } from "../chance/dice.ts";
import { randomSource, seeded } from "../chance/generator.ts";
import { sum } from "../chance/lists.ts";
import { rolledAs } from "./typed-dice.ts";

const app = randomSource(seeded(1));
const trait = { what: "Fighting", dice: [acingDie(8), acingDie(6)], call: "best" };
const damage = { what: "damage", dice: [acingDie(6), acingDie(6)], call: "sum" };

test.each([
  [trait, { faces: [8, 3, 5] }, [11, 5]],
  [trait, { totals: [11, 5] }, [11, 5]],
  [trait, { total: 1 }, [1, 1]],
  [trait, { total: 5 }, [5, 5]],
  [trait, { total: 5, facts: ["ones"] }, [1, 5]],
  [trait, { total: 8 }, [3, 8]],
  [trait, { total: 11 }, [3, 11]],
  [trait, { total: 11, facts: ["aces"] }, [11, 11]],
  [trait, { total: 12 }, [12, 3]],
  [damage, { total: 7 }, [2, 5]],
])("%#: an answer gives each die's total", (request, answer, totals) => {
  expect(rolledAs(answer, request, app).totals).toEqual(totals);
});

test.each([
  [trait, { faces: [8, 3] }, /Too few dice/],
  [trait, { faces: [3, 3, 3] }, /Too many dice/],
  [trait, { totals: [8, 3] }, /Aces on 8/],
  [trait, { totals: [3] }, /one number for each die/],
  [trait, { total: 24 }, /cannot come to 24/],
  [trait, { total: 5, facts: ["aces"] }, /cannot come to 5 in that way/],
  [damage, { total: 1 }, /cannot come to 1/],
  [damage, { total: 2.5 }, /cannot come to 2.5/],
  [{ ...trait, call: undefined }, { total: 5 }, /counts by itself/],
])("%#: what the dice cannot show is refused", (request, answer, message) => {
  expect(() => rolledAs(answer, request, app)).toThrow(message);
});

test("any total that the dice can really make is taken", () => {
  const die = fc
    .tuple(fc.constantFrom(2, 4, 6, 8, 12, 20), fc.boolean())
    .map(([sides, aces]) => (aces ? acingDie : plainDie)(sides));
  fc.assert(
    fc.property(fc.array(die, { minLength: 1, maxLength: 5 }), fc.constantFrom("sum", "best"), (dice, call) => {
      const request = { what: "a roll", dice, call };
      const read = (totals) => (call === "sum" ? sum(totals) : Math.max(...totals));
      const total = read(app.roll(request).totals);
      const { totals } = rolledAs({ total }, request, app);
      expect(read(totals)).toBe(total);
      expect(dice.every((each, place) => canTotal(each, totals[place]))).toBe(true);
    }),
    { seed: 1, numRuns: 3000 },
  );
});
