import { describeNotation } from "../../chance/notation/make.ts";
import { parseNotation } from "../../chance/notation/parse.ts";
import { listOf } from "../../chance/typed.ts";
import { blanksOf } from "../../lab/axis.ts";
import { type ChartData, figureText } from "../../lab/chart.ts";
import { type Comparison, compare } from "../../lab/compare.ts";
import { type Measure, measureOf, usualMeasures } from "../../lab/measure.ts";
import { oddsChartsOf } from "../../lab/odds-charts.ts";
import { answer, type Question } from "../../lab/question.ts";
import { leftOut, sweep, sweepChart } from "../../lab/sweep.ts";
import { variantFor } from "../../lab/variant.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { procedureIn, type System } from "../../rulebook/system.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import type { Asking } from "./address.ts";

/** All that the Lab shows for a question. It is small, whatever the size of the distributions behind it. */
export interface Findings {
  readonly charts: readonly ChartData[];
  readonly notes: readonly string[];
  readonly headlines?: readonly (readonly [label: string, figure: string])[];
  readonly comparison?: Pick<Comparison, "versus" | "difference" | "inPlay"> & { readonly estimated: boolean };
  readonly measure?: Measure;
  readonly measures?: readonly Measure[];
}

const MOST_CHARTS = 8;

export function findingsFor(asking: Asking, campaign: CampaignRules, systems: readonly System[]): Findings {
  const { input, vary, measure, vs, trials } = asking;
  const procedure = procedureIn(systems, asking.ask);
  const rulesWith = (more: readonly string[]): Rules =>
    rulesInForce({ on: [...(asking.rules ?? campaign.on), ...more], modules: campaign.modules }, systems);
  // A fixed seed keeps an address's answer the same for whoever opens it.
  const question: Question = { procedure, input, rules: rulesWith([]), trials, seed: 1 };
  const changes = asking.with.filter((change) => change.trim());
  const wanted = procedure.positional ? { notation: vs.trim() } : { rules: rulesWith(listOf(vs)) };
  const versus = vs.trim() || changes.length > 0 ? variantFor(question, { ...wanted, changes }) : undefined;
  const notes = trials ? [`Estimated from ${trials.toLocaleString("en")} trials.`] : [];

  if (vary.length > 0 || blanksOf(question).length > 0) {
    const swept = sweep(question, { vary, measure, versus });
    return {
      charts: [sweepChart(swept, asking.chart)],
      notes: [...notes, ...leftOut(swept)],
      measure: swept.measure,
      measures: swept.measures,
    };
  }
  if (versus) {
    const { base, variant, ...comparison } = compare(question, versus);
    const charts = oddsChartsOf([
      ["Base", base],
      [versus.name, variant],
    ]).slice(0, MOST_CHARTS);
    return { charts, notes, comparison: { ...comparison, estimated: Boolean(trials) } };
  }
  const found = answer(question);
  if (procedure.positional)
    notes.unshift(`Read as: ${describeNotation(parseNotation(String(input.notation), input.strength as string))}.`);
  return {
    charts: oddsChartsOf([[undefined, found]]).slice(0, MOST_CHARTS),
    notes,
    headlines: usualMeasures([found])
      .slice(0, 8)
      .map((each) => [each.label, figureText(each, measureOf(each, found)?.value ?? 0)]),
  };
}
