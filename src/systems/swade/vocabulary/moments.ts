import type { Word } from "../../../rulebook/vocabulary.ts";

/** Everything that a rule can be `on`. */
export const moments: Word[] = [];

export function moment(name: string, about: string): Word {
  moments.push({ name, about });
  return { name, about };
}

export const ACE = moment("ace", "The Trait die of the roll that the figure keeps has Aced");
export const ONE = moment("one", "The Trait die of the roll that the figure keeps shows 1");
export const SUCCESS = moment("success", "The figure's Trait roll succeeds, with or without a raise");
export const RAISE = moment("raise", "The figure's Trait roll gets a raise");
export const FAILURE = moment("failure", "The figure's Trait roll fails");
export const CRITICAL_FAILURE = moment("criticalFailure", "The figure's Trait roll is a Critical Failure");
export const JOKER = moment("joker", "The figure is dealt a Joker");
export const TURN_START = moment("turnStart", "The figure's turn starts, before it tries to recover");
export const TURN_END = moment("turnEnd", "The figure's turn ends");
export const HIT = moment("hit", "The figure's attack has hit and dealt its damage");
export const SHAKEN = moment("shaken", "Damage leaves the figure Shaken, Wounded or not");
export const WOUNDED = moment("wounded", "The figure takes one or more Wounds");
export const INCAPACITATED = moment("incapacitated", "The figure is Incapacitated");
