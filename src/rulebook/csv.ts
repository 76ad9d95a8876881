import Papa from "papaparse";
import { harmless } from "./harmless.ts";

/** Text that a spreadsheet would run. A signed number is safe, and stays a number. */
const FORMULA = /^(?![+-]?\d+(?:\.\d+)?$)\s*[=+\-@\t\r]/;

/** Rows as CSV in which no one's text can become a formula or drive a terminal. */
export function makeCsv(rows: readonly (readonly (string | number | boolean | undefined)[])[]): string {
  return `${harmless(Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA }))}\r\n`;
}
