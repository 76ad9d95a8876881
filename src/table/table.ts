import { Refusal, refuse } from "../chance/refusal.ts";
import type { Game, Viewer, ViewOfGame } from "../rulebook/game.ts";
import { checked } from "../rulebook/input.ts";
import { masked } from "./audience.ts";
import { changesBetween, inverse, withChanges } from "./changes.ts";
import { type Fittings, House } from "./house.ts";
import type { Commit, Journal, Step } from "./journal.ts";
import { LOG_PAGE, Log, type Shown } from "./log.ts";
import type { Play } from "./messages.ts";
import { Move } from "./move.ts";
import { answerQuestion, begin, cancel, correct, givenFor, type PlayOf, rollFreely } from "./plays.ts";
import type { TableView } from "./protocol.ts";
import { changeRules, changeSettings, overrule } from "./rulings.ts";
import { sharing } from "./sharing.ts";
import { type Actor, type CampaignState, type Entry, type Seat, THE_GM } from "./state.ts";
import { figuresFor, openBusiness, rulesFor } from "./view.ts";

const FOR_PLAYERS: readonly Play["type"][] = ["command", "roll", "answer", "cancel"];

/** One campaign in play: it takes messages, keeps what they did in its journal, and shows each viewer their part. */
export class Table {
  readonly house: House;
  #state: CampaignState;
  readonly #journal: Journal;
  readonly #log: Log;
  readonly #memos = new Map<string, { readonly inputs: readonly unknown[]; readonly value: unknown }>();
  /** The last command given for each seated figure. */
  readonly #given = new Map<string, { readonly action: string; readonly actor: string }>();

  constructor(fittings: Fittings, journal: Journal, state: CampaignState, seats: readonly Seat[] = []) {
    this.house = new House(fittings);
    this.house.seats = seats;
    this.#journal = journal;
    this.#log = new Log(journal);
    this.#state = { ...state, games: this.house.checked(state.games) };
    // What was left waiting may have been asked under other rules.
    const move = new Move(this.house, this.#state, this.house.digest("opening", fittings.now()), THE_GM);
    move.refresh();
    this.#keep(move);
  }

  get state(): CampaignState {
    return this.#state;
  }

  /** A player with their own figures and those that these run. Without a seat, it is an onlooker. */
  actorOf(seat?: Seat): Actor {
    const own = seat?.figures ?? [];
    const cast = [...this.house.castOf(this.#state.games).values()];
    const figures = cast.filter(({ id, runBy }) => own.includes(id) || (runBy && own.includes(runBy)));
    const viewer: Viewer = { role: "player", figures: figures.map(({ id }) => id) };
    return { id: seat?.id ?? "onlooker", name: seat?.name ?? "", viewer };
  }

  /** Applies a message whole, or refuses it and changes nothing. A message whose id is known has been applied. */
  play(actor: Actor, messageId: string, play: Play): void {
    if (actor.viewer.role !== "gm" && !FOR_PLAYERS.includes(play.type)) refuse("Only the GM can do that.");
    const move = new Move(this.house, this.#state, this.house.digest(actor.id, messageId), actor);
    if (this.#journal.applied(move.id)) return;
    try {
      if (play.type === "undo" || play.type === "redo") this.#travel(move, play.type);
      else if (play.type === "command") this.#command(move, play);
      else {
        if (play.type === "roll") rollFreely(move, play);
        else if (play.type === "answer") answerQuestion(move, play);
        else if (play.type === "cancel") cancel(move, play);
        else if (play.type === "correct") correct(move, play);
        else if (play.type === "overrule") overrule(move, play);
        else if (play.type === "rules") changeRules(move, play);
        else changeSettings(move, play);
        this.#settle(move);
      }
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refuse(masked(error.message, actor.viewer, this.house.castOf(this.#state.games), JSON.stringify(play)));
    }
  }

  #command(move: Move, play: PlayOf<"command">): void {
    const { command, input = {}, seen } = play;
    const figure = givenFor(move, command, input);
    const last = figure === undefined ? undefined : this.#given.get(figure);
    if (seen && figure && last && last.actor !== move.actor.id && seen[figure] !== last.action)
      refuse("Someone else has just acted for this character. Look again before you do.");
    begin(move, command, input, play);
    this.#settle(move);
    if (figure && !play.secret && this.house.seatOf(figure, move.state.games))
      this.#given.set(figure, { action: move.id, actor: move.actor.id });
  }

  #settle(move: Move): void {
    if (move.state.games !== this.#state.games || move.state.rules !== this.#state.rules) move.refresh();
    this.#keep(move);
  }

  #keep(move: Move): void {
    const { label = "Change", action, entries, corrected } = move;
    const changes = changesBetween(this.#state, move.state);
    if (changes.length + entries.length === 0) return;
    const step = { label, action, changes, added: entries.map(({ id }) => id), corrected };
    const strikes: Commit["strikes"] = new Map(corrected.map((id) => [id, "corrected"]));
    const last = move.continues ? this.#journal.next("undo") : undefined;
    if (last && last.action === action) this.#commit(move, this.#joined(last, step, move), strikes, true);
    else this.#commit(move, step, strikes);
  }

  /** An action and its answers are one step, so that one undo takes back an attack however many dice it asked for. */
  #joined(first: Step, then: Step, move: Move): Step {
    return {
      ...then,
      changes: changesBetween(withChanges(this.#state, inverse(first.changes)), move.state),
      added: [...first.added, ...then.added],
      corrected: [...first.corrected, ...then.corrected],
    };
  }

  #travel(move: Move, way: "undo" | "redo"): void {
    const { label, changes, added, corrected } = this.#journal.next(way) ?? refuse(`There is nothing to ${way}.`);
    const back = way === "undo";
    const state = withChanges(this.#state, back ? inverse(changes) : changes);
    move.change({ ...state, games: this.house.checked(state.games, this.#state.games) });
    move.note(`${back ? "Undone" : "Redone"}: ${label}`);
    const strikes = new Map<string, Entry["struck"]>();
    for (const id of added) strikes.set(id, back ? "undone" : undefined);
    for (const id of corrected) strikes.set(id, back ? undefined : "corrected");
    this.#commit(move, way, strikes);
  }

  #commit({ id, state, entries }: Move, step: Commit["step"], strikes: Commit["strikes"], replaces = false): void {
    // A state that cannot be shown must not be kept, or the campaign could not be opened to undo it.
    this.house.castOf(state.games);
    for (const game of this.house.games) this.#gameView(game, state, THE_GM);
    const commit = { message: id, state, step, replaces, entries, strikes };
    this.#journal.commit(commit);
    this.#state = state;
    this.#log.keep(commit);
  }

  /** What has not changed keeps its identity, and so is neither built nor compared again. */
  #memo<Value>(key: string, inputs: readonly unknown[], make: (was?: Value) => Value): Value {
    const known = this.#memos.get(key);
    if (known?.inputs.every((input, place) => input === inputs[place])) return known.value as Value;
    const value = make(known?.value as Value | undefined);
    this.#memos.set(key, { inputs, value });
    return value;
  }

  #gameView(game: Game, { games, rules }: CampaignState, { id, viewer }: Actor): unknown {
    return this.#memo(`${id} game ${game.id}`, [games[game.id], rules, JSON.stringify(viewer)], (was) =>
      sharing(game.view(games[game.id], viewer, this.house.rulesOf(rules)) ?? null, was),
    );
  }

  #secrecy(): string {
    const cast = this.house.castOf(this.#state.games);
    return this.#memo("secrecy", [cast], () => JSON.stringify([...cast.values()]));
  }

  figures(actor: Actor): TableView["figures"] {
    const { house } = this;
    const inputs = [this.#secrecy(), JSON.stringify(actor.viewer), house.seats];
    return this.#memo(`${actor.id} figures`, inputs, () => figuresFor({ house, state: this.#state, actor }));
  }

  /** Answers from this viewer's view alone, so that the answer can tell them nothing new. */
  query(actor: Actor, name: string, input: unknown = {}): unknown {
    const { game, found } = this.house.query(name);
    const viewOf: ViewOfGame = ({ id }) => this.#gameView(this.house.game(id), this.#state, actor) as never;
    return found.answer(viewOf(game), checked(found.input, input), this.house.rulesOf(this.#state.rules), viewOf);
  }

  /** The one way out for anything that a viewer is shown. */
  view(actor: Actor, logLength: number = LOG_PAGE): TableView {
    const { house } = this;
    const state = this.#state;
    const { id, viewer } = actor;
    const standing = { house, state, actor };
    const cast = house.castOf(state.games);
    const eyes = JSON.stringify(viewer);
    const shown = this.#memo(`${id} log`, [this.#secrecy(), eyes], (): Shown => new WeakMap());
    const label = (way: "undo" | "redo"): string | null => (viewer.role === "gm" && this.#journal.label(way)) || null;
    const versions = [...this.#given].filter(([figure]) => viewer.role === "gm" || viewer.figures.includes(figure));
    return {
      viewer,
      system: state.system,
      settings: state.settings,
      rules: this.#memo(`${id} rules`, [state.rules], () => rulesFor(standing)),
      games: Object.fromEntries(house.games.map((game) => [game.id, this.#gameView(game, state, actor)])),
      figures: this.figures(actor),
      versions: Object.fromEntries(versions.map(([figure, { action }]) => [figure, action])),
      ...openBusiness(standing),
      ...this.#log.latest(actor, logLength, cast, shown),
      undo: label("undo"),
      redo: label("redo"),
    };
  }
}
