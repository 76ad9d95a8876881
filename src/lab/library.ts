import { makeCsv } from "../rulebook/csv.ts";
import type { Module } from "../rulebook/module.ts";
import type { Procedure } from "../rulebook/procedure.ts";
import { lexiconOf } from "../rulebook/rule-file/lexicon.ts";
import { readRuleFile } from "../rulebook/rule-file/read.ts";
import { type Rules, switchOn } from "../rulebook/rules.ts";
import { procedureIn } from "../rulebook/system.ts";
import { loadSystems } from "../systems/registry.ts";
import { type ChartData, chartRows } from "./chart.ts";

/** Any system's procedure, by the name of its command, such as "attack" or "5e check". */
export const findProcedure = async (name: string): Promise<Procedure> => procedureIn(await loadSystems(), name);

/** The rules with these modules on. Each is a shipped module's id, or what `readRules` gave. */
export async function withRules(...modules: readonly (string | Module)[]): Promise<Rules> {
  return switchOn(modules, lexiconOf(await loadSystems()).modules);
}

/** Reads and checks the text of a rule file. `others` are modules of your own that it may extend. */
export async function readRules(
  text: string,
  name = "house-rules.yaml",
  others: readonly Module[] = [],
): Promise<Module> {
  return readRuleFile(text, name, await loadSystems(), others);
}

export const chartCsv = (chart: ChartData): string => makeCsv(chartRows(chart));
