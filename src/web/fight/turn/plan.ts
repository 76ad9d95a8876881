import { useState } from "react";
import { type FormValues, store, useStore } from "../../kit/index.ts";
import { type Picks, pick, turnKey } from "../focus.ts";
import { type FigureView, type SwadeView, useActions } from "../game.ts";
import { alike, currentTurn, figuresIn, hasActionLeft, isStanding } from "../lineup.ts";
import { type Move, movesOf } from "./moves.ts";
import { usualTargets } from "./targets.ts";

/** What the acting figures are about to do. */
export interface Plan {
  readonly actors: readonly FigureView[];
  /** With several actors, they are shared out in order. */
  readonly targets: readonly FigureView[];
  readonly moves: readonly Move[];
  readonly move: Move | undefined;
  readonly options: FormValues;
  choose(move: Move): void;
  setOptions(options: FormValues): void;
  /** Called once it has been done. */
  done(): void;
}

/** By group, the attack or the casting that it made last, so that next round's is one click. */
const habits = store<Readonly<Record<string, { readonly key: string; readonly options: FormValues } | undefined>>>({});

const HABITS = ["attack", "cast"];
const HABITUAL = ["weapon", "range", "power", "light"];

/** The options that are about where people stand, and so hold from one weapon or action to the next. */
const PLACE = ["gangUp", "cover", "light"];

const only = (options: FormValues, names: readonly string[]): FormValues =>
  Object.fromEntries(Object.entries(options).filter(([name]) => names.includes(name)));

export const optionsFor = (move: Move, chosen: FormValues): FormValues => ({
  ...only(only(chosen, PLACE), Object.keys(move.action.options.properties ?? {})),
  ...move.preset,
});

/** Those picked by hand, or else the first like figures of this turn who can still act. */
export function actorsOf(view: SwadeView, picks: Picks): FigureView[] {
  const picked = figuresIn(view, picks.actors ?? []);
  if (picked.length > 0) return picked;
  const turn = figuresIn(view, currentTurn(view)?.figures ?? []).filter(({ mine }) => mine);
  const ready = [turn.filter(hasActionLeft), turn.filter(isStanding), turn].find((some) => some.length > 0);
  return [...(alike(ready ?? [])[0] ?? [])];
}

/** A GM who takes a group one figure at a time goes on that way. */
function nextInLine(view: SwadeView, { actors = [] }: Picks): string[] | undefined {
  const [last] = actors.length === 1 ? figuresIn(view, actors) : [];
  const turn = figuresIn(view, currentTurn(view)?.figures ?? []);
  const next = turn.find((figure) => figure !== last && figure.group === last?.group && hasActionLeft(figure));
  return next && [next.id];
}

/** With `events`, it is of what the GM makes happen to the actors, and not of what they do. */
export function usePlan(view: SwadeView, picks: Picks, actors: readonly FigureView[], events = false): Plan {
  const [actor] = actors;
  const actions = (useActions(actor)?.actions ?? []).filter(({ takes }) => (takes === "event") === events);
  const moves = movesOf(actions, view.sheets[actor?.sheet ?? ""]);
  const habit = useStore(habits)[actor?.group ?? ""];
  const owner = `${turnKey(view)} ${actor?.group}`;
  const [edited, setEdited] = useState<{ owner: string; key: string; options: FormValues }>();
  const wanted = edited?.owner === owner ? edited : habit;
  const found = moves.find(({ key }) => key === wanted?.key);
  const move = found ?? moves[0];
  const options = (found && wanted?.options) ?? move?.preset ?? {};

  const picked = picks.targets && figuresIn(view, picks.targets);
  const aimed = picked ?? (move?.action.aim ? [] : usualTargets(view, actors));
  // An attack can have several targets, by its Rate of Fire or its template, when they are picked by hand.
  const most =
    move?.action.targets === "none" && !move.action.aim
      ? 0
      : move?.action.targets === "one" && !(picked && move.action.id === "attack")
        ? actors.length
        : undefined;
  return {
    actors,
    targets: aimed.slice(0, most),
    moves,
    move,
    options,
    choose: (next) => setEdited({ owner, key: next.key, options: optionsFor(next, options) }),
    setOptions: (next) => move && setEdited({ owner, key: move.key, options: next }),
    done() {
      if (!actor || !move || events) return;
      const { id, takes } = move.action;
      if (HABITS.includes(id))
        habits.set({ ...habits.get(), [actor.group]: { key: move.key, options: only(options, HABITUAL) } });
      if (id !== "attack") setEdited(undefined);
      const finished = takes === "action" && actor.state.actionsTaken >= actor.state.extraActions;
      pick({ targets: undefined, several: false, ...(finished && { actors: nextInLine(view, picks) }) });
    },
  };
}
