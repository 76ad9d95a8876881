import type { Use } from "../../chance/chance.ts";
import { plural, verdict } from "../../chance/story.ts";
import type { TraitResult } from "../../chance/trait-result.ts";
import { applyCondition } from "../swade/conditions.ts";
import { dropPowers, sustainingPenalty } from "../swade/powers/active.ts";
import { type Casting, extraOf } from "../swade/powers/casting.ts";
import { arcaneSkillOf } from "../swade/powers/known.ts";
import type { Extra, Payment, Terms } from "../swade/powers/payment.ts";
import { fatigueOfKind } from "../swade/wounds.ts";
import { bloodOf, spendBlood } from "./blood.ts";
import { type Limits, limitsOf, modeOf } from "./limits.ts";
import { chooseRoll } from "./reroll.ts";
import { sufferDrain } from "./toll.ts";
import * as words from "./words.ts";

const limitsFor = (casting: Casting): Limits =>
  limitsOf(casting.caster, casting.skill, {
    domain: extraOf(casting, "domain") > 0,
    shift: extraOf(casting, "shift"),
    blood: extraOf(casting, "blood"),
  });

const isWild = (casting: Casting, limits: Limits): boolean =>
  modeOf(limits, casting.cost, casting.modifierCount) === "wild";

function extras({ caster, power }: Casting): Extra[] {
  const [lasts, blood] = [power.rounds !== undefined, Math.min(100, bloodOf(caster))];
  const domain = `In a toxic or home domain: Power Limit +${caster.peek(words.domainShift).value}.`;
  const all: (Extra | false)[] = [
    lasts && {
      name: "sustained",
      label: "Sustain",
      about: "It lasts until dropped, at −1 to later arcane rolls.",
      most: 1,
    },
    lasts &&
      caster.sum(words.FOCUSES) > 0 && {
        name: "focus",
        label: "Sustain on the focus",
        about: "It lasts until dropped, with no penalty.",
        most: 1,
      },
    !caster.peek(words.carefulNeedsEdge).value && {
      name: "careful",
      label: "Careful Casting",
      about: "Takes minutes. Resisting its Drain costs no Benny.",
      most: 1,
      slow: true,
    },
    blood > 0 && {
      name: "blood",
      label: "Blood",
      about: "Points added to the Power Limit for this casting.",
      counted: true,
      most: blood,
    },
    { name: "domain", label: "In my domain", about: domain, most: 1, rare: true },
    {
      name: "shift",
      label: "Power Limit shift",
      about: "The GM's figure for shallows, a surge or a stronger domain.",
      counted: true,
      least: -20,
      most: 20,
      rare: true,
    },
  ];
  return all.filter((extra) => extra !== false);
}

function forbidden(casting: Casting): string | undefined {
  const { caster, cost } = casting;
  const limits = limitsFor(casting);
  if (cost > limits.most) {
    const hint = limits.most === limits.wild ? " Wild Magic Mastery would allow half as much again." : "";
    return `A cost of ${cost} would kill the caster. With a Power Limit of ${limits.power}, Wild Magic goes up to ${limits.most}.${hint}`;
  }
  if (extraOf(casting, "careful") && isWild(casting, limits))
    return "Wild Magic cannot be cast carefully. Bring it within the Power Limit and the Mod Limit.";
  if (!extraOf(casting, "focus")) return undefined;
  const held = caster.state.powers.filter(({ sustained }) => sustained === "free");
  return held.length < caster.sum(words.FOCUSES)
    ? undefined
    : `The focus already holds ${held[0]?.name}. Drop that first.`;
}

function terms(casting: Casting): Terms {
  const { caster, skill, cost, modifierCount } = casting;
  const limits = limitsFor(casting);
  const wild = isWild(casting, limits);
  const overreaches = cost > limits.wild && caster.setting(words.wildMagicMastery);
  const backlashes = (roll: TraitResult): boolean =>
    wild ? roll.ones > 0 || (overreaches && roll.twos > 0) : roll.criticalFailure;
  const wounds = (roll: TraitResult): boolean => wild && backlashes(roll) && caster.setting(words.wildBacklashWounds);

  function backlash(use: Use, roll: TraitResult): void {
    applyCondition(use, caster, wild ? "stunned" : "shaken", "backlash");
    if (!wild) use.story?.tell("The power may go astray, as the GM sees fit");
    if (wounds(roll))
      sufferDrain(use, caster, skill, "wound", caster.setting(words.resistsBacklash) ? "benny" : "none");
  }

  return {
    summary: `${wild ? "Wild" : "Controlled"} Magic`,
    detail: `cost ${cost} against a limit of ${limits.power}, ${plural(modifierCount, "modifier")} against ${limits.mods}`,
    risky: wild,
    modifiers: wild
      ? [{ label: "Wild Magic", value: -caster.setting(overreaches ? words.masteryPenalty : words.wildMagicPenalty) }]
      : [],
    sustained: extraOf(casting, "focus") ? "free" : extraOf(casting, "sustained") ? "yes" : undefined,
    check: (use) => ({
      observe: wild ? (overreaches ? ["aces", "ones", "twos"] : ["aces", "ones"]) : ["aces"],
      final: (roll) => wild && backlashes(roll) && !caster.setting(words.rerollsWildBacklash),
      pressing: (roll) =>
        roll.aces > 0
          ? "The arcane die Aced, which brings Drain."
          : wild && backlashes(roll)
            ? "That is backlash."
            : undefined,
      keep: (earlier, later) => chooseRoll(use, caster, earlier, later, backlashes),
    }),
    charge(use, roll) {
      if (extraOf(casting, "careful")) use.story?.tell(caster, "takes some minutes over a Careful Casting");
      if (extraOf(casting, "blood")) spendBlood(use, caster, extraOf(casting, "blood"));
      if (backlashes(roll)) {
        use.story?.tell(caster, "suffers", verdict("backlash", "bad"));
        dropPowers(use, caster, ({ sustained }) => sustained !== undefined);
      }
      return {
        backlash: backlashes(roll),
        drainFatigue: !wild && roll.aces > 0,
        drainWound: wild && (roll.aces > 0 || wounds(roll)),
      };
    },
    afterwards(use, roll) {
      if (backlashes(roll)) backlash(use, roll);
      if (roll.aces === 0) return;
      use.story?.tell("The arcane die Aced:", verdict("Drain", "bad"));
      sufferDrain(use, caster, skill, wild ? "wound" : "fatigue", extraOf(casting, "careful") ? "free" : "benny");
    },
  };
}

/** Drain magic, as a way of paying for powers. */
export const drainMagic: Payment = {
  name: "Drain",
  results: { drainFatigue: "Drain Fatigue", drainWound: "Drain Wound" },
  extras,
  gauges(casting) {
    const { power, mods, most } = limitsFor(casting);
    return [
      { label: "Cost", limitLabel: "Power Limit", value: casting.cost, limit: power, most },
      {
        label: "Modifiers",
        limitLabel: "Mod Limit",
        value: casting.modifierCount,
        limit: mods,
        most: Math.max(mods + 2, casting.modifierCount),
      },
    ];
  },
  forbidden,
  fatal: (casting) => casting.cost > limitsFor(casting).most,
  terms,
  standing(self) {
    const { power, mods } = limitsOf(self, arcaneSkillOf(self));
    const [fatigue, wounds, blood] = [fatigueOfKind(self, "deep"), self.state.keptWounds, bloodOf(self)];
    return [
      { text: `Power Limit ${power}` },
      { text: `Mod Limit ${mods}` },
      ...(blood > 0 ? [{ text: `Blood ${blood}` }] : []),
      ...(fatigue > 0 ? [{ text: `Drain: ${fatigue} Fatigue`, bad: true }] : []),
      ...(wounds > 0 ? [{ text: `Drain: ${plural(wounds, "Wound")}`, bad: true }] : []),
    ];
  },
  burden: sustainingPenalty,
};
