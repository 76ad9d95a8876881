import type { Command } from "commander";
import type { ChartData } from "../lab/chart.ts";
import { writeText } from "./files.ts";

export interface ExportOptions {
  readonly csv?: string;
  readonly svg?: string;
}

export function addExportOptions(command: Command): Command {
  return command
    .option("--csv <file>", "Save the figures as CSV; - is standard output")
    .option("--svg <file>", "Save the chart as SVG; - is standard output");
}

/** Saves what was asked for, and says whether standard output is still free for the report. */
export async function saveExports(
  { csv, svg }: ExportOptions,
  rows: () => readonly (readonly (string | number)[])[],
  charts: () => readonly ChartData[],
): Promise<boolean> {
  if (csv) await writeText(csv, (await import("../rulebook/csv.ts")).makeCsv(rows()));
  if (svg) await writeText(svg, `${await (await import("../lab/svg.ts")).chartSvg(...charts())}\n`);
  return csv !== "-" && svg !== "-";
}
