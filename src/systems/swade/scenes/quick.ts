import type { Use } from "../../../chance/chance.ts";
import { takeSteps } from "../../../chance/explore.ts";
import { at } from "../../../chance/lists.ts";
import { plural, verdict, type Part as Words } from "../../../chance/story.ts";
import { rollPlain } from "../../../chance/sum-roll.ts";
import { rollFor } from "../roll.ts";
import type { Part } from "./cast.ts";
import { bruise, wound } from "./harm.ts";

export interface Showing {
  readonly successes: number;
  readonly wounds: number;
}

/** One character's roll in a Quick Encounter, with what a dangerous one does to them. */
export function takePart(use: Use, { self, check }: Part, dangerous: boolean, upTo?: number): Showing {
  const { successes, criticalFailure } = rollFor(use, self, { ...check, target: { upTo } });
  if (!dangerous || successes > 1) return { successes, wounds: 0 };
  if (successes === 1) {
    bruise(use, self);
    return { successes, wounds: 0 };
  }
  const wounds = criticalFailure ? rollPlain(use, { what: "Wounds", who: self }, 1, 4) : 1;
  return { successes, wounds: wound(use, self, wounds, "the encounter") };
}

export const quickWords = (successes: number, party: number): string =>
  successes >= party ? "The party wins through" : "The party is beaten back";

export function quickTerms(successes: number, party: number): Words {
  return [
    `${plural(successes, "success", "successes")} for a party of ${party}:`,
    verdict(quickWords(successes, party), successes >= party ? "great" : "bad"),
  ];
}

/** What these rolls add to the successes that a party already has. Those past its size are not counted. */
export function runQuick(use: Use, parts: readonly Part[], dangerous: boolean, party = parts.length, had = 0): Showing {
  const most = use.story ? Number.POSITIVE_INFINITY : party;
  const { successes, wounds } = takeSteps(use, {
    start: { rolled: 0, successes: had, wounds: 0 },
    done: ({ rolled }) => rolled === parts.length,
    step(use, { rolled, successes, wounds }) {
      const { self, check } = at(parts, rolled);
      const more = takePart(use, { self: self.copy(), check }, dangerous, Math.max(2, most));
      return {
        rolled: rolled + 1,
        successes: Math.min(most, successes + more.successes),
        wounds: wounds + more.wounds,
      };
    },
  });
  use.story?.tell(quickTerms(successes, party));
  return { successes: Math.min(party, successes), wounds };
}
