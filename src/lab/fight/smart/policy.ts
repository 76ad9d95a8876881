import type { Choices, Decision } from "../../../chance/choices.ts";
import type { Double } from "../../steps/double.ts";
import type { Fighter } from "../fighter.ts";

function rerolls({ facts = {} }: Decision, self: Double, keep: number): boolean {
  // A Benny is no use to the dead, and the last Wound is the one to Soak.
  if (facts.kind === "incapacitation") return true;
  if (facts.kind === "soak") return self.state.wounds >= 3;
  return ["attack", "casting", "damage"].includes(String(facts.kind)) && self.state.bennies > keep;
}

/** How smart figures spend Bennies beyond Soaking. Figures under plain tactics give the usual answers. */
export const smartChoices: Choices = {
  keepsSuccesses: true,
  choose<Option extends string>(decision: Decision<Option>): Option {
    const self = decision.who as Double | undefined;
    const keep = (self?.piece as Fighter | undefined)?.kind.habits?.keepBennies;
    if (!self || keep === undefined) return decision.usual;
    if (decision.what === "reroll" && rerolls(decision, self, keep)) return "reroll" as Option;
    // A lost turn costs more than a miss does.
    if (decision.what === "unshake" && self.state.bennies >= keep) return "recover" as Option;
    return decision.usual;
  },
};
