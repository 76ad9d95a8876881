import fc from "fast-check";
import { expect, test } from "vitest";
import { alike, asJson, changesBetween, inverse, withChanges } from "./changes.ts";
import { sharing } from "./sharing.ts";

const key = fc.constantFrom("a", "b", "c", "7", "__proto__", "constructor", "length");
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, "x", null, false),
    fc.array(tie("value"), { maxLength: 5 }),
    fc.array(fc.tuple(key, tie("value")), { maxLength: 5 }).map(Object.fromEntries),
  ),
}));

test("changes lead from any value to any other and back, key order included, through JSON", () => {
  fc.assert(
    fc.property(value, value, (one, other) => {
      const [from, to] = [asJson({ root: one }), asJson({ root: other })];
      const changes = asJson(changesBetween(from, to));
      expect(JSON.stringify(withChanges(from, changes))).toBe(JSON.stringify(to));
      expect(JSON.stringify(withChanges(to, inverse(changes)))).toBe(JSON.stringify(from));
      expect(JSON.stringify(from)).toBe(JSON.stringify({ root: one }));
      expect(changes.length === 0).toBe(alike(from, to));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("a value that shares its parts with another is still its own JSON", () => {
  const loose = fc.anything({
    key,
    values: [fc.constantFrom(0, "x", null, undefined, Number.NaN, () => {})],
    maxDepth: 3,
  });
  fc.assert(
    fc.property(fc.oneof(value, loose), value, (one, other) => {
      const json = asJson({ one });
      expect(alike(sharing({ one }, asJson({ one: other })), json)).toBe(true);
      expect(sharing({ one }, json)).toBe(json);
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test("taking one item out of a long list is one change, and what is left keeps its identity", () => {
  const from = { list: Array.from({ length: 100 }, (_, id) => ({ id })) };
  const changes = changesBetween(from, asJson({ list: from.list.toSpliced(40, 1) }));
  expect(changes).toEqual([{ path: ["list", 40], from: { id: 40 } }]);
  expect(withChanges(from, changes).list[40]).toBe(from.list[41]);
});
