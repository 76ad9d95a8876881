import { percent } from "../../chance/figures.ts";
import { at } from "../../chance/lists.ts";
import { plural } from "../../chance/story.ts";
import type { Forecast } from "./forecast.ts";

/** As the lab's charts take their data. */
interface Lines extends Readonly<Record<"title" | "x" | "y", string>> {
  readonly kind: "lines";
  readonly unit: "number";
  readonly points: readonly { x: string; series: string; y: number; low?: number; high?: number }[];
}

export const forecastChart = ({ battles }: Forecast): Lines => ({
  kind: "lines",
  title: `The force over the next ${plural(battles.length - 1, "battle")}`,
  x: "Battles fought",
  y: "Soldiers",
  unit: "number",
  points: battles.flatMap(({ battle, fit, serving }) => [
    { x: String(battle), series: "Fit to fight", y: fit.mean, low: fit.low, high: fit.high },
    { x: String(battle), series: "Serving", y: serving.mean },
  ]),
});

export function forecastVerdict({ battles, holds, verdict }: Forecast): string {
  const [now, end] = [at(battles, 0), at(battles, battles.length - 1)];
  return (
    `The force ${verdict}: from ${Math.round(now.serving.mean)} serving to about ${Math.round(end.serving.mean)} after ${plural(end.battle, "battle")}, ` +
    `${Math.round(end.fit.mean)} of them fit. It can still field two thirds of its number in ${percent(holds, 0)} of campaigns.`
  );
}
