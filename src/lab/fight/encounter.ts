import { z } from "zod";
import { sum } from "../../chance/lists.ts";
import { type Sheet, sheetSchema } from "../../systems/swade/sheet.ts";
import { stateSchema } from "../../systems/swade/state.ts";

export const MOST_FIGURES = 500;
export const MOST_ROUNDS = 200;
export const MOST_LATER = 20;
export const USUAL_DISTANCE = 12;

export const COVER = { none: 0, light: 2, medium: 4, heavy: 6, "near-total": 8 } as const;
export const LIGHTS = ["normal", "dim", "dark", "pitch"] as const;

const name = z.string().trim().min(1).max(200);
const tactics = z.enum(["smart", "plain"]);

/** The switches that adjust smart tactics for one figure. */
export const habitsSchema = z.strictObject({
  fights: z
    .enum(["best", "melee", "ranged"])
    .default("best")
    .describe("Closes to melee, keeps shooting, or picks the better"),
  targets: z.enum(["best", "nearest", "weakest", "strongest"]).default("best").describe("Whom it goes for"),
  wildAttack: z.boolean().default(true).describe("Wild Attacks when that pays"),
  multiActions: z.boolean().default(true).describe("Takes two or three actions when that pays"),
  tests: z.boolean().default(true).describe("Tests a foe when that pays"),
  powers: z.boolean().default(true).describe("Casts powers"),
  keepBennies: z.int().min(0).max(100).default(2).describe("Bennies that it saves for Soaking"),
});

export type Habits = z.output<typeof habitsSchema>;

/** What is said of a member besides who it is. */
export const placing = {
  name: name.optional().describe("Its name, in place of the sheet's"),
  count: z.int().min(1).max(MOST_FIGURES, `That is past the limit of ${MOST_FIGURES} figures in a fight.`).default(1),
  bennies: z.int().min(0).max(100).optional(),
  arrives: z.int().min(1).max(MOST_ROUNDS).optional().describe("The round in which it joins"),
  habits: habitsSchema.prefault({}),
  state: stateSchema.optional().describe("How it starts, such as with a Wound"),
};

/** An encounter's shape, around whichever way its members are given. */
export function encounterShape<Given extends z.ZodType>(member: Given) {
  const side = z.strictObject({
    name,
    tactics: tactics.optional(),
    cover: z
      .enum(Object.keys(COVER) as (keyof typeof COVER)[])
      .default("none")
      .describe("What it has against shots, until it moves"),
    surprised: z.boolean().default(false).describe("Its figures roll Notice to act in the first round"),
    morale: z
      .int()
      .min(1)
      .max(100)
      .optional()
      .describe("With this percentage of it down, its figures roll Spirit each round or flee"),
    members: z.array(member).min(1, "A side needs at least one member."),
  });
  const setting = {
    name: name.optional(),
    distance: z.number().min(0).max(1000).optional().describe("Inches between the sides at the start"),
    light: z.enum(LIGHTS).default("normal"),
  };
  return z.strictObject({
    ...setting,
    tactics: tactics.default("smart"),
    rules: z.array(z.string()).default([]),
    sides: z.array(side).min(2, "A fight needs at least two sides.").max(MOST_FIGURES),
    later: z
      .array(
        z.strictObject({
          ...setting,
          rest: z.int().min(0).max(100_000).default(0).describe("Minutes of rest before it"),
          sides: z.array(side).min(1, "A later fight needs a side of foes.").max(MOST_FIGURES),
        }),
      )
      .max(MOST_LATER)
      .default([])
      .describe("The first side's further fights that day"),
  });
}

type Counted = { readonly sides: readonly { readonly members: readonly { readonly count: number }[] }[] };

export function withinLimits(
  { sides, later }: Counted & { readonly later: readonly Counted[] },
  check: z.RefinementCtx,
): void {
  for (const all of [sides, ...later.map((fight) => [...sides.slice(0, 1), ...fight.sides])]) {
    const figures = sum(all.flatMap(({ members }) => members.map(({ count }) => count)));
    if (figures <= MOST_FIGURES) continue;
    check.addIssue({
      code: "custom",
      path: ["sides"],
      message: `${figures} figures are past the limit of ${MOST_FIGURES} in a fight.`,
    });
  }
}

export const encounterSchema = encounterShape(z.strictObject({ sheet: sheetSchema, ...placing })).superRefine(
  withinLimits,
);

export type Member = { sheet: Sheet } & z.output<z.ZodObject<typeof placing>>;
export type Encounter = z.output<ReturnType<typeof encounterShape<z.ZodType<Member>>>>;
export type SidePlan = Encounter["sides"][number];

/** One fight of an encounter. The first side is the party. */
export type FightPlan = Pick<Encounter, "name" | "distance" | "light" | "sides"> & { readonly rest: number };

/** An encounter's fights in order, with every side's tactics filled in. */
export function fightsOf({ name, distance, light, sides, later, tactics }: Encounter): FightPlan[] {
  // The party's cover, surprise and late arrivals belong to the first fight.
  const party = sides.slice(0, 1).map(
    (side): SidePlan => ({
      ...side,
      cover: "none",
      surprised: false,
      members: side.members.map((member) => ({ ...member, arrives: undefined })),
    }),
  );
  return [
    { name, distance, light, sides, rest: 0 },
    ...later.map((fight) => ({ ...fight, sides: [...party, ...fight.sides] })),
  ].map((fight) => ({
    ...fight,
    sides: fight.sides.map((side) => ({ ...side, tactics: side.tactics ?? tactics })),
  }));
}

export const isPlain = (encounter: Encounter): boolean =>
  fightsOf(encounter).every(({ sides }) => sides.every(({ tactics }) => tactics === "plain"));

export const memberName = ({ name, sheet }: Member): string => name ?? sheet.name;
