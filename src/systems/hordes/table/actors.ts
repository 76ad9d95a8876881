import type { Modifier } from "../../../chance/modifier.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Figure } from "../../swade/figure.ts";
import { BATTLE } from "../heroes/command.ts";
import { type Companion, skillWith } from "../heroes/melee.ts";
import type { Actor } from "../heroes/roll.ts";
import { mayBeRash, pipCosts } from "../settings.ts";
import type { Combat } from "../stands/factors.ts";
import { both } from "../stands/terms.ts";
import { troopNamed, troopTypes } from "../stands/troops.ts";
import { findStand, fullName, standOf } from "./readings.ts";
import type { Battle, Engagement, Hero, Stand } from "./state.ts";

function modifiersFor({ conditions }: Battle, { shaken }: Hero): Modifier[] {
  return [
    { label: "conditions", value: conditions },
    { label: "Shaken", value: shaken ? -1 : 0 },
  ];
}

export const asCommander = (battle: Battle, hero: Hero, self: Figure): Actor => ({
  self,
  skill: BATTLE,
  modifiers: modifiersFor(battle, hero),
});

export function asCompanion(battle: Battle, hero: Hero, self: Figure): Companion {
  const troop = self.rules.find(troopTypes, findStand(battle, hero.stand)?.troop ?? "");
  const rash = self.rules.get(mayBeRash) ? hero.rash : 0;
  return {
    self,
    skill: hero.skill ?? skillWith(self, troop),
    modifiers: modifiersFor(battle, hero),
    leading: hero.leading,
    rash,
  };
}

/** Only the rashness that the hero fought with bears on survival. */
export const asSurvivor = (battle: Battle, hero: Hero, self: Figure): Companion => ({
  ...asCompanion(battle, hero, self),
  rash: hero.fought?.rash ?? 0,
});

export function combatOf(battle: Battle, { kind, sides }: Engagement, rules: Rules): Combat {
  const fighters = both((side) => {
    const { stand: id, behind, ...footing } = sides[side];
    const stand = standOf(battle, id);
    return {
      ...footing,
      name: fullName(battle, stand),
      troop: troopNamed(rules, stand.troop),
      general: stand.general,
      secondRank: behind !== undefined,
    };
  });
  return { kind, fighters };
}

/** How PIPs can bring a stand on to the field. */
export function wayBack(
  { status, troop }: Stand,
  rules: Rules,
): { readonly way: "free" | "summon" | "replace"; readonly cost: number } | undefined {
  const replaced = status === "destroyed" && rules.find(troopTypes, troop)?.replaced;
  const way = (status === "ensorcelled" && "free") || (status === "unsummoned" && "summon") || (replaced && "replace");
  return way ? { way, cost: rules.get(pipCosts)[way] } : undefined;
}
