import { times } from "../chance/lists.ts";
import { refuse, suggestion } from "../chance/refusal.ts";
import { listOf, numberIn } from "../chance/typed.ts";
import { type Field, fieldsOf, readField } from "../rulebook/fields.ts";
import { spelling } from "../rulebook/rule-file/conform.ts";
import type { Question } from "./question.ts";

/** An input that is swept, and its values as they would be typed. */
export interface Axis {
  readonly name: string;
  readonly values: readonly string[];
}

type Asked = Pick<Question, "procedure" | "input">;

const MOST_VALUES = 100;
const DICE = ["d4", "d6", "d8", "d10", "d12"];
const BLANK = /([sedw]?)\{([a-z]{3,}|[a-z])\}/gi;

/** The blanks in a positional input, such as `die` in "s{die}+2". */
export function blanksOf({ procedure: { positional }, input }: Asked): string[] {
  return positional
    ? [...new Set([...String(input[positional] ?? "").matchAll(BLANK)].map(([, , name = ""]) => name))]
    : [];
}

/** What to sweep an input over when no one says, as it would be typed. */
export function usualRange(name: string, field?: Field, current?: unknown): string {
  if (!field)
    return /die|dice|trait|skill|wild/i.test(name) ? "d4..d12" : /^(mod|bonus|m$)/i.test(name) ? "-4..4" : "1..8";
  if (field.kind === "flag") return "no,yes";
  const listed = field.examples ?? field.choices;
  if (listed) return listed.slice(0, 12).join(field.list ? ";" : ",");
  if (field.kind !== "number" || field.list) return String(current ?? "");
  const middle = Number(current ?? field.usual ?? 0);
  return `${Math.max(field.least ?? middle - 4, middle - 4)}..${Math.min(field.most ?? middle + 4, middle + 4)}`;
}

function valuesOf(item: string): string[] {
  const [, from, to, by = "1"] = /^(.+?)\s*(?:\.\.\.?|…| to )\s*(.+?)(?:\s*(?:\/| by )\s*(\d+))?$/.exec(item) ?? [];
  if (from === undefined || to === undefined) return [item];
  const dice = DICE.slice(DICE.indexOf(from.toLowerCase()), DICE.indexOf(to.toLowerCase()) + 1);
  if (dice[0] === from.toLowerCase()) return dice;
  const [first, last, step] = [numberIn(from), numberIn(to), Number(by)];
  if (first === undefined || last === undefined || step === 0)
    refuse(`"${item}" is not a range. Write one as -4..4, 10..30/5 or d4..d12.`);
  const count = Math.min(MOST_VALUES + 1, Math.floor(Math.abs(last - first) / step) + 1);
  return times(count, (place) => String(first + place * step * Math.sign(last - first)));
}

function fieldNamed(name: string, asked: Asked): Field | undefined {
  if (blanksOf(asked).includes(name)) return undefined;
  const fields = fieldsOf(asked.procedure);
  const key = spelling(
    name,
    fields.map(({ key }) => key),
  );
  const blank = asked.procedure.positional ? ` To vary part of the dice, leave a blank, as in "s{die}+{mod}".` : "";
  return (
    fields.find((field) => field.key === key) ??
    refuse(
      `${asked.procedure.name} has no input "${name}". ${suggestion(name, [...blanksOf(asked), ...fields.map(({ key }) => key)])}${blank}`,
    )
  );
}

/** Reads "skill", "skill=d4..d12", "dc=10..30/5" or "damage=2d6,2d8". The values of a list input are parted by ";". */
export function readAxis(text: string, asked: Asked): Axis {
  const [, typed = "", given] = /^\s*([^=]*?)\s*(?:=(.*))?$/s.exec(text.slice(0, 4000)) ?? [];
  const field = fieldNamed(typed, asked);
  const name = field?.key ?? typed;
  const range = given?.trim() || usualRange(name, field, asked.input[name]);
  const values = [...new Set(listOf(range, field?.list || range.includes(";") ? ";" : ",").flatMap(valuesOf))];
  if (values.length === 0) refuse(`Give the values of ${name}, as in ${name}=1..8.`);
  if (values.length > MOST_VALUES) refuse(`${name} is swept past the limit of ${MOST_VALUES} values.`);
  return { name, values };
}

/** What gives a question's input with one value, as typed, in the place of a field or a blank. */
export function setterOf(name: string, asked: Asked): (input: Question["input"], value: string) => Question["input"] {
  const field = fieldNamed(name, asked);
  if (field) return (input, value) => ({ ...input, [field.key]: readField(field, value) });
  const key = asked.procedure.positional as string;
  const filled = (text: string, value: string): string =>
    text.replace(BLANK, (whole, letter, blank) =>
      blank === name ? letter + (letter ? value.replace(/^d/i, "") : value) : whole,
    );
  return (input, value) => ({ ...input, [key]: filled(String(input[key]), value) });
}
