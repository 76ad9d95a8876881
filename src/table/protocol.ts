import type { z } from "zod";
import type { FaceFact } from "../chance/chance.ts";
import type { Prospects } from "../chance/choices.ts";
import type { Die } from "../chance/dice.ts";
import type { Line, Named } from "../chance/story.ts";
import type { Corrections } from "../rulebook/correctable.ts";
import type { Viewer } from "../rulebook/game.ts";
import type { Module } from "../rulebook/module.ts";
import type { Change } from "./changes.ts";
import type { DiceMode, Settings } from "./messages.ts";

export type { Answer, DiceMode, Message, Play, RollAnswer, Settings } from "./messages.ts";

/** The limits on a player's messages. The GM's larger ones go by POST. */
export const MESSAGE_BYTES = 64_000;
export const MESSAGES_A_SECOND = 20;

/** As much of a Game's type as sending to it and viewing it need. */
export interface GameTypes {
  readonly id: string;
  readonly commands: Readonly<Record<string, { readonly input: z.ZodType }>>;
  readonly queries?: Readonly<Record<string, { readonly input: z.ZodType; answer(...given: never[]): unknown }>>;
  view(...given: never[]): unknown;
}
export type ViewOf<G extends GameTypes> = ReturnType<G["view"]>;
export type CommandOf<G extends GameTypes> = keyof G["commands"] & string;
export type InputOf<G extends GameTypes, Name extends CommandOf<G>> = z.input<G["commands"][Name]["input"]>;

type Queries<G extends GameTypes> = NonNullable<G["queries"]>;
export type QueryOf<G extends GameTypes> = keyof Queries<G> & string;
export type QueryInputOf<G extends GameTypes, Name extends QueryOf<G>> = z.input<Queries<G>[Name]["input"]>;
export type ResultOf<G extends GameTypes, Name extends QueryOf<G>> = ReturnType<Queries<G>[Name]["answer"]>;

export interface SendOptions {
  readonly secret?: boolean;
  readonly dice?: DiceMode;
}

interface Asked {
  readonly id: string;
  /** The purpose, such as "soak" or "Fighting". */
  readonly what: string;
  readonly who?: Named;
  /** The player whom it is put to. The GM sees every question, and can answer it for them. */
  readonly player?: string;
}

export interface DecisionQuestion extends Asked {
  readonly kind: "decision";
  readonly prompt: string;
  readonly options: readonly { readonly id: string; readonly label: string }[];
  readonly usual: string;
  /** A viewer is sent them only if they may know all that they rest on. */
  readonly prospects?: Prospects;
}

export interface RollQuestion extends Asked {
  readonly kind: "roll";
  readonly dice: readonly Die[];
  /** What the rule will add. Only the GM is told, as it may hold a foe's numbers. */
  readonly modifier?: number;
  /** A called-out total is taken, as the best of the dice or their sum. */
  readonly call?: "best" | "sum";
  /** What to ask about the trait die along with a called-out total. */
  readonly facts?: readonly FaceFact[];
  /** How this person rolls: with "app", one Roll button is all they need. */
  readonly mode: DiceMode;
}

/** A card from a real deck. It is put to the GM, since the cards left tell what is in every hand. */
export interface CardQuestion extends Asked {
  readonly kind: "card";
  readonly from: readonly string[];
}

export type Question = DecisionQuestion | RollQuestion | CardQuestion;

/** An action that is waiting for an answer. None of its changes have been made yet. */
export interface PendingView {
  readonly id: string;
  /** What has happened so far. */
  readonly lines: readonly Line[];
  /** Present when this viewer can answer. */
  readonly question?: Question;
  /** The name of the hero, or "the GM". */
  readonly waitingFor: string;
  readonly cancellable: boolean;
}

/** A decision that went the usual way, and can still go another. `options` holds only the others. */
export interface Offer extends DecisionQuestion {
  readonly action: string;
}

export interface RollMade {
  readonly id: string;
  readonly what: string;
  readonly who?: Named;
  readonly dice: readonly Die[];
  readonly totals: readonly number[];
  readonly call?: "best" | "sum";
  /** The totals were made up to fit a called-out number. */
  readonly called?: boolean;
  /** A person gave them, and the app did not roll them. */
  readonly typed?: boolean;
}

/** An action, finished or pending, that the GM can still correct. */
export interface Correctable {
  readonly action: string;
  readonly label: string;
  /** Absent when the command takes none. */
  readonly modifiers?: Corrections;
  readonly rolls: readonly RollMade[];
}

export interface LogEntry {
  readonly id: string;
  /** The action that it tells of, to match with offers and corrections. */
  readonly action?: string;
  /** Milliseconds since 1970. */
  readonly at: number;
  readonly kind: "action" | "roll" | "overrule" | "note";
  /** The player's name, or "GM". */
  readonly by: string;
  readonly lines: readonly Line[];
  readonly secret?: boolean;
  /** It replaces an earlier telling of the same action. */
  readonly corrected?: boolean;
  /** It no longer stands. Only the GM is sent such entries. */
  readonly struck?: "undone" | "corrected";
}

/** The ids of the modules that are on, and the campaign's own copies of rule files, on or off. */
export interface CampaignRules {
  readonly on: readonly string[];
  readonly modules: readonly Module[];
}

export interface FigureView extends Named {
  readonly game: string;
  readonly claimable: boolean;
  /** The name of the player who runs it. */
  readonly player?: string;
}

/** A campaign as one viewer may see it. */
export interface TableView {
  readonly viewer: Viewer;
  /** "swade", "5e" or "saga". */
  readonly system: string;
  readonly settings: Settings;
  readonly rules: CampaignRules;
  /** Each game's own view, by its id. */
  readonly games: Readonly<Record<string, unknown>>;
  readonly figures: readonly FigureView[];
  /** For each seated figure that this viewer plays, the last action given for it. */
  readonly versions: Readonly<Record<string, string>>;
  readonly pending: readonly PendingView[];
  readonly offers: readonly Offer[];
  /** Oldest first. Empty for players. */
  readonly correctable: readonly Correctable[];
  /** The latest entries by id, oldest first. */
  readonly log: Readonly<Record<string, LogEntry>>;
  readonly moreLog: boolean;
  /** What undo and redo would do. Null when there is nothing, and for players. */
  readonly undo: string | null;
  readonly redo: string | null;
}

export interface SeatView {
  readonly id: string;
  readonly name: string;
  readonly figures: readonly string[];
  /** The figures asked for, while the GM has yet to answer. */
  readonly wants: readonly string[] | null;
  readonly dice: DiceMode;
  readonly seated: boolean;
  readonly online: boolean;
}

export interface CampaignCard {
  readonly id: string;
  readonly name: string;
  readonly system: string;
  readonly playedAt: number;
  readonly deleted: boolean;
  /** Why it cannot be opened. */
  readonly problem?: string;
}

export interface Backup {
  readonly id: string;
  readonly at: number;
}

/** What the GM alone is told of the server. */
export interface HostView {
  readonly campaigns: readonly CampaignCard[];
  readonly seats: readonly SeatView[];
  /** The links for each address that phones can reach. None while the table is on loopback alone. */
  readonly links: readonly { readonly join: string; readonly tv: string }[];
  /** It is listening on the local network. */
  readonly lan: boolean;
  /** For a TV that is a second screen of the GM's own computer. */
  readonly tvKey: string | null;
  /** Changes whenever the shelf does. */
  readonly shelfVersion: number;
  /** Something wrong that no command caused, such as a backup that failed. */
  readonly warning: string | null;
}

/** All that one connection is shown. A guest has an invitation and no seat yet; a stranger has no working link. */
export interface View {
  readonly role: "gm" | "player" | "tv" | "guest" | "stranger";
  readonly campaign?: { readonly id: string; readonly name: string };
  readonly table?: TableView;
  readonly seat?: SeatView;
  /** The characters that a guest or player can ask for. */
  readonly claimable?: readonly (Named & { readonly taken: boolean })[];
  readonly host?: HostView;
}

export type Reply = { readonly ok: true; readonly result?: unknown } | { readonly ok: false; readonly error: string };

/** What the server sends. The changes that a message causes arrive before its reply. */
export type Update =
  | { readonly type: "view"; readonly view: View }
  | { readonly type: "changes"; readonly changes: readonly Change[] }
  | ({ readonly type: "reply"; readonly id: string } & Reply);

export interface ShelfItem<Value = unknown> {
  readonly id: string;
  readonly value: Value;
}
