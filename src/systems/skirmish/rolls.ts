import type { Use } from "../../chance/chance.ts";
import type { Modifier } from "../../chance/modifier.ts";
import type { Named } from "../../chance/story.ts";
import { rollPlain } from "../../chance/sum-roll.ts";
import type { Figure } from "../swade/figure.ts";
import { verdicts } from "../swade/incapacitation.ts";
import { rollFor } from "../swade/roll.ts";
import { SUPPLY_NAMES, type Supply } from "./terms.ts";

export type Fate = "killed" | "serious" | "light" | "knocked-out";

/** A casualty's −2, which applies once whatever the reasons. */
export const defeatModifiers = (lost: boolean, left: boolean): Modifier[] =>
  lost || left ? [{ label: left ? "left behind" : "defeat", value: -2 }] : [];

export const gmModifiers = (value: number): Modifier[] => (value ? [{ label: "GM", value }] : []);

export function rollCasualty(use: Use, self: Figure, modifiers: readonly Modifier[]): Fate {
  const { observed, criticalFailure } = rollFor(use, self, {
    trait: "Vigor",
    what: "Vigor as a casualty",
    modifiers,
    target: { value: 4, step: 4, upTo: 2 },
    observe: ["total"],
    totalsFrom: 1,
    totalsTo: 8,
  });
  const total = observed.total ?? 0;
  if (criticalFailure || total <= 1) return "killed";
  if (total < 4) return "serious";
  return total < 8 ? "light" : "knocked-out";
}

const EVASION: Readonly<Record<string, readonly Modifier[]>> = {
  light: [{ label: "Lightly Wounded", value: -2 }],
  serious: [{ label: "Seriously Wounded", value: -4 }],
};

/** Whether an Extra who was left to the enemy gets away. */
export function evades(use: Use, self: Figure, status: string): boolean {
  const check = { trait: "Stealth", what: "Stealth to evade capture", modifiers: EVASION[status], target: { upTo: 1 } };
  return rollFor(use, self, { ...check, verdict: verdicts("caught", "evades") }).successes > 0;
}

export function rollReplacements(
  use: Use,
  who: Named | undefined,
  cutOff: boolean,
): { credits: number; lost: boolean } {
  const modifiers = [cutOff ? { label: "cut off", value: -3 } : { label: "in touch", value: -2 }];
  const total = rollPlain(use, { what: who ? "for replacements" : "Replacements", who, modifiers }, 1, 6);
  return { credits: Math.max(0, total), lost: total < 0 };
}

const SUPPLY = { good: -1, poor: -2, out: -3 };

export function rollAmmo(use: Use, who: Named | undefined, supply: Supply): number {
  const modifiers = [{ label: SUPPLY_NAMES[supply], value: SUPPLY[supply] }];
  return Math.max(0, rollPlain(use, { what: who ? "for ammunition" : "Ammunition", who, modifiers }, 1, 4));
}

export const rollGrenades = (use: Use, who?: Named): number =>
  rollPlain(use, { what: who ? "for grenades" : "Grenades", who }, 1, 4);

/** Whether a Fatigue check is passed. A unit makes it as a group roll. */
export const resistsFatigue = (use: Use, self: Figure, group: boolean, cause: string): boolean =>
  rollFor(use, self, {
    trait: "Vigor",
    what: `Vigor against ${cause}`,
    context: { roll: "hazard" },
    group,
    target: { upTo: 1 },
  }).successes > 0;

/** How many are spared the Fatigue check for lack of supply: the roller, and one more for each raise. */
export function rollSurvival(use: Use, self: Figure, group: boolean, hard: boolean): number {
  const modifiers = hard ? [{ label: "hard going", value: -2 }] : [];
  return rollFor(use, self, { trait: "Survival", what: "Survival to find food and water", group, modifiers }).successes;
}
