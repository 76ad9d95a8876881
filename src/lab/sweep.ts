import { onBudget, TooMuchWork } from "../chance/budget.ts";
import { spaced } from "../chance/figures.ts";
import { freshSeed } from "../chance/generator.ts";
import { Z95 } from "../chance/interval.ts";
import { Refusal, refuse } from "../chance/refusal.ts";
import { plural } from "../chance/story.ts";
import { type Axis, blanksOf, readAxis, setterOf } from "./axis.ts";
import type { ChartData, Point } from "./chart.ts";
import { type Measure, measureOf, readMeasure, usualMeasures } from "./measure.ts";
import { type Answer, answer, type Question, type Variant, variantOf } from "./question.ts";

export interface SweepOptions {
  /** One or two inputs, each as "skill" or "skill=d4..d12". Blanks in notation are swept without being named. */
  readonly vary?: readonly string[];
  /** Such as "hit", "wounds" or "wounds>=2". */
  readonly measure?: string;
  /** A second set of results to lay over the first. */
  readonly versus?: Variant;
}

export interface Cell {
  /** The value of each swept input. */
  readonly at: readonly string[];
  readonly value?: number;
  readonly variant?: number;
  /** For an estimate, half the width of each 95% interval. */
  readonly margin?: number;
  readonly variantMargin?: number;
  /** Why the rules do not allow this combination. */
  readonly refused?: string;
}

export interface Sweep {
  readonly axes: readonly Axis[];
  readonly measure: Measure;
  /** What else could be measured. */
  readonly measures: readonly Measure[];
  readonly cells: readonly Cell[];
  /** The name of the variant, if there is one. */
  readonly versus?: string;
  readonly trials?: number;
  readonly seed?: number;
}

const MOST_CELLS = 2500;

export function axesOf(question: Pick<Question, "procedure" | "input">, vary: readonly string[]): Axis[] {
  const named = vary.map((text) => readAxis(text, question));
  const blanks = blanksOf(question).filter((blank) => !named.some(({ name }) => name === blank));
  const axes = [...named, ...blanks.map((blank) => readAxis(blank, question))];
  if (axes.length === 0 || axes.length > 2 || axes[0]?.name === axes[1]?.name)
    refuse(
      'A sweep varies one or two inputs. Name each, as in --vary skill=d4..d12, or leave blanks, as in "s{die}+{mod}".',
    );
  if (axes.reduce((cells, { values }) => cells * values.length, 1) > MOST_CELLS)
    refuse(`That sweep is past the limit of ${MOST_CELLS} combinations.`);
  return axes;
}

function tryAnswer(question: Question): Answer | Refusal {
  try {
    return answer(question);
  } catch (error) {
    if (error instanceof Refusal && !(error instanceof TooMuchWork)) return error;
    throw error;
  }
}

/** One measure of a question, for every value of one or two of its inputs. */
export function sweep(asked: Question, { vary = [], measure: wanted, versus }: SweepOptions = {}): Sweep {
  const question = asked.trials ? { ...asked, seed: asked.seed ?? freshSeed() } : asked;
  const axes = axesOf(question, vary);
  const setters = axes.map(({ name }) => setterOf(name, question));
  const places = axes.reduce<string[][]>(
    (so, { values }) => so.flatMap((at) => values.map((value) => [...at, value])),
    [[]],
  );
  const sides = versus ? [question, variantOf(question, versus)] : [question];
  const results = onBudget(() =>
    places.map((at) =>
      sides.map((side) =>
        tryAnswer({ ...side, input: setters.reduce((input, set, axis) => set(input, at[axis] ?? ""), side.input) }),
      ),
    ),
  );
  const isAnswer = (result: Answer | Refusal | undefined): result is Answer =>
    result !== undefined && !(result instanceof Refusal);
  sides.forEach((_, side) => {
    if (!results.some((cell) => isAnswer(cell[side]))) throw results[0]?.[side];
  });

  const answers = results.flat().filter(isAnswer);
  const measures = usualMeasures(answers);
  const measure = wanted ? readMeasure(wanted, answers) : (measures[0] as Measure);
  const cells = places.map((at, place): Cell => {
    const [base, other] = (results[place] ?? []).map((result) =>
      isAnswer(result) ? measureOf(measure, result) : undefined,
    );
    const refused = results[place]?.find((result) => result instanceof Refusal)?.message;
    const margins = question.trials && { margin: base && Z95 * base.error, variantMargin: other && Z95 * other.error };
    return { at, value: base?.value, variant: other?.value, ...margins, refused };
  });
  return {
    axes,
    measure,
    measures,
    cells,
    versus: versus?.name,
    trials: question.trials,
    seed: question.trials && question.seed,
  };
}

/** A sweep as a chart. With two inputs and a variant, it shows what the variant changes. */
export function sweepChart(
  { axes: [first, second], measure, cells, versus }: Sweep,
  kind?: ChartData["kind"],
): ChartData {
  const point = (x: string, series: string | undefined, y: number | undefined, margin: number | undefined): Point[] =>
    y === undefined ? [] : [{ x, series, y, ...(margin !== undefined && { low: y - margin, high: y + margin }) }];
  const change = Boolean(second && versus);
  const points = cells.flatMap(({ at: [x = "", series], value, variant, margin, variantMargin }) => {
    if (!versus) return point(x, series, value, margin);
    if (!change) return [...point(x, "Base", value, margin), ...point(x, versus, variant, variantMargin)];
    const spread = margin === undefined ? undefined : Math.hypot(margin, variantMargin ?? 0);
    return value === undefined || variant === undefined ? [] : point(x, series, variant - value, spread);
  });
  const [x, series] = [spaced(first?.name ?? ""), second && spaced(second.name)];
  const measured = measure.unit === "chance" ? `chance of ${measure.label}` : measure.label;
  const y = change ? `change in ${measured}${measure.unit === "chance" ? ", in points" : ""}` : measured;
  const title = `${y} by ${[x, series].filter(Boolean).join(" and ")}${change ? `, with ${versus}` : ""}`;
  return {
    kind: kind ?? (second ? "heat" : "lines"),
    title: title.replace(/^./, (letter) => letter.toUpperCase()),
    x,
    y,
    series,
    unit: measure.unit,
    change,
    points,
  };
}

/** A line on the combinations that the rules refused, if there are any. */
export function leftOut({ cells }: Sweep): string[] {
  const refused = cells.filter((cell) => cell.refused);
  return refused
    .slice(0, 1)
    .map(
      ({ at, refused: why }) => `${plural(refused.length, "combination")} left out, such as ${at.join(", ")}: ${why}`,
    );
}
