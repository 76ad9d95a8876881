import type { Use } from "../../../chance/chance.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { plural, verdict } from "../../../chance/story.ts";
import type { Figure } from "../figure.ts";
import { endLasting } from "../lasting.ts";
import { rollFor } from "../roll.ts";
import type { State } from "../state.ts";
import { disruption } from "./words.ts";

export type ActivePower = State["powers"][number];

/** How a caster stands, in a form in which anything that gets worse makes some place larger. */
const harmOf = ({ state }: Figure): number[] => [
  Number(state.shaken),
  Number(state.stunned),
  state.wounds,
  state.fatigue,
];

/** Takes the caster's present hurts as already borne, so that they disrupt nothing. */
export function noteHarm(self: Figure): void {
  const { state } = self;
  const harm = state.powers.length > 0 ? harmOf(self) : [];
  if (String(harm) !== String(state.harmBorne)) state.harmBorne = harm;
}

/** Ends on `other` what this caster no longer keeps going. */
export function lapsePowers(use: Use, caster: Figure, other: Figure): void {
  for (const { name, from } of other.state.lasting)
    if (from?.caster === caster.id && !caster.state.powers.some(({ key }) => key === from.key))
      endLasting(use, other, name);
}

/** Ends a caster's powers. Those on other figures lapse when the fight next settles. */
export function dropPowers(use: Use, self: Figure, which: (power: ActivePower) => boolean = () => true): void {
  const { state } = self;
  const dropped = state.powers.filter(which);
  if (dropped.length === 0) return;
  state.powers = state.powers.filter((power) => !dropped.includes(power));
  use.story?.tell(self, `'s ${dropped.map(({ name }) => name).join(", ")} ${dropped.length > 1 ? "end" : "ends"}`);
  lapsePowers({ ...use, story: undefined }, self, self);
  noteHarm(self);
}

/** A caster who has fallen loses every power, and one who has been hurt since the last look rolls to keep them. */
export function keepFocus(use: Use, self: Figure): void {
  const { state } = self;
  if (state.incapacitated) dropPowers(use, self);
  if (state.powers.length === 0) return;
  const hurt = harmOf(self).some((level, place) => level > (state.harmBorne[place] ?? level));
  noteHarm(self);
  if (!hurt || !self.setting(disruption)) return;
  const { successes } = rollFor(use, self, {
    trait: "Smarts",
    what: "Smarts to keep their powers",
    target: { upTo: 1 },
    verdict: (kept) => (kept ? verdict("holds on", "good") : verdict("disrupted", "bad")),
  });
  if (successes === 0) dropPowers(use, self);
}

/** Brings everyone into line with their casters. Call it after anything that may have hurt one or ended a power. */
export function settlePowers(use: Use, figures: readonly Figure[]): void {
  for (const self of figures) keepFocus(use, self);
  for (const self of figures) {
    for (const { name, from } of self.state.lasting) {
      if (!from) continue;
      const caster = figures.find(({ id }) => id === from.caster);
      if (caster) lapsePowers(use, caster, self);
      else endLasting(use, self, name);
    }
  }
}

/** −1 for each power that is kept going without end. */
export function sustainingPenalty({ state }: Figure): Modifier[] {
  const count = state.powers.filter(({ sustained }) => sustained === "yes").length;
  return count > 0 ? [{ label: `sustaining ${plural(count, "power")}`, value: -count }] : [];
}
