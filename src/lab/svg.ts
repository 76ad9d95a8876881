import { harmless } from "../rulebook/harmless.ts";
import type { ChartData } from "./chart.ts";

/** Charts as the text of one SVG file, each under the last. */
export async function chartSvg(...charts: readonly ChartData[]): Promise<string> {
  const [{ parseHTML }, { printCharts }] = await Promise.all([import("linkedom"), import("./plot.ts")]);
  return harmless(String(printCharts(charts, parseHTML("<html></html>").document)));
}
