import type { Use } from "../../chance/chance.ts";
import { clamp, sum } from "../../chance/lists.ts";
import { plural, verdict } from "../../chance/story.ts";
import { rollPlain } from "../../chance/sum-roll.ts";
import type { Figure } from "./figure.ts";
import { beginTimed, comeRound, endLasting, FATIGUE_CARRIED, type OUT_COLD } from "./lasting.ts";
import type { Context } from "./situation.ts";
import { bulkOf } from "./size.ts";
import { HOUR } from "./spans.ts";
import { inTally, withTally } from "./state.ts";
import { INCAPACITATED, WOUNDED } from "./vocabulary/moments.ts";
import { cheatsDeath, wildCardWounds, woundPenaltyLimit } from "./vocabulary/parameters.ts";
import { WOUNDS_CARRIED, WOUNDS_IGNORED } from "./vocabulary/stats.ts";

/** The Wounds that a figure can carry and still stand. */
export function woundsCarried(self: Figure): number {
  const usual = self.sheet.wildCard ? self.setting(wildCardWounds) : 0;
  return Math.max(0, usual + bulkOf(self.sheet.size) + self.sum(WOUNDS_CARRIED));
}

/** As a positive number. It comes off Trait rolls and Pace. */
export function woundPenalty(self: Figure, context?: Context): number {
  const { wounds } = self.state;
  return wounds && Math.max(0, Math.min(wounds, self.setting(woundPenaltyLimit)) - self.sum(WOUNDS_IGNORED, context));
}

export const fatiguePenalty = ({ state }: Figure): number => Math.min(FATIGUE_CARRIED, state.fatigue);

export function incapacitate(use: Use, self: Figure, context?: Context): void {
  if (self.state.incapacitated) return;
  self.state.incapacitated = true;
  use.story?.tell(self, "is", verdict("Incapacitated", "bad"));
  self.announce(use, INCAPACITATED, context);
}

export function knockOut(
  use: Use,
  self: Figure,
  seconds: number,
  name: (typeof OUT_COLD)[number] = "Unconscious",
): void {
  beginTimed(use, self, { name, rules: [] }, Math.max(seconds, inTally(self.state.expires, name)));
  incapacitate(use, self);
}

export function die(use: Use, self: Figure, source?: string): void {
  if (self.state.dead) return;
  if (
    self.setting(cheatsDeath) &&
    rollPlain(use, { what: "to cheat death, on an even face", who: self }, 1, 6) % 2 === 0
  ) {
    Object.assign(self.state, { incapacitated: true, felled: true, bleeding: false, falling: false });
    use.story?.tell(self, "somehow", verdict("survives", "good"));
    return;
  }
  Object.assign(self.state, { dead: true, incapacitated: true, bleeding: false, falling: false });
  use.story?.tell(self, verdict("dies", "bad"), source && `(${source})`);
}

/** `kept` Wounds are healed by time alone. */
export function takeWounds(
  use: Use,
  self: Figure,
  wounds: number,
  how: { source?: string; context?: Context; kept?: boolean } = {},
): void {
  const { state } = self;
  const carried = woundsCarried(self);
  const falls = state.wounds + wounds > carried;
  if (how.kept) state.keptWounds += clamp(carried - state.wounds, 0, wounds);
  state.wounds = Math.min(carried, state.wounds + wounds);
  use.story?.tell(self, "takes", verdict(plural(wounds, "Wound"), "bad"), how.source && `(${how.source})`);
  if (falls) {
    state.falling = true;
    incapacitate(use, self, how.context);
  }
  self.announce(use, WOUNDED, how.context);
}

/** An Extra falls to a Wound that it never carries, and that one counts. */
export const woundsToHeal = ({ state }: Figure): number =>
  state.dead ? 0 : state.wounds || Number(state.felled || state.falling);

/** The Wounds that a healer can still treat: those under an hour old. */
export function freshWounds(self: Figure): number {
  const { woundAges, keptWounds } = self.state;
  return Math.max(0, woundsToHeal(self) - Math.max(keptWounds, woundAges.filter((age) => age >= HOUR).length));
}

/** Heals the newest Wounds first. Only `natural` healing reaches those that time alone heals. */
export function healWounds(use: Use, self: Figure, wounds: number, source: string, natural = false): void {
  const { state } = self;
  const healed = Math.min(wounds, woundsToHeal(self) - (natural ? 0 : state.keptWounds));
  if (healed <= 0) return;
  state.wounds = Math.max(0, state.wounds - healed);
  state.keptWounds = Math.min(state.keptWounds, state.wounds);
  if (state.woundAges.length > state.wounds) state.woundAges = state.woundAges.slice(0, state.wounds);
  Object.assign(state, { falling: false, felled: false, bleeding: false });
  use.story?.tell(self, "heals", verdict(plural(healed, "Wound"), "good"), `(${source})`);
  for (const { name, wounds: needed = 0 } of state.lasting) if (state.wounds < needed) endLasting(use, self, name);
  comeRound(use, self);
}

/**
 * Fatigue that no skill or power lifts. Bumps & Bruises fade by the day and never Incapacitate, "deep" Fatigue fades by
 * the hour, and "lasting" Fatigue stays until its cause ends.
 */
export const KEPT_FATIGUE = ["bruises", "deep", "lasting"] as const;
export type FatigueKind = (typeof KEPT_FATIGUE)[number];

/** The levels of one kind, or else the ordinary ones. */
export const fatigueOfKind = ({ state }: Figure, kind?: FatigueKind): number =>
  kind
    ? Math.min(state.fatigue, inTally(state.keptFatigue, kind))
    : Math.max(0, state.fatigue - sum(Object.values(state.keptFatigue)));

/** The most of these levels that would leave a figure standing. */
export const shortOfIncapacitating = ({ state }: Figure, levels: number): number =>
  clamp(FATIGUE_CARRIED - state.fatigue, 0, levels);

export function changeFatigue(use: Use, self: Figure, levels: number, source: string, kind?: FatigueKind): void {
  const { state } = self;
  const room = FATIGUE_CARRIED + Number(kind !== "bruises") - state.fatigue;
  const change = levels < 0 ? Math.max(levels, -fatigueOfKind(self, kind)) : clamp(room, 0, levels);
  if (change === 0) return;
  if (kind) state.keptFatigue = withTally(state.keptFatigue, kind, fatigueOfKind(self, kind) + change);
  state.fatigue += change;
  const amount = verdict(`${Math.abs(change)} Fatigue`, change > 0 ? "bad" : "good");
  use.story?.tell(self, change > 0 ? "takes" : "recovers", amount, `(${source})`);
  if (state.fatigue > FATIGUE_CARRIED) incapacitate(use, self);
  else if (change < 0) comeRound(use, self);
}
