import fc from "fast-check";
import { expect, test } from "vitest";
import { onBudget, TooMuchWork } from "./budget.ts";
import { playing } from "./chance.ts";
import { usualChoices } from "./choices.ts";
import { acingDie, plainDie } from "./dice.ts";
import { chanceOf, mean, Tally } from "./distribution.ts";
import { drawCard } from "./draw.ts";
import { question, solve, takeSteps, walk } from "./explore.ts";
import { percent } from "./figures.ts";
import { seeded } from "./generator.ts";
import { keptTotals } from "./kept-totals.ts";
import { sum } from "./lists.ts";
import { Remembering } from "./remembering.ts";
import { Sampler } from "./sample.ts";
import { playOnce } from "./script.ts";
import { lineText } from "./story.ts";
import { rollPlain, rollTotal } from "./sum-roll.ts";
import { addTotals, dieTotals, listTotals, sumTotals } from "./totals.ts";
import { rollTrait } from "./trait-roll.ts";

const d = (use, sides) => rollPlain(use, { what: "a die" }, 1, sides);
const asRecord = ({ values, chances }) =>
  Object.fromEntries(values.map((value, place) => [JSON.stringify(value), chances[place]]));

function expectSame(got, wanted, within = 1e-11) {
  const [one, other] = [asRecord(got), asRecord(wanted)];
  for (const key of Object.keys({ ...one, ...other }))
    expect(Math.abs((one[key] ?? 0) - (other[key] ?? 0)), key).toBeLessThan(within);
}

/** A rule's distribution from playing it with every total of every die, which shares no code with its odds. */
function byEveryFace(rule) {
  const tally = new Tally();
  walk(
    (use) => {
      const total = (die) => use.chance.ask({ odds: () => listTotals(dieTotals(die)) });
      return rule({ choices: usualChoices, chance: playing({ roll: ({ dice }) => ({ totals: dice.map(total) }) }) });
    },
    usualChoices,
    (result, chance) => tally.add(result, chance),
    1e-9,
  );
  return tally;
}

test("a trait roll's odds are those of playing every face, at any grain", () => {
  const roll = fc.record({
    what: fc.constant("a trait"),
    sides: fc.constantFrom(4, 6, 8, 12),
    count: fc.constantFrom(1, 1, 1, 1, 2),
    wildDie: fc.constantFrom(0, 6, 10),
    modifiers: fc.integer({ min: -4, max: 4 }).map((value) => [{ label: "", value }]),
    target: fc.record({ value: fc.integer({ min: 1, max: 9 }), upTo: fc.constantFrom(1, 2, undefined) }),
    observe: fc.subarray(["total", "aces", "ones", "twos"]),
  });
  const small = roll.filter(({ count, wildDie }) => count === 1 || !wildDie);
  fc.assert(
    fc.property(small, (asked) => {
      const rule = (use) => rollTrait(use, asked);
      expectSame(solve(rule), byEveryFace(rule), 1e-8);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test.each([
  [{ wildDie: 6 }, [1, 1], true],
  [{ wildDie: 6 }, [1, 5], false],
  [{ wildDie: 6, count: 2 }, [1, 1, 2], false],
  [{ wildDie: 6, count: 2 }, [1, 5, 1], true],
  [{ count: 3 }, [1, 1, 5], true],
  [{ count: 3 }, [1, 4, 5], false],
  [{}, [1, 1], true],
  [{}, [1, 2], false],
])("a d8 with %j showing %j: Critical Failure %s", (roll, dice, critical) => {
  const { result } = playOnce((use) => rollTrait(use, { what: "a trait", sides: 8, ...roll }), { dice });
  expect(result.criticalFailure).toBe(critical);
});

test("a total explains itself", () => {
  const modifiers = [
    { label: "Gang Up", value: 2 },
    { label: "Wound", value: -1 },
  ];
  const roll = { what: "Fighting", sides: 8, wildDie: 6, modifiers, target: { value: 6, label: "Parry" } };
  expect(playOnce((use) => rollTrait(use, roll), { dice: [8, 3, 5] }).story.lines.map(lineText)).toEqual([
    "Fighting: d8 [8+3 Ace] Wild Die [5] +2 Gang Up −1 Wound = 12 vs Parry 6: success with a raise",
  ]);
});

test("reading a fact that was not declared throws, in play too", () => {
  expect(() => playOnce((use) => rollTrait(use, { what: "a trait", sides: 8 }).aces)).toThrow(/did not declare/);
});

test("sums agree with plain convolution", () => {
  const dice = fc.array(fc.record({ sides: fc.integer({ min: 2, max: 12 }), aces: fc.boolean() }), {
    minLength: 1,
    maxLength: 5,
  });
  fc.assert(
    fc.property(dice, (some) =>
      expectSame(listTotals(sumTotals(some)), listTotals(some.map(dieTotals).reduce(addTotals))),
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("a sum keeps its far tails, and a thousand acing dice leave little unresolved", () => {
  expect(sumTotals(Array(100).fill(plainDie(6))).chances.at(-1) * 6 ** 100).toBeCloseTo(1, 9);
  expect(1 - sum(sumTotals(Array(1000).fill(acingDie(4))).chances)).toBeLessThan(1e-9);
});

test.each([
  [4, 6, 3, true],
  [5, 4, 2, false],
  [3, 8, 1, true],
  [3, 3, 3, false],
])("%id%i keeping %i agrees with brute force", (count, sides, kept, highest) => {
  const brute = solve((use) =>
    sum(
      Array.from({ length: count }, () => d(use, sides))
        .sort((a, b) => (highest ? b - a : a - b))
        .slice(0, kept),
    ),
  );
  expectSame(listTotals(keptTotals(dieTotals(plainDie(sides)), count, kept, highest)), brute);
});

test("steps merge equal states, and a question merges its branches", () => {
  const pair = question("pair", (use) => d(use, 6) + d(use, 6));
  const race = (use) =>
    takeSteps(use, {
      start: { left: 40, total: 0 },
      done: ({ left }) => left === 0,
      step: (inner, { left, total }) => ({ left: left - 1, total: total + pair(inner, null) }),
    });
  expect(mean(solve(race), ({ total }) => total)).toBeCloseTo(280, 6);
});

test("work past the budget is refused, and the next question starts afresh", () => {
  const rule = (use) => d(use, 20) + d(use, 20) + d(use, 20);
  expect(() => onBudget(() => solve(rule), 1e5)).toThrow(TooMuchWork);
  expect(chanceOf(solve(rule), (total) => total === 3)).toBeCloseTo(1 / 8000, 12);
});

test("sampling follows the odds", () => {
  const use = { chance: new Sampler(seeded(1)), choices: usualChoices };
  const totals = Array.from({ length: 20_000 }, () =>
    rollTotal(use, { what: "damage", dice: [acingDie(6), acingDie(6)] }),
  );
  expect(Math.abs(sum(totals) / totals.length - 8.4)).toBeLessThan(0.15);
});

test("neighbouring seeds and streams are unrelated", () => {
  const firsts = Array.from({ length: 600 }, (_, seed) => playOnce((use) => d(use, 6), { seed }).result);
  expect(Math.abs(firsts.filter((face, place) => face === firsts[place - 1]).length - 100)).toBeLessThan(40);
  expect(seeded(1, 0).next()).not.toBe(seeded(1, 1).next());
});

test.each([
  [{ dice: [] }, /Too few dice/],
  [{ dice: [7] }, /d6 cannot show 7/],
  [{ dice: [1, 2] }, /Too many dice/],
  [{ cards: ["c"] }, /not in the deck/],
  [{ cards: ["a", "b"] }, /Too many cards/],
])("the script %j is refused", (script, message) => {
  expect(() => playOnce((use) => [d(use, 6), drawCard(use, { what: "a card", from: ["a", "b"] })], script)).toThrow(
    message,
  );
});

test("remembered totals give what playing them gives, and every die is still rolled", () => {
  let plays = 0;
  const remembering = new Remembering((_, source) => {
    plays++;
    const [count] = source.roll({ dice: [plainDie(8)] }).totals;
    return `${count} ${source.roll({ dice: Array(count).fill(plainDie(2)) }).totals}`;
  });
  const key = {};
  const roll = (...faces) => remembering.roll(key, () => faces.shift());
  const long = [8, 1, 1, 1, 1, 1, 1, 1];
  expect([roll(2, 1, 2), roll(2, 1, 1), roll(2, 1, 2), roll(1, 2)]).toEqual(["2 1,2", "2 1,1", "2 1,2", "1 2"]);
  expect(plays).toBe(3);
  expect([roll(...long, 1), roll(...long, 2)]).toEqual(["8 1,1,1,1,1,1,1,1", "8 1,1,1,1,1,1,1,2"]);
});

test("what is merely rare never shows as impossible", () => {
  expect([0, 1e-6, 0.8125 - 1e-13, 0.99999, 1].map((chance) => percent(chance))).toEqual([
    "0.0%",
    "<0.1%",
    "81.3%",
    ">99.9%",
    "100.0%",
  ]);
});
