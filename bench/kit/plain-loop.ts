import { fileURLToPath } from "node:url";
import type { Encounter } from "../../src/lab/fight/encounter.ts";

const sidesOf = (die = ""): number => Number(/d(\d+)$/.exec(die)?.[1]);

/** The arguments to Node that play an encounter by the inline loop, which prints the first side's share of wins. */
export function plainLoop({ sides }: Encounter, trials: number): string[] {
  const entries = sides.flatMap(({ members }, side) =>
    members.map(({ sheet: { attributes, skills, weapons, wildCard, parry, toughness }, count, bennies = 0 }) => ({
      side,
      count,
      bennies,
      parry,
      toughness,
      wild: wildCard,
      fighting: sidesOf(skills.Fighting),
      spirit: sidesOf(attributes.spirit),
      vigor: sidesOf(attributes.vigor),
      strength: sidesOf(attributes.strength),
      weapon: sidesOf(weapons[0]?.damage),
    })),
  );
  return [fileURLToPath(new URL("./plain-loop.mjs", import.meta.url)), JSON.stringify(entries), String(trials)];
}
