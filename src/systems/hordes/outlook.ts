import type { Use } from "../../chance/chance.ts";
import { chanceOf, type Distribution, mean } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { type Peril, survive } from "./heroes/aftermath.ts";
import { advise, giveOrders, rollPips } from "./heroes/command.ts";
import { addUp, type Companion, joinCombat } from "./heroes/melee.ts";
import type { Actor } from "./heroes/roll.ts";
import { type Clash, checkCombat, type Pair, rollStands } from "./stands/combat.ts";
import { type Combat, cappedFactor } from "./stands/factors.ts";
import type { Result } from "./stands/terms.ts";
import { both } from "./stands/terms.ts";

/** The heroes with one stand. */
export interface Company {
  /** What those who have rolled add up to. */
  readonly factor?: number;
  readonly toRoll: readonly Companion[];
}

/** Odds run a rule many times over, and a roll can change whoever makes it. */
const double = <T extends Actor>(actor: T): T => ({ ...actor, self: actor.self.copy() });

/** A combat from the heroes' rolls to the stands' results. It leaves the heroes as they were. */
export function fightCombat(use: Use, combat: Combat, companies: Pair<Company>, rules: Rules, miscasts = 0): Clash {
  checkCombat(combat);
  const heroes = both((side) => {
    const { factor = 0, toRoll } = companies[side];
    return addUp(
      use,
      toRoll,
      (inner, hero) => joinCombat(inner, double(hero)).factor,
      (total) => cappedFactor(factor + total),
    );
  });
  return rollStands(use, combat, rules, heroes, miscasts);
}

export const combatOdds = (
  combat: Combat,
  companies: Pair<Company>,
  rules: Rules,
  miscasts = 0,
): Distribution<Pair<Result>> => solve((use) => fightCombat(use, combat, companies, rules, miscasts).results);

export interface Council {
  readonly general: Actor;
  readonly advisers: readonly Actor[];
  /** What those who have rolled add up to. */
  readonly support?: number;
}

/** A command's bound from the advice to the PIPs. It leaves the heroes as they were. */
export function holdCouncil(
  use: Use,
  { general, advisers, support = 0 }: Council,
): { pipModifier: number; pips: number } {
  const advice = support + addUp(use, advisers, (inner, adviser) => advise(inner, double(adviser)));
  const pipModifier = giveOrders(use, double(general), advice);
  return { pipModifier, pips: rollPips(use, "The command", pipModifier, general.self) };
}

export const expectedPips = (council: Council): number =>
  mean(
    solve((use) => holdCouncil(use, council).pips),
    (pips) => pips,
  );

export const damageChance = (hero: Companion): number =>
  chanceOf(
    solve((use) => joinCombat(use, double(hero)).damageDice),
    (dice) => dice > 0,
  );

/** On the hero's own sheet, with a Soak if there is a Benny for it, and no rerolls. */
export function survivalOdds(hero: Companion, peril: Peril): { wounded: number; captured: number } {
  const odds = solve((use) => {
    const { wounds, captured } = survive(use, double(hero), peril);
    return { wounded: wounds > 0, captured };
  });
  return { wounded: chanceOf(odds, ({ wounded }) => wounded), captured: chanceOf(odds, ({ captured }) => captured) };
}
