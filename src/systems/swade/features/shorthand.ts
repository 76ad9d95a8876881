import type { Condition, Rule } from "../../../rulebook/module.ts";
import type { Rank } from "../sheet.ts";
import type { KnownFeature } from "./feature.ts";

export type More = Omit<KnownFeature, "name" | "about">;
type Requires = NonNullable<KnownFeature["requires"]>;

/** Stands in a rule for what a feature was taken for, or what a power was cast on. */
export const CHOSEN = "$chosen";

export function feature(name: string, about: string, ...more: More[]): KnownFeature {
  const rules = more.flatMap((part) => part.rules ?? []);
  return Object.assign({ name, about }, ...more, rules.length > 0 && { rules });
}

export const needs = (rank: Rank, traits?: Requires["traits"], more?: Requires): More => ({
  requires: { rank, ...(traits && { traits }), ...more },
});

/** The better form of an Edge, which needs the lesser and stands in its place. */
export const improves = (lesser: string, rank: Rank, traits?: Requires["traits"]): More => ({
  ...needs(rank, traits, { edges: [lesser] }),
  replaces: lesser,
});

export const adds = (add: Rule["add"], when?: Condition): More => ({ rules: [{ ...(when && { when }), add }] });

export const sets = (set: Rule["set"], when?: Condition): More => ({ rules: [{ ...(when && { when }), set }] });

/** A bonus or penalty to rolls of these Traits, perhaps only in the circumstance that a tag names. */
export const rolls = (roll: number, trait: string | readonly string[], tag?: string): More =>
  adds({ roll }, { trait, ...(tag && { tag }) });

export const grouped = (group: string, features: readonly KnownFeature[]): KnownFeature[] =>
  features.map((each) => ({ ...each, group }));

/** The circumstance of being the target of a hostile power. */
export const HOSTILE_POWER: Condition = { power: true, defending: true };
