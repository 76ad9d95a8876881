import Papa from "papaparse";
import { attributeNamed, skillNamed } from "../trait-names.ts";
import { isNothing, unbracket } from "../words.ts";
import { labelNamed, numberNamed } from "./labels.ts";
import type { Line } from "./lines.ts";
import { isMark } from "./title.ts";

const VALUE = /[dw]?\d{1,2}(?:[+-]\d{1,2})?(?: ?\([^()]{1,12}\))?/gi;
const CAPTION =
  /^(?:|-|\+|fields?|values?|stats?|statistics?|traits?|attributes?|skills?|di[c]?e|die type|ratings?|levels?|notes?|mod(?:ifier)?|linked.*|campo|valor|wert|name|effects?|description|edges?|hindrances?|abilit(?:y|ies)|type|item|derived)$/i;

const isStat = (cell: string): boolean => {
  const { words } = unbracket(cell);
  return (attributeNamed(words) ?? numberNamed(words) ?? labelNamed(words) ?? skillNamed(words)) !== undefined;
};
const isValue = (cell = ""): boolean => /^[dw]?\d/i.test(cell);

/** The captions in a row that holds nothing else, even if its cells have run together. */
function captionsOf({ text, cells }: Line): readonly string[] | undefined {
  if (text.length > 400 || /\d|:/.test(text)) return undefined;
  const captions = cells ?? unbracket(text).words.split(/[ |/]+/);
  const stats = captions.filter(isStat).length;
  return stats >= (cells ? 2 : captions.length) && captions.length > (cells ? 2 : 1) ? captions : undefined;
}

function valuesOf(line: Line | undefined, count: number): readonly string[] | undefined {
  if (!line) return undefined;
  const loose = /^[ |/]*$/.test(line.text.replace(VALUE, "")) ? line.text.match(VALUE) : undefined;
  const values = line.cells?.some(isValue) && !isStat(line.cells[0] ?? "") ? line.cells : loose;
  return values && (values.length === count || (line.cells && values.length < count)) ? values : undefined;
}

const row = (text: string, gap = 0): Line => ({ text, gap, whole: true });

const paired = (captions: readonly string[], values: readonly string[]): Line[] =>
  captions.flatMap((caption, index) =>
    values[index] ? [row(`${unbracket(caption).words || "Name"}: ${values[index]}`)] : [],
  );

function weaponRow(captions: readonly string[], [name, ...cells]: readonly string[]): Line {
  const stats = cells.flatMap((cell, index) => {
    const caption = captions[index + 1] ?? "";
    return isNothing(cell) ? [] : /^notes?$/i.test(caption) ? cell : `${caption} ${cell}`;
  });
  return row(`Weapons: ${name} (${stats.join(", ")})`);
}

function plainRow(line: Line, given: readonly string[]): Line[] {
  const cells = given.filter((cell, index) => (index < 2 ? cell : !isNothing(cell)));
  const [first = "", second = "", third = ""] = cells;
  if (cells.length === 2 && isMark(second) && !isStat(first)) return [{ text: `${first} (${second})`, gap: line.gap }];
  if (cells.length < 2 || /\d|: ./.test(first)) return [{ ...line, text: cells.join(" "), cells: undefined }];
  if (cells.length % 2 === 0 && cells.every((cell, index) => isValue(cell) === (index % 2 === 1)))
    return cells.flatMap((cell, index) =>
      index % 2 ? [] : [row(`${cell.replace(/:$/, "")}: ${cells[index + 1]}`, line.gap)],
    );
  if (attributeNamed(second) && isValue(third)) return plainRow(line, cells.toSpliced(1, 1));
  const bonus = /^[+-]\d$/.test(third) && /^d\d+$/i.test(second) ? third : "";
  const rest = cells.slice(bonus ? 3 : 2).filter((cell) => !attributeNamed(cell));
  const label = first.replace(/:$/, "");
  const aside = rest.length > 0 ? `${label}: ${rest.join("; ")}` : undefined;
  return [{ ...row(`${label}: ${second}${bonus}`, line.gap), aside }];
}

const isLoneValue = ({ text }: Line): boolean =>
  text.length < 20 && text.replace(VALUE, "") === "" && !text.replace(/ \(/, "").includes(" ");
const isLoneStat = ({ text }: Line): boolean =>
  text.length < 30 && !/\d|,/.test(text) && !labelNamed(text) && isStat(text.replace(/:$/, ""));

/** A copied web page puts each cell on a line of its own. */
function stackedPair(line: Line, next: Line | undefined): Line | undefined {
  if (!next) return undefined;
  const valueFirst = isLoneValue(line) && (attributeNamed(next.text) ? /^d/i.test(line.text) : numberNamed(next.text));
  const [stat, value] = valueFirst ? [next, line] : [line, next];
  return isLoneValue(value) && isLoneStat(stat) && (/^[dw]/i.test(value.text) || numberNamed(stat.text))
    ? { ...line, heading: false, text: `${stat.text.replace(/:$/, "")}: ${value.text}` }
    : undefined;
}

/** A table of weapons whose columns are lined up with spaces, down to the next blank line. */
const ALIGNED = /^[^\d\n:|]{2,80} {2}(?:damage|dmg)\b[^\d\n:]{0,80}(?:\n[^\n]{1,80}? {2}[^\n]{1,200})+/gim;

/** A spreadsheet that was saved with commas or semicolons, or lined up with spaces, as it would be pasted: with tabs. */
export function withTabs(text: string): string {
  const delimiter = /^[^\d\n:]{0,400}\bagi\w*"?([,;]) ?"?sma[^\d\n:]*$/im.exec(text)?.[1];
  if (!delimiter) return text.replace(ALIGNED, (table) => table.replace(/ {2,}/g, "\t"));
  return Papa.parse<string[]>(text, { delimiter })
    .data.map((cells) => cells.join("\t").replaceAll("\n", " "))
    .join("\n");
}

/** Turns tables, whichever way they run, into lines of "Label: value". */
export function readTables(lines: readonly Line[]): Line[] {
  const read: Line[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as Line;
    const { cells } = line;
    if (cells?.slice(1).some((cell) => /^(?:damage|dmg)$/i.test(cell))) {
      for (let next = lines[index + 1]; next?.cells?.length === cells.length; next = lines[++index + 1])
        read.push(weaponRow(cells, next.cells));
      continue;
    }
    const stacked = stackedPair(line, lines[index + 1]);
    if (stacked) {
      read.push(stacked);
      index++;
      continue;
    }
    const captions = captionsOf(line);
    const last = read.at(-1);
    const above = captions && !last?.whole ? valuesOf(last, captions.length) : undefined;
    if (captions && above) read.splice(-1, 1, ...paired(captions, above));
    else if (captions && valuesOf(lines[index + 1], captions.length)) {
      do read.push(...paired(captions, valuesOf(lines[++index], captions.length) ?? []));
      while (cells && lines[index + 1]?.cells && valuesOf(lines[index + 1], captions.length));
    } else if (!cells) read.push(line);
    else if (!cells.every((cell) => CAPTION.test(cell))) read.push(...plainRow(line, cells));
    else if (labelNamed(cells[0] ?? "") && !/^name$/i.test(cells[0] ?? "")) read.push(row(`${cells[0]}:`, line.gap));
  }
  return read;
}
