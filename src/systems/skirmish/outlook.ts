import { percent } from "../../chance/figures.ts";
import { at } from "../../chance/lists.ts";
import { plural } from "../../chance/story.ts";
import type { Forecast } from "./forecast.ts";

/** A forecast as a chart's data. */
export const forecastChart = ({ battles }: Forecast) =>
  ({
    kind: "lines",
    title: `The force over the next ${plural(battles.length - 1, "battle")}`,
    x: "Battles fought",
    y: "Soldiers",
    unit: "number",
    points: battles.flatMap(({ battle, fit, serving }) =>
      Object.entries({ Serving: serving, "Fit to fight": fit }).map(([series, { mean, low, high }]) => ({
        x: String(battle),
        series,
        y: mean,
        low,
        high,
      })),
    ),
  }) as const;

export function forecastVerdict({ battles, holds, verdict }: Forecast): string {
  const [now, end] = [at(battles, 0), at(battles, battles.length - 1)];
  return (
    `The force ${verdict}: from ${Math.round(now.serving.mean)} serving to about ${Math.round(end.serving.mean)} after ${plural(end.battle, "battle")}, ` +
    `${Math.round(end.fit.mean)} of them fit. It keeps three quarters of its number in ${percent(holds, 0)} of campaigns.`
  );
}
