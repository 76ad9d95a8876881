import type { z } from "zod";
import type { Use } from "../../../chance/chance.ts";
import { usualChoices } from "../../../chance/choices.ts";
import { walk } from "../../../chance/explore.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import type { Corrections } from "../../../rulebook/correctable.ts";
import type { Figure } from "../figure.ts";
import { multiActionPenalty } from "../vocabulary/parameters.ts";

/** One use of an action. It reaches no figure but these, so that the simulator can play it apart from the fight. */
export interface Act<Options = unknown> {
  readonly actor: Figure;
  readonly targets: readonly Figure[];
  /** Plain JSON: every choice and every circumstance, such as Gang Up, range and cover. */
  readonly options: Options;
  /** The GM's own bonuses and penalties. */
  readonly modifiers: Corrections;
}

/** Something that a figure can do on its turn. The Fight screen, the odds and the tactics all work from this. */
export interface Action<Schema extends z.ZodType = z.ZodType, Result extends string = string> {
  readonly id: string;
  readonly name: string;
  readonly about: string;
  readonly targets: "none" | "one" | "many";
  readonly takes: "action" | "free";
  /** An object whose every field has a default and a `describe`. */
  readonly options: Schema;
  /** The results whose chances are shown before the roll, with their labels. */
  readonly results: Readonly<Record<Result, string>>;
  /** Whether it belongs on this figure's list at all. */
  suits?(actor: Figure): boolean;
  /** Why it cannot be done just now, beyond the reasons that hold for every action. */
  forbidden?(act: Act<z.output<Schema>>): string | undefined;
  run(use: Use, act: Act<z.output<Schema>>): Partial<Record<Result, boolean>>;
}

export const action = <Schema extends z.ZodType, Result extends string>(
  declared: Action<Schema, Result>,
): Action<Schema, Result> => declared;

export const canAct = ({ state }: Figure): boolean => !state.incapacitated && !state.stunned && !state.shaken;

/** Why the rules do not allow this, if they do not. */
export function whyNot(declared: Action, act: Act): string | undefined {
  const { state } = act.actor;
  if (state.incapacitated) return "An Incapacitated figure cannot act.";
  if (state.stunned) return "A Stunned figure cannot act.";
  if (declared.takes !== "free") {
    if (state.shaken) return "A Shaken figure can take only free actions. Spend a Benny to recover.";
    if (state.actionsTaken > state.extraActions) return "No declared action is left this turn.";
  }
  const [least, most] = { none: [0, 0], one: [1, 1], many: [1, Number.POSITIVE_INFINITY] }[declared.targets] as [
    number,
    number,
  ];
  if (act.targets.length < least) return `Choose a target for ${declared.name}.`;
  if (act.targets.length > most) return `${declared.name} takes ${most ? "one" : "no"} target.`;
  return declared.forbidden?.(act);
}

/** What every action's roll takes: the Multi-Action penalty, and the GM's modifiers. */
export function actionModifiers({ actor, modifiers }: Act): Modifier[] {
  const { extraActions } = actor.state;
  const own = modifiers.filter(({ to }) => to !== "damage");
  return extraActions
    ? [{ label: "Multi-Action", value: -extraActions * actor.setting(multiActionPenalty) }, ...own]
    : own;
}

/** Takes an action that `whyNot` has allowed. */
export function takeAction(use: Use, declared: Action, act: Act): Partial<Record<string, boolean>> {
  const result = declared.run(use, act);
  if (declared.takes !== "free") act.actor.state.actionsTaken += 1;
  return result;
}

/** The chance of each of an action's results, before anyone spends a Benny. */
export function actionOdds(declared: Action, act: Act): Record<string, number> {
  const odds = Object.fromEntries(Object.keys(declared.results).map((result) => [result, 0]));
  walk(
    (use) => {
      const copies = new Map(
        [...act.targets, act.actor].map((each) => [each, each.copy(each === act.actor ? {} : { bennies: 0 })]),
      );
      const copyOf = (figure: Figure): Figure => copies.get(figure) ?? figure;
      return declared.run(use, { ...act, actor: copyOf(act.actor), targets: act.targets.map(copyOf) });
    },
    usualChoices,
    (results, chance) => {
      for (const result in odds) if (results[result]) odds[result] = (odds[result] ?? 0) + chance;
    },
  );
  return odds;
}
