import { listOf } from "../../chance/typed.ts";
import type { ChartData } from "../../lab/chart.ts";
import { fieldsOf, readField } from "../../rulebook/fields.ts";
import type { Procedure } from "../../rulebook/procedure.ts";

/** A question as the page's address holds it. Its keys are the command's flags. */
export interface Asking {
  readonly ask: string;
  readonly input: Readonly<Record<string, unknown>>;
  readonly vary: readonly string[];
  readonly measure?: string;
  /** The modules that are on. The campaign's are, when absent. */
  readonly rules?: readonly string[];
  /** The modules that the variant adds or, for dice, the other dice. */
  readonly vs: string;
  readonly with: readonly string[];
  readonly chart?: ChartData["kind"];
  readonly trials?: number;
}

export const TRIALS = [10_000, 100_000, 1_000_000];

/** A procedure's first example, with nothing swept or compared. */
export const firstAsking = ({ name, examples }: Procedure): Asking => ({
  ask: name,
  input: examples[0] as Asking["input"],
  vary: [],
  vs: "",
  with: [],
});

export function readAddress(search: string, procedures: readonly Procedure[]): Asking {
  const query = new URLSearchParams(search);
  const procedure = procedures.find(({ name }) => name === query.get("ask")) ?? (procedures[0] as Procedure);
  const given = fieldsOf(procedure).filter(({ key }) => query.has(key));
  const rules = query.get("rules");
  return {
    ask: procedure.name,
    input:
      given.length > 0 || (query.has("ask") && procedure.input.safeParse({}).success)
        ? Object.fromEntries(given.map((field) => [field.key, readField(field, query.get(field.key) ?? "")]))
        : firstAsking(procedure).input,
    vary: query.getAll("vary").slice(0, 2),
    measure: query.get("measure") ?? undefined,
    rules: rules === null ? undefined : listOf(rules),
    vs: query.get("vs") ?? "",
    with: query.getAll("with"),
    chart: (["bars", "lines", "heat"] as const).find((kind) => kind === query.get("chart")),
    trials: TRIALS.find((trials) => trials === Number(query.get("trials"))),
  };
}

export function makeAddress({ input, vary, with: changes, vs, ask, ...rest }: Asking): string {
  const pairs = [
    ["ask", ask],
    ...Object.entries(input),
    ...vary.map((each) => ["vary", each]),
    ["vs", vs || undefined],
    ...changes.map((each) => ["with", each]),
    ...Object.entries(rest),
  ];
  return `?${new URLSearchParams(pairs.filter(([, value]) => value !== undefined).map((pair) => pair.map(String)))}`;
}
