import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { refuse } from "../chance/refusal.ts";
import { readDataFile } from "../rulebook/document.ts";
import type { Module } from "../rulebook/module.ts";
import { lexiconOf } from "../rulebook/rule-file/lexicon.ts";
import { modulesOf, type RuleSource } from "../rulebook/rule-file/read.ts";
import { type Rules, switchOn } from "../rulebook/rules.ts";
import { loadSystems } from "../systems/registry.ts";
import { readText } from "./files.ts";

const MOST_FILES = 200;

const from = (folder: string, path: string): string => (isAbsolute(path) || path === "-" ? path : join(folder, path));

/** The rules that a list of module ids and file names switches on. A file brings in those that it extends. */
export async function rulesFrom(wanted: readonly string[], folder: string): Promise<Rules> {
  const systems = await loadSystems();
  const shipped = lexiconOf(systems).modules;
  const files: RuleSource[] = [];
  const places = new Map<string, number>();
  const placeOf = (path: string): number | undefined => places.get(resolve(path));

  const open = async (given: string, near: string): Promise<void> => {
    const path = from(near, given);
    if (shipped.some(({ id }) => id === given) || placeOf(path) !== undefined) return;
    if (!/[./\\]|^-$/.test(given) && !existsSync(path)) return;
    if (files.length === MOST_FILES) refuse(`That is past the limit of ${MOST_FILES} rule files.`);
    const file = readDataFile(await readText(path), path);
    places.set(resolve(path), files.push(file) - 1);
    const parents = [(file.value as { extends?: unknown } | null)?.extends].flat();
    for (const [place, parent] of parents.entries()) {
      if (typeof parent !== "string" || !parent.includes(".")) continue;
      if (!existsSync(from(dirname(path), parent)))
        file.refuse({ path: ["extends", place], message: `there is no file ${parent} beside this one.` });
      await open(parent, dirname(path));
    }
  };
  for (const given of wanted) await open(given, folder);

  const own = modulesOf(files, systems, [], (file, parent) =>
    parent.includes(".") ? placeOf(from(dirname(file.name), parent)) : undefined,
  );
  const named = (given: string): string | Module => own[placeOf(from(folder, given)) ?? -1] ?? given;
  return switchOn(wanted.map(named), [...own, ...shipped]);
}
