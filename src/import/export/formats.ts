import type { Rules } from "../../rulebook/rules.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { printedSheets } from "./printed.ts";
import { statBlockOf } from "./stat-block.ts";
import { yamlOf } from "./yaml.ts";

interface Format {
  readonly extension: string;
  write(sheets: readonly Sheet[], rules?: Rules): string;
}

export const FORMATS = {
  yaml: { extension: "yaml", write: yamlOf },
  text: { extension: "txt", write: (sheets) => sheets.map(statBlockOf).join("\n") },
  sheet: { extension: "html", write: printedSheets },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;

/** Characters as our own YAML, as stat blocks, or as a web page of sheets to print. */
export function exportCharacters(sheets: readonly Sheet[], format: FormatName, rules?: Rules): string {
  const { write }: Format = FORMATS[format];
  return write(sheets, rules);
}
