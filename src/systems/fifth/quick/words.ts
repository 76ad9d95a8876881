import { plural } from "../../../chance/story.ts";
import type { Degree } from "./degrees.ts";

export function degreeWords({ expenditures, positive, negative }: Degree): string {
  return [
    expenditures === 0 ? "nothing expended" : `${plural(expenditures, "expenditure")} each`,
    positive > 0 && plural(positive, "positive development"),
    negative > 0 && plural(negative, "negative development"),
  ]
    .filter(Boolean)
    .join(", ");
}

export const EXPENDITURES = ["damage", "short", "long", "slots"] as const;

export type Expenditure = (typeof EXPENDITURES)[number];

export const EXPENDITURE_WORDS: Readonly<Record<Expenditure, { readonly name: string; readonly about: string }>> = {
  damage: { name: "Hit points", about: "Damage from the hazard table" },
  short: { name: "Short-rest resources", about: "Two uses, or half of a pool such as ki" },
  long: { name: "Long-rest resources", about: "Two uses, or a third of a pool such as sorcery points" },
  slots: { name: "Spell slots", about: "Levels that add up to your highest slot" },
};
