import { sum } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import type { Ability } from "../abilities.ts";
import { titled } from "../cards.ts";
import { scoreOf } from "../hero.ts";
import type { Intent, Of } from "../intents.ts";
import { type Moment, type Plan, testOf } from "../plan.ts";
import { heroOf, isStanding, type Scene } from "../scene.ts";
import type { Setting } from "../setting.ts";
import type { Hero } from "../state.ts";
import { bandsBetween, fightingFoes, fightOf, placeOf } from "./field.ts";
import { listed } from "./movement.ts";
import { claimTurn } from "./turns.ts";

const RULE = "house rule 9";

/** A hero's group, its organiser first. */
export function groupOf(scene: Scene, hero: Hero): Hero[] | undefined {
  return scene.fight?.groups.find((group) => group.includes(hero.id))?.map((id) => heroOf(scene, id));
}

export const combined = (members: readonly Hero[], ability: Ability): Modifier => ({
  label: `Combined ${titled(ability)}`,
  value: sum(members.map((member) => scoreOf(member, ability))),
});

export const formingDifficulty = (size: number): Modifier[] => [{ label: `2 for each of ${size}`, value: 2 * size }];

/** The ability in which these heroes together would pass the largest Physique in the fight, if there is one. */
export function pastLimit(members: readonly Hero[], physique: number): Ability | undefined {
  return (["strength", "endurance"] as const).find((ability) => combined(members, ability).value > physique);
}

/** Someone who does not know a foe's Physique has to assume that it is large enough. */
export const largestPhysique = (scene: Scene): number =>
  Math.max(0, ...fightingFoes(scene).map((foe) => (foe.veiled ? Number.POSITIVE_INFINITY : foe.scores.physique)));

export function checkGroupSize(setting: Setting, members: readonly Hero[], physique: number): void {
  if (physique < setting.groupPhysique)
    refuse(`Groups form only against a foe of Physique ${setting.groupPhysique} or more (${RULE}).`);
  const excess = pastLimit(members, physique);
  if (excess)
    refuse(
      `Their combined ${titled(excess)} of ${combined(members, excess).value} is more than the largest Physique in the fight (${RULE}).`,
    );
}

export function planGroup({ scene, setting, hero }: Moment, intent: Of<Intent, "group">): Plan {
  const members = [...new Set([hero.id, ...intent.with])].map((id) => heroOf(scene, id));
  const fight = fightOf(scene);
  checkGroupSize(setting, members, largestPhysique(scene));
  if (members.length < 2) refuse("A group needs at least two. Choose who joins.");
  for (const member of members) {
    if (!isStanding(member)) refuse(`${member.name} is not standing.`);
    if (groupOf(scene, member)) refuse(`${member.name} is in a group already.`);
    if (claimTurn(scene, member, "act").scattered)
      refuse(`${member.name} was in a group that failed to form, so there is no other try this turn (${RULE}).`);
    if (bandsBetween(hero, member) > 0) refuse(`${member.name} is in another band, and a group stands together.`);
  }
  return {
    test: testOf(hero, "form group", "presence", formingDifficulty(members.length)),
    opening: [hero, "forms a group with", listed(members.slice(1))],
    resolve(_, { success }) {
      if (success) fight.groups.push(members.map(({ id }) => id));
      else for (const member of members) placeOf(member).scattered = true;
    },
  };
}
