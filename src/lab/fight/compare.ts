import { freshSeed } from "../../chance/generator.ts";
import { Z95 } from "../../chance/interval.ts";
import { at } from "../../chance/lists.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { addedModules, type Change, labelsOf } from "../compare.ts";
import type { Encounter } from "./encounter.ts";
import type { Report } from "./report.ts";
import { rulesOf } from "./runner.ts";
import { type SimulateOptions, simulate, usualMargin } from "./simulate.ts";

export interface EncounterComparison {
  readonly versus: string;
  readonly base: Report;
  readonly variant: Report;
  readonly difference: {
    /** `win` is the change in that side's chance to win. */
    readonly sides: readonly (Change & { readonly name: string; readonly win: number })[];
    readonly heroDrops: Change;
    readonly heroDies?: Change;
    readonly rounds: Change;
  };
  /** The variant's own rules. */
  readonly inPlay: Report["rules"];
}

export function differenceOf(base: Report, variant: Report): EncounterComparison["difference"] {
  const changeIn = (
    value: (report: Report) => number,
    variance = (report: Report) => value(report) * (1 - value(report)),
  ): Change => {
    const change = value(variant) - value(base);
    const margin = Z95 * Math.sqrt(variance(base) / base.trials + variance(variant) / variant.trials);
    return {
      base: value(base),
      variant: value(variant),
      change,
      low: change - margin,
      high: change + margin,
      withinNoise: Math.abs(change) <= margin,
    };
  };
  return {
    sides: base.sides.map(({ name }, place) => {
      const change = changeIn(({ sides }) => at(sides, place).win);
      return { name, win: change.change, ...change };
    }),
    heroDrops: changeIn(({ heroDrops }) => heroDrops.chance),
    ...(base.heroDies && { heroDies: changeIn(({ heroDies }) => heroDies?.chance ?? 0) }),
    rounds: changeIn(
      ({ rounds }) => rounds.mean,
      ({ rounds }) => rounds.deviation ** 2,
    ),
  };
}

/** An encounter under its own rules and under `versus`. By default, each difference is as close as a plain run's chances are. */
export async function compareEncounter(
  encounter: Encounter,
  versus: Rules,
  options: SimulateOptions = {},
): Promise<EncounterComparison> {
  const { seed = freshSeed(), margin = usualMargin(encounter), onProgress } = options;
  const rules = options.rules ?? (await rulesOf(encounter.rules));
  const shared = { ...options, seed, margin: margin / Math.SQRT2 };
  const base = await simulate(encounter, {
    ...shared,
    rules,
    onProgress: (now) => onProgress?.({ ...now, total: 2 * now.total }),
  });
  const variant = await simulate(encounter, {
    ...shared,
    rules: versus,
    onProgress: (now) => onProgress?.({ ...now, done: base.trials + now.done, total: base.trials + now.total }),
  });
  const added = addedModules(rules, versus);
  const inPlay = added.flatMap((module) => {
    const met = variant.rules.filter(({ name }) => labelsOf(module).includes(name));
    return met.length > 0 ? met : [{ name: module.name, share: 0, times: 0 }];
  });
  return {
    versus: added.map(({ name }) => name).join(", "),
    base,
    variant,
    difference: differenceOf(base, variant),
    inPlay,
  };
}
