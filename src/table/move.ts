import { Refusal, refuse } from "../chance/refusal.ts";
import { type Line, termsOf } from "../chance/story.ts";
import { alike, changesBetween, inverse, withChanges } from "./changes.ts";
import type { House } from "./house.ts";
import { byId, isWithin, tookChances, withFinished } from "./recent.ts";
import { type Outcome, type Started, sit } from "./sitting.ts";
import { type Action, type Actor, type CampaignState, type Entry, noAnswers, type Pending, type Run } from "./state.ts";

const MOST_ACTIONS = 2000;

const verdicts = (lines: readonly Line[]): string[] =>
  lines.flatMap((line) => line.filter(({ kind }) => kind === "verdict").map(({ text }) => text));

/** All that one message does to a campaign, worked out before any of it is kept. */
export class Move {
  readonly house: House;
  readonly id: string;
  readonly actor: Actor;
  state: CampaignState;
  label: string | undefined;
  /** The action that it is about, and whether it only answers that action while it waits. */
  action: string | undefined;
  continues = false;
  readonly entries: Entry[] = [];
  readonly corrected: string[] = [];
  /** Actions that a correction took back. If they are started again, they keep their answers. */
  readonly #takenBack = new Map<string, Run>();
  #actions = 0;

  constructor(house: House, state: CampaignState, id: string, actor: Actor) {
    this.house = house;
    this.state = state;
    this.id = id;
    this.actor = actor;
  }

  change(changes: Partial<CampaignState>): void {
    this.state = { ...this.state, ...changes };
  }

  /** Adds a line for the GM alone to the log. */
  note(text: string, kind: Entry["kind"] = "note"): void {
    this.label ??= text.slice(0, 80);
    const id = this.house.digest(this.id, "note", this.entries.length);
    const at = this.house.fittings.now();
    this.entries.push({ id, at, kind, by: "GM", actor: "gm", secret: true, lines: [termsOf(text)], cast: {} });
  }

  drop({ id }: Action): void {
    if (!(id in this.state.pending)) return;
    this.change({ pending: byId(Object.values(this.state.pending).filter((other) => other.id !== id)) });
  }

  play(action: Action, waitingOn?: string): void {
    if (++this.#actions > MOST_ACTIONS) throw new Error(`${action.command} goes on starting commands without end`);
    this.#keep(sit(this.house, this.state, action, waitingOn));
  }

  #keep(outcome: Outcome): void {
    if ("pending" in outcome) {
      this.label ??= outcome.pending.label;
      this.change({ pending: { ...this.state.pending, [outcome.pending.id]: outcome.pending } });
      return;
    }
    const { run, told, games, started } = outcome;
    this.label ??= run.label;
    const entry = told.lines.length > 0 ? this.house.digest(this.id, run.id) : undefined;
    if (entry)
      this.entries.push({
        id: entry,
        action: run.id,
        at: this.house.fittings.now(),
        kind: run.command === "roll" ? "roll" : "action",
        by: run.actor.name,
        actor: run.actor.id,
        ...(run.secret && { secret: true }),
        ...(run.corrected && { corrected: true }),
        ...told,
      });
    const finished = { ...run, changes: changesBetween(this.state.games, games), ...(entry && { entry }) };
    const worthKeeping = tookChances(run) || run.offers.length + run.ancestors.length > 0;
    this.drop(run);
    this.change({ games, recent: withFinished(this.state.recent, finished, worthKeeping) });
    this.#start(run, started);
  }

  #start(parent: Run, started: readonly Started[]): void {
    const occurrences = new Map<string, number>();
    for (const { command, input } of started) {
      occurrences.set(command, (occurrences.get(command) ?? 0) + 1);
      const id = this.house.digest(parent.id, command, occurrences.get(command));
      const { actor, secret, edition } = parent;
      const answers = this.#takenBack.get(id)?.answers ?? noAnswers();
      const ancestors = [...parent.ancestors, parent.id];
      this.#orDrop({ id, command, input, actor, secret, edition, answers, ancestors }, command);
    }
  }

  #orDrop(action: Action, label: string, waitingOn?: string): void {
    try {
      this.play(action, waitingOn);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.drop(action);
      this.note(`Dropped "${label}". ${error.message}`);
    }
  }

  /** Takes back an action and all that it started, and plays it again as amended. */
  replay(action: Run, amended: Action): void {
    const within = (other: Run): boolean => isWithin(other, action);
    const [recent, pending] = [Object.values(this.state.recent), Object.values(this.state.pending)];
    const finished = recent.filter(within);
    for (const other of [...finished, ...pending.filter(within)]) this.#takenBack.set(other.id, other);
    this.corrected.push(...finished.flatMap(({ entry }) => entry ?? []));
    this.change({
      games: withChanges(this.state.games, inverse(finished.flatMap(({ changes }) => changes))),
      recent: byId(recent.filter((other) => !within(other))),
      pending: byId(pending.filter((other) => other.id === action.id || !within(other))),
    });
    this.play(amended, this.state.pending[action.id]?.waiting.key);
  }

  /** Refuses the move if it has pulled the ground from under a result that is only waiting for an answer. */
  spare(waiting: readonly Pending[]): void {
    for (const action of waiting) {
      const told = verdicts(action.lines);
      if (told.length === 0 || alike(told, this.#verdictsNow(action).slice(0, told.length))) continue;
      refuse(
        this.actor.viewer.role === "gm"
          ? `That would change "${action.label}", which is waiting for an answer. Answer or cancel it first.`
          : "That has to wait until an earlier roll or decision is settled.",
      );
    }
  }

  #verdictsNow(action: Pending): string[] {
    try {
      const outcome = sit(this.house, this.state, action, action.waiting.key);
      return verdicts("pending" in outcome ? outcome.pending.lines : outcome.told.lines);
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  }

  /** Runs the waiting actions again, so that each asks what it would ask now. */
  refresh(): void {
    const edition = this.house.editionOf(this.state.rules);
    let games: unknown;
    while (games !== this.state.games) {
      games = this.state.games;
      for (const action of Object.values(this.state.pending)) {
        const stale = action.edition !== edition;
        if (stale) this.note(`The rules have changed, so "${action.label}" starts again from its dice.`);
        const renewed = stale ? { ...action, edition, answers: { ...action.answers, choices: {} } } : action;
        this.#orDrop(renewed, action.label, action.waiting.key);
      }
    }
  }
}
