import type { Command } from "commander";
import { refuse } from "../../chance/refusal.ts";
import { type Lexicon, lexiconOf } from "../../rulebook/rule-file/lexicon.ts";
import { type Article, articlesOf, searchArticles } from "../../rulebook/search.ts";
import { loadSystems } from "../../systems/registry.ts";
import { indented, table } from "../layout.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption } from "../options.ts";
import { colour, report, safe } from "../output.ts";

const MOST_SHOWN = 12;

export function define(command: Command): void {
  command
    .description("Look up a rule, list the rule modules, or check rule files")
    .argument("[words...]", "What to look up, such as: gang up")
    .option("--words", "List every word that a rule file can use")
    .option("--all", "Show every match")
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(async (words: string[], options: CommonOptions & { words?: boolean; all?: boolean }) => {
      const [systems, rules] = await Promise.all([loadSystems(), loadRules(options.rules)]);
      if (options.words) return reportWords(options, lexiconOf(systems));
      const articles = articlesOf(systems, rules);
      if (words.length === 0) {
        const modules = articles.filter(({ kind }) => kind === "module");
        return report(options, { modules }, () => moduleLines(modules));
      }
      const matches = searchArticles(articles, words.join(" "));
      if (matches.length === 0)
        refuse(`No rule mentions "${words.join(" ")}". Try fewer words, or another name for it.`);
      const shown = options.all ? matches : matches.slice(0, MOST_SHOWN);
      report(options, { matches }, () => [
        ...shown.map(articleLines),
        shown.length < matches.length ? `${matches.length - shown.length} more match. Add --all to see them.` : [],
      ]);
    });
}

function moduleLines(modules: readonly Article[]): string[] {
  return [...new Set(modules.map(({ system }) => system))]
    .flatMap((system) => [
      colour.bold(system),
      ...indented(
        table(
          modules
            .filter((module) => module.system === system)
            .map(({ id = "", on, about }) => [on ? `${id} (on)` : id, about]),
        ),
      ),
      "",
    ])
    .concat("Switch modules on with --rules ID,FILE. Look a rule up with: wilddie rules gang up");
}

function articleLines({ kind, system, name, about, id, on, settings }: Article): string[] {
  const where = kind === "module" ? `--rules ${id}${on ? " (on)" : ""}` : kind;
  const values = settings.map(({ name, value, setBy }) => [
    `${name}: ${typeof value === "object" ? JSON.stringify(value) : String(value)}`,
    setBy ? `(set by ${setBy})` : "",
  ]);
  return [
    `${colour.bold(safe(name))}  ${colour.dim(safe(`${system}, ${where}`))}`,
    ...indented([safe(about), ...table(values)]),
    "",
  ];
}

function reportWords(
  options: CommonOptions,
  { parameters, stats, facts, scopes, moments, effects, sections }: Lexicon,
): void {
  const kinds = Object.entries({
    set: parameters,
    add: stats,
    when: [...facts, ...scopes],
    on: moments,
    do: effects,
    lists: sections,
  });
  const words = kinds.map(([kind, known]) => [kind, known.map(({ name, about }) => ({ name, about }))] as const);
  report(options, Object.fromEntries(words), () =>
    words.map(([kind, known]) => [
      colour.bold(kind),
      ...indented(table(known.map(({ name, about }) => [name, about]))),
      "",
    ]),
  );
}
