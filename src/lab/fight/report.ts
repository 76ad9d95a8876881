import { Z95 } from "../../chance/interval.ts";
import { at, sum } from "../../chance/lists.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { POWER_POINTS } from "../../systems/swade/powers/words.ts";
import { shotsOf } from "../../systems/swade/weapons.ts";
import type { Counts, FightCounts, MemberCounts } from "./counts.ts";
import {
  type Encounter,
  type FightPlan,
  fightsOf,
  isPlain,
  type Member,
  memberName,
  type SidePlan,
} from "./encounter.ts";
import { type Estimate, estimate } from "./estimate.ts";
import { type Unused, unusedBy } from "./unused.ts";

export interface SideReport {
  readonly name: string;
  readonly win: number;
  readonly low: number;
  readonly high: number;
}

/** One `members` entry. Each number is for one of its figures, in an average trial. */
export interface FigureReport {
  readonly name: string;
  readonly side: string;
  readonly count: number;
  readonly drops: number;
  readonly dies: number;
  readonly flees: number;
  readonly woundsTaken: number;
  readonly woundsDealt: number;
  readonly bennies: number;
  readonly ammunition: number;
  readonly powerPoints: number;
}

export interface Rounds {
  readonly mean: number;
  readonly deviation: number;
  /** The chance of ending in each round, from the first. */
  readonly chances: readonly number[];
}

/** One fight of a day, given that the party reaches it. */
export interface FightReport {
  readonly name: string;
  readonly reached: number;
  readonly sides: readonly SideReport[];
  readonly rounds: Rounds;
}

export interface Report {
  readonly trials: number;
  readonly seed: number;
  /** For a day: the party, which has to win every fight, and all its foes together. */
  readonly sides: readonly SideReport[];
  /** No side was left, or none had won at the limit on rounds. */
  readonly draws: number;
  readonly rounds: Rounds;
  /** The heroes are the first side's Wild Cards, or all of it if it has none. */
  readonly heroDrops: Estimate;
  /** Absent under plain tactics, where the fallen are simply out. */
  readonly heroDies?: Estimate;
  readonly figures: readonly FigureReport[];
  readonly fights?: readonly FightReport[];
  /** Each house rule or Edge that came into play: in what share of trials, and how many times in an average one. */
  readonly rules: readonly { readonly name: string; readonly share: number; readonly times: number }[];
  readonly unused: readonly Unused[];
}

function sideReport(name: string, wins: number, trials: number): SideReport {
  const { chance, low, high } = estimate(wins, trials);
  return { name, win: chance, low, high };
}

export function roundsFrom(weights: readonly number[]): Rounds {
  const total = sum(weights) || 1;
  const chances = weights.slice(1, weights.findLastIndex((weight) => weight > 0) + 1).map((weight) => weight / total);
  const mean = sum(chances.map((chance, place) => chance * (place + 1)));
  return { mean, deviation: Math.sqrt(sum(chances.map((chance, place) => chance * (place + 1 - mean) ** 2))), chances };
}

const sidesOf = ({ sides }: FightPlan, { wins, fought }: FightCounts): SideReport[] =>
  sides.map(({ name }, place) => sideReport(name, at(wins, place), fought));

function overall(plans: readonly FightPlan[], { fights, trials }: Counts): SideReport[] {
  if (plans.length === 1) return sidesOf(at(plans, 0), at(fights, 0));
  return [
    sideReport(at(at(plans, 0).sides, 0).name, at(at(fights, fights.length - 1).wins, 0), trials),
    sideReport("The day's foes", sum(fights.flatMap(({ wins }) => wins.slice(1))), trials),
  ];
}

/** How many trials bring every side's interval within this margin, going by those so far. */
export function trialsFor(encounter: Encounter, counts: Counts, margin: number): number {
  const spreads = overall(fightsOf(encounter), counts).map(({ win }) => win * (1 - win));
  return (Math.max(...spreads) * Z95 ** 2) / margin ** 2;
}

function figureReport({ member, side, counted: counts, trials }: Listed): FigureReport {
  const each = (read: (counted: MemberCounts) => number): number =>
    sum(counts.map(read)) / (trials * member.count || 1);
  const supply = (wanted: (name: string) => boolean): number =>
    each(({ supplies }) => sum(Object.entries(supplies).map(([name, used]) => (wanted(name) ? used : 0))));
  return {
    name: memberName(member),
    side: side.name,
    count: member.count,
    drops: each(({ drops }) => drops),
    dies: each(({ deaths }) => deaths),
    flees: each(({ flights }) => flights),
    woundsTaken: each(({ woundsTaken }) => woundsTaken),
    woundsDealt: each(({ woundsDealt }) => woundsDealt),
    bennies: each(({ bennies }) => bennies),
    ammunition: supply((name) => name.startsWith(shotsOf({ name: "" }))),
    powerPoints: supply((name) => name === POWER_POINTS),
  };
}

/** One `members` entry, with what was counted of it over so many trials. The party's are counted over the whole day. */
interface Listed {
  readonly member: Member;
  readonly side: SidePlan;
  readonly counted: readonly MemberCounts[];
  readonly trials: number;
}

function listedIn(plans: readonly FightPlan[], { fights, trials }: Counts): Listed[] {
  return plans.flatMap(({ sides }, fight) => {
    const { members, fought } = at(fights, fight);
    return sides
      .flatMap((side) => side.members.map((member) => ({ member, side })))
      .flatMap(({ member, side }, place): Listed[] => {
        if (side !== sides[0]) return [{ member, side, counted: [at(members, place)], trials: fought }];
        return fight > 0 ? [] : [{ member, side, counted: fights.map((each) => at(each.members, place)), trials }];
      });
  });
}

export function reportOf(encounter: Encounter, rules: Rules, seed: number, counts: Counts): Report {
  const { trials, fights } = counts;
  const plans = fightsOf(encounter);
  const listed = listedIn(plans, counts);
  const fightReports = plans.map((plan, place) => {
    const counted = at(fights, place);
    return {
      name: plan.name ?? `Fight ${place + 1}`,
      reached: counted.fought / trials,
      sides: sidesOf(plan, counted),
      rounds: roundsFrom(counted.rounds),
    };
  });
  return {
    trials,
    seed,
    sides: overall(plans, counts),
    draws: sum(fights.map(({ fought, wins }) => fought - sum(wins))) / trials,
    rounds: roundsFrom(at(fights, 0).rounds.map((_, round) => sum(fights.map(({ rounds }) => at(rounds, round))))),
    heroDrops: estimate(counts.heroDrops, trials),
    ...(!isPlain(encounter) && { heroDies: estimate(counts.heroDies, trials) }),
    figures: listed.map(figureReport),
    ...(plans.length > 1 && { fights: fightReports }),
    rules: Object.entries(counts.rules)
      .filter(([, { times }]) => times > 0)
      .map(([name, counted]) => ({ name, share: counted.trials / trials, times: counted.times / trials }))
      .sort((one, other) => other.share - one.share || (one.name < other.name ? -1 : 1)),
    unused: listed.flatMap(({ member, side, counted }) =>
      unusedBy(member, side.tactics === "smart", counted, counts, rules),
    ),
  };
}
