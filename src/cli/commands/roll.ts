import type { Command } from "commander";
import { rollNotation } from "../../chance/notation/notation.ts";
import { parseNotation } from "../../chance/notation/parse.ts";
import { playOnce } from "../../chance/script.ts";
import { addPlayOptions, type CommonOptions, noteUnusedRules } from "../options.ts";
import { reportPlay } from "../outcome.ts";

// This goes straight to the notation, as loading a procedure's schema would take longer than all the rest.
export function define(command: Command): void {
  addPlayOptions(command.option("--strength <die>", "The die that Str stands for, in damage such as Str+d6"))
    .description("Roll dice, as typed in SavageBot, Foundry or Roll20")
    .argument("[notation...]", "The dice, such as s8+1, 2d6!+d8! or 4d6k3")
    .action(async (words: string[], options: CommonOptions & { strength?: string }) => {
      const notation = parseNotation(words.join(" "), options.strength);
      await noteUnusedRules(options.rules);
      const { result, story } = playOnce((use) => rollNotation(use, notation), options);
      reportPlay(options, result, story.lines);
    });
}
