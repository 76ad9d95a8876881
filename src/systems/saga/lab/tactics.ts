import { times } from "../../../chance/lists.ts";
import { addresseeOf, callOn, dropCall, settle } from "../calls.ts";
import { priceSpell, type Spell, WITHIN_A_TURN } from "../casting.ts";
import { canStrike } from "../fight/attack.ts";
import {
  bandsBetween,
  best,
  fightingFoes,
  fightingHeroes,
  fightOf,
  leaderOf,
  nearest,
  placeOf,
  wayTowards,
} from "../fight/field.ts";
import { groupOf, largestPhysique, pastLimit } from "../fight/groups.ts";
import { settleShift } from "../fight/manoeuvre.ts";
import { hasTurnLeft } from "../fight/turns.ts";
import { scoreOf, spellPoints, spheresOf } from "../hero.ts";
import type { Intent } from "../intents.ts";
import type { Plan } from "../plan.ts";
import { moveFoe, planFor, playPlan } from "../play.ts";
import { type Foe, heroOf, isStanding, type Play } from "../scene.ts";
import { ART_NAMES, spellCost } from "../spell.ts";
import type { Hero } from "../state.ts";
import { spreadDamage } from "../wounds.ts";
import { cardToPay, cardToPlay, likelihood, sharesOf } from "./card-sense.ts";

const planOf = ({ state, setting }: Play, hero: Hero, intent?: Intent): Plan =>
  planFor({ scene: state, setting, hero }, intent);

/** Answers all that is waiting. After a mishap, the foes send a hero back. */
export function answerCalls(play: Play): void {
  const { state } = play;
  for (let first = state.calls[0]; first; first = state.calls[0]) {
    const hero = addresseeOf(state, first);
    const call = (hero && callOn(state, hero)) ?? first;
    if (call.kind === "shift" || call.kind === "spread") {
      dropCall(play, call);
      if (call.kind === "shift") settleShift(play, call, "back");
      else
        spreadDamage(
          play,
          call,
          sharesOf(
            call.among.map((id) => heroOf(state, id)),
            call.damage,
          ),
        );
      settle(play);
    } else if (hero) {
      const plan = planOf(play, hero);
      playPlan(play, hero, plan, (plan.costsCard ? cardToPay : cardToPlay)(hero, plan.test));
    }
  }
}

function attempt(play: Play, hero: Hero, plan: Plan): void {
  playPlan(play, hero, plan, cardToPlay(hero, plan.test, plan.damage !== undefined));
  answerCalls(play);
}

/** The nearest foe and, among those, the one closest to falling. A group goes for the largest. */
function targetOf({ state }: Play, hero: Hero): Foe | undefined {
  const grouped = groupOf(state, hero) !== undefined;
  const appeal = ({ scores, harm }: Foe): number => (grouped ? scores.physique : harm - scores.physique);
  return best(fightingFoes(state), (foe) => appeal(foe) - 1000 * bandsBetween(hero, foe));
}

/** Every spell of damage at this foe that the hero can pay for. */
function boltsAt({ state }: Play, hero: Hero, foe: Foe): Spell[] {
  const range = bandsBetween(hero, foe) + 2;
  if (range > 5 || hero.spheres.length === 0) return [];
  return ART_NAMES.flatMap((art) => {
    // Whether a second sphere applies is the Narrator's call, so only one is counted.
    const spheres = spheresOf(hero, art)
      .filter((sphere) => sphere !== "healing")
      .slice(0, 1);
    const bolt = { kind: "spell", art, spheres, invocation: WITHIN_A_TURN, range, duration: 1, area: 1 } as const;
    return times<Spell>(5 * spheres.length, (step) => ({
      ...bolt,
      effect: step + 1,
      does: "damage",
      targets: [foe.id],
    })).filter((spell) => spellCost(priceSpell(state, spell)) <= spellPoints(hero, art));
  });
}

function attacksOn(play: Play, hero: Hero, foe: Foe): Intent[] {
  const { state, setting } = play;
  const strike: Intent = { kind: "attack", target: foe.id };
  if (groupOf(state, hero)) return bandsBetween(hero, foe) === 0 ? [strike] : [];
  return [...(canStrike({ scene: state, setting, hero }, foe) ? [strike] : []), ...boltsAt(play, hero, foe)];
}

/** The attack that promises the most damage. */
function bestAttack(play: Play, hero: Hero, foe: Foe): { intent: Intent; plan: Plan } | undefined {
  const attacks = attacksOn(play, hero, foe).map((intent) => ({ intent, plan: planOf(play, hero, intent) }));
  return best(attacks, ({ plan: { test, damage = 0 } }) => damage * likelihood(test, cardToPlay(hero, test)));
}

/** Waking a fallen friend nearby comes before any attack. */
function cureFor({ state }: Play, hero: Hero): Spell | undefined {
  if (!hero.spheres.includes("healing") || groupOf(state, hero)) return undefined;
  const patient = state.heroes.find((other) => !isStanding(other) && !other.dead && bandsBetween(hero, other) === 0);
  if (!patient) return undefined;
  const shape = { invocation: WITHIN_A_TURN, range: 2, duration: 1, area: 1, effect: 3 };
  const cure: Spell = {
    kind: "spell",
    art: "mysticism",
    spheres: ["healing"],
    ...shape,
    does: "healing",
    targets: [patient.id],
  };
  return spellCost(priceSpell(state, cure)) <= spellPoints(hero, "mysticism") ? cure : undefined;
}

/** Those who can do nothing from where they are close in, behind their Leader if the whole band wants to. */
function closeIn(play: Play): void {
  const heroes = fightingHeroes(play.state);
  const eager = heroes.filter((hero) => {
    const foe = targetOf(play, hero);
    return foe && attacksOn(play, hero, foe).length === 0;
  });
  const leader = leaderOf(play.state, heroes);
  for (const hero of eager.toSorted((one, other) => Number(other === leader) - Number(one === leader))) {
    if (placeOf(hero).moved) continue;
    const band = heroes.filter((other) => bandsBetween(hero, other) === 0);
    const move = hero === leader && band.length > 1 && band.every((other) => eager.includes(other)) ? "side" : "self";
    const way = wayTowards(hero, targetOf(play, hero) as Foe);
    attempt(play, hero, planOf(play, hero, { kind: "manoeuvre", manoeuvre: { move, way } }));
  }
}

/** Those in melee with a huge foe form groups as large as the limit allows, the strongest first. Casters stay out. */
function formGroups(play: Play): void {
  const { state, setting } = play;
  const limit = largestPhysique(state);
  let free = fightingHeroes(state).filter((hero) => hasTurnLeft(play.state, hero));
  for (const foe of fightingFoes(state).filter(({ scores }) => scores.physique >= setting.groupPhysique)) {
    const wouldCast = (hero: Hero): boolean =>
      hero.spheres.length > 0 && (cureFor(play, hero) ?? bestAttack(play, hero, foe)?.intent)?.kind === "spell";
    const groups: Hero[][] = [];
    const beside = free.filter((hero) => bandsBetween(hero, foe) === 0 && !wouldCast(hero));
    free = free.filter((hero) => !beside.includes(hero));
    for (const hero of beside.toSorted((one, other) => scoreOf(other, "strength") - scoreOf(one, "strength"))) {
      const room = groups.find((members) => !pastLimit([...members, hero], limit));
      if (room) room.push(hero);
      else groups.push([hero]);
    }
    for (const members of groups.filter(({ length }) => length > 1)) {
      const organiser = best(members, (member) => scoreOf(member, "presence")) as Hero;
      attempt(play, organiser, planOf(play, organiser, { kind: "group", with: members.map(({ id }) => id) }));
    }
  }
}

export function heroesTurn(play: Play, inGroups: boolean): void {
  closeIn(play);
  if (inGroups) formGroups(play);
  for (const hero of play.state.heroes) {
    if (!hasTurnLeft(play.state, hero) || (groupOf(play.state, hero)?.[0] ?? hero) !== hero) continue;
    const foe = targetOf(play, hero);
    if (!foe) return;
    const cure = cureFor(play, hero);
    const plan = cure ? planOf(play, hero, cure) : bestAttack(play, hero, foe)?.plan;
    if (plan) attempt(play, hero, plan);
  }
}

/** Each foe closes in if it must, and they take the nearest heroes in rotation. */
export function foesTurn(play: Play): void {
  const { state } = play;
  fightingFoes(state).forEach((foe, place) => {
    const closest = nearest(foe, fightingHeroes(state));
    if (!closest) return;
    if (bandsBetween(foe, closest) > foe.reach) {
      moveFoe(play, foe, { kind: "manoeuvre", manoeuvre: { move: "self", way: wayTowards(foe, closest) } });
      answerCalls(play);
    }
    const inReach = fightingHeroes(state).filter((hero) => bandsBetween(foe, hero) <= foe.reach);
    const inMelee = inReach.filter((hero) => bandsBetween(foe, hero) === 0);
    const targets = inMelee.length > 0 ? inMelee : inReach;
    const target = targets[(place + fightOf(state).round) % targets.length];
    if (!target || !hasTurnLeft(play.state, foe)) return;
    moveFoe(play, foe, { kind: "attack", target: target.id });
    answerCalls(play);
  });
}
