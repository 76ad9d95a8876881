import { percent } from "../../../chance/figures.ts";
import type { Outcome, Simulation } from "./simulate.ts";

export function waysOf({ alone, grouped }: Simulation): { name: string; outcome: Outcome }[] {
  return [{ name: "Each alone", outcome: alone }, ...(grouped ? [{ name: "In groups", outcome: grouped }] : [])];
}

/** A simulation as rows for people: a label, then a figure for each way of fighting. */
export function findingsOf(simulation: Simulation): string[][] {
  const outcomes = waysOf(simulation).map(({ outcome }) => outcome);
  const row = (label: string, cell: (outcome: Outcome) => string): string[] => [label, ...outcomes.map(cell)];
  return [
    row("The heroes win", ({ win }) => percent(win)),
    row("Its 95% interval", ({ low, high }) => `${percent(low)} to ${percent(high)}`),
    ...(outcomes.some(({ draw }) => draw > 0) ? [row("A draw", ({ draw }) => percent(draw))] : []),
    row("Some hero drops", ({ anyDown }) => percent(anyDown)),
    row("Rounds", ({ rounds }) => rounds.toFixed(1)),
    ...simulation.alone.heroes.map(({ name }, place) =>
      row(`${name}: cards lost`, ({ heroes }) => heroes[place]?.wounds.toFixed(1) ?? ""),
    ),
  ];
}
