import { z } from "zod";
import { type Parameter, parameter } from "../../rulebook/vocabulary.ts";

export const dcSchema = z.int().min(1).max(100);

const flag = (name: string, usual: boolean, about: string): Parameter<boolean> =>
  parameter({ name, usual, about, schema: z.boolean() });

const count = (name: string, usual: number, about: string, least = 0): Parameter<number> =>
  parameter({ name, usual, about, schema: z.int().min(least).max(50) });

export const explodingChecks = flag("5e-exploding-checks", true, "A 20 on an ability check adds another d20.");
export const raiseStep = count("5e-raise", 5, "How far past the DC each raise lies.", 1);
export const costMargin = count("5e-cost-margin", 5, "How far under the DC a check can still succeed at a cost.");
export const restInspiration = count("5e-inspiration", 1, "The Inspiration tokens a hero has after a long rest.");
export const rerollKeepsBetter = flag(
  "5e-reroll-keeps-better",
  false,
  "An Inspiration reroll keeps the better total, instead of the new one.",
);
export const peerAwards = flag("5e-peer-awards", false, "Players award each other Inspiration without asking the DM.");
export const complicationPenalty = count("5e-complication-penalty", 2, "What a Complication takes off a task's check.");
export const positionDc = count("5e-position-dc", 15, "The DC to Change Position that a new chase starts with.", 1);
export const fleeDc = count("5e-flee-dc", 25, "The DC to Flee across the smallest gap that allows it.", 5);
export const multiAction = flag(
  "5e-multi-action",
  false,
  "A runner may take several manoeuvres that cost an action in one turn.",
);
export const bonusDashTires = flag(
  "5e-bonus-dash-tires",
  true,
  "A Dash taken as a bonus action counts towards exhaustion.",
);
