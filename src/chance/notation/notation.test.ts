import fc from "fast-check";
import { expect, test } from "vitest";
import { odds, Refusal, roll, TooMuchWork } from "../../index.ts";
import { onBudget } from "../budget.ts";
import { sum } from "../lists.ts";
import { parseNotation } from "./parse.ts";

const readAs = (text) =>
  parseNotation(text)
    .rolls.map((each) => each.text)
    .join("; ");

test.each([
  ["d%", "d100"],
  ["!r S8 + 2 T6", "s8t6+2"],
  ["!s8−2", "s8-2"],
  ["3s12w10t6+2", "3s12w10t6+2"],
  ["s8r3t5", "s8t5r3"],
  ["s8tr6", "s8t6r6"],
  ["2e6-2+1", "e6-1; e6-1"],
  ["2xs8", "s8; s8"],
  ["2d6!r3t6", "t6r3:2d6!"],
  ["3d6dis", "4d6kl3"],
  ["d20 adv2", "3d20k1"],
  ["4d6dl1", "4d6k3"],
  ["3d8s4", "3d8s4"],
  ["/r {1d8x,1d6x}kh+2", "s8+2"],
  ["{1d6x,1d8x}kh", "s8"],
  ["{1d10x[Wild Die],1d6x}kh", "s6w10"],
  ["{1dw8x,1d6x}kh", "s6w8"],
  ["{1d8!!+2,1d6!!+2}k1", "s8+2"],
  ["{1d8x,1d6x,1d8x,1d8x}kh3", "3s8"],
  ["{1d8,1d6}kh", "{d8,d6}k1"],
  ["1d10x10+1d6x=", "d10!+d6!"],
  ["1d6rr<3", "d6rr<=2"],
  ["1d6ro<2", "d6r<=2"],
  ["d20cs>8cf1", "d20"],
  ["I hit for [[2d6!]] after [[s8]].", "2d6!; s8"],
  ["3 goblins shoot e6-2, then 2d6! damage", "e6-2; 2d6!"],
  ["d20+5 d8+3", "d20+5; d8+3"],
  ["2 d6 + 1 d8", "2d6+d8"],
])("%s is read as %s", (text, read) => expect(readAs(text)).toBe(read));

test.each([
  ["s8+1", [8, 3, 5], { total: 12, successes: 3, criticalFailure: false }],
  ["s8+3", [1, 1], { total: 4, successes: 0, criticalFailure: true }],
  ["s8+d6!", [2, 1, 1], { total: 3, successes: 0, criticalFailure: false }],
  ["e6+3", [1, 4], { total: 4, successes: 1, criticalFailure: false }],
  ["2s8-2", [5, 7, 3], { hits: 1, criticalFailure: false }],
  ["2d6", [6, 6], { total: 12 }],
  ["2d6!k1", [6, 1, 5], { total: 7 }],
  ["2d6!t6", [6, 2, 3], { total: 11, successes: 2, shaken: true, wounds: 1 }],
  ["tn10-:3d6", [1, 2, 3], { total: 6, success: true, margin: 4 }],
  ["floor({2d6!!-5}/4)", [1, 1], { total: -1 }],
  ["(d6-8)/4+7%4", [1], { total: 2 }],
  ["(3d8!)[6:30]", [1, 1, 2], { total: 6 }],
  ["4d10s7f1", [7, 10, 1, 3], { total: 1 }],
  ["1d6xo", [6, 6], { total: 12 }],
  ["1d6r1", [1, 1], { total: 1 }],
  ["1d6rr<3", [1, 2, 3], { total: 3 }],
  ["2xd6", [1, 5], { total: 6, total1: 1, total2: 5 }],
])("%s with %j", (text, dice, outcome) => expect(roll(text, { dice }).outcome).toEqual(outcome));

test("Str stands for the die that is given, and makes the damage Ace", () => {
  expect(roll("Str+d6", { strength: "d12+1", dice: [3, 6, 2] }).outcome).toEqual({ total: 12 });
});

test("labels are kept, and a private roll is marked", () => {
  expect(roll('"hit" d6[Fire]+2[Rage]', { dice: [3] }).explanation).toEqual(["hit (d6+2): d6 Fire [3] + 2 Rage = 5"]);
  expect([parseNotation("/gmroll s8").hidden, parseNotation("/r s8").hidden]).toEqual([true, false]);
});

test.each([
  ...["4dF", "d66", "3w", "dC", "5--15", "i+1", "p20", "d6!p"].map((text) => [text, /another game/]),
  ...["@a:=d6", "?{Modifier|0}", "@agi", "@{Red|agility}", "Agility+d6", "Str+d6"].map((text) => [
    text,
    /variable|sheet reference/i,
  ]),
  ...["1001d6", "d10001", "501x2d6", `${"(".repeat(33)}d6${")".repeat(33)}`, "d6+".repeat(400), "99999999999"].map(
    (text) => [text, /limit/],
  ),
  ["d1!", /d1 .* without end/],
  ["d6rr<7", /without end/],
  ["4d6k5", /Keep from 1 to 4/],
  ["d6/0", /divides by zero/],
  ["s8 2", /not joined/],
  ["s8t4t5", /already has a target/],
  ["", /No dice/],
  ["2d6+*3", /character 5.*\n {2}2d6\+\*3\n {6}\^$/],
])("%s is refused", (text, message) => expect(() => roll(text)).toThrow(message));

test("a question past the budget is refused before the work is done", () => {
  for (const text of ["1000d10000", "1000d10000k500", "d10000*d10000"]) expect(() => odds(text)).toThrow(TooMuchWork);
});

test("changing a result does not change the next", () => {
  const first = roll("d1");
  first.outcome.total = 9;
  first.explanation.pop();
  expect(roll("d1")).toEqual({ outcome: { total: 1 }, explanation: ["d1: d1 [1] = 1"] });
});

const PIECES =
  String.raw`d6|2d4|3d6|s8|e6|2s6|d%|d3|!|x|xo|k1|kl2|kh|adv|r1|rr<3|s4|f1|t6|r3|w10|+|+|-|*|/|%|2|1|0|(|)|{|}|,|[1:4]|[a]|[[|]]|floor(|2x|;| |tn5:|t7:|"|#|hit|@|\|é|.`.split(
    "|",
  );

test("any text is rolled or refused; what is rolled was possible, and reads back the same", () => {
  const pieces = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 });
  const text = fc.oneof(
    fc.tuple(fc.constantFrom(...PIECES.slice(0, 8)), pieces).map((parts) => parts.flat().join("")),
    pieces.map((parts) => parts.join("")),
    fc.string(),
  );
  let rolled = 0;
  fc.assert(
    fc.property(text, (typed) => {
      let found = {};
      try {
        found = { ...roll(typed, { seed: 1 }), ...onBudget(() => odds(typed), 2e7) };
      } catch (error) {
        return expect(error).toBeInstanceOf(Refusal) && undefined;
      }
      rolled++;
      expect(readAs(readAs(typed))).toBe(readAs(typed));
      for (const [field, value] of Object.entries(found.outcome)) {
        expect(found.odds[field][value]).toBeGreaterThan(0);
        expect(sum(Object.values(found.odds[field]))).toBeCloseTo(1, 8);
      }
    }),
    { seed: 1, numRuns: 6000 },
  );
  expect(rolled).toBeGreaterThan(500);
});
