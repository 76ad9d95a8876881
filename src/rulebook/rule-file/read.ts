import { stringify } from "yaml";
import { nearest, refuse, suggestion } from "../../chance/refusal.ts";
import { nameKey } from "../condition.ts";
import { type DataFile, readDataFile } from "../document.ts";
import { dotted, type Fault, quoted } from "../input.ts";
import type { Module } from "../module.ts";
import type { System } from "../system.ts";
import type { Entry } from "../vocabulary.ts";
import { isFields } from "./conform.ts";
import { fileSchema, HEAD } from "./file-schema.ts";
import { type Lexicon, lexiconOf } from "./lexicon.ts";
import { type Mention, WordChecker } from "./words.ts";

/** A rule file's value, and a way to refuse it. */
export type RuleSource = Pick<DataFile, "name" | "value" | "refuse">;

/** An id from a file's or a rule's name that is not taken. */
export function freeId(name: string, taken: readonly Pick<Module, "id">[]): string {
  const words = name
    .replace(/^.*[\\/]|\.\w{3,4}$/g, "")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const stem = words?.join("-").slice(0, 50) ?? "house-rules";
  let id = stem;
  for (let number = 2; taken.some((module) => module.id === id); number++) id = `${stem}-${number}`;
  return id;
}

function moduleOf(file: RuleSource, lexicon: Lexicon, taken: readonly Module[]): [Module, Mention[]] {
  if (!isFields(file.value))
    file.refuse({
      path: [],
      message: `a rule file holds fields such as "name", "set" and "rules", not ${quoted(file.value)}.`,
    });
  const checker = new WordChecker(lexicon);
  const fields = Object.entries(checker.fit(fileSchema(lexicon), file.value, []) as object);
  if (checker.faults.length > 0) file.refuse(...checker.faults);

  const head = Object.fromEntries(fields.filter(([key]) => Object.hasOwn(HEAD, key) && key !== "$schema"));
  const content: [string, Entry[]][] = fields.filter(([key]) => !Object.hasOwn(HEAD, key));
  for (const [section, entries] of content) {
    const seen = new Set<string>();
    const place = entries.findIndex(({ name }) => seen.size === seen.add(nameKey(name)).size);
    if (place >= 0)
      file.refuse({ path: [section, place, "name"], message: "this name is given twice. Keep one of them." });
  }
  if (taken.some(({ id }) => id === head.id))
    file.refuse({
      path: ["id"],
      message: `there is already a module "${head.id}". Choose another id, and list that one under "extends".`,
    });
  const id: string = head.id ?? freeId(file.name, taken);
  const name = id.replace(/[-_]/g, " ").replace(/^./, (first) => first.toUpperCase());
  return [{ id, name, ...head, ...(content.length > 0 && { content: Object.fromEntries(content) }) }, checker.mentions];
}

/** Every name that a section's entries go by, as keys and as written. */
function namesIn(section: string, { sections }: Lexicon, modules: readonly Module[]): Map<string, string> {
  const entries: (Entry & { aliases?: readonly string[] })[] = [
    ...(sections.find(({ name }) => name === section)?.usual ?? []),
    ...modules.flatMap(({ content }) => content?.[section] ?? []),
  ];
  const names = entries.flatMap(({ name, aliases = [] }) => [name, name.replace(/ \(.*/, ""), ...aliases]);
  return new Map(names.map((name) => [nameKey(name), name]));
}

function unknownNames(mentions: readonly Mention[], known: (section: string) => Map<string, string>): Fault[] {
  const isKnown = ({ name, words = [], names = [] }: Mention): boolean =>
    name === "$chosen" ||
    words.some((word) => nameKey(word) === nameKey(name)) ||
    names.some((each) => known(each).has(nameKey(name)));
  return mentions
    .filter((mention) => !isKnown(mention))
    .slice(0, 5)
    .map(({ path, name, words = [], names = [] }) => {
      const choices = [...words, ...names.flatMap((section) => [...known(section).values()])];
      const hint = names[0] && !nearest(name, choices) ? [] : [suggestion(name, choices)];
      const declare = names[0] ? [`If it is your own, list it under "${names[0]}".`] : [];
      return { path, message: [`${quoted(name)} is not known.`, ...hint, ...declare].join(" ") };
    });
}

function unknownModules(module: Module, all: readonly Module[]): Fault[] {
  const ids = all.filter((other) => other !== module).map(({ id }) => id);
  return (module.extends ?? []).flatMap((id, place) =>
    ids.includes(id)
      ? []
      : { path: ["extends", place], message: `there is no rule module ${quoted(id)}. ${suggestion(id, ids)}` },
  );
}

/**
 * Checks rule files that may use each other's names and those of `others`. `placeOf` can turn what a file `extends`
 * into the place of another of the files.
 */
export function modulesOf(
  files: readonly RuleSource[],
  systems: readonly System[],
  others: readonly Module[] = [],
  placeOf: (file: RuleSource, extended: string) => number | undefined = () => undefined,
): Module[] {
  const lexicon = lexiconOf(systems);
  const earlier = [...lexicon.modules, ...others];
  const read: [Module, Mention[]][] = [];
  for (const file of files) read.push(moduleOf(file, lexicon, [...earlier, ...read.map(([module]) => module)]));
  const modules = read.map(([module], place) => {
    const idOf = (extended: string): string =>
      read[placeOf(files[place] as RuleSource, extended) ?? -1]?.[0].id ?? extended;
    return module.extends ? { ...module, extends: module.extends.map(idOf) } : module;
  });
  const all = [...earlier, ...modules];
  const names = new Map<string, Map<string, string>>();
  const known = (section: string): Map<string, string> =>
    names.get(section) ?? (names.set(section, namesIn(section, lexicon, all)).get(section) as Map<string, string>);
  modules.forEach((module, place) => {
    const faults = [...unknownModules(module, all), ...unknownNames(read[place]?.[1] ?? [], known)];
    if (faults.length > 0) files[place]?.refuse(...faults);
  });
  return modules;
}

/** Reads one rule file's text. `others` are the modules of your own that it may extend or name things from. */
export function readRuleFile(
  text: string,
  name: string,
  systems: readonly System[],
  others: readonly Module[] = [],
): Module {
  return modulesOf([readDataFile(text, name)], systems, others)[0] as Module;
}

const fileValue = ({ content, ...head }: Module): object => ({ ...head, ...content });

/** Checks modules that came as data and not as text, such as a campaign's own, and gives clean copies of them. */
export function checkModules(
  modules: readonly Module[],
  systems: readonly System[],
  others: readonly Module[] = [],
): Module[] {
  const files = modules.map((module): RuleSource => {
    const name = String(module?.name ?? "A house rule");
    return {
      name,
      value: isFields(module) ? fileValue(module) : module,
      refuse: (...faults) =>
        refuse(
          faults
            .slice(0, 5)
            .map(({ path, message }) => `${[name, dotted(path)].filter(Boolean).join(", ")}: ${message}`)
            .join("\n"),
        ),
    };
  });
  return modulesOf(files, systems, others);
}

/** A module as the text of a rule file. */
export const makeRuleFile = (module: Module): string =>
  stringify(fileValue({ ...module, hooks: undefined }), { aliasDuplicateObjects: false, lineWidth: 100 });
