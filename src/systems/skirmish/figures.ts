import { clamp } from "../../chance/lists.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { Figure } from "../swade/figure.ts";
import { FATIGUE_CARRIED } from "../swade/lasting.ts";
import { freshState, inTally, type State, withTally } from "../swade/state.ts";
import { fatigueOf, isWildCard, type Member, titled } from "./muster.ts";
import type { Soldier, Unit } from "./state.ts";

const MARK = "campaign fatigue";

function carrying(state: State, levels: number): State {
  const change = Math.max(-state.fatigue, levels - inTally(state.marks, MARK));
  if (change === 0 && levels === inTally(state.marks, MARK)) return { ...state };
  return {
    ...state,
    fatigue: state.fatigue + change,
    keptFatigue: withTally(state.keptFatigue, "lasting", Math.max(0, inTally(state.keptFatigue, "lasting") + change)),
    marks: withTally(state.marks, MARK, levels),
  };
}

/** A soldier's state with the unit's Fatigue on it, as Fatigue that lasts until its cause ends. */
export function stateOf({ unit, soldier }: Member): State {
  const own = soldier.state ?? freshState();
  return carrying(own, clamp(FATIGUE_CARRIED - own.fatigue, 0, fatigueOf(unit)));
}

export const figureOf = (rules: Rules, member: Member): Figure =>
  new Figure({ id: member.soldier.id, name: titled(member.soldier) }, member.unit.sheet, stateOf(member), rules);

/** Puts what has become of a Wild Card's figure back on the roster. */
export function keepState(soldier: Soldier, state: State): void {
  if (!soldier.state) return;
  soldier.state = carrying(state, 0);
  if (state.dead) soldier.status = "killed";
}

/** Has a Wild Card, or a unit of Extras as one, make a roll. */
export function asOne<T>(rules: Rules, unit: Unit, roll: (self: Figure, group: boolean) => T): T {
  const [soldier] = unit.soldiers;
  if (!soldier || !isWildCard(unit))
    return roll(
      new Figure(unit, unit.sheet, carrying(freshState(), Math.min(FATIGUE_CARRIED, fatigueOf(unit))), rules),
      true,
    );
  const self = figureOf(rules, { unit, soldier });
  const result = roll(self, false);
  keepState(soldier, self.state);
  return result;
}
