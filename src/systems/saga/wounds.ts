import { sum } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import { plural, secretOf, verdict } from "../../chance/story.ts";
import { type Ability, SUIT_OF } from "./abilities.ts";
import { difficultyOf } from "./action.ts";
import { turnCard } from "./deck.ts";
import { scoreOf, woundsOf } from "./hero.ts";
import type { Call, Intent, Of } from "./intents.ts";
import { type Moment, type Plan, testOf } from "./plan.ts";
import { callFor, heroOf, isStanding, type Play } from "./scene.ts";
import { ART_NAMES } from "./spell.ts";
import type { Hero, Npc } from "./state.ts";

export function drawCards({ use, state }: Play, hero: Hero, count: number): void {
  for (let drawn = 0; drawn < count; drawn++) {
    const card = turnCard(use, state, { what: "a new card", who: { id: hero.id, name: hero.name } });
    if (card) hero.hand.push(card);
  }
}

/** Damage to a hero, who must pay it in cards. The suit of the `ability` that they defended with is trump. */
export function woundHero({ use, state }: Play, hero: Hero, damage: number, ability: Ability | null): void {
  if (damage === 0 || hero.dead) return;
  if (isStanding(hero)) {
    callFor(state, { kind: "pay", hero: hero.id, damage, ability });
    return;
  }
  hero.harm += damage;
  hero.dead = hero.harm >= scoreOf(hero, "endurance");
  use.story?.tell(
    hero,
    `takes ${damage} while unconscious, ${hero.harm} in all against Endurance ${scoreOf(hero, "endurance")}`,
    hero.dead && [":", verdict("dead", "bad")],
  );
}

export function woundNpc({ use }: Play, npc: Npc, damage: number): void {
  npc.harm += damage;
  const tally = secretOf([npc.id], `, with ${npc.harm} damage against Physique ${npc.scores.physique}`);
  use.story?.tell(npc, isStanding(npc) ? "still stands" : verdict("falls", "great"), tally);
}

/** One card towards a wound. Cards are paid until they cover it, and any excess is lost. */
export function planPayment({ setting, hero }: Moment, { damage, ability }: Of<Call, "pay">): Plan {
  return {
    test: {
      who: { id: hero.id, name: hero.name },
      modifiers: [],
      trumps: setting.woundTrumps && ability ? [SUIT_OF[ability]] : [],
      difficulty: [{ label: "damage", value: damage }],
    },
    opening: [hero, "pays for a wound"],
    verdicts: ["not enough", "paid"],
    costsCard: true,
    resolve(play, { success, total }) {
      if (!isStanding(hero)) play.use.story?.tell(hero, "has no cards left", ":", verdict("unconscious", "bad"));
      else if (!success) woundHero(play, hero, damage - total, ability);
    },
  };
}

/** House rule 9: a group shares out a blow in any way that its organiser likes. */
export function spreadDamage(play: Play, call: Of<Call, "spread">, shares: readonly number[]): void {
  if (shares.length !== call.among.length || sum(shares) !== call.damage)
    refuse(
      `Give a share to each of the ${call.among.length} in the group, adding up to ${call.damage} (house rule 9).`,
    );
  const members = call.among.map((id) => heroOf(play.state, id));
  play.use.story?.tell(
    "The group spreads the damage",
    members.map((member, place) => [place === 0 ? ":" : ",", member, String(shares[place])]),
  );
  members.forEach((member, place) => {
    woundHero(play, member, shares[place] ?? 0, call.ability);
  });
}

export function heal(play: Play, hero: Hero, cards: number): void {
  const healed = hero.dead ? 0 : Math.min(cards, woundsOf(play.setting, hero));
  if (healed === 0) return;
  const wakes = !isStanding(hero);
  drawCards(play, hero, healed);
  hero.harm = 0;
  play.use.story?.tell(hero, `gets back ${plural(healed, "card")}`, wakes && ["and", verdict("comes to", "good")]);
}

export function planFirstAid({ scene, setting, hero }: Moment, intent: Of<Intent, "first-aid">): Plan {
  const patient = heroOf(scene, intent.patient);
  if (scene.fight) refuse("First aid must wait until the fight is over.");
  if (patient.dead) refuse(`${patient.name} is dead.`);
  if (woundsOf(setting, patient) === 0) refuse(`${patient.name} has no wounds.`);
  if (patient.tended)
    refuse(`${patient.name} has had first aid already: there is one try for each patient after a fight.`);
  return {
    test: testOf(hero, "first aid", "dexterity", difficultyOf(setting, setting.firstAid)),
    opening: [hero, "gives first aid to", patient],
    resolve(play, { success }) {
      patient.tended = true;
      if (success) heal(play, patient, 1);
    },
  };
}

export function rest(play: Play, hero: Hero, hours: number): void {
  const { hoursPerCard, pointsPerHour } = play.setting;
  for (const art of ART_NAMES) hero.spent[art] = Math.max(0, hero.spent[art] - hours * pointsPerHour);
  const rested = hero.rested + hours;
  heal(play, hero, Math.floor(rested / hoursPerCard));
  hero.rested = woundsOf(play.setting, hero) > 0 ? rested % hoursPerCard : 0;
}
