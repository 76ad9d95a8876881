import { numberWords } from "./labels.ts";
import { readTables, withTabs } from "./tables.ts";
import { plainCharacters, plainMarkup } from "./tidy.ts";

/** A line with its markup read. */
export interface Line {
  readonly text: string;
  /** It is set off as a heading, or in bold. */
  readonly heading?: boolean;
  /** The depth of a Markdown heading. */
  readonly level?: number | undefined;
  /** Its bullet, with the indent before it. */
  readonly bullet?: string;
  /** The blank lines above it. */
  readonly gap: number;
  /** The cells, if it is a row of a table. */
  readonly cells?: readonly string[];
  /** It came from a table, so it is whole as it stands. */
  readonly whole?: boolean;
  /** It starts a paragraph that runs on into sections. */
  readonly leads?: boolean;
  /** A remark from a further column. */
  readonly aside?: string;
}

const BULLET =
  /^( {0,12})(?:[•·] ?|[„»›~¬§◊❖✓✔→] |[-*+](?: |(?=\p{L}[^*]*$))|@(?:sa|SA|[aehwAEHW])? |@(?=\p{Lu})|\d{1,2}\) )/u;
const RULE = /^(?:[-=_*~#+|: ]{3,}|(?:```|~~~).*|:::.*)$/;
/** The dots that lead the eye from a name to its value. */
const LEADER = /(?<=[\p{L})]):? ?(?:[._]{3,80}|…{2,40}|(?:\. ){3,40}) ?(?=[+-]?[dw]?\d)/giu;
/** The gap in "Agility d6      Pace 6". */
const SECOND_COLUMN = new RegExp(
  String.raw`(d\d{1,2}(?:[+-]\d)?) {2,80}(?=(?:${numberWords("pace", "parry", "toughness", "size", "bennies")}):? {0,20}[+-]?\d)`,
  "giu",
);
const NUMBER_FIRST = new RegExp(
  String.raw`(\d{1,2}(?:\s{0,3}\(\d{1,2}\))?)\s{1,3}(${numberWords("pace", "parry", "toughness")})`,
  "giu",
);
const NUMBERS_FIRST = new RegExp(String.raw`^\s{0,12}(?:${NUMBER_FIRST.source}[\s,;.|·/]{0,6}){2,3}$`, "iu");

const unemphasised = (text: string): string =>
  text
    .replace(/\\([-+*_.#()[\]|])/g, "$1")
    .replace(/[*`]|'{2,}|(?<![\p{L}\d])_{1,3}|_{1,3}(?![\p{L}\d])/gu, "")
    .replace(/\s+/g, " ")
    .trim();

function cellsOf(text: string): string[] | undefined {
  if (text.startsWith("|"))
    return text
      .replace(/^\||\|$/g, "")
      .split("|")
      .map(unemphasised);
  return text.includes("\t") ? text.split("\t").map(unemphasised) : undefined;
}

export function linesOf(source: string): Line[] {
  const lines: Line[] = [];
  let gap = 0;
  const text = withTabs(plainMarkup(plainCharacters(source)))
    .replace(/\b(special)\s{1,9}(abilities)/gi, "$1 $2")
    .replace(SECOND_COLUMN, "$1\n");
  for (const raw of text.split("\n")) {
    const unquoted = raw
      .replace(/^(?:\s{0,8}> ?)+/, "")
      .replace(LEADER, ": ")
      .replace(NUMBERS_FIRST, (run) => run.replace(NUMBER_FIRST, "$2 $1"))
      .replace(/(:\*{0,2})\t+/g, "$1 ")
      .replace(/^(\s{0,12}[•*-])\t/, "$1 ");
    const bare = unquoted.trim();
    if (!bare || RULE.test(bare)) {
      if (!bare.includes("|")) gap += bare ? 2 : 1;
      continue;
    }
    const [bullet] = BULLET.exec(unquoted.replace(/^\t+/, "  ")) ?? BULLET.exec(bare) ?? [];
    const body = bullet ? bare.slice(bullet.trim().length).trim() : bare;
    const marked = /^(?:#{1,6} ?|={1,6} ?|\[!\w+\][+-]? ?)/.exec(body)?.[0] ?? "";
    const heading = marked !== "" || /^(\*\*|__)[^*_:]+\1$/.test(body);
    const content = unemphasised(body.slice(marked.length)).replace(/ ?[#=]{1,6}$|\\$/, "");
    if (content)
      lines.push({
        text: content,
        heading,
        level: marked.match(/#/g)?.length,
        bullet: bullet?.replace(/\w+/, "").trimEnd(),
        gap,
        cells: cellsOf(body),
      });
    gap = 0;
  }
  return readTables(lines);
}
