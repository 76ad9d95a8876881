import { z } from "zod";
import { nameKey } from "../../../rulebook/condition.ts";
import { RESULTS } from "./terms.ts";

const name = z.string().min(1).max(60);
const factor = z.int().min(-6).max(12);

const clauseSchema = z.strictObject({
  result: z.enum(RESULTS),
  by: z.array(name).max(30).optional().describe("The winner's type, or foot, mounted or aerial"),
  close: z.boolean().optional().describe("Only in close combat"),
  going: z.enum(["good", "bad"]).optional().describe("Only if the loser is in this going"),
  charged: z.boolean().optional().describe("Only if the loser charged in this bound"),
});

const clauses = z.array(clauseSchema).max(20).optional();

export const troopSchema = z.strictObject({
  name,
  class: z.enum(["foot", "mounted", "aerial"]),
  ap: z.int().min(0).max(24).describe("Its cost in army points"),
  foot: factor.describe("Its combat factor against foot and strongholds"),
  mounted: factor.describe("Its combat factor against mounted and aerials"),
  skill: name.optional().describe("What heroes with it roll; Fighting, when absent"),
  countsAs: name.optional().describe("Another type that it is taken for"),
  ranged: z.enum(["shot", "spell"]).optional(),
  neverGeneral: z.boolean().optional(),
  ranks: z.boolean().optional().describe("A second rank of its own type helps it"),
  rough: z.boolean().optional().describe("Bad going does not hinder it"),
  summoned: z
    .enum(["singly", "together"])
    .optional()
    .describe("It starts off the field, and comes alone or with all of its type"),
  replaced: z.boolean().optional().describe("PIPs bring it back when it is destroyed"),
  beaten: clauses.describe("The first that fits is its result; otherwise it recoils"),
  doubled: clauses.describe("The first that fits is its result; otherwise it is destroyed"),
});

export type Troop = z.output<typeof troopSchema>;
export type Clause = z.output<typeof clauseSchema>;

/** Whether it is any of these types or classes. */
export function isOne(troop: Troop, ...kinds: readonly string[]): boolean {
  const own = [troop.name, troop.class, troop.countsAs ?? troop.name].map(nameKey);
  return kinds.some((kind) => own.includes(nameKey(kind)));
}
