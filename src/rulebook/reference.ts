import { type Field, fieldOf, fieldsOf, type Shape } from "./fields.ts";
import type { Procedure } from "./procedure.ts";
import type { System } from "./system.ts";
import type { Fact, Section, Word } from "./vocabulary.ts";

const code = (text: unknown): string => `\`${String(text)}\``;

function table(head: readonly string[], rows: readonly (readonly string[])[]): string[] {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
  return [line(head), line(head.map(() => "---")), ...rows.map(line), ""];
}

const shapeOf = ({ schema }: Pick<Section, "schema"> | { readonly schema: Procedure["input"] }): Shape =>
  schema.toJSONSchema({ io: "input", unrepresentable: "any" }) as Shape;

function takes({ kind, choices, list, least, most }: Field, shape?: Shape): string {
  const item = shape?.items ?? shape;
  const range = Math.abs(least ?? 1e9) < 1e9 && Math.abs(most ?? 1e9) < 1e9 ? `${least} to ${most}` : "a number";
  const plain = { flag: "true or false", number: range, text: "text" }[kind];
  const nested = item?.properties
    ? `{ ${Object.keys(item.properties).join(", ")} }`
    : item?.type === "object" && "names with values";
  const one =
    item?.$ref?.replace(/.*\//, "") ??
    (nested || (choices && choices.length <= 16 ? choices.map(code).join(", ") : plain));
  return list ? `a list: ${one}` : one;
}

function procedureLines(procedure: Procedure): string[] {
  const flags = fieldsOf(procedure).map((field) => [
    code(field.key === procedure.positional ? field.key.toUpperCase() : field.flag),
    field.kind === "flag" ? "" : takes(field),
    field.required ? "needed" : field.usual === false ? "" : String(field.usual ?? ""),
    field.about,
  ]);
  const outcome = Object.entries(procedure.outcome).map(([field, about]) => [code(field), about]);
  return [
    `### ${code(procedure.name)}\n\n${procedure.about.replace(/\.?$/, ".")}\n`,
    ...(flags.length > 0 ? table(["Input", "Takes", "Default", "Meaning"], flags) : []),
    ...table(["Outcome", "Meaning"], outcome),
  ];
}

function tested({ type, words, names }: Fact): string {
  if (type !== "word") return type === "flag" ? "true or false" : "a number or a range";
  return (
    [...(words ?? []).map(code), ...(names ?? []).map((section) => `a name in ${code(section)}`)].join(", ") || "a name"
  );
}

function sectionLines(section: Section): string[] {
  const { properties = {}, required = [] } = shapeOf(section);
  const rows = Object.entries(properties).map(([key, shape]) => [
    code(key) + (required.includes(key) ? " (needed)" : ""),
    takes(fieldOf(key, shape), shape),
    shape.description ?? "",
  ]);
  return [
    `### The ${code(section.name)} list\n\n${section.about.replace(/\.?$/, ".")}\n`,
    ...table(["Field", "Takes", "Meaning"], rows),
  ];
}

function systemLines({ name, procedures, modules = [], vocabulary = {} }: System): string[] {
  const {
    parameters = [],
    stats = [],
    facts = [],
    scopes = [],
    moments = [],
    effects = [],
    sections = [],
  } = vocabulary;
  const part = (title: string, head: readonly string[], rows: readonly (readonly string[])[]): string[] =>
    rows.length > 0 ? [`### ${title}\n`, ...table(head, rows)] : [];
  const plain = (word: Word): string[] => [code(word.name), word.about];
  const typed = (word: Word & Parameters<typeof shapeOf>[0]): string[] => [
    code(word.name),
    takes(fieldOf("", shapeOf(word)), shapeOf(word)),
  ];
  const settings = parameters.map((each) => [
    ...typed(each),
    JSON.stringify(each.usual).length > 40
      ? "a table"
      : code(typeof each.usual === "string" ? each.usual : JSON.stringify(each.usual)),
    each.situational ? "yes" : "",
    each.about,
  ]);
  return [
    `## ${name}\n`,
    ...procedures.flatMap(procedureLines),
    ...part(
      "Modules",
      ["Id", "What it does"],
      modules.map(({ id, about = "" }) => [code(id), about]),
    ),
    ...part("Settings, for `set`", ["Setting", "Takes", "Usual", "In a rule", "Meaning"], settings),
    ...part("Numbers, for `add`", ["Number", "Adds to"], stats.map(plain)),
    ...part(
      "Facts, for `when`",
      ["Fact", "Test", "Meaning"],
      facts.map((fact) => [code(fact.name), tested(fact), fact.about]),
    ),
    ...part("Other figures, for `when` and `do`", ["Key", "Who"], scopes.map(plain)),
    ...part("Moments, for `on`", ["Moment", "When"], moments.map(plain)),
    ...part(
      "Effects, for `do`",
      ["Effect", "Takes", "What it does"],
      effects.map((effect) => [...typed(effect), effect.about]),
    ),
    ...sections.flatMap(sectionLines),
  ];
}

/** The manual's reference page, from the systems' own declarations. */
export function makeReference(systems: readonly System[]): string {
  return [
    "# Reference\n",
    "Every procedure, and every word of a [rule file](house-rules.md), by system. `wilddie PROCEDURE` plays a procedure once,",
    "and `odds`, `sweep` and `compare` take the same inputs. `npm run generate` writes this page from the declarations.\n",
    ...systems.flatMap(systemLines),
  ].join("\n");
}
