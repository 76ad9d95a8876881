import type { Use } from "../../chance/chance.ts";
import type { Prospects } from "../../chance/choices.ts";
import { acingDie } from "../../chance/dice.ts";
import { amended, times } from "../../chance/lists.ts";
import { type Modifier, totalOf } from "../../chance/modifier.ts";
import { prospectsOf } from "../../chance/prospects.ts";
import type { Part } from "../../chance/story.ts";
import { rollTotal } from "../../chance/sum-roll.ts";
import type { Target } from "../../chance/target.ts";
import type { TraitFact, TraitResult } from "../../chance/trait-result.ts";
import { rollTrait, type TraitRoll } from "../../chance/trait-roll.ts";
import type { Hook } from "../../rulebook/vocabulary.ts";
import { buysReroll } from "./bennies.ts";
import { burdenModifier } from "./burden.ts";
import { isDistracted } from "./conditions.ts";
import { PAIN_IGNORED } from "./features/words.ts";
import type { Figure } from "./figure.ts";
import { traitOf } from "./paper.ts";
import type { Context } from "./situation.ts";
import { ACE, CRITICAL_FAILURE, FAILURE, ONE, RAISE, SUCCESS } from "./vocabulary/moments.ts";
import {
  jokerBonus,
  raiseStep,
  rerollsCriticalFailures,
  sidesOf,
  targetNumber,
  unskilledPenalty,
  wildDie,
} from "./vocabulary/parameters.ts";
import { FREE_REROLLS, PENALTIES_IGNORED, ROLL, ROLL_D6, ROLLS_OF_KIND } from "./vocabulary/stats.ts";
import { fatiguePenalty, woundPenalty } from "./wounds.ts";

/** A Trait roll as a rule calls for it. What the figure itself brings to it is added here. */
export interface Check extends Pick<TraitRoll, "totalsFrom" | "totalsTo"> {
  readonly trait: string;
  /** The purpose, for the log and for keying its faces; the Trait, when absent. */
  readonly what?: string;
  readonly context?: Context;
  readonly modifiers?: readonly Modifier[];
  /** The usual target number, when it has no value. Say how far successes need counting: odds are quicker for it. */
  readonly target?: Partial<Target>;
  /** How many Trait dice. */
  readonly dice?: number;
  /** Like Extras rolling as one get a Wild Die. */
  readonly group?: boolean;
  /** The sides of Acing dice that are added to the total. */
  readonly bonusDice?: readonly number[];
  readonly observe?: readonly TraitFact[];
  readonly opening?: () => Part;
  readonly verdict?: (successes: number) => Part;
  /** A result that cannot be rerolled, besides a Critical Failure. */
  readonly final?: (result: TraitResult) => boolean;
  /** Why a roll that did not fail is still worth stopping the table for a reroll. */
  readonly pressing?: (result: TraitResult) => string | undefined;
  /** Which of a roll and its reroll stands; the better, when absent. */
  readonly keep?: (earlier: TraitResult, later: TraitResult) => TraitResult;
}

export const jokerModifiers = (self: Figure, context: Context): Modifier[] =>
  self.state.joker ? [{ label: "Joker", value: self.setting(jokerBonus, context) }] : [];

function ownModifiers(self: Figure, context: Context): Modifier[] {
  const wounds = woundPenalty(self, context);
  const modifiers = jokerModifiers(self, context);
  if (wounds) modifiers.push({ label: self.state.wounds > 1 ? "Wounds" : "Wound", value: -wounds });
  if (self.state.fatigue) modifiers.push({ label: "Fatigue", value: -fatiguePenalty(self) });
  const pain = wounds + fatiguePenalty(self);
  const numbed = pain ? self.modifiers(PAIN_IGNORED) : [];
  if (numbed[0]) modifiers.push({ label: numbed[0].label, value: Math.min(pain, totalOf(numbed)) });
  if (isDistracted(self)) modifiers.push({ label: "Distracted", value: -2 });
  const burden = burdenModifier(self, context.trait ?? "");
  if (burden) modifiers.push(burden);
  modifiers.push(...self.modifiers(ROLL, context));
  if (context.roll) modifiers.push(...self.modifiers(ROLLS_OF_KIND[context.roll], context));
  return modifiers;
}

function penaltiesIgnored(self: Figure, modifiers: readonly Modifier[], context: Context): Modifier[] {
  const ignored = self.modifiers(PENALTIES_IGNORED, context);
  if (!ignored[0]) return [];
  const penalties = -totalOf(modifiers.filter(({ value }) => value < 0));
  return [{ label: ignored[0].label, value: Math.min(penalties, totalOf(ignored)) }];
}

/** They are rolled afresh with every reroll, and have no say in a Critical Failure. */
function bonusDice(use: Use, self: Figure, check: Check, context: Context): Modifier[] {
  const ruled = self.modifiers(ROLL_D6, context);
  if (ruled.length === 0 && !check.bonusDice) return [];
  return [
    ...(check.bonusDice ?? []).map((sides) => ({ label: "bonus die", dice: [acingDie(sides)] })),
    ...ruled.map(({ label, value }) => ({ label, dice: times(value, () => acingDie(6)) })),
  ].map(({ label, dice }) => ({
    label,
    value: rollTotal(use, { what: `the ${label.replace(/( die)?$/, " die")}`, who: self, dice }),
  }));
}

function rollOnce(use: Use, self: Figure, check: Check, context: Context): TraitResult {
  const trait = traitOf(use, self, check.trait);
  const die = trait
    ? { label: `(d${trait.sides})`, value: trait.bonus }
    : { label: "unskilled", value: -self.setting(unskilledPenalty, context) };
  const observe = [...(check.observe ?? [])];
  if (self.awaits(ACE)) observe.push("aces");
  if (self.awaits(ONE)) observe.push("ones");
  const { value = self.setting(targetNumber, context), step, upTo, label, secretOf } = check.target ?? {};
  const modifiers = [...(check.modifiers ?? []), ...ownModifiers(self, context)];
  return rollTrait(use, {
    what: check.what ?? check.trait,
    who: self,
    sides: trait?.sides ?? 4,
    count: check.dice,
    wildDie: self.sheet.wildCard || check.group ? sidesOf(self.setting(wildDie, context)) : 0,
    modifiers: [
      die,
      ...modifiers,
      ...penaltiesIgnored(self, modifiers, context),
      ...bonusDice(use, self, check, context),
    ],
    target: {
      value,
      label,
      secretOf,
      step: step ?? self.setting(raiseStep, context),
      upTo: upTo === 1 && self.awaits(RAISE) ? 2 : upTo,
    },
    observe,
    totalsFrom: check.totalsFrom,
    totalsTo: check.totalsTo,
    opening: check.opening,
    verdict: check.verdict,
  });
}

const worth = (result: TraitResult): number =>
  result.observed.total ?? result.results.reduce((total, successes) => total + (successes && 1 + successes), 0);

const better = (earlier: TraitResult, later: TraitResult): TraitResult =>
  worth(later) > worth(earlier) ? later : earlier;

/** There are none for a paper hero, whose dice are unknown, nor for a roll whose successes are not plain ones. */
function rerollProspects(self: Figure, check: Check, context: Context, had: number): Prospects | undefined {
  const { target, modifiers = [], dice = 1 } = check;
  const unbeatable = had > 0 && (dice > 1 || had >= (target?.upTo ?? Number.POSITIVE_INFINITY));
  if (self.sheet.paper || target?.step !== undefined || unbeatable) return undefined;
  const coarse = {
    trait: check.trait,
    modifiers,
    dice,
    group: check.group,
    bonusDice: check.bonusDice,
    target: { ...target, upTo: had + 1 },
  };
  return prospectsOf(
    (use) => rollOnce(use, self.copy(), coarse, { ...context, bennyReroll: true }).successes,
    { [had === 0 ? "A reroll succeeds" : "A reroll gains a raise"]: had + 1 },
    [context.other?.id, target?.secretOf, ...modifiers.map(({ secretOf }) => secretOf)],
  );
}

/** Where a module can make an offer as a figure is about to roll, in play. */
export const beforeRoll: Hook<(use: Use, self: Figure) => void> = { name: "before a roll" };

/** A figure's Trait roll, with its rerolls, and whatever the rules hang on the result. */
export function rollFor(use: Use, self: Figure, check: Check): TraitResult {
  if (use.story) for (const code of self.rules.hooks(beforeRoll)) code(use, self);
  const context: Context = amended(check.context, { trait: check.trait });
  let kept = rollOnce(use, self, check, context);
  let free = kept.successes === 0 ? self.sum(FREE_REROLLS, context) : 0;
  while ((!kept.criticalFailure || self.setting(rerollsCriticalFailures, context)) && !check.final?.(kept)) {
    const isFree = kept.successes === 0 && !kept.criticalFailure && free-- > 0;
    const facts = { kind: context.roll ?? "roll", successes: kept.successes };
    const prospects = (): Prospects | undefined => rerollProspects(self, check, context, facts.successes);
    if (isFree) use.story?.tell(self, "takes a free reroll");
    else if (!buysReroll(use, self, check.what ?? check.trait, facts, prospects, check.pressing?.(kept))) break;
    const later = rollOnce(use, self, check, { ...context, bennyReroll: !isFree });
    kept =
      kept.criticalFailure || later.criticalFailure || check.final?.(later)
        ? later
        : (check.keep ?? better)(kept, later);
    if (kept !== later) use.story?.tell(self, "keeps the earlier roll");
  }
  if (kept.observed.aces) self.announce(use, ACE, context);
  if (kept.observed.ones) self.announce(use, ONE, context);
  if (kept.criticalFailure) self.announce(use, CRITICAL_FAILURE, context);
  self.announce(use, kept.successes > 0 ? SUCCESS : FAILURE, context);
  // A roll that is read point by point has many successes to each raise.
  if (kept.successes > (check.target?.step === 1 ? self.setting(raiseStep, context) : 1))
    self.announce(use, RAISE, context);
  return kept;
}
