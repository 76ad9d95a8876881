export type { ChartData, Point } from "../../lab/chart.ts";
export { Chart } from "./chart.tsx";
