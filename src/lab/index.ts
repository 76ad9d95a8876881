export type { Module } from "../rulebook/module.ts";
export { type Procedure, playProcedure, sampleProcedure, solveProcedure } from "../rulebook/procedure.ts";
export type { Rules } from "../rulebook/rules.ts";
export type { ChartData, Point } from "./chart.ts";
export { type Comparison, compare, type Difference } from "./compare.ts";
export { chartCsv, findProcedure, readRules, withRules } from "./library.ts";
export { oddsChartsOf } from "./odds-charts.ts";
export { type Answer, answer, type Question, type Variant } from "./question.ts";
export { type Sweep, type SweepOptions, sweep, sweepChart } from "./sweep.ts";
