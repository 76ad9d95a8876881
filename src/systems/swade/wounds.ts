import type { Use } from "../../chance/chance.ts";
import { clamp } from "../../chance/lists.ts";
import { plural, verdict } from "../../chance/story.ts";
import type { Figure } from "./figure.ts";
import type { Context } from "./situation.ts";
import { bulkOf } from "./size.ts";
import { INCAPACITATED, WOUNDED } from "./vocabulary/moments.ts";
import { wildCardWounds, woundPenaltyLimit } from "./vocabulary/parameters.ts";
import { WOUNDS_CARRIED, WOUNDS_IGNORED } from "./vocabulary/stats.ts";

/** A third level of Fatigue Incapacitates. */
const FATIGUE_CARRIED = 2;

/** The Wounds that a figure can carry and still stand. */
export function woundsCarried(self: Figure): number {
  const usual = self.sheet.wildCard ? self.setting(wildCardWounds) : 0;
  return Math.max(0, usual + bulkOf(self.sheet.size) + self.sum(WOUNDS_CARRIED));
}

/** As a positive number. It comes off Trait rolls and Pace. */
export function woundPenalty(self: Figure): number {
  const { wounds } = self.state;
  return wounds && Math.max(0, Math.min(wounds, self.setting(woundPenaltyLimit)) - self.sum(WOUNDS_IGNORED));
}

export const fatiguePenalty = ({ state }: Figure): number => Math.min(FATIGUE_CARRIED, state.fatigue);

export function incapacitate(use: Use, self: Figure, context?: Context): void {
  if (self.state.incapacitated) return;
  self.state.incapacitated = true;
  use.story?.tell(self, "is", verdict("Incapacitated", "bad"));
  self.announce(use, INCAPACITATED, context);
}

export function takeWounds(
  use: Use,
  self: Figure,
  wounds: number,
  how: { source?: string; context?: Context } = {},
): void {
  const { state } = self;
  const carried = woundsCarried(self);
  const falls = state.wounds + wounds > carried;
  state.wounds = Math.min(carried, state.wounds + wounds);
  use.story?.tell(self, "takes", verdict(plural(wounds, "Wound"), "bad"), how.source && `(${how.source})`);
  if (falls) {
    state.falling = true;
    incapacitate(use, self, how.context);
  }
  self.announce(use, WOUNDED, how.context);
}

export function healWounds(use: Use, self: Figure, wounds: number, source: string): void {
  const { state } = self;
  // An Extra falls to a Wound that it never carries.
  const healed = Math.min(wounds, state.wounds || Number(state.incapacitated && state.fatigue <= FATIGUE_CARRIED));
  if (healed <= 0 || state.dead) return;
  state.wounds = Math.max(0, state.wounds - healed);
  state.incapacitated = state.fatigue > FATIGUE_CARRIED;
  state.falling = false;
  use.story?.tell(self, "heals", verdict(plural(healed, "Wound"), "good"), `(${source})`);
}

export function changeFatigue(use: Use, self: Figure, levels: number, source: string): void {
  const { state } = self;
  const before = state.fatigue;
  state.fatigue = clamp(before + levels, 0, FATIGUE_CARRIED + 1);
  const change = state.fatigue - before;
  if (change === 0) return;
  const amount = verdict(`${Math.abs(change)} Fatigue`, change > 0 ? "bad" : "good");
  use.story?.tell(self, change > 0 ? "takes" : "recovers", amount, `(${source})`);
  if (state.fatigue > FATIGUE_CARRIED) incapacitate(use, self);
  else if (before > FATIGUE_CARRIED && !state.dead) state.incapacitated = false;
}
