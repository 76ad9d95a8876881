import type { Use } from "../../../chance/chance.ts";
import { verdict } from "../../../chance/story.ts";
import { dealDamage, type Harm, NO_HARM } from "../../swade/damage.ts";
import type { Figure } from "../../swade/figure.ts";
import { shakenLasts } from "../settings.ts";
import type { Result } from "../stands/terms.ts";
import { damageWords, rashWord } from "./melee.ts";
import { type Actor, type Rows, rollOnTable, withMore } from "./roll.ts";

export type Peril = "recoil" | "destroyed";

/** The survival roll that each result calls for. */
export const PERILS: Readonly<Record<Result, Peril | undefined>> = {
  holds: undefined,
  recoils: "recoil",
  flees: "recoil",
  leaves: "recoil",
  ensorcelled: "destroyed",
  destroyed: "destroyed",
};

const SURVIVAL: Rows<{ readonly damageDice: number; readonly fate: "captured" | "cornered" | "free" }> = [
  { damageDice: 4, fate: "captured" },
  { damageDice: 3, fate: "cornered" },
  { damageDice: 2, fate: "free" },
  { damageDice: 0, fate: "free" },
];

const DESTROYED = { label: "stand destroyed", value: -4 };

/** The battle's damage on a real sheet, with the Soak. */
export function hurt(use: Use, self: Figure, dice: number): Harm {
  if (dice === 0) return NO_HARM;
  const ignored = self.rules.get(shakenLasts) === "ignored";
  if (ignored) self.state.shaken = false;
  const harm = dealDamage(use, { target: self, damage: `${dice}d6`, context: { tags: ["hordes"] } });
  if (!ignored || !self.state.shaken) return harm;
  self.state.shaken = false;
  if (!self.state.incapacitated) use.story?.tell(self, "shrugs off being Shaken, as a bound is long");
  return { ...harm, shaken: false };
}

export interface Survival extends Harm {
  readonly damageDice: number;
  readonly captured: boolean;
}

/**
 * The roll of a hero whose stand has recoiled or been destroyed. The damage lands before the roll to escape, which
 * takes its Wounds. With no sheet to land on, it is not rolled.
 */
export function survive(use: Use, hero: Actor & { readonly rash?: number }, peril: Peril, onSheet = true): Survival {
  const { self, rash = 0 } = hero;
  const pressed = withMore(hero, ...(peril === "destroyed" ? [DESTROYED] : []), {
    label: rashWord(rash),
    value: -rash,
  });
  const { damageDice, fate } = rollOnTable(use, pressed, "to survive", SURVIVAL);
  use.story?.tell(self, damageDice > 0 ? ["takes", damageWords(damageDice)] : ["is", verdict("unscathed", "great")]);
  const harm = onSheet ? hurt(use, self, damageDice) : NO_HARM;
  const escapes = (): boolean =>
    !self.state.incapacitated && rollOnTable(use, pressed, "to escape", [false, false, true]);
  const captured = fate === "captured" || (fate === "cornered" && !escapes());
  if (fate !== "free")
    use.story?.tell(self, captured ? ["is", verdict("captured", "bad")] : verdict("escapes", "good"));
  return { ...harm, damageDice, captured };
}
