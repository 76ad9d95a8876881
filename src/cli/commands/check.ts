import type { Command } from "commander";
import { type CommonOptions, jsonOption, rulesOption } from "../options.ts";

export function define(command: Command): void {
  command
    .description("Check a hero, a rule file or an encounter, and say what is wrong with it")
    .argument("<file...>", "The files. Each one's kind is told from what is in it")
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: CommonOptions) => (await import("../check.ts")).check(paths, options));
}
