import { z } from "zod";
import { playing } from "../../chance/chance.ts";
import { usualChoices } from "../../chance/choices.ts";
import { freshSeed, type Generator, randomSource, seeded } from "../../chance/generator.ts";
import { at, sum, times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import { DRAWS, nextDraw } from "../../chance/sample.ts";
import { checked } from "../../rulebook/input.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { beginBattle, setDown, setWounds } from "./battle.ts";
import { canFight, isFit, isWildCard, membersOf, serves } from "./muster.ts";
import { strikeOff } from "./roster.ts";
import { finishSteps, settleBattle } from "./sequence.ts";
import { conditionsSchema, copyOf, type Desk, type Force } from "./state.ts";

const share = (usual: number, title: string, about: string): z.ZodDefault<z.ZodNumber> =>
  z.number().min(0).max(100).default(usual).meta({ title }).describe(about);

export const forecastSchema = z.strictObject({
  casualties: share(20, "Casualties (%)", "The percentage of those sent who are put out of action in each battle"),
  defeats: share(33, "Defeats (%)", "The percentage of battles that are lost, with the enemy holding the field"),
  abandoned: share(50, "Left behind (%)", "The percentage of the fallen who are left behind after a defeat"),
  ...conditionsSchema.shape,
  battles: z.int().min(1).max(100).default(10).describe("How many battles"),
  trials: z.int().min(1).max(100_000).default(500).describe("How many campaigns are played"),
  seed: z.int().optional(),
});

export type ForecastOptions = z.input<typeof forecastSchema>;
type Terms = z.output<typeof forecastSchema>;

/** A mean, and the range that holds 80% of the campaigns. */
export interface Spread {
  readonly mean: number;
  readonly low: number;
  readonly high: number;
}

export interface Outlook {
  /** How many battles have been fought; 0 is now. */
  readonly battle: number;
  /** Those who could be sent into the next one. */
  readonly fit: Spread;
  /** The same, with the wounded and the worn out. */
  readonly serving: Spread;
  /** The mean number killed, captured or lost so far. */
  readonly gone: number;
  /** The mean share of those who could be sent that have no ammunition. */
  readonly outOfAmmo: number;
}

export interface Forecast {
  readonly trials: number;
  readonly seed: number;
  readonly battles: readonly Outlook[];
  /** The chance that those who are fit at the end are at least two thirds as many as serve now. */
  readonly holds: number;
  readonly verdict: "holds" | "withers";
}

const HOLDS = 2 / 3;
/** Soldiers times battles times trials. */
const MOST_WORK = 5_000_000;

/** All who can fight do. A Wild Card takes a Wound as often as an Extra falls, and each further one as often again. */
function fight(desk: Desk, force: Force, terms: Terms, generator: Generator): void {
  const happens = (percentage: number): boolean => nextDraw(generator) < (percentage / 100) * DRAWS;
  const sent = membersOf({ units: force.units.filter(canFight) }, isFit);
  const battle = beginBattle(desk, force, sent);
  battle.lost = happens(terms.defeats);
  battle.enemyHolds = battle.lost;
  for (const member of sent) {
    if (!happens(terms.casualties)) continue;
    const { id, state } = member.soldier;
    if (state) {
      let wounds = 1;
      while (wounds < 4 && happens(terms.casualties)) wounds++;
      setWounds(desk, member, state.wounds + wounds);
    } else setDown(member, true);
    if (battle.lost && happens(terms.abandoned)) battle.left.push(id);
  }
  settleBattle(desk, force);
  finishSteps(desk, force, true);
}

/** Counts the force, and then forgets those who are gone, so that a long campaign costs no more a battle than a short one. */
function count(force: Force): number[] {
  const able = membersOf({ units: force.units.filter(canFight) }, isFit);
  const gone = new Set(membersOf(force, (soldier) => !serves(soldier)).map(({ soldier }) => soldier.id));
  const out = able.filter(({ unit }) => unit.ammo === "out").length;
  for (const unit of force.units) if (isWildCard(unit) && !unit.soldiers.some(serves)) passCommand(force, unit);
  strikeOff(force, gone);
  force.reports = [];
  return [able.length, membersOf(force).length, gone.size, out / Math.max(1, able.length)];
}

/** A fallen leader's units go to the next in the chain, in whose command they were already. */
function passCommand(force: Force, fallen: Force["units"][number]): void {
  for (const unit of force.units) if (unit.leader === fallen.soldiers[0]?.id) unit.leader = fallen.leader;
}

function spreadOf(values: readonly number[]): Spread {
  const sorted = Float64Array.from(values).sort();
  const within = Math.floor(sorted.length / 10);
  return { mean: sum(sorted) / sorted.length, low: at(sorted, within), high: at(sorted, sorted.length - 1 - within) };
}

/** Plays the next battles many times over, through the campaign's own rules, with a quartermaster spending the credits. */
export function forecast(given: Force, options: ForecastOptions = {}, rules: Rules = usualRules): Forecast {
  const terms = checked(forecastSchema, options);
  const { battles, trials, seed = freshSeed() } = terms;
  if (given.step === "battle") refuse("A game is being played. Enter its result, and then forecast the next.");
  const start = { ...copyOf(given), conditions: z.object(conditionsSchema.shape).parse(terms) };

  if (membersOf(start, serves).length === 0) refuse("There is no one on the roster to forecast for. Add a unit first.");
  const size = sum(start.units.map(({ strength }) => strength));
  if (size * battles * trials > MOST_WORK)
    refuse(
      `That is past the limit of a forecast: for ${size} soldiers and ${battles} battles, ${Math.floor(MOST_WORK / size / battles)} trials.`,
    );
  const runs = times(trials, (trial) => {
    const generator = seeded(seed, trial);
    let ids = 0;
    const desk = {
      chance: playing(randomSource(generator)),
      choices: usualChoices,
      rules,
      newId: () => `new ${ids++}`,
    };
    const force = copyOf(start);
    if (force.step) finishSteps(desk, force, true);
    return times(battles + 1, (battle) => {
      if (battle > 0) fight(desk, force, terms, generator);
      return count(force);
    });
  });
  const column = (battle: number, place: number): number[] => runs.map((run) => at(at(run, battle), place));
  let gone = 0;
  const outlooks = times(battles + 1, (battle) => {
    if (battle > 0) gone += sum(column(battle, 2)) / trials;
    return {
      battle,
      fit: spreadOf(column(battle, 0)),
      serving: spreadOf(column(battle, 1)),
      gone,
      outOfAmmo: sum(column(battle, 3)) / trials,
    };
  });
  const holds = runs.filter((run) => at(at(run, battles), 0) >= HOLDS * at(at(run, 0), 1)).length / trials;
  return { trials, seed, battles: outlooks, holds, verdict: holds >= 0.5 ? "holds" : "withers" };
}
