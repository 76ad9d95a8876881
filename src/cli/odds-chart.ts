import { percent, spaced } from "../chance/figures.ts";
import { type Chances, isFlag, isNumeric, moments, rowsOf } from "../lab/summary.ts";
import { barChart, indented } from "./layout.ts";
import { colour, safe } from "./output.ts";

/** Every field's chances as bar charts: the yes-or-no fields together, then one for each other field. */
export function oddsCharts(odds: Readonly<Record<string, Chances>>, about: Readonly<Record<string, string>>): string[] {
  const fields = Object.entries(odds);
  const flags = fields
    .filter(([, chances]) => isFlag(chances))
    .map(([field, chances]) => ({ label: spaced(field), chance: chances.true ?? 0 }));
  const charts = fields
    .filter(([, chances]) => !isFlag(chances))
    .map(([field, chances]) => fieldChart(field, chances, Object.hasOwn(about, field) ? about[field] : undefined));
  return [barChart(flags), ...charts]
    .filter((lines) => lines.length > 0)
    .flatMap((lines, place) => (place > 0 ? ["", ...lines] : lines));
}

function fieldChart(field: string, chances: Chances, about: string | undefined): string[] {
  const rows = rowsOf(chances);
  const numeric = isNumeric(chances);
  const bars = rows.map((row) => ({ ...row, notes: row.atLeast === undefined ? [] : [percent(row.atLeast)] }));
  const title = [
    colour.bold(safe(spaced(field))),
    numeric && `mean ${moments(chances).mean.toFixed(2)}`,
    about && colour.dim(about),
  ];
  const full = Math.max(...rows.map(({ chance }) => chance));
  return [
    title.filter(Boolean).join("  "),
    ...indented(barChart(bars, numeric ? ["", "chance", "at least"] : undefined, full)),
  ];
}
