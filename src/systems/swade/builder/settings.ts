import { z } from "zod";
import type { Module } from "../../../rulebook/module.ts";
import type { Topic } from "../../../rulebook/system.ts";
import { parameter } from "../../../rulebook/vocabulary.ts";

const points = z.int().min(0).max(100);

export const attributePoints = parameter({
  name: "attributePoints",
  about: "A new hero's points for attributes",
  schema: points,
  usual: 5,
});
export const skillPoints = parameter({
  name: "skillPoints",
  about: "A new hero's points for skills",
  schema: points,
  usual: 12,
});
export const hindrancePoints = parameter({
  name: "hindrancePoints",
  about: "The most points that Hindrances earn",
  schema: points,
  usual: 4,
});
export const startingFunds = parameter({
  name: "startingFunds",
  about: "A new hero's money",
  schema: z.int().min(1).max(1e9),
  usual: 300,
});
export const anyRankAtCreation = parameter({
  name: "anyRankAtCreation",
  about: "A new hero may take Edges of any Rank",
  schema: z.boolean(),
  usual: false,
});
export const freeAttribute = parameter({
  name: "freeAttribute",
  about: "A Wild Card's free attribute step at each Rank: none, in place of that Rank's attribute Advance, or as well",
  schema: z.enum(["none", "instead", "as-well"]),
  usual: "none",
});

export const builderParameters = [
  attributePoints,
  skillPoints,
  hindrancePoints,
  startingFunds,
  anyRankAtCreation,
  freeAttribute,
];

export const builderModules: readonly Module[] = [
  {
    id: "born-a-hero",
    name: "Born a Hero",
    about: "A new hero may take Edges of any Rank. Their other requirements stand, and so do Ranks afterwards.",
    set: { anyRankAtCreation: true },
  },
  {
    id: "better-faster-smarter-stronger",
    name: "Better, Faster, Smarter, Stronger",
    about: "A Wild Card raises one attribute free at each Rank, Novice too. That is the Rank's one attribute Advance.",
    set: { freeAttribute: "instead" },
  },
  {
    id: "even-better-faster-smarter-stronger",
    name: "Even Better, Faster, Smarter, Stronger",
    about: "A Wild Card raises one attribute free at each Rank, Novice too, and may still spend an Advance on another.",
    extends: ["better-faster-smarter-stronger"],
    set: { freeAttribute: "as-well" },
  },
];

export const builderTopics: readonly Topic[] = [
  {
    name: "Character creation",
    about:
      "Pick an ancestry, then spend points. Attributes and the five core skills start at d4. A skill step costs 1 up to its attribute's die, and 2 past it.",
    parameters: [attributePoints, skillPoints, startingFunds, anyRankAtCreation],
  },
  {
    name: "Hindrance points",
    about:
      "A Minor Hindrance earns 1 and a Major 2. An Edge or an attribute step costs 2; a skill point or twice the starting funds costs 1.",
    parameters: [hindrancePoints],
  },
  {
    name: "Ancestries",
    about:
      "An ancestry brings its own abilities and Hindrances, which earn no points. A Trait that it starts at d6 can reach d12+1.",
  },
  {
    name: "Advancement and Rank",
    about:
      "The GM awards an Advance every night or few. It buys an Edge, a step in one skill, a step in two skills below their attributes, an attribute step (one a Rank), or a lesser Hindrance. Every fourth brings the next Rank: Novice, Seasoned, Veteran, Heroic, Legendary.",
    parameters: [freeAttribute],
  },
  {
    name: "Gear, cost and load",
    about:
      "A figure carries 20 lb at Strength d4, and 20 more for each die type. Past that it is at −2 to Pace, Agility and Agility skills.",
    parameters: [startingFunds],
  },
];
