import type { Command } from "commander";
import { indented } from "../layout.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption } from "../options.ts";
import { colour, report, safe } from "../output.ts";

const listed = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [colour.yellow(title), ...indented(lines.map(safe))] : [];

export function define(command: Command): void {
  command
    .description("Read characters from stat blocks, YAML, Foundry VTT or Savaged.us, and show what was read")
    .argument("<file...>", 'The files, or "-" for standard input')
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: CommonOptions) => {
      const [{ readCharacters }, { plainStatBlock }, { notAutomated }, rules] = await Promise.all([
        import("../characters.ts"),
        import("../../import/export/stat-block.ts"),
        import("../../systems/swade/features/matching.ts"),
        loadRules(options.rules),
      ]);
      const read = await readCharacters(paths, rules);
      const characters = read.map(({ sheet, assumed, unread }) => ({ ...sheet, assumed, unread }));
      report(options, { characters }, () =>
        read.map(({ sheet, assumed, unread }, place) => {
          const [title = "", ...lines] = plainStatBlock(unread.length > 0 ? { ...sheet, notes: [] } : sheet)
            .split("\n")
            .map(safe);
          const reminders = notAutomated(sheet, rules).map(({ name }) => name);
          return [
            ...(place > 0 ? [""] : []),
            colour.bold(title),
            ...lines,
            ...listed("Not automated:", reminders.length > 0 ? [reminders.join(", ")] : []),
            ...listed("Assumed:", assumed),
            ...listed("Left as notes:", unread),
          ];
        }),
      );
    });
}
