import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { takeSteps } from "../../../chance/explore.ts";
import { at, clamp } from "../../../chance/lists.ts";
import { type Part, plural, verdict } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { parameter } from "../../../rulebook/vocabulary.ts";
import { type Roller, rollCheck } from "../check.ts";
import { degreeWords } from "./words.ts";

export const [WORST_MARGIN, BEST_MARGIN] = [-2, 3];

const few = z.int().min(0).max(10);
const rowSchema = z.strictObject({ expenditures: few, positive: few, negative: few });

export const degreeSchema = rowSchema.extend({ margin: z.int() });
export type Degree = z.output<typeof degreeSchema>;

export const quickDegrees = parameter({
  name: "5e-quick-degrees",
  about: "What a Quick Encounter costs and brings, for each margin from −2 to +3.",
  schema: z.array(rowSchema).length(6),
  usual: [
    { expenditures: 3, positive: 0, negative: 1 },
    { expenditures: 2, positive: 0, negative: 1 },
    { expenditures: 2, positive: 0, negative: 0 },
    { expenditures: 1, positive: 0, negative: 0 },
    { expenditures: 1, positive: 1, negative: 0 },
    { expenditures: 0, positive: 2, negative: 0 },
  ],
});

export function degreeOf(successes: number, party: number, rules: Rules): Degree {
  const margin = clamp(successes - party, WORST_MARGIN, BEST_MARGIN);
  return { margin, ...at(rules.get(quickDegrees), margin - WORST_MARGIN) };
}

export function degreeTerms(successes: number, party: number, degree: Degree): Part {
  const tone = degree.margin < 0 ? "bad" : degree.margin > 1 ? "great" : "good";
  return [`${plural(successes, "success", "successes")} for a party of ${party}:`, verdict(degreeWords(degree), tone)];
}

export interface QuickCheck {
  readonly roller: Roller;
  readonly dc: number;
}

/** The degree that an encounter reaches, once these checks are added to the successes that a party already has. */
export function runQuick(
  use: Use,
  rules: Rules,
  checks: readonly QuickCheck[],
  party = checks.length,
  had = 0,
): Degree {
  const most = use.story ? Number.POSITIVE_INFINITY : party + BEST_MARGIN;
  const { successes } = takeSteps(use, {
    start: { rolled: 0, successes: had },
    done: ({ rolled }) => rolled === checks.length,
    step(use, { rolled, successes }) {
      const { roller, dc } = at(checks, rolled);
      const more = rollCheck(use, rules, roller, { value: dc, upTo: most }).successes;
      return { rolled: rolled + 1, successes: Math.min(most, successes + more) };
    },
  });
  const degree = degreeOf(successes, party, rules);
  use.story?.tell(degreeTerms(successes, party, degree));
  return degree;
}
