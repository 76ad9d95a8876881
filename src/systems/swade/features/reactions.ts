import type { Use } from "../../../chance/chance.ts";
import type { Word } from "../../../rulebook/vocabulary.ts";
import { canAct, noteUse, usedThisTurn } from "../actions/action.ts";
import { freeAttack } from "../attacks/free-attack.ts";
import type { Figure } from "../figure.ts";
import { COUNTERATTACKS, FIRST_STRIKES } from "./words.ts";

/** A Free Attack that an Edge allows so many times between one turn's end and the next. */
function react(use: Use, self: Figure, foe: Figure, allowed: Word, name: string): void {
  const most = self.sum(allowed);
  if (most === 0 || self === foe || !canAct(self) || self.state.grip === "bound") return;
  if (usedThisTurn(self, name) >= most || foe.state.incapacitated) return;
  const answer = use.choices.choose({
    what: name,
    who: self,
    options: ["strike", "pass"],
    usual: "strike",
    offer: "quiet",
    describe: () => ({ prompt: `Make the Free Attack of ${name}?`, labels: { strike: name, pass: `No ${name}` } }),
  });
  if (answer === "pass") return;
  noteUse(self, name);
  use.story?.tell(self, `uses ${name}`);
  freeAttack(use, self, foe);
}

/** After a foe's melee attack has missed. */
export const counterattack = (use: Use, self: Figure, foe: Figure): void =>
  react(use, self, foe, COUNTERATTACKS, "Counterattack");

/** As a foe comes into reach, and before it strikes. */
export const firstStrike = (use: Use, self: Figure, foe: Figure): void =>
  react(use, self, foe, FIRST_STRIKES, "First Strike");
