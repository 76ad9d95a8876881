import { type Modifier, totalOf } from "../../chance/modifier.ts";
import type { Ability } from "./abilities.ts";

export const CATEGORIES = ["invocation", "range", "duration", "area", "effect"] as const;

/** A spell's five categories, each at the base game's 1 to 5. */
export type Shape = Readonly<Record<(typeof CATEGORIES)[number], number>>;

export const ART_NAMES = ["sorcery", "mysticism"] as const;
export type Art = (typeof ART_NAMES)[number];

interface Tradition {
  readonly ability: Ability;
  readonly resistedBy: Ability;
  /** Sorcery's schools or mysticism's spheres. The rules treat them alike. */
  readonly spheres: readonly string[];
}

export const ARTS: Readonly<Record<Art, Tradition>> = {
  sorcery: {
    ability: "reason",
    resistedBy: "perception",
    spheres: [
      "aeromancy",
      "cryomancy",
      "divination",
      "electromancy",
      "enchantment",
      "geomancy",
      "hydromancy",
      "pyromancy",
      "spectramancy",
      "summoning",
      "transmutation",
    ],
  },
  mysticism: {
    ability: "spirit",
    resistedBy: "presence",
    spheres: [
      "alteration",
      "animism",
      "channeling",
      "healing",
      "meditation",
      "mentalism",
      "necromancy",
      "sensitivity",
      "spiritualism",
    ],
  },
};

export const SPHERES: readonly string[] = ART_NAMES.flatMap((art) => ARTS[art].spheres);

const UNOPPOSED: Modifier = { label: "unopposed", value: 5 };

/** House rule 7: each category less 1, then 5 or the opposing ability, less 2 for each sphere past the first. */
export function spellDifficulty(shape: Shape, spheres = 1, opposed: Modifier = UNOPPOSED): Modifier[] {
  return [
    ...CATEGORIES.map((label) => ({ label, value: shape[label] - 1 })),
    opposed,
    { label: "further spheres", value: 2 * (1 - spheres) },
  ];
}

export const spellCost = (difficulty: readonly Modifier[]): number => Math.max(1, totalOf(difficulty));
