import { nearest } from "../chance/refusal.ts";
import type { Rules } from "./rules.ts";
import type { System } from "./system.ts";
import type { Entry, Parameter } from "./vocabulary.ts";

export interface Setting {
  readonly name: string;
  readonly about: string;
  readonly value: unknown;
  /** The module that changed it from the usual. */
  readonly setBy?: string;
}

/** Something that can be looked up: a rule, a module, a setting, or an entry such as an Edge. */
export interface Article {
  /** "rule", "module", "setting", or the name of a section. */
  readonly kind: string;
  readonly system: string;
  readonly name: string;
  readonly about: string;
  readonly also?: string;
  /** For a module, what switches it on, and whether it is. */
  readonly id?: string;
  readonly on?: boolean;
  readonly settings: readonly Setting[];
}

/** Everything that can be looked up, with settings as these rules have them. */
export function articlesOf(systems: readonly System[], rules: Rules): Article[] {
  const setting = (parameter: Parameter): Setting => ({
    name: parameter.name,
    about: parameter.about,
    value: rules.peek(parameter),
    setBy: rules.setter(parameter),
  });
  const own = rules.modules.filter((module) => !systems.some(({ modules }) => modules?.includes(module)));
  return [...systems, { id: "", name: "House rules", procedures: [], modules: own }].flatMap(
    ({ name: system, topics = [], modules = [], vocabulary = {} }: System): Article[] => [
      ...topics.map(({ name, about, also, parameters = [] }) => ({
        kind: "rule",
        system,
        name,
        about,
        also,
        settings: parameters.map(setting),
      })),
      ...modules.map(({ id, name, about = "" }) => ({
        kind: "module",
        system,
        name,
        about,
        id,
        on: rules.has(id),
        settings: [],
      })),
      ...(vocabulary.sections ?? []).flatMap((section) =>
        rules.entries<Entry & { readonly about?: unknown }>(section).flatMap((entry) => {
          const about = section.describe?.(entry) ?? entry.about;
          return typeof about === "string" ? { kind: section.name, system, name: entry.name, about, settings: [] } : [];
        }),
      ),
      ...(vocabulary.parameters ?? []).map((each) => ({
        kind: "setting",
        system,
        name: each.name,
        about: each.about,
        settings: [setting(each)],
      })),
    ],
  );
}

const wordsOf = (text: string): string[] =>
  text
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replaceAll("armour", "armor")
    .match(/[\p{L}\p{N}]+/gu) ?? [];

const stem = (word: string): string => (word.length > 4 ? word.replace(/(?:ies|ing|ed|s|y)$/, "") : word);

/** The articles that have every word of the query, best first. If none does, a slip of spelling is tried. */
export function searchArticles(articles: readonly Article[], query: string): Article[] {
  const indexed = articles.map((article) => ({
    article,
    title: wordsOf(`${article.name} ${article.also ?? ""}`),
    rest: wordsOf(`${article.about} ${article.id ?? ""} ${article.kind} ${article.system}`),
  }));
  const matching = (typed: readonly string[]): Article[] =>
    indexed
      .flatMap(({ article, title, rest }) => {
        const has = (words: readonly string[], wanted: string): boolean =>
          words.some((word) => word.startsWith(stem(wanted)));
        if (!typed.every((word) => has(title, word) || has(rest, word))) return [];
        const inTitle = typed.filter((word) => has(title, word)).length;
        return {
          article,
          score:
            2 * inTitle +
            inTitle / (title.length || 1) +
            (article.kind === "rule" ? 0.6 : 0) -
            (article.kind === "setting" ? 2 : 0),
        };
      })
      .sort((one, other) => other.score - one.score)
      .map(({ article }) => article);

  const typed = wordsOf(query.slice(0, 200));
  const found = matching(typed);
  if (found.length > 0) return found;
  const known = [...new Set(indexed.flatMap(({ title }) => title))];
  return matching(typed.map((word) => nearest(word, known) ?? word));
}
