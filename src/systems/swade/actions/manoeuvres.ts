import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { attackCheck, followThrough, windUp } from "../attack.ts";
import { roundsFor, whyNoShots } from "../attacks/ammunition.ts";
import { freeAttack } from "../attacks/free-attack.ts";
import { landHit } from "../attacks/landing.ts";
import { rollAtMarks } from "../attacks/marks.ts";
import { attackOptions } from "../attacks/options.ts";
import { coverModifier, defenceModifiers } from "../attacks/to-hit.ts";
import { applyCondition, isHeld } from "../conditions.ts";
import type { Figure } from "../figure.ts";
import { verdicts } from "../incapacitation.ts";
import type { Weapon } from "../sheet.ts";
import { mirrored, tagged } from "../situation.ts";
import { recoilPenalty } from "../vocabulary/parameters.ts";
import { WITHDRAWALS_DENIED } from "../vocabulary/stats.ts";
import { capacityOf, isMelee } from "../weapons.ts";
import { die } from "../wounds.ts";
import { action, canAct } from "./action.ts";
import { type Armed, attackOf, whyNoAttack } from "./attack.ts";

export const withdrawAction = action({
  id: "withdraw",
  name: "Withdraw",
  about: "Leaves melee. Each foe alongside who is neither Shaken nor Stunned gets a Free Attack.",
  targets: "many",
  aim: "attackers",
  takes: "free",
  rare: true,
  options: z.strictObject({}),
  results: { hit: "Is hit", wound: "Is Wounded" },
  forbidden({ actor, targets }) {
    if (targets.includes(actor)) return "Choose the foes that it leaves.";
    return isHeld(actor) ? "A figure that is Entangled or Bound cannot move." : undefined;
  },
  run(use, { actor, targets }) {
    use.story?.tell(actor, "withdraws from melee");
    const gangUp = targets.filter(({ state }) => !state.stunned && !state.incapacitated).length - 1;
    const able = targets.filter((foe) => canAct(foe) && foe.state.grip !== "bound");
    const blows = able
      .slice(actor.sum(WITHDRAWALS_DENIED))
      .flatMap((foe) => (actor.state.incapacitated ? [] : freeAttack(use, foe, actor, gangUp)));
    return { hit: blows.some(({ hit }) => hit), wound: blows.some(({ wounds }) => wounds > 0) };
  },
});

/** It needs a weapon that fires again without reloading. */
const rapidWeapons = ({ sheet }: Figure): Weapon[] =>
  sheet.weapons.filter(
    (weapon) => !isMelee(weapon) && !weapon.template && ((weapon.rof ?? 1) > 1 || capacityOf(weapon) > 2),
  );

const BURSTS = 3;

function sustained(act: Armed): Armed {
  const weapon = rapidWeapons(act.actor).find(({ name }) => name === (act.options.weapon ?? name));
  return { ...act, options: { ...act.options, weapon: weapon?.name, rof: act.options.rof ?? 1 } };
}

export const suppressAction = action({
  id: "suppress",
  name: "Suppressive Fire",
  about: "One roll over a Medium Blast, for three times the shots. A success Distracts, and a raise also hits.",
  targets: "many",
  takes: "action",
  rare: true,
  options: attackOptions.pick({
    weapon: true,
    range: true,
    rof: true,
    cover: true,
    coverEach: true,
    light: true,
    braced: true,
    moved: true,
  }),
  results: { distracted: "Distracted", hit: "Hit", wound: "Wound" },
  suits: (actor) => rapidWeapons(actor).length > 0,
  choices: (actor) => ({ weapon: rapidWeapons(actor).map(({ name }) => name) }),
  melee: () => false,
  forbidden(given) {
    const act = sustained(given);
    if (!act.options.weapon) return "Suppressive Fire needs a weapon that fires as fast as a revolver.";
    return whyNoAttack(act) ?? whyNoShots(act.actor, attackOf(act).weapon, BURSTS * roundsFor(act.options));
  },
  run(use, given) {
    const strike = windUp(use, attackOf(sustained(given)));
    const { attacker, targets, options, context } = strike;
    const check = attackCheck(strike, "lays down Suppressive Fire");
    // It has Recoil even at a Rate of Fire of 1.
    const recoil = options.rof === 1 && !options.braced ? -attacker.setting(recoilPenalty, context) : 0;
    const marks = targets.map((target, place) => {
      const cover = coverModifier(strike, target, place);
      const defence = mirrored(attacker, tagged(context, cover.length > 0 && "cover"));
      return { target, modifiers: [...cover, ...defenceModifiers(target, defence)] };
    });
    const modifiers = [...(check.modifiers ?? []), { label: "Recoil", value: recoil }];
    const { scores } = rollAtMarks(
      use,
      attacker,
      { ...check, modifiers, verdict: verdicts("no effect", "keeps its head down", "hit") },
      marks,
    );
    followThrough(strike, BURSTS);
    for (const target of targets.filter((_, place) => at(scores, place) > 0)) applyCondition(use, target, "distracted");
    const struck = targets.filter((_, place) => at(scores, place) > 1).slice(0, options.rof);
    const harms = struck.map((target) => landHit(use, strike, target, {}));
    return { distracted: scores.some(Boolean), hit: struck.length > 0, wound: harms.some(({ wounds }) => wounds > 0) };
  },
});

export const finishAction = action({
  id: "finish",
  name: "Finishing Move",
  about: "Kills a helpless victim, with no roll.",
  targets: "one",
  takes: "action",
  rare: true,
  options: z.strictObject({}),
  results: {},
  forbidden({ actor, targets }) {
    const target = at(targets, 0);
    if (target === actor) return "Choose someone else as the target.";
    if (target.state.dead) return "That figure is already dead.";
    const helpless = target.state.incapacitated || target.state.grip === "bound";
    return helpless ? undefined : "The victim must be helpless: Incapacitated or Bound.";
  },
  run(use, { actor, targets }) {
    use.story?.tell(actor, "finishes off", targets[0]);
    die(use, at(targets, 0));
    return {};
  },
});
