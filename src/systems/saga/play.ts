import type { Modifier } from "../../chance/modifier.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Corrections } from "../../rulebook/correctable.ts";
import { difficultyOf, opposedBy, playCard } from "./action.ts";
import { callOn, dropCall, settle } from "./calls.ts";
import { cardName, cardOf } from "./cards.ts";
import { foeCasts, planSpell, planSpellResistance } from "./casting.ts";
import { foesChangeRange, planChangeRange, planMaintainRange, planSurprise } from "./fight/approach.ts";
import { planAttack } from "./fight/attack.ts";
import { foeAttacks, planAvoidance } from "./fight/defence.ts";
import { planGroup } from "./fight/groups.ts";
import { foeManoeuvres, planManoeuvre, planResistance } from "./fight/manoeuvre.ts";
import type { Call, FoeMove, Intent, Of } from "./intents.ts";
import { type Moment, type Plan, testOf } from "./plan.ts";
import { isStanding, type Play } from "./scene.ts";
import type { Hero, Npc } from "./state.ts";
import { drawCards, planFirstAid, planPayment } from "./wounds.ts";

function planAction({ setting, hero }: Moment, action: Of<Intent, "action">): Plan {
  const { what, ability, difficulty, opposed, doubleTrumps } = action;
  return {
    test: testOf(hero, what ?? "", ability, difficultyOf(setting, difficulty, opposedBy(opposed)), doubleTrumps),
    opening: [hero, what ? `tries ${what}` : "acts"],
    resolve() {},
  };
}

function planIntent(moment: Moment, intent: Intent): Plan {
  switch (intent.kind) {
    case "action":
      return planAction(moment, intent);
    case "attack":
      return planAttack(moment, intent);
    case "manoeuvre":
      return planManoeuvre(moment, intent.manoeuvre);
    case "group":
      return planGroup(moment, intent);
    case "change-range":
      return planChangeRange(moment, intent);
    case "first-aid":
      return planFirstAid(moment, intent);
    case "spell":
      return planSpell(moment, intent);
  }
}

function planAnswer(moment: Moment, call: Call): Plan {
  switch (call.kind) {
    case "action":
      return planAction(moment, call.action);
    case "avoid":
      return planAvoidance(moment, call);
    case "resist":
      return planResistance(moment, call);
    case "resist-spell":
      return planSpellResistance(moment, call);
    case "maintain-range":
      return planMaintainRange(moment, call);
    case "surprise":
      return planSurprise(moment, call);
    case "pay":
      return planPayment(moment, call);
    default:
      return refuse(`${moment.hero.name} must first spread the group's damage (house rule 9).`);
  }
}

/** The plan for what a hero intends or, with no intent, for what is asked of them. It refuses an illegal play. */
export function planFor(moment: Moment, intent?: Intent): Plan {
  const { scene, hero } = moment;
  if (!isStanding(hero)) refuse(`${hero.name} is ${hero.dead ? "dead" : "unconscious"}, and has no card to play.`);
  const call = callOn(scene, hero);
  if (!intent) return planAnswer(moment, call ?? refuse(`Nothing is asked of ${hero.name}. Choose an action.`));
  if (call)
    refuse(`${hero.name} must first ${call.kind === "pay" ? "pay for a wound" : "answer what is asked of them"}.`);
  return planIntent(moment, intent);
}

/** A hero plays one card from their hand on a plan just made for them, with all that follows from it. */
export function playPlan(play: Play, hero: Hero, plan: Plan, card: string, corrections: Corrections = []): void {
  const { use, state } = play;
  const { id } = cardOf(card);
  if (!hero.hand.includes(id))
    refuse(`The ${cardName(id)} is not in ${hero.name}'s hand, and an action takes a card from the hand.`);
  const answered = callOn(state, hero);
  if (answered) dropCall(play, answered);

  const changes = (damage: boolean): Modifier[] => corrections.filter(({ to }) => (to === "damage") === damage);
  hero.hand = hero.hand.filter((held) => held !== id);
  const test = corrections.length > 0 ? { ...plan.test, modifiers: changes(false) } : plan.test;
  const result = playCard(use, state, test, id, plan);
  if (!plan.costsCard) drawCards(play, hero, 1);
  plan.resolve(play, result, changes(true));
  settle(play);
}

/** An NPC does something, which a hero must then answer with a card. */
export function moveFoe(play: Play, foe: Npc, move: FoeMove): void {
  if (!isStanding(foe)) refuse(`${foe.name} has fallen.`);
  if (play.state.calls.some((call) => call.kind === "resist" && call.foe === foe.id))
    refuse(`${foe.name}'s manoeuvre is still to be resisted.`);
  if (move.kind === "attack") foeAttacks(play, foe, move);
  else if (move.kind === "manoeuvre") foeManoeuvres(play, foe, move.manoeuvre);
  else if (move.kind === "spell") foeCasts(play, foe, move);
  else foesChangeRange(play, foe, move.way);
  settle(play);
}
