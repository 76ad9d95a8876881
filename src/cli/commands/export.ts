import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { refuse } from "../../chance/refusal.ts";
import type { FormatName } from "../../import/index.ts";
import { writeText } from "../files.ts";
import { type CommonOptions, jsonOption, loadRules, rulesOption } from "../options.ts";
import { print, report, safeLines, warn } from "../output.ts";

const formatFor = (path = ""): FormatName =>
  /\.html?$/i.test(path) ? "sheet" : /\.(?:txt|md)$/i.test(path) ? "text" : "yaml";

export function define(command: Command): void {
  command
    .description("Write characters as YAML, as text stat blocks, or as sheets to print")
    .argument("<file...>", 'Anything that "import" reads, or a starter figure as starter:NAME or starter:all')
    .addOption(
      new Option("--format <format>", "By default the one that --out suggests, or else yaml").choices([
        "yaml",
        "text",
        "sheet",
      ]),
    )
    .option("-o, --out <file>", "Write to this file, in place of standard output")
    .addOption(rulesOption())
    .addOption(jsonOption())
    .action(async (paths: string[], options: CommonOptions & { format?: FormatName; out?: string }) => {
      const { out, format = formatFor(out) } = options;
      if (out && out !== "-" && paths.some((path) => resolve(path) === resolve(out)))
        refuse(`${out} is also being read, and would be overwritten. Give --out another name.`);
      const [{ readCharacters }, { exportCharacters }, rules] = await Promise.all([
        import("../characters.ts"),
        import("../../import/index.ts"),
        loadRules(options.rules),
      ]);
      const read = await readCharacters(paths, rules);
      for (const { sheet, assumed } of read) for (const line of assumed) warn(`${sheet.name}: ${line}`);
      const text = exportCharacters(
        read.map(({ sheet }) => sheet),
        format,
        rules,
      );
      if (out && out !== "-") await writeText(out, text);
      else if (!options.json) print(safeLines(text.trimEnd()));
      if (options.json) report(options, { format, text }, () => []);
    });
}
