import { z } from "zod";
import { game, type Presence, plays, queryFor, type Viewer } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { checksFor } from "../between/fatigue.ts";
import { improvementsOf, levelUpsOwed } from "../between/level-ups.ts";
import { canEvacuate } from "../between/recovery.ts";
import { priceOf } from "../between/replacements.ts";
import { isWildCard, playerOf, serves, titled, unitOf } from "../muster.ts";
import { orders } from "../orders/list.ts";
import { which } from "../orders/order.ts";
import { named } from "../report.ts";
import { dueIn } from "../sequence.ts";
import { emptyForce, type Force, forceSchema, type Unit } from "../state.ts";
import type { Cause } from "../terms.ts";
import { bringBack, check, deploy, enlist, recall } from "./field.ts";

export interface UnitView extends Unit {
  /** This viewer can give its orders. */
  readonly mine: boolean;
  /** What a replacement costs. */
  readonly price: number;
  readonly levelUpsOwed: number;
  /** The Fatigue checks that it is about to make. */
  readonly checks: readonly Cause[];
}

export interface SkirmishView extends Force {
  readonly units: UnitView[];
  /** The names of those whom the present step concerns. */
  readonly due: readonly string[];
  readonly canEvacuate: boolean;
}

/** The force is the players' own, so they see all of it. */
function viewOf(force: Force, viewer: Viewer, rules: Rules): SkirmishView {
  const { name, credits, games, step, battle, conditions, reports } = force;
  return {
    ...{ name, credits, games, conditions, reports, ...(step && { step }), ...(battle && { battle }) },
    units: force.units.map((unit) => ({
      ...unit,
      mine: plays(viewer, playerOf(force, unit) ?? ""),
      price: priceOf(unit, rules),
      levelUpsOwed: levelUpsOwed(unit, rules),
      checks: step === "fatigue" ? checksFor(force, unit, rules) : [],
    })),
    due: dueIn(force, rules).map((who) => named(who).name),
    canEvacuate: canEvacuate(conditions),
  };
}

const presences = (force: Force): Presence[] =>
  force.units.flatMap((unit): Presence[] => {
    const serving = unit.soldiers.filter(serves).map((soldier) => ({ id: soldier.id, name: titled(soldier) }));
    if (isWildCard(unit)) return serving.map((each) => ({ ...each, open: true, claimable: true }));
    const runBy = playerOf(force, unit);
    return [unit, ...serving].map(({ id, name }) => ({ id, name, open: true, ...(runBy && { runBy }) }));
  });

const improvements = queryFor<SkirmishView>()({
  input: z.strictObject({ unit: which }),
  answer: (view, { unit }, rules) => improvementsOf(unitOf(view, unit), rules),
});

export const skirmishGame = game({
  id: "skirmish",
  state: forceSchema,
  start: emptyForce,
  figures: presences,
  view: viewOf,
  queries: { improvements },
  commands: { ...orders, deploy, recall, check, enlist },
  follows: { "swade/endFight": { run: bringBack } },
});
