import type { Use } from "../../chance/chance.ts";
import { secretOf } from "../../chance/story.ts";
import { successesOf, successVerdict } from "../../chance/target.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { type Roller, rollOpen } from "./check.ts";
import { raiseStep } from "./settings.ts";

/** 0 when the attacker ties or loses, 1 for a win, and 2 for a win with its one raise. */
export function rollContest(use: Use, rules: Rules, attacker: Roller, defender: Roller): number {
  const [attack, defence] = [rollOpen(use, rules, attacker), rollOpen(use, rules, defender)];
  const successes = attack > defence ? successesOf(attack, { value: defence, step: rules.get(raiseStep), upTo: 2 }) : 0;
  use.story?.tell(
    attacker.who,
    secretOf([attacker.who?.id, defender.who?.id], `has ${attack} against ${defence}, and`),
    successVerdict(successes, ["does not win", "wins"]),
  );
  return successes;
}

export const CONDITIONS = ["distracted", "exposed"] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_NAMES: Readonly<Record<Condition, string>> = { distracted: "Distracted", exposed: "Exposed" };

export const CONDITION_EFFECTS: Readonly<Record<Condition, string>> = {
  distracted: "ability checks, attack rolls and spell DCs",
  exposed: "AC and saving throws",
};

/** The penalty that a Contest of Will leaves on its loser. */
export const penaltyFor = (successes: number): number => (successes === 0 ? 0 : 1 + successes);
