import type { Use } from "../../chance/chance.ts";
import { hasBenny, spendBenny } from "./bennies.ts";
import { clearCondition, NEXT_TURN, THIS_TURN } from "./conditions.ts";
import type { Figure } from "./figure.ts";
import { countDown } from "./lasting.ts";
import { rollFor } from "./roll.ts";
import { TURN_END, TURN_START } from "./vocabulary/moments.ts";

const TIMED = ["distracted", "vulnerable"] as const;

function recoverFromStunned(use: Use, self: Figure): void {
  const check = {
    trait: "Vigor",
    what: "to recover from Stunned",
    context: { roll: "recovery" },
    target: { upTo: 2 },
  } as const;
  const { successes } = rollFor(use, self, check);
  if (successes === 0) return;
  clearCondition(use, self, "stunned");
  self.state.vulnerable = Math.max(self.state.vulnerable, successes > 1 ? THIS_TURN : NEXT_TURN);
}

export function spendToUnshake(use: Use, self: Figure): void {
  spendBenny(use, self, "to recover");
  clearCondition(use, self, "shaken");
}

function recoverFromShaken(use: Use, self: Figure): void {
  const { successes } = rollFor(use, self, {
    trait: "Spirit",
    what: "to recover from Shaken",
    context: { roll: "recovery" },
    target: { upTo: 1 },
    // The Benny that would buy a reroll ends Shaken for certain.
    final: () => true,
  });
  if (successes > 0) clearCondition(use, self, "shaken");
  else if (!use.choices.ignoresOffers && hasBenny(self)) {
    const answer = use.choices.choose({
      what: "unshake",
      who: self,
      options: ["stay", "recover"],
      usual: "stay",
      offer: "quiet",
      describe: () => ({
        prompt: "Spend a Benny to stop being Shaken?",
        labels: { stay: "Stay Shaken", recover: "Recover" },
      }),
    });
    if (answer === "recover") spendToUnshake(use, self);
  }
}

export function startTurn(use: Use, self: Figure): void {
  const { state } = self;
  for (const timed of TIMED) if (state[timed] === NEXT_TURN) state[timed] = THIS_TURN;
  self.announce(use, TURN_START);
  if (state.incapacitated) return;
  if (state.stunned) recoverFromStunned(use, self);
  if (state.shaken) recoverFromShaken(use, self);
}

export function endTurn(use: Use, self: Figure): void {
  const { state } = self;
  self.announce(use, TURN_END);
  for (const timed of TIMED) if (state[timed] === THIS_TURN) clearCondition(use, self, timed);
  countDown(use, self);
  state.extraActions = 0;
  state.actionsTaken = 0;
}
