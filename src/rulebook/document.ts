import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { refuse } from "../chance/refusal.ts";
import { refuseOversize } from "./file-text.ts";
import { dotted, type Fault, faultsIn, type Path } from "./input.ts";
import { parseForgiving } from "./slips.ts";

const DEEPEST = 64;

/** The parser holds hundreds of bytes for each value, so a file packed with tiny ones could exhaust the memory. */
const MOST_ITEMS = 1_000_000;

/** A YAML or JSON file that has been read, and can say where in it a mistake lies. */
export interface DataFile {
  readonly name: string;
  readonly value: unknown;
  /** The value, if it fits the schema. */
  check<T>(schema: z.ZodType<T>): T;
  /** Refuses the file, giving each fault's line and field. */
  refuse(...faults: Fault[]): never;
}

export function readDataFile(given: string, name: string): DataFile {
  refuseOversize(given.length, name);
  const text = inYamlLayout(unpasted(given));
  if (text.split(/[\n,[{]|[-?] /, MOST_ITEMS + 1).length > MOST_ITEMS)
    refuse(`${name} is past the limit of a million lines and list items.`);
  const lines = new LineCounter();
  const at = (offset: number): string => `${name}, line ${lines.linePos(offset).line}`;
  // The parser's own search for repeated keys takes quadratic time.
  const document = parseDocument(text, {
    lineCounter: lines,
    merge: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "error",
  });
  const [error] = [...document.errors, ...document.warnings.filter(({ code }) => code === "TAG_RESOLVE_FAILED")];
  if (error) refuse(`${at(error.pos[0])}: ${SYNTAX_HELP[error.code] ?? `${error.message}.`}`);
  checkKeys(document, at);

  const value = plainValue(document, name);
  const refuseFile = (...faults: Fault[]): never =>
    refuse(
      faults
        .slice(0, 5)
        .map(
          ({ path, message }) => `${at(offsetOf(document, path))}${path.length ? `, ${dotted(path)}` : ""}: ${message}`,
        )
        .join("\n"),
    );
  return {
    name,
    value,
    refuse: refuseFile,
    check(schema) {
      if (value === null) refuse(`${name} is empty.`);
      const result = parseForgiving(schema, value);
      return result.success ? result.data : refuseFile(...faultsIn(result.error, schema));
    },
  };
}

/** The start of a line: its indentation, and any dash and key. */
const LAYOUT = /^[- \u00a0]*(?:\w[\w -]{0,40}:\u00a0)?/gm;

/** Text without what copying it from a page or a chat adds: a code fence, and no-break spaces in its layout. */
function unpasted(given: string): string {
  const text = given.replace(/\r\n?/g, "\n").replace(LAYOUT, (start) => start.replaceAll("\u00a0", " "));
  return text.trimStart().startsWith("```") ? text.replace(/^\ufeff?```\w*$/gm, "") : text;
}

/** What editors allow and YAML does not: JSON's comment lines, and indentation that is all tabs. */
function inYamlLayout(text: string): string {
  if (/^\s*(?:\/\/|\{)/.test(text)) return text.replace(/^[ \t]*\/\/.*/gm, "");
  return /^ +\S/m.test(text) ? text : text.replace(/^\t+/gm, (tabs) => "  ".repeat(tabs.length));
}

const SYNTAX_HELP: Readonly<Record<string, string>> = {
  MULTILINE_IMPLICIT_KEY: "each field needs a colon and a space after its name, and a comment starts with #.",
  TAB_AS_INDENT: "this file is indented with both tabs and spaces. Use spaces.",
  MULTIPLE_DOCS: 'this is a second document. Keep one to a file, and remove the "---".',
  BLOCK_AS_IMPLICIT_KEY: "check the indentation here, and put quotes around any text that has a colon in it.",
  RESOURCE_EXHAUSTION: `this is nested past the limit of ${DEEPEST} deep.`,
};

function checkKeys(document: Document, at: (offset: number) => string): void {
  visit(document, {
    Collection(_, node, ancestors) {
      if (ancestors.length > 2 * DEEPEST) refuse(`${at(node.range?.[0] ?? 0)}: ${SYNTAX_HELP.RESOURCE_EXHAUSTION}`);
      if (!isMap(node)) return;
      const seen = new Set<string>();
      for (const { key } of node.items) {
        if (!isScalar(key)) refuse(`${at(node.range?.[0] ?? 0)}: a key must be a plain word.`);
        if (seen.has(String(key.value)))
          refuse(`${at(key.range?.[0] ?? 0)}: "${String(key.value)}" is given twice. Keep one of them.`);
        seen.add(String(key.value));
      }
    },
  });
}

function plainValue(document: Document, name: string): unknown {
  try {
    const value = document.toJS({ maxAliasCount: 1000 });
    checkDepth(value, DEEPEST);
    return value;
  } catch (error) {
    return refuse(`${name}: its YAML aliases are broken or past their limit (${(error as Error).message}).`);
  }
}

function checkDepth(value: unknown, left: number): void {
  if (typeof value !== "object" || value === null) return;
  if (left === 0) throw new RangeError(`nested more than ${DEEPEST} deep`);
  for (const inner of Object.values(value)) checkDepth(inner, left - 1);
}

/** Where the field at a path starts, or else the nearest thing around it that exists. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const step of path) {
    if (isAlias(node)) node = node.resolve(document);
    const pair = isMap(node) ? node.items.find(({ key }) => String(key) === String(step)) : undefined;
    if (isSeq(node)) node = node.items[Number(step)];
    else if (pair) node = pair.value;
    else if (typeof step !== "number") break;
    const start = pair?.key ?? node;
    if (isNode(start)) offset = start.range?.[0] ?? offset;
  }
  return offset;
}
