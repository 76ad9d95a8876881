import { playing } from "../chance/chance.ts";
import { type Line, lineText, type Named } from "../chance/story.ts";
import type { Game, Presence, Sitting } from "../rulebook/game.ts";
import { checked } from "../rulebook/input.ts";
import { asJson } from "./changes.ts";
import type { House } from "./house.ts";
import type { DiceMode } from "./messages.ts";
import { Recall, Suspension } from "./recall.ts";
import { sharing } from "./sharing.ts";
import type { Action, CampaignState, Games, Pending, Run, Seat, Secrecy, Telling } from "./state.ts";
import { TableStory } from "./table-story.ts";

export interface Started {
  readonly command: string;
  readonly input: unknown;
}

export type Outcome =
  | { readonly pending: Pending }
  | { readonly run: Run; readonly told: Telling; readonly games: Games; readonly started: readonly Started[] };

/** The player who is asked about a figure. A free roll names no figure, and is its sender's. */
export function addressee(house: House, games: Games, action: Action, who: Named | undefined): Seat | undefined {
  if (action.command === "roll") return house.seats.find(({ id }) => id === action.actor.id);
  return action.secret && action.actor.viewer.role === "gm" ? undefined : house.seatOf(who?.id, games);
}

export function diceMode(house: House, state: CampaignState, action: Action, who: Named | undefined): DiceMode {
  if (action.command === "roll") return action.dice ?? "app";
  const seat = addressee(house, state.games, action, who);
  if (action.dice && (seat?.id ?? "gm") === action.actor.id) return action.dice;
  if (seat) return seat.dice;
  if (state.settings.dice !== "heroes") return state.settings.dice;
  const figure = who && house.castOf(state.games).get(who.id);
  return figure?.claimable || figure?.runBy ? "hand" : "app";
}

function telling(lines: readonly Line[], presence: (id: string) => Presence | undefined): Telling {
  const cast = new Map<string, Secrecy>();
  for (const { figure, secret = [] } of lines.flat())
    for (const id of figure === undefined ? secret : [figure, ...secret]) {
      const found = cast.has(id) ? undefined : presence(id);
      if (found) cast.set(id, { hidden: found.hidden, alias: found.alias, open: found.open, runBy: found.runBy });
    }
  return asJson({ lines, cast: Object.fromEntries(cast) });
}

/** Runs an action from the start, on a copy of the games, until it is done or has to wait. */
export function sit(house: House, state: CampaignState, action: Action, waitingOn?: string): Outcome {
  const { game, command } = house.command(action.command);
  const input = checked(command.input, action.input);
  const copies = new Map<Game, unknown>();
  const stateOf = <State>({ id }: Game<State, unknown>): State => {
    const known = house.game(id);
    if (!copies.has(known)) copies.set(known, asJson(state.games[id]));
    return copies.get(known) as State;
  };
  const seatOf = (who: Named | undefined): Seat | undefined => addressee(house, state.games, action, who);
  const story = new TableStory();
  const recall = new Recall(action.answers, {
    app: house.fittings.source(),
    waitingOn,
    digest: (...parts) => house.digest(action.id, ...parts),
    isSeated: (who) => seatOf(who) !== undefined,
    onTyped() {
      story.typed = true;
    },
    asksForCards: state.settings.cards === "hand",
    asksForRoll(who, first) {
      // A roll that someone else called for waits for its player to make it.
      const calledFor = first && action.ancestors.length > 0 && (seatOf(who) ?? action.actor).id !== action.actor.id;
      return calledFor || diceMode(house, state, action, who) === "hand";
    },
  });
  const started: Started[] = [];
  let ids = 0;
  const table: Sitting = {
    chance: playing(recall),
    choices: recall,
    story,
    rules: house.rulesOf(state.rules),
    actor: action.actor.viewer,
    stateOf,
    newId: () => house.digest(action.id, "id", ids++),
    start: (name, given) => {
      started.push(asJson({ command: name.includes("/") ? name : `${game?.id}/${name}`, input: given ?? {} }));
    },
  };
  const run = (): Run => {
    const label = story.lines[0] ? lineText(story.lines[0]).split(": ")[0] : undefined;
    const { id, command, input, actor, secret, dice, ancestors, edition, corrected } = action;
    const { answers, rolled, offers } = recall;
    return asJson({
      ...{ id, command, input, actor, secret, dice, ancestors, edition, corrected, answers, rolled, offers },
      label: (label ?? command.replace(/^.*\//, "")).slice(0, 80),
    });
  };
  const before = house.castOf(state.games);
  try {
    command.run(table, game && stateOf(game), input);
    for (const follower of house.games) follower.follows?.[action.command]?.run(table, stateOf(follower));
  } catch (thrown) {
    if (!(thrown instanceof Suspension)) throw thrown;
    const newcomer = (id: string): Presence | undefined =>
      [...copies].flatMap(([each, copy]) => each.figures(copy)).find((figure) => figure.id === id);
    const told = telling(story.lines, (id) => before.get(id) ?? newcomer(id));
    return { pending: { ...run(), ...told, waiting: asJson(thrown.waiting) } };
  }
  const changed = Object.fromEntries([...copies].map(([{ id }, copy]) => [id, sharing(copy, state.games[id])]));
  const games = house.checked({ ...state.games, ...changed }, state.games);
  const told = telling(story.lines, (id) => house.castOf(games).get(id) ?? before.get(id));
  return { run: run(), told, games, started };
}
