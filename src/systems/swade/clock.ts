import type { Use } from "../../chance/chance.ts";
import { times } from "../../chance/lists.ts";
import type { Modifier } from "../../chance/modifier.ts";
import type { Figure } from "./figure.ts";
import { bleedOut, clingToLife } from "./incapacitation.ts";
import { comeRound, countDown } from "./lasting.ts";
import { restCaster } from "./powers/rest.ts";
import { rollFor } from "./roll.ts";
import { HOUR, MINUTE, ROUND } from "./spans.ts";
import { inTally, withTally } from "./state.ts";
import { leaveFight } from "./turn.ts";
import { bruiseHours, mostHealingHours, naturalHealingHours } from "./vocabulary/parameters.ts";
import { changeFatigue, die, fatigueOfKind, healWounds, takeWounds, woundsToHeal } from "./wounds.ts";

/** What the clock does even in a fight: Wounds grow older, and timed effects run out. */
export function runClocks(use: Use, self: Figure, seconds: number): void {
  const { state } = self;
  const wounds = woundsToHeal(self);
  if (wounds > 0 || state.woundAges.length > 0)
    state.woundAges = times(wounds, (place) => Math.min(HOUR, (state.woundAges[place] ?? 0) + seconds));
  countDown(use, self, seconds, "expires");
}

/** Does something once for each whole period, for as long as it is needed, and keeps the time that is left over. */
export function everyPeriod(
  self: Figure,
  { name, period, seconds }: { readonly name: string; readonly period: number; readonly seconds: number },
  needed: () => boolean,
  deed: () => void,
): void {
  let left = inTally(self.state.elapsed, name) + seconds;
  for (; needed() && left >= period; left -= period) deed();
  const kept = needed() ? left : 0;
  if (kept !== inTally(self.state.elapsed, name)) self.state.elapsed = withTally(self.state.elapsed, name, kept);
}

const SINKING = "sinking";
const isSinking = ({ state }: Figure): boolean => state.felled && !state.dead && inTally(state.marks, SINKING) > 0;

export function healNaturally(use: Use, self: Figure, modifiers?: readonly Modifier[]): void {
  const { state } = self;
  const { successes, criticalFailure } = rollFor(use, self, {
    trait: "Vigor",
    what: "for natural healing",
    context: { roll: "naturalHealing" },
    modifiers,
    target: { upTo: 2 },
  });
  if (criticalFailure) takeWounds(use, self, 1, { source: "the Wounds fester" });
  else healWounds(use, self, successes, "natural healing", true);
  if (!state.falling) return;
  // A fever leaves no injury: the patient pulls through, or does not.
  Object.assign(state, { falling: false, felled: true, marks: withTally(state.marks, SINKING, 1) });
}

function fightFever(use: Use, self: Figure): void {
  const { successes } = clingToLife(use, self, "against the fever", ["failure", "holds on", "pulls through"]);
  if (successes === 0) die(use, self, "fever");
  if (successes < 2) return;
  self.state.felled = false;
  comeRound(use, self);
}

/** The seconds from one natural healing roll to the next. */
export const healingPeriod = (self: Figure): number =>
  HOUR * Math.min(self.setting(naturalHealingHours), self.setting(mostHealingHours) || Number.POSITIVE_INFINITY);

function heal(use: Use, self: Figure, seconds: number, care?: readonly Modifier[]): void {
  const healing = { name: "healing", period: healingPeriod(self) };
  const fever = { name: SINKING, period: 12 * HOUR };
  // In short steps, as a fever can start and end within the time.
  for (let left = seconds; left > 0; left -= fever.period) {
    const step = Math.min(left, fever.period);
    everyPeriod(
      self,
      { ...fever, seconds: step },
      () => isSinking(self),
      () => fightFever(use, self),
    );
    if (!isSinking(self) && inTally(self.state.marks, SINKING))
      self.state.marks = withTally(self.state.marks, SINKING, 0);
    const mending = (): boolean => woundsToHeal(self) > 0 && !isSinking(self);
    everyPeriod(self, { ...healing, seconds: step }, mending, () => healNaturally(use, self, care));
    if (woundsToHeal(self) === 0) return;
  }
}

/** All that heals and runs out in so many seconds between fights. `care` changes the natural healing rolls. */
export function passTime(use: Use, self: Figure, seconds: number, resting = true, care?: readonly Modifier[]): void {
  const { state } = self;
  if (state.dead) return;
  leaveFight(use, self);
  everyPeriod(
    self,
    { name: "bleeding", period: MINUTE, seconds },
    () => state.bleeding,
    () => bleedOut(use, self),
  );
  countDown(use, self, Math.ceil(seconds / ROUND));
  runClocks(use, self, seconds);
  if (state.dead) return;
  restCaster(use, self, seconds, resting);
  const tired = (): boolean => fatigueOfKind(self) + fatigueOfKind(self, "deep") > 0;
  if (resting)
    everyPeriod(self, { name: "rest", period: HOUR, seconds }, tired, () =>
      changeFatigue(use, self, -1, "rest", fatigueOfKind(self) > 0 ? undefined : "deep"),
    );
  everyPeriod(
    self,
    { name: "bruises", period: self.setting(bruiseHours) * HOUR, seconds },
    () => fatigueOfKind(self, "bruises") > 0,
    () => changeFatigue(use, self, -1, "Bumps & Bruises fade", "bruises"),
  );
  heal(use, self, seconds, care);
}
