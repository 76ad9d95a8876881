import { usualChoices } from "../../chance/choices.ts";
import { walk } from "../../chance/explore.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { bareCasting } from "../../systems/swade/powers/bare.ts";
import { castPower, whyNotPaid } from "../../systems/swade/powers/cast.ts";
import { paymentOf } from "../../systems/swade/powers/payment.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import type { State } from "../../systems/swade/state.ts";

/** The exact figures for one caster and one cost, with no Benny spent. */
export interface CastingFigures {
  /** The rules let a rested caster try it. When they do not, every figure is 0. */
  readonly possible: boolean;
  /** It is Wild Magic. */
  readonly wild: boolean;
  /** The chance that a rested caster's casting works. */
  readonly chance: number;
  /** How many castings work on average, one after another with no rest, before the caster runs dry or collapses. */
  readonly castings: number;
  /** The chance that one casting Wounds a rested caster. */
  readonly wound: number;
  /** The chance that it leaves them Shaken or Stunned. */
  readonly reeling: number;
}

/** What one casting leaves behind for the next. */
type Wear = Pick<State, "wounds" | "fatigue" | "spent">;

const RESTED: Wear = { wounds: 0, fatigue: 0, spent: {} };

/** Under rules in which nothing ever stops a caster, this stands for no end. */
export const MOST_CASTINGS = 1000;

export function castingFigures(sheet: Sheet, cost: number, rules: Rules): CastingFigures {
  const known = new Map<string, CastingFigures>();

  function from(wear: Wear): CastingFigures {
    const key = JSON.stringify(wear);
    const found = known.get(key) ?? solve(wear, key);
    known.set(key, found);
    return found;
  }

  function solve(wear: Wear, key: string): CastingFigures {
    const fresh = (): ReturnType<typeof bareCasting> => bareCasting(standIn(sheet, rules, wear), cost);
    const figures = { possible: !whyNotPaid(fresh()), wild: false, chance: 0, castings: 0, wound: 0, reeling: 0 };
    // A rule that gives something back can lead round to this wear again, which then counts as the end.
    known.set(key, { ...figures });
    if (!figures.possible) return figures;
    figures.wild = paymentOf(rules).terms(fresh()).risky === true;
    const onward: [Wear, number][] = [];
    let unchanged = 0;
    walk(
      (use) => {
        const casting = fresh();
        return { success: castPower(use, casting, []).success, state: casting.caster.state };
      },
      usualChoices,
      ({ success, state: { wounds, fatigue, spent, shaken, stunned, incapacitated } }, chance) => {
        if (success) figures.chance += chance;
        if (wounds > wear.wounds) figures.wound += chance;
        if (shaken || stunned) figures.reeling += chance;
        if (incapacitated) return;
        if (JSON.stringify({ wounds, fatigue, spent }) === key) unchanged += chance;
        else onward.push([{ wounds, fatigue, spent }, chance]);
      },
    );
    const later = onward.reduce((total, [next, chance]) => total + chance * from(next).castings, 0);
    figures.castings = Math.min(MOST_CASTINGS, (figures.chance + later) / Math.max(1e-12, 1 - unchanged));
    return figures;
  }

  return from(RESTED);
}
