import { freshSeed } from "../../chance/generator.ts";
import { at, sum } from "../../chance/lists.ts";
import type { Module } from "../../rulebook/module.ts";
import { isCaster } from "../../systems/swade/powers/known.ts";
import { RANKS, type Rank } from "../../systems/swade/sheet.ts";
import { plainSheet } from "../../systems/swade/stand-in.ts";
import { heroes } from "../../systems/swade/starters/index.ts";
import type { Estimate } from "../fight/estimate.ts";
import { type SimulateOptions, simulate } from "../fight/simulate.ts";
import { casterAt, rulesFor, WAYS, type Way } from "./casters.ts";
import { type CastingFigures, castingFigures } from "./castings.ts";
import { dayAt } from "./day.ts";

export const COSTS: readonly number[] = [1, 2, 3, 4, 5, 6, 8, 10, 12, 16];
export const USUAL_DAYS = 400;

/** The day with no power cast, to measure the others against. */
export const NO_MAGIC = "No magic";

export interface CastingRow extends CastingFigures {
  readonly rank: Rank;
  readonly cost: number;
  readonly way: Way;
}

export interface DayRow {
  readonly rank: Rank;
  readonly way: Way | typeof NO_MAGIC;
  /** The party wins all three fights. */
  readonly win: Estimate;
  /** Some hero is Incapacitated during the day. */
  readonly heroDrops: Estimate;
  /** The Wounds that a caster takes in an average day, from foes and from magic. */
  readonly casterWounds: number;
}

export interface MagicStudy {
  readonly castings: readonly CastingRow[];
  readonly days: readonly DayRow[];
  readonly trials: number;
  readonly seed: number;
}

export interface StudyOptions extends Pick<SimulateOptions, "seed" | "pool" | "signal"> {
  readonly ranks?: readonly Rank[];
  readonly costs?: readonly number[];
  /** Days for each Rank and way; 0 leaves the days out. */
  readonly trials?: number;
  /** House rules of the user's own. One that extends a way of paying changes that way alone. */
  readonly modules?: readonly Module[];
  /** Told of the study so far, first with no day in it and then after each. It is awaited. */
  readonly onStep?: (study: MagicStudy) => unknown;
}

function castingRows({ ranks = RANKS, costs = COSTS, modules = [] }: StudyOptions): CastingRow[] {
  const plain = plainSheet("Caster", { wildCard: true, skills: { Spellcasting: "d4" }, powerPoints: 1 });
  return WAYS.flatMap((way) => {
    const rules = rulesFor(way, modules);
    return ranks.flatMap((rank) => {
      const sheet = casterAt(plain, rank, rules);
      return costs.map((cost) => ({ rank, cost, way, ...castingFigures(sheet, cost, rules) }));
    });
  });
}

/** Power Points, No Power Points and Drain side by side: exact figures for each Rank and cost, and a simulated day of fights. */
export async function studyMagic(options: StudyOptions = {}): Promise<MagicStudy> {
  const { ranks = RANKS, trials = USUAL_DAYS, seed = freshSeed(), modules = [], pool, signal, onStep } = options;
  const days: DayRow[] = [];
  const study = { castings: castingRows(options), days, trials, seed };
  await onStep?.(study);
  const usual = rulesFor("Power Points", modules);
  const ways = ([...WAYS, NO_MAGIC] as const).map((way) => ({
    way,
    rules: way === NO_MAGIC || way === "Power Points" ? usual : rulesFor(way, modules),
  }));
  // Rank by Rank gives something to compare soonest, but a pool's workers remember only their latest rules.
  const runs = pool
    ? ways.flatMap((each) => ranks.map((rank) => ({ ...each, rank })))
    : ranks.flatMap((rank) => ways.map((each) => ({ ...each, rank })));
  for (const { way, rank, rules } of trials > 0 ? runs : []) {
    const report = await simulate(dayAt(rank, rules, way !== NO_MAGIC), { rules, trials, seed, pool, signal });
    if (signal?.aborted) break;
    const { win: chance, low, high } = at(report.sides, 0);
    const wounds = heroes.flatMap((sheet, place) => (isCaster({ sheet }) ? at(report.figures, place).woundsTaken : []));
    days.push({
      rank,
      way,
      win: { chance, low, high },
      heroDrops: report.heroDrops,
      casterWounds: sum(wounds) / wounds.length,
    });
    days.sort((one, other) => ranks.indexOf(one.rank) - ranks.indexOf(other.rank));
    await onStep?.(study);
  }
  return study;
}
