import { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { takeSteps } from "../../../chance/explore.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { plural, verdict, type Part as Words } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { parameter } from "../../../rulebook/vocabulary.ts";
import { remembered } from "../../../scenes/remembered.ts";
import type { Figure } from "../figure.ts";
import { rollOpposed } from "../opposed.ts";
import { type Part, rankIn } from "./cast.ts";
import type { Answer } from "./words.ts";
import { ANSWER_WORDS, ANSWERS } from "./words.ts";

const threshold = z.int().min(1).max(50);

export const influenceNeeded = parameter({
  name: "influenceNeeded",
  about: "The Influence Tokens that a Social Conflict needs for minimal help, for conditions, and for full agreement",
  schema: z.strictObject({ minimal: threshold, conditional: threshold, agreed: threshold }),
  usual: { minimal: 1, conditional: 4, agreed: 6 },
});

export function answerFor(tokens: number, rules: Rules): Answer {
  const needed = rules.get(influenceNeeded);
  return ANSWERS.findLast((answer) => answer === "refused" || tokens >= needed[answer]) ?? "refused";
}

export function answerTerms(tokens: number, rules: Rules): Words {
  const answer = answerFor(tokens, rules);
  const tone = answer === "refused" ? "bad" : answer === "agreed" ? "great" : "good";
  return [`${plural(tokens, "Influence Token")}:`, verdict(ANSWER_WORDS[answer], tone)];
}

/** On a specialist topic, a speaker rolls the lower of Persuasion and that skill. */
export function speakingSkill(self: Figure, topic: string | undefined): string {
  return topic && rankIn(self, topic) < rankIn(self, "Persuasion") ? topic : "Persuasion";
}

/** The two rolls of a round. A rival argues back, and a listener holds out with Spirit. */
export function argument(
  speaker: Figure,
  opponent: Figure,
  { rival, topic }: { readonly rival: boolean; readonly topic?: string | undefined },
  modifiers: readonly Modifier[],
): [Part, Part] {
  return [
    { self: speaker, check: { trait: speakingSkill(speaker, topic), modifiers } },
    { self: opponent, check: { trait: rival ? speakingSkill(opponent, topic) : "Spirit" } },
  ];
}

/** The Influence Tokens from one round's argument. */
export const argue = (use: Use, speaker: Part, opponent: Part, upTo?: number): number =>
  rollOpposed(use, speaker.self, { ...speaker.check, target: { upTo } }, opponent.self, opponent.check).successes;

/** The tokens after so many more rounds, counted no further than full agreement. */
export function runSocial(use: Use, rules: Rules, speaker: Part, opponent: Part, rounds: number, had = 0): number {
  const most = rules.get(influenceNeeded).agreed;
  const fresh = ({ self, check }: Part): Part => ({ self: self.copy(), check });
  const round = remembered(
    (use, _: undefined) => argue(use, fresh(speaker), fresh(opponent), most),
    () => 0,
  );
  const { tokens } = takeSteps(use, {
    start: { spoken: 0, tokens: Math.min(most, had) },
    done: ({ spoken }) => spoken === rounds,
    step: (use, { spoken, tokens }) => ({ spoken: spoken + 1, tokens: Math.min(most, tokens + round(use, undefined)) }),
  });
  use.story?.tell(answerTerms(tokens, rules));
  return tokens;
}
