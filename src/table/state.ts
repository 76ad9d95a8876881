import type { Line } from "../chance/story.ts";
import type { Presence, Viewer } from "../rulebook/game.ts";
import type { Change } from "./changes.ts";
import type { DiceMode, Settings } from "./messages.ts";
import type { CampaignRules, DecisionQuestion, LogEntry, Question, RollMade } from "./protocol.ts";

/** Who gives a message: the GM, or a player by their seat. */
export interface Actor {
  readonly id: string;
  readonly name: string;
  readonly viewer: Viewer;
}

export const THE_GM: Actor = { id: "gm", name: "GM", viewer: { role: "gm" } };

export interface Seat {
  readonly id: string;
  readonly name: string;
  readonly figures: readonly string[];
  readonly dice: DiceMode;
}

export type Secrecy = Pick<Presence, "hidden" | "alias" | "open" | "runBy">;

/** An explanation, with how secret each figure in it was at the time. */
export interface Telling {
  readonly lines: readonly Line[];
  readonly cast: Readonly<Record<string, Secrecy>>;
}

export interface Entry extends LogEntry, Telling {
  /** The actor's id. A secret entry is for that actor and the GM. */
  readonly actor: string;
}

/** What has been rolled, drawn and decided for an action, keyed by purpose, figure and occurrence. */
export interface Answers {
  readonly rolls: Record<string, RollMade>;
  readonly cards: Record<string, string>;
  readonly choices: Record<string, string>;
}

/** A command, with all that is needed to run it again. */
export interface Action {
  readonly id: string;
  readonly command: string;
  readonly input: unknown;
  readonly actor: Actor;
  readonly secret?: boolean;
  readonly dice?: DiceMode;
  /** The actions that started it, outermost first. */
  readonly ancestors: readonly string[];
  /** Stands for the version and the rules under which its decisions were made. */
  readonly edition: string;
  readonly answers: Answers;
  readonly corrected?: boolean;
}

export interface Keyed<Asked> {
  readonly key: string;
  readonly question: Asked;
}

/** An action as its last run left it. */
export interface Run extends Action {
  readonly label: string;
  /** The rolls that the run came to. `answers` also keeps those that a correction has left aside. */
  readonly rolled: readonly RollMade[];
  readonly offers: readonly Keyed<DecisionQuestion>[];
}

export interface Pending extends Run, Telling {
  readonly waiting: Keyed<Question>;
}

export interface Finished extends Run {
  /** What it did to the games. */
  readonly changes: readonly Change[];
  readonly entry?: string;
}

export type Games = Readonly<Record<string, unknown>>;

/** All of a campaign that undo covers. */
export interface CampaignState {
  readonly system: string;
  readonly settings: Settings;
  readonly rules: CampaignRules;
  readonly games: Games;
  readonly pending: Readonly<Record<string, Pending>>;
  /** The latest action, with those that it started or that changed nothing, oldest first. */
  readonly recent: Readonly<Record<string, Finished>>;
}

export function newCampaign(system: string): CampaignState {
  return {
    system,
    settings: { dice: "app", cards: "app", playerOdds: true },
    rules: { on: [], modules: [] },
    games: {},
    pending: {},
    recent: {},
  };
}

export const noAnswers = (): Answers => ({ rolls: {}, cards: {}, choices: {} });
