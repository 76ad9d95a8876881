import { freshSeed } from "../../chance/generator.ts";
import { at, sum, times } from "../../chance/lists.ts";
import { refuse, suggestion } from "../../chance/refusal.ts";
import { nameKey } from "../../rulebook/condition.ts";
import type { ChartData } from "../chart.ts";
import { type Encounter, fightsOf, type Member, MOST_FIGURES, memberName, type SidePlan } from "./encounter.ts";
import type { Estimate } from "./estimate.ts";
import { rulesOf } from "./runner.ts";
import { type SimulateOptions, simulate, usualMargin } from "./simulate.ts";

/** What the party should face. Both are chances from 0 to 1, and at least one is given. */
export interface Goal {
  /** The name of the foe whose number is varied. */
  readonly vary: string;
  /** The party wins at least this often. */
  readonly win?: number;
  /** Any hero drops at most this often. */
  readonly drop?: number;
}

export interface BalancePoint {
  readonly count: number;
  readonly trials: number;
  readonly win: Estimate;
  readonly heroDrops: Estimate;
  readonly meets: boolean;
}

export interface Balance extends Goal {
  readonly seed: number;
  /** The most of that foe that meet the goal; 0 if even one is too many. */
  readonly count: number;
  readonly curve: readonly BalancePoint[];
}

/** Points away from the goal need only show which side of it they are on. */
const ROUGH = 0.04;
const CURVE_POINTS = 7;

const foesIn = (encounter: Encounter): Member[] =>
  fightsOf(encounter).flatMap(({ sides }) => sides.slice(1).flatMap(({ members }) => members));

export const foeNames = (encounter: Encounter): string[] => [...new Set(foesIn(encounter).map(memberName))];

/** The encounter with so many of one foe, wherever it is listed. */
export function withCount(encounter: Encounter, name: string, count: number): Encounter {
  const counted = (side: SidePlan): SidePlan => ({
    ...side,
    members: side.members.map((member) =>
      nameKey(memberName(member)) === nameKey(name) ? { ...member, count } : member,
    ),
  });
  return {
    ...encounter,
    sides: encounter.sides.map((side, place) => (place === 0 ? side : counted(side))),
    later: encounter.later.map((fight) => ({ ...fight, sides: fight.sides.map(counted) })),
  };
}

function mostOf(encounter: Encounter, name: string): number {
  const sizes = (count: number): number[] =>
    fightsOf(withCount(encounter, name, count)).map(({ sides }) =>
      sum(sides.flatMap(({ members }) => members.map((member) => member.count))),
    );
  const [none, one] = [sizes(0), sizes(1)];
  return Math.floor(
    Math.min(
      ...none.map((others, fight) => (MOST_FIGURES - others) / (at(one, fight) - others) || Number.POSITIVE_INFINITY),
    ),
  );
}

/** Finds how many of a foe the party can face, and the curve around that number. */
export async function balance(
  encounter: Encounter,
  goal: Goal,
  options: SimulateOptions & { onPoint?(point: BalancePoint): void } = {},
): Promise<Balance> {
  const names = foeNames(encounter);
  const vary =
    names.find((name) => nameKey(name) === nameKey(goal.vary)) ??
    refuse(`No foe is called "${goal.vary}". ${suggestion(goal.vary, names)}`);
  if (goal.win === undefined && goal.drop === undefined)
    refuse("Give a goal: a chance to win, or a cap on the chance that any hero drops.");
  const { win: least = 0, drop: cap = 1 } = goal;
  if (!(least >= 0 && least <= 1 && cap >= 0 && cap <= 1)) refuse("A goal is a chance between 0 and 100%.");
  const shared = {
    ...options,
    seed: options.seed ?? freshSeed(),
    rules: options.rules ?? (await rulesOf(encounter.rules)),
  };
  const most = mostOf(encounter, vary);
  const points = new Map<number, BalancePoint>();

  const measure = async (count: number, margin: number): Promise<BalancePoint> => {
    const { sides, heroDrops, trials } = await simulate(withCount(encounter, vary, count), { ...shared, margin });
    const { win: chance, low, high } = at(sides, 0);
    return { count, trials, win: { chance, low, high }, heroDrops, meets: chance >= least && heroDrops.chance <= cap };
  };
  const meets = async (count: number): Promise<boolean> => {
    if (options.signal?.aborted) return false;
    let point = points.get(count);
    if (!point) {
      point = await measure(count, ROUGH);
      const close = [
        [least, point.win],
        [cap, point.heroDrops],
      ] as const;
      if (!options.trials && close.some(([line, { low, high }]) => low < line && line < high))
        point = await measure(count, options.margin ?? usualMargin(encounter));
      points.set(count, point);
      options.onPoint?.(point);
    }
    return point.meets;
  };

  let [good, bad] = [0, most + 1];
  let guess = Math.min(most, foesIn(encounter).find((member) => memberName(member) === vary)?.count ?? 1);
  while (bad - good > 1) {
    if (await meets(guess)) good = guess;
    else bad = guess;
    guess = bad > most ? Math.min(most, Math.ceil(1.5 * good)) : (good + bad) >> 1;
  }
  const gap = Math.max(1, Math.round(good / CURVE_POINTS));
  const around = times(CURVE_POINTS, (place) => good + (place - (CURVE_POINTS >> 1)) * gap);
  const shown = [...new Set([...around, good + 1])]
    .filter((count) => count >= 1 && count <= most)
    .sort((one, other) => one - other);
  for (const count of shown) await meets(count);
  return { ...goal, vary, seed: shared.seed, count: good, curve: shown.flatMap((count) => points.get(count) ?? []) };
}

export function balanceChart({ vary, curve }: Pick<Balance, "vary" | "curve">): ChartData {
  const line = (series: string, read: (point: BalancePoint) => Estimate): ChartData["points"] =>
    curve.map((point) => ({
      x: String(point.count),
      series,
      y: read(point).chance,
      low: read(point).low,
      high: read(point).high,
    }));
  return {
    kind: "lines",
    title: `The party against each number of ${vary}`,
    x: vary,
    y: "chance",
    unit: "chance",
    points: [...line("The party wins", ({ win }) => win), ...line("A hero drops", ({ heroDrops }) => heroDrops)],
  };
}
