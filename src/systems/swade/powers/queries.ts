import { z } from "zod";
import { usualChoices } from "../../../chance/choices.ts";
import { walk } from "../../../chance/explore.ts";
import { at } from "../../../chance/lists.ts";
import { type Modifier, totalOf } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import { queryFor } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Figure } from "../figure.ts";
import { placed } from "../table/orders.ts";
import { boardOf } from "../table/queries.ts";
import { idSchema, MOST_FIGURES } from "../table/state.ts";
import type { SwadeView } from "../table/view.ts";
import { castingModifiers, recipientsOf } from "./cast-action.ts";
import {
  type Casting,
  castOptions,
  choicesFor,
  costsOf,
  modifiersFor,
  mostTargets,
  planCasting,
  rangeOf,
} from "./casting.ts";
import { durationOf, hasDuration, timeLeft, upkeepOf } from "./duration.ts";
import { arcanaOf } from "./known.ts";
import { paymentOf } from "./payment.ts";
import { hasPool } from "./pool.ts";
import { rollCasting } from "./roll.ts";

const query = queryFor<SwadeView>();

function figuresIn(view: SwadeView, ids: readonly string[], rules: Rules): Figure[] {
  const board = boardOf(view, rules);
  const figures = new Map(ids.map((id) => [id, board.figure(placed(board, id))]));
  return ids.flatMap((id) => figures.get(id) ?? []);
}

/** The chances of the roll and of its price, before any Benny. They hold whatever the targets then do. */
export function castingOdds(
  casting: Casting,
  targets: readonly Figure[],
  modifiers: readonly Modifier[],
): { key: string; label: string; chance: number }[] {
  const way = paymentOf(casting.caster.rules);
  const labels = { success: "Works", raise: "Raise", backlash: "Backlash", ...way.results };
  const odds = Object.entries(labels).map(([key, label]) => ({ key, label, chance: 0 }));
  walk(
    (use) => {
      const rehearsal = { ...casting, caster: casting.caster.copy() };
      return rollCasting(use, rehearsal, way.terms(rehearsal), targets, modifiers).results;
    },
    usualChoices,
    (results, chance) => {
      for (const each of odds) if (results[each.key]) each.chance += chance;
    },
  );
  return odds;
}

function factsOf(casting: Casting): string[] {
  const { caster, power, skill, area } = casting;
  const range = rangeOf(casting);
  return [
    skill,
    power.range === "cone"
      ? []
      : range > 0
        ? `${range}″`
        : mostTargets(casting) === 0 && power.aim !== "place"
          ? "self"
          : "touch",
    area === "cone" || area === "stream" ? area : area ? `${area} blast` : [],
    hasDuration(power) ? timeLeft({ rounds: durationOf(caster, power) }) : "instant",
  ].flat();
}

/** All that the casting panel draws. */
export const casting = query({
  input: z.strictObject({
    figure: idSchema,
    targets: z.array(idSchema).max(MOST_FIGURES).default([]),
    options: castOptions,
    modifiers: correctable,
  }),
  answer(view, { figure, targets: ids, options, modifiers }, rules) {
    const figures = figuresIn(view, [figure, ...new Set(ids)], rules);
    const [actor, named] = [at(figures, 0), figures.slice(1)];
    const planned = planCasting(actor, options, named.length);
    if (typeof planned === "string") return refuse(planned);
    const { power } = planned;
    const way = paymentOf(rules);
    const terms = way.terms(planned);
    const targets = recipientsOf(planned, named);
    return {
      powers: arcanaOf(actor).powers.map((known) => ({ name: known.power.name, cost: known.power.cost })),
      power: power.name,
      about: planned.unknown
        ? `The rules do not know this power, so only its cost is counted. ${power.about ?? ""}`
        : power.about,
      facts: factsOf(planned),
      aim: mostTargets(planned) === 0 ? ("self" as const) : power.aim,
      area: planned.area !== undefined,
      missile: power.missile === true,
      unknown: planned.unknown,
      recipientCost: power.recipientCost,
      choices: choicesFor(actor, power, targets[0]),
      modifiers: modifiersFor(actor, planned).map((modifier) => ({
        name: modifier.name,
        about: modifier.about,
        costs: costsOf(modifier),
        levels: modifier.levels,
        area: modifier.area !== undefined,
        trapping: modifier.trapping === true,
        common: power.modifiers?.includes(modifier) || modifier.ap !== undefined || modifier.epic === true,
      })),
      extras: way.extras(planned).filter(({ slow }) => !slow || !view.fight),
      gauges: way.gauges(planned),
      cost: planned.cost,
      summary: terms.summary,
      penalty: totalOf([...terms.modifiers, ...(way.burden?.(actor) ?? [])]),
      risky: terms.risky === true,
      fatal: way.fatal?.(planned) === true,
      odds: castingOdds(planned, targets, castingModifiers(planned, { actor, targets, options, modifiers })),
    };
  },
});

/** How a caster stands: the powers that it has going, and what its way of paying has to say. */
export const magic = query({
  input: z.strictObject({ figure: idSchema }),
  answer(view, { figure }, rules) {
    const self = at(figuresIn(view, [figure], rules), 0);
    return {
      standing: paymentOf(rules).standing?.(self) ?? [],
      going: self.state.powers.map((power) => ({
        key: power.key,
        name: power.name,
        left: timeLeft(power),
        upkeep: hasPool(self) ? upkeepOf(power) : undefined,
      })),
    };
  },
});
