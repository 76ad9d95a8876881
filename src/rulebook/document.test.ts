import { expect, test } from "vitest";
import { z } from "zod";
import { readDataFile } from "./document.ts";

const schema = z.strictObject({
  cover: z.enum(["light", "near-total"]),
  side: z.strictObject({ name: z.string(), count: z.int().max(9), surprised: z.boolean() }),
});
const read = (text) => readDataFile(text, "a.yaml").check(schema);

test.each([
  'cover: Near Total\nside: { name: 13, count: "3", surprised: yes }',
  'cover: near-total.\nside:\n\tname: "13"\n\tcount: 3\n\tsurprised: true',
  '// Saved on Friday\n{ "cover": " NEAR-TOTAL ",\n  // Ours\n  "side": { "name": "13", "count": 3, "surprised": true } }',
])("a slip with only one reading is put right: %j", (text) => {
  expect(read(text)).toEqual({ cover: "near-total", side: { name: "13", count: 3, surprised: true } });
});

test.each([
  ["cover: total\nside: { name: A, count: 3, surprised: no }", /line 1, cover: "total" is not allowed/],
  ['cover: light\nside: { name: A, count: "12", surprised: no }', /line 2, side.count: 12 is past the limit/],
  ["cover: light\nside:\n  name: A\n\tcount: 3", /line 4: .* tabs/],
])("any other is refused with its place: %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});
