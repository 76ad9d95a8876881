import type { Use } from "../../../chance/chance.ts";
import { times } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import type { Figure } from "../figure.ts";
import type { State } from "../state.ts";
import { castPower, whyNotPaid } from "./cast.ts";
import type { Casting, CastOptions } from "./casting.ts";
import type { Results } from "./payment.ts";
import type { Power } from "./power.ts";

const ANY_POWER: Power = { name: "a power", rank: "novice", cost: 0, range: 1, aim: "place" };

/** A casting of which only the cost is known, for questions about paying. The caster has Spellcasting. */
export function bareCasting(
  caster: Figure,
  cost: number,
  modifierCount = 0,
  extras: CastOptions["extras"] = {},
): Casting {
  const options = { with: {}, extras, points: 0, cover: 0, inMelee: false };
  return {
    power: ANY_POWER,
    skill: "Spellcasting",
    limitations: [],
    trapping: "",
    unknown: false,
    caster,
    options,
    taken: [],
    cost,
    modifierCount,
    area: undefined,
    dice: 1,
  };
}

/** The state of a caster who is keeping up so many powers. */
export const sustaining = (count: number): Partial<State> => ({
  powers: times(count, (place) => ({
    key: place + 1,
    name: `power ${place + 1}`,
    targets: 0,
    duration: 5,
    rounds: 0,
    sustained: "yes",
  })),
});

export function castBare(
  use: Use,
  casting: Casting,
  modifiers: readonly Modifier[] = [],
): Results & Record<"success" | "raise" | "backlash", boolean> {
  const reason = whyNotPaid(casting);
  if (reason) refuse(reason);
  return { success: false, raise: false, backlash: false, ...castPower(use, casting, [], { modifiers }) };
}
