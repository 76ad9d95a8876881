import type { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { usualChoices } from "../../../chance/choices.ts";
import { walk } from "../../../chance/explore.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import type { Corrections } from "../../../rulebook/correctable.ts";
import type { Figure } from "../figure.ts";
import { inTally, withTally } from "../state.ts";
import { multiActionPenalty, runningPenalty } from "../vocabulary/parameters.ts";

/** One use of an action. It reaches no figure but these, so that the simulator can play it apart from the fight. */
export interface Act<Options = unknown> {
  readonly actor: Figure;
  readonly targets: readonly Figure[];
  /** Plain JSON: every choice and every circumstance, such as Gang Up, range and cover. */
  readonly options: Options;
  /** The GM's own bonuses and penalties. */
  readonly modifiers: Corrections;
  /** Those whom a stray shot could hit. Only the table knows of any. */
  readonly nearby?: readonly Figure[];
  /** Hears how long a slow action took. Only the table has a clock. */
  took?(seconds: number): void;
  /** Only its results are wanted, so whatever has no bearing on them can be left undone. */
  readonly rehearsal?: boolean;
}

/** Something that a figure can do on its turn. The Fight screen, the odds and the tactics all work from this. */
export interface Action<Schema extends z.ZodType = z.ZodType, Result extends string = string> {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly targets: "none" | "one" | "many";
  /** Whom it is usually aimed at: a foe, when absent. "attackers" and "grappler" are found by the table. */
  readonly aim?: "ally" | "attackers" | "grappler";
  /** An event is something that the GM makes happen to the figure, in any state and at any time. */
  readonly takes: "action" | "free" | "event";
  /** It is folded away on the screen. */
  readonly rare?: boolean;
  /** It takes minutes, so it cannot be done in a fight. */
  readonly slow?: boolean;
  /** A Bound figure can do it. */
  readonly whileBound?: boolean;
  /** An object whose every field has a `describe`, and a default or is optional. */
  readonly options: Schema;
  /** The results whose chances are shown before the roll, with their labels. */
  readonly results: Readonly<Record<Result, string>>;
  /** Whether it belongs on this figure's list at all. */
  suits?(actor: Figure): boolean;
  /** The values that this figure can give to options that are names. */
  choices?(actor: Figure): Readonly<Record<string, readonly string[]>>;
  /** The options that have no bearing on this use of it. */
  omit?(act: Act<z.output<Schema>>): readonly string[];
  /** The highest value of a numeric option in this use of it. */
  highest?(act: Act<z.output<Schema>>): Readonly<Record<string, number>>;
  /** Whom this use falls on when no one is named: the last target, when absent; with "none", someone must be named. */
  unnamed?(act: Act<z.output<Schema>>): "last" | "self" | "none";
  /** How many targets this use can have, when that is not what `targets` says. */
  mostTargets?(act: Act<z.output<Schema>>): number;
  /** This use takes minutes, as a `slow` action does. */
  lengthy?(act: Act<z.output<Schema>>): boolean;
  /** This use does not count among the turn's actions. */
  free?(act: Act<z.output<Schema>>): boolean;
  /** This use is the turn's one limited action, or its one limited free action. */
  limited?(act: Act<z.output<Schema>>): boolean;
  /** This use puts the actor in melee with its target. */
  melee?(act: Act<z.output<Schema>>): boolean;
  /** Why it cannot be done just now, beyond the reasons that hold for every action. */
  forbidden?(act: Act<z.output<Schema>>): string | undefined;
  run(use: Use, act: Act<z.output<Schema>>): Partial<Record<Result, boolean>>;
}

export const action = <Schema extends z.ZodType, Result extends string>(
  declared: Action<Schema, Result>,
): Action<Schema, Result> => declared;

export const canAct = ({ state }: Pick<Figure, "state">): boolean =>
  !state.incapacitated && !state.stunned && !state.shaken;

export const usedThisTurn = ({ state }: Figure, what: string): number => inTally(state.used, what);

export function noteUse(self: Figure, what: string): void {
  self.state.used = withTally(self.state.used, what, usedThisTurn(self, what) + 1);
}

export const isCounted = (declared: Action, act: Act): boolean => declared.takes === "action" && !declared.free?.(act);

const limitOf = (declared: Action, act: Act): string | undefined =>
  declared.limited?.(act) ? `limited ${isCounted(declared, act) ? "" : "free "}action` : undefined;

const MOST_TARGETS = { none: 0, one: 1, many: Number.POSITIVE_INFINITY };

export const mostTargets = (declared: Action, act: Act): number =>
  declared.mostTargets?.(act) ?? MOST_TARGETS[declared.targets];

function whyUnable(declared: Action, act: Act): string | undefined {
  const { state } = act.actor;
  if (state.incapacitated) return "An Incapacitated figure cannot act.";
  if (state.stunned) return "A Stunned figure cannot act.";
  if (!declared.whileBound && state.grip === "bound") return "A Bound figure can only try to break free.";
  if (isCounted(declared, act)) {
    if (state.shaken) return "A Shaken figure can take only free actions. Spend a Benny to recover.";
    if (state.actionsTaken > state.extraActions) return "No declared action is left this turn.";
  }
  const limit = limitOf(declared, act);
  return limit && usedThisTurn(act.actor, limit) ? `A turn has only one ${limit}.` : undefined;
}

/** Why the rules do not allow this, if they do not. */
export function whyNot(declared: Action, act: Act): string | undefined {
  const unable = declared.takes === "event" ? undefined : whyUnable(declared, act);
  if (unable) return unable;
  const count = act.targets.length;
  if (count === 0 && declared.targets !== "none") return `Choose a target for ${declared.name}.`;
  const most = count === 1 && declared.targets !== "none" ? 1 : mostTargets(declared, act);
  if (count > most)
    return `${declared.name} takes ${["no target", "one target"][most] ?? `at most ${most} targets`} here.`;
  return declared.forbidden?.(act);
}

/** The GM's modifiers to an action's roll, or to its damage. */
export const ownModifiers = ({ modifiers }: Act, damage = false): Modifier[] =>
  modifiers.filter(({ to }) => (to === "damage") === damage);

/** What every action's roll takes: the penalties for Multi-Actions and running, and the GM's modifiers. */
export function actionModifiers(act: Act): Modifier[] {
  const { actor } = act;
  const { extraActions, running } = actor.state;
  const modifiers = ownModifiers(act);
  if (running) modifiers.unshift({ label: "running", value: -actor.setting(runningPenalty) });
  if (extraActions)
    modifiers.unshift({ label: "Multi-Action", value: -extraActions * actor.setting(multiActionPenalty) });
  return modifiers;
}

/** Takes an action that `whyNot` has allowed. */
export function takeAction(use: Use, declared: Action, act: Act): Partial<Record<string, boolean>> {
  const [counted, limit] = [isCounted(declared, act), limitOf(declared, act)];
  const result = declared.run(use, act);
  if (counted) act.actor.state.actionsTaken += 1;
  if (limit) noteUse(act.actor, limit);
  return result;
}

/** Runs an action on doubles of its figures, whose targets spend no Bennies. */
export function rehearse(use: Use, declared: Action, act: Act): Partial<Record<string, boolean>> {
  const copies = new Map(
    [...act.targets, act.actor].map((each) => [
      each,
      each.copy(each === act.actor && declared.takes !== "event" ? {} : { bennies: 0 }),
    ]),
  );
  const copyOf = (figure: Figure): Figure => copies.get(figure) ?? figure;
  return declared.run(use, {
    ...act,
    actor: copyOf(act.actor),
    targets: act.targets.map(copyOf),
    nearby: undefined,
    rehearsal: true,
  });
}

/** The chance of each of an action's results, before anyone spends a Benny. */
export function actionOdds(declared: Action, act: Act): Record<string, number> {
  const odds = Object.fromEntries(Object.keys(declared.results).map((result) => [result, 0]));
  walk(
    (use) => rehearse(use, declared, act),
    usualChoices,
    (results, chance) => {
      for (const result in odds) if (results[result]) odds[result] = (odds[result] ?? 0) + chance;
    },
  );
  return odds;
}
