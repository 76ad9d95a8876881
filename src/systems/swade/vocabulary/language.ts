import type { Rules } from "../../../rulebook/rules.ts";
import type { Hook, Language } from "../../../rulebook/vocabulary.ts";
import { featureEffects, featureFacts } from "../features/language.ts";
import { powerEffects } from "../powers/language.ts";
import type { Situation } from "../situation.ts";
import { effects } from "./effects.ts";
import { facts, scopes } from "./facts.ts";

/** Where a module adds facts and effects of its own. */
export const moreWords: Hook<Partial<Language<Situation>>> = { name: "more words" };

export const language: Language<Situation> = {
  facts: [...facts, ...featureFacts],
  scopes,
  effects: [...effects, ...featureEffects, ...powerEffects],
};

export function languageOf(rules: Rules): Language<Situation> {
  const parts = [language, ...rules.hooks(moreWords)];
  return {
    facts: parts.flatMap((part) => part.facts ?? []),
    scopes: parts.flatMap((part) => part.scopes ?? []),
    effects: parts.flatMap((part) => part.effects ?? []),
  };
}
