import { z } from "zod";
import { type Action, action, noteUse, usedThisTurn } from "../actions/action.ts";
import { hasBenny, spendBenny } from "../bennies.ts";
import { dealDamage } from "../damage.ts";
import type { Figure } from "../figure.ts";
import { changeFatigue, shortOfIncapacitating } from "../wounds.ts";
import { type ActivePower, dropPowers, noteHarm } from "./active.ts";
import { maintain, upkeepOf } from "./duration.ts";
import { isCaster } from "./known.ts";
import { hasPool, pointsLeft, pointsText, spendPoints } from "./pool.ts";
import { auraDamage, bennyPoints, POWER_POINTS, soulDrain } from "./words.ts";

const FREE = { targets: "none", takes: "free", whileBound: true, results: {} } as const;
const SOUL_POINTS = 5;
const FULL = "No Power Point has been spent.";

const nothing = z.strictObject({});
const which = z.strictObject({
  key: z.int().min(1).optional().describe("Which of the powers going; the latest, when not given"),
});

const activeOf = ({ state }: Figure, key: number | undefined): ActivePower | undefined =>
  state.powers.findLast((power) => key === undefined || power.key === key);

const NOT_GOING = "That power is not going.";

const drop = action({
  ...FREE,
  id: "drop-power",
  rare: true,
  name: "Drop a power",
  about: "Ends one of the caster's own powers.",
  options: which,
  suits: (actor) => isCaster(actor) && actor.state.powers.length > 0,
  forbidden: ({ actor, options }) => (activeOf(actor, options.key) ? undefined : NOT_GOING),
  run(use, { actor, options }) {
    const dropped = activeOf(actor, options.key);
    dropPowers(use, actor, (power) => power === dropped);
    return {};
  },
});

const keepUp = action({
  ...FREE,
  id: "maintain-power",
  rare: true,
  name: "Maintain a power",
  about: "A Power Point for each target adds the power's duration again, with no roll.",
  options: which,
  suits: (actor) => hasPool(actor) && actor.state.powers.length > 0,
  forbidden({ actor, options }) {
    const power = activeOf(actor, options.key);
    if (!power || !hasPool(actor)) return NOT_GOING;
    return upkeepOf(power) > pointsLeft(actor)
      ? `That costs ${pointsText(upkeepOf(power))}, with ${pointsLeft(actor)} left.`
      : undefined;
  },
  run(use, { actor, options }) {
    const power = activeOf(actor, options.key);
    if (power) maintain(use, actor, power);
    return {};
  },
});

export const buyPoints = action({
  ...FREE,
  id: "benny-points",
  name: "Benny for Power Points",
  about: "A Benny restores Power Points.",
  options: nothing,
  suits: (actor) => hasPool(actor) && actor.spent(POWER_POINTS) > 0,
  forbidden({ actor }) {
    if (!hasPool(actor)) return "There are no Power Points to restore.";
    return hasBenny(actor) ? (actor.spent(POWER_POINTS) > 0 ? undefined : FULL) : "There is no Benny left.";
  },
  run(use, { actor }) {
    spendBenny(use, actor, "for Power Points");
    spendPoints(use, actor, -actor.setting(bennyPoints));
    return {};
  },
});

const burnSoul = action({
  ...FREE,
  id: "soul-drain",
  name: "Soul Drain",
  about: `A level of Fatigue, which only rest lifts, restores ${SOUL_POINTS} Power Points.`,
  options: nothing,
  suits: (actor) => actor.peek(soulDrain).value,
  forbidden({ actor }) {
    if (!actor.setting(soulDrain)) return "That needs the Soul Drain Edge.";
    if (shortOfIncapacitating(actor, 1) === 0) return "An Exhausted figure has no more to give.";
    return actor.spent(POWER_POINTS) > 0 ? undefined : FULL;
  },
  run(use, { actor }) {
    changeFatigue(use, actor, 1, "Soul Drain", "deep");
    noteHarm(actor);
    spendPoints(use, actor, -SOUL_POINTS, "Soul Drain");
    return {};
  },
});

const aura = action({
  id: "damage-field",
  name: "Damage Field",
  about: "At the end of the bearer's turn, the field burns everyone next to it.",
  targets: "many",
  takes: "free",
  options: nothing,
  results: { wound: "Wound" },
  suits: (actor) => actor.peek(auraDamage).value !== "",
  forbidden({ actor }) {
    if (!actor.setting(auraDamage)) return "There is no Damage Field on this figure.";
    return usedThisTurn(actor, "Damage Field") ? "The field has already struck this turn." : undefined;
  },
  run(use, { actor, targets }) {
    noteUse(actor, "Damage Field");
    const context = { power: "Damage Field" };
    const harms = targets.map((target) => dealDamage(use, { target, damage: actor.setting(auraDamage), context }));
    return { wound: Boolean(harms[0]?.wounds) };
  },
});

export const powerActions: readonly Action[] = [keepUp, drop, buyPoints, burnSoul, aura];
