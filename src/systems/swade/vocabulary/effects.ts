import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { signed } from "../../../chance/modifier.ts";
import { nameKey } from "../../../rulebook/condition.ts";
import { ruleSchema } from "../../../rulebook/module.ts";
import type { Effect } from "../../../rulebook/vocabulary.ts";
import { gainBennies, hasBenny, spendBenny } from "../bennies.ts";
import { applyCondition, CONDITIONS, clearCondition } from "../conditions.ts";
import { dealDamage } from "../damage.ts";
import { damageSchema } from "../damage-dice.ts";
import type { Figure } from "../figure.ts";
import { haveHeartAttack } from "../hazards/fear.ts";
import { INJURY_SPANS, rollInjury } from "../injuries.ts";
import { beginLasting, beginTimed, endLasting } from "../lasting.ts";
import type { Situation } from "../situation.ts";
import { MINUTE } from "../spans.ts";
import { changeFatigue, die, healWounds, takeWounds } from "../wounds.ts";
import { effect } from "./effect.ts";

const amount = z.int().min(-100).max(100);
const text = z.string().min(1).max(200);

function keepUp(use: Use, self: Figure, name: string): void {
  const describe = () => ({
    prompt: `Spend a Benny to keep ${name} for another round?`,
    labels: { end: "Let it end", keep: "Keep it" },
  });
  const kept =
    hasBenny(self) &&
    use.choices.choose({ what: "upkeep", who: self, options: ["end", "keep"], usual: "end", describe }) === "keep";
  if (kept) spendBenny(use, self, `to keep ${name}`);
  else endLasting(use, self, name);
}

export const effects: readonly Effect<Situation>[] = [
  effect("become", "Gives the figure a condition", z.enum(CONDITIONS), applyCondition),
  effect("clear", "Ends a condition", z.enum(CONDITIONS), clearCondition),
  effect(
    "wounds",
    "Deals Wounds that cannot be Soaked, or heals them if negative",
    amount,
    (use, self, wounds, source) =>
      wounds > 0 ? takeWounds(use, self, wounds, { source }) : healWounds(use, self, -wounds, source),
  ),
  effect("fatigue", "Adds levels of Fatigue, or removes them if negative", amount, (use, self, levels, source) =>
    changeFatigue(use, self, levels, source),
  ),
  effect("bennies", "Gives Bennies, or takes them if negative", amount, gainBennies),
  effect(
    "regain",
    "Gives back so much of each resource, or spends it if negative",
    z.record(text.meta({ names: ["resources"], words: ["Power Points"] }), amount),
    (use, self, amounts, source) => {
      for (const [resource, gained] of Object.entries(amounts)) {
        self.spend(nameKey(resource), -gained);
        use.story?.tell(self, `: ${signed(gained)} ${resource} (${source})`);
      }
    },
  ),
  effect(
    "lasting",
    "Puts the figure under rules of their own: for so many of its turns, or minutes, or the fight, or else until ended",
    z.strictObject({
      name: text.optional(),
      turns: z.int().min(1).max(100).optional(),
      minutes: z.int().min(1).max(1_000_000).optional(),
      forFight: z.boolean().optional(),
      rules: z.array(ruleSchema).max(50),
    }),
    (use, self, { name, turns, minutes, ...rest }, source) => {
      const lasting = { name: name ?? source, ...rest };
      if (minutes) beginTimed(use, self, lasting, minutes * MINUTE);
      else beginLasting(use, self, lasting, turns);
    },
  ),
  effect("upkeep", "Ends the lasting effect of this name, unless the figure spends a Benny", text, keepUp),
  effect("heartAttack", "The worst result on the Fear table", z.literal(true), haveHeartAttack),
  effect("damage", "Rolls this damage against the figure", damageSchema, (use, target, damage) => {
    dealDamage(use, { target, damage });
  }),
  effect("injury", "Rolls on the Injury Table", z.enum(INJURY_SPANS), (use, self, span) => rollInjury(use, self, span)),
  effect("die", "Kills the figure", z.literal(true), (use, self, _, source) => die(use, self, source)),
  effect("say", "Puts a line in the log for the GM to act on", text, (use, self, line, source) =>
    use.story?.tell(self, `: ${line} (${source})`),
  ),
];
