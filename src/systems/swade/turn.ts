import type { Use } from "../../chance/chance.ts";
import { hasBenny, spendBenny } from "./bennies.ts";
import { clearCondition, NEXT_TURN, THIS_TURN } from "./conditions.ts";
import type { Figure } from "./figure.ts";
import { bleedOut } from "./incapacitation.ts";
import { countDown, endLasting } from "./lasting.ts";
import { runPowers } from "./powers/duration.ts";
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

export function recoverFromShaken(use: Use, self: Figure): void {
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

/** Whether starting its turn will need dice or a decision. */
export function rollsAtTurnStart(self: Figure): boolean {
  const { incapacitated, bleeding, stunned, shaken } = self.state;
  return (incapacitated ? bleeding : stunned || shaken) || self.awaits(TURN_START);
}

/** Takes up a turn: a new one, or one that was put on Hold. */
export function resumeTurn({ state }: Figure): void {
  for (const timed of TIMED) if (state[timed] === NEXT_TURN) state[timed] = THIS_TURN;
}

export function startTurn(use: Use, self: Figure): void {
  const { state } = self;
  resumeTurn(self);
  if (state.stance !== "none") state.stance = state.stance === "aiming" ? "aimed" : "none";
  self.announce(use, TURN_START);
  if (state.incapacitated) {
    if (state.bleeding) bleedOut(use, self);
    return;
  }
  if (state.stunned) recoverFromStunned(use, self);
  if (state.shaken) recoverFromShaken(use, self);
}

export function endTurn(use: Use, self: Figure): void {
  const { state } = self;
  self.announce(use, TURN_END);
  for (const timed of TIMED) if (state[timed] === THIS_TURN) clearCondition(use, self, timed);
  countDown(use, self);
  if (self.sheet.powers.length > 0) runPowers(use, self);
  if (state.stance === "aimed") state.stance = "none";
  clearTurn(self);
}

const NOTHING_USED = {};

/** Forgets what was declared and done in a turn. */
export function clearTurn({ state }: Figure): void {
  if (state.stance === "wild") state.stance = "none";
  state.extraActions = 0;
  state.actionsTaken = 0;
  state.running = false;
  state.used = NOTHING_USED;
}

/** What passes in the moments after a fight. */
export function leaveFight(use: Use, self: Figure): void {
  const { state } = self;
  clearTurn(self);
  Object.assign(state, { shaken: false, stunned: false, distracted: 0, vulnerable: 0, joker: false, stance: "none" });
  if (!state.incapacitated) state.prone = false;
  for (const { name, forFight } of state.lasting) if (forFight) endLasting(use, self, name);
}
