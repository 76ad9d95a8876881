import Papa from "papaparse";
import { refuse } from "../../../chance/refusal.ts";
import { nameKey } from "../../../rulebook/condition.ts";

export interface Row {
  /** As a spreadsheet numbers it. */
  readonly number: number;
  /** The cells that hold something, by their column's usual title. */
  readonly cells: ReadonlyMap<string, string>;
  /** The titles of all the file's columns. */
  readonly columns: ReadonlySet<string | undefined>;
}

const HEAD_WITHIN = 50;

/** A cell as it was meant: without the apostrophe that keeps it from being a formula, and empty if it only says so. */
function tidy(cell: string): string {
  const text = cell
    .replace(/^="(.*)"$/, "$1")
    .replace(/^'(?=\s*[=+\-@])/, "")
    .replace(/\s+/g, " ")
    .trim();
  return /^(?:[-–—]+|#?n\/a|null)$/i.test(text) ? "" : text;
}

/** The rows under a spreadsheet's header, which may have a title above it and any of the usual separators. */
export function readGrid(
  text: string,
  titleOf: (heading: string) => string | undefined,
): { rows: Row[]; ignored: string[] } {
  const plain = text.replace(/\r\n?/g, "\n");
  const heads = [",", ";", "\t", "|"].flatMap((delimiter) =>
    Papa.parse<string[]>(plain, { delimiter, preview: HEAD_WITHIN }).data.map((row, place) => {
      const titles = row.map((cell) => titleOf(tidy(cell)));
      return { delimiter, place, titles, known: titles.includes("Name") ? new Set(titles.filter(Boolean)).size : 0 };
    }),
  );
  const head = heads.reduce((best, each) => (each.known > (best?.known ?? 0) ? each : best), heads[0]);
  if (!head?.known)
    refuse(
      'There is no header row with a "Name" column. A roster has a row for each soldier, under headings such as Unit, Name, Rank and Status.',
    );
  const { delimiter, place, titles } = head;
  const { data, errors } = Papa.parse<string[]>(plain, { delimiter });
  const broken = errors.find(({ code }) => code === "MissingQuotes");
  if (broken)
    refuse(
      `Row ${(broken.row ?? 0) + 1}: a quotation mark is never closed. Close it, or write it twice inside quotes.`,
    );
  const twice = titles.find((title, column) => title && titles.indexOf(title) < column);
  if (twice) refuse(`Row ${place + 1}: two columns hold "${twice}". Keep one.`);
  const headings = (data[place] ?? []).map(tidy);
  const isHeading = (row: readonly string[]): boolean =>
    headings.every((heading, column) => nameKey(heading) === nameKey(row[column] ?? ""));
  const columns = new Set(titles);
  const rows = data.flatMap((row, index): Row[] => {
    if (index <= place || isHeading(row)) return [];
    const cells = row.map(tidy);
    if (cells.slice(headings.length).some(Boolean))
      refuse(`Row ${index + 1} has more cells than the header. Put quotes around a cell that holds "${delimiter}".`);
    const filled = cells.flatMap((cell, column) => (cell && titles[column] ? [[titles[column], cell] as const] : []));
    return filled.length > 0 ? [{ number: index + 1, cells: new Map(filled), columns }] : [];
  });
  return { rows, ignored: headings.filter((heading, column) => heading && !titles[column]) };
}
