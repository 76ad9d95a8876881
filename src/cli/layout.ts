import { percent } from "../chance/figures.ts";
import { colour, safe } from "./output.ts";

export type Cell = string | number;

const NUMERIC = /^(?:[<>≤≥±+\-−]?\d[\d.,]*(?:%|×| \w+)?)?$/;

/** Rows in aligned columns, made safe for the terminal. A column of figures is set to the right. */
export function table(rows: readonly (readonly Cell[])[], head?: readonly Cell[]): string[] {
  const texts = (head ? [head, ...rows] : rows).map((row) => row.map((cell) => safe(String(cell))));
  const widths: number[] = [];
  const wordy: boolean[] = [];
  texts.forEach((row, line) => {
    row.forEach((text, column) => {
      widths[column] = Math.max(widths[column] ?? 0, text.length);
      wordy[column] ||= !(head && line === 0) && !NUMERIC.test(text);
    });
  });
  return texts.map((row, line) => {
    const text = row
      .map((cell, column) => cell[wordy[column] ? "padEnd" : "padStart"](widths[column] ?? 0))
      .join("  ")
      .trimEnd();
    return head && line === 0 ? colour.bold(text) : text;
  });
}

const BAR_WIDTH = 32;

/** A bar for a share between 0 and 1, to an eighth of a character. */
export function bar(share: number): string {
  const eighths = Math.round(share * BAR_WIDTH * 8);
  return "█".repeat(eighths >> 3) + "▏▎▍▌▋▊▉".charAt((eighths & 7) - 1);
}

export interface Bar {
  readonly label: string;
  readonly chance: number;
  /** More columns, between the chance and its bar. */
  readonly notes?: readonly Cell[];
}

/** Each chance as a percentage and a bar. A chance of `full` fills the width. */
export function barChart(bars: readonly Bar[], head?: readonly Cell[], full = 1): string[] {
  const rows = bars.map(({ label, chance, notes = [] }) => [label, percent(chance), ...notes, bar(chance / full)]);
  return table(rows, head).map((line) => line.replace(/[█-▏]+$/, colour.cyan));
}

export const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);
