import { type Modifier, totalOf } from "../../chance/modifier.ts";
import type { Figure } from "../swade/figure.ts";
import { RANKS } from "../swade/sheet.ts";
import { halfOf, makeTrait } from "../swade/trait.ts";
import * as words from "./words.ts";

/** Once at each of Seasoned, Veteran and Heroic. */
export const MOST_INITIATIONS = 3;

/** What moves the Power Limit for one casting. */
export interface Surroundings {
  readonly domain?: boolean;
  /** The GM's own, up or down. */
  readonly shift?: number;
  readonly blood?: number;
}

export interface Limits {
  readonly power: number;
  readonly mods: number;
  /** The most that Wild Magic can cost at the usual penalty. */
  readonly wild: number;
  /** The most that it can cost at all. */
  readonly most: number;
  readonly powerParts: readonly Modifier[];
  readonly modParts: readonly Modifier[];
}

function initiationsOf(self: Figure): number {
  const taken = self.sum(words.INITIATIONS);
  return taken > MOST_INITIATIONS && !self.setting(words.legendaryInitiates) ? MOST_INITIATIONS : taken;
}

function astralParts(self: Figure): Modifier[] {
  const astral = self.setting(words.astral);
  if (astral === "shallows") return [{ label: "astral shallows", value: -self.setting(words.shallowsShift) }];
  return astral === "surge" ? [{ label: "astral surge", value: self.setting(words.surgeShift) }] : [];
}

export function limitsOf(self: Figure, skill: string, { domain, shift = 0, blood = 0 }: Surroundings = {}): Limits {
  const trait = self.trait(skill) ?? { sides: 4, bonus: 0 };
  const initiations = initiationsOf(self);
  const powerParts = [
    { label: `half of ${makeTrait(trait)}`, value: halfOf(trait) },
    { label: "to start", value: -2 },
    { label: "Rank", value: RANKS.indexOf(self.sheet.rank ?? "novice") },
    { label: "Initiate", value: initiations && self.setting(words.initiateAddsPower) ? initiations : 0 },
    ...self.modifiers(words.POWER_LIMIT),
    { label: "domain", value: domain || self.setting(words.inDomain) ? self.setting(words.domainShift) : 0 },
    ...astralParts(self),
    { label: "the GM's shift", value: shift },
    { label: "blood", value: blood },
  ];
  const modParts = [
    { label: "to start", value: 1 },
    { label: "Initiate", value: initiations },
    ...self.modifiers(words.MOD_LIMIT),
  ];
  const power = Math.max(0, totalOf(powerParts));
  // A limit of 0 would otherwise forbid even the least Wild Magic.
  const unit = Math.max(1, power);
  const most = unit * (self.peek(words.wildMagicMastery).value ? 3 : 2);
  return { power, mods: Math.max(0, totalOf(modParts)), wild: 2 * unit, most, powerParts, modParts };
}

export type Mode = "controlled" | "wild";

export const modeOf = ({ power, mods }: Limits, cost: number, modifiers: number): Mode =>
  cost <= power && modifiers <= mods ? "controlled" : "wild";
