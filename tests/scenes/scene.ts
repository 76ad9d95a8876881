import { readdirSync } from "node:fs";
import type { Play } from "../../src/table/protocol.ts";
import { THE_GM } from "../../src/table/state.ts";
import type { Table } from "../../src/table/table.ts";
import type { Words } from "../kit/random-play.ts";

/** No player may ever be sent text with this in it. */
export const SECRET = "Secret";

export interface Stage {
  readonly table: Table;
  play(play: Play): void;
  /** Gives a command as the GM, and answers whatever it asks in the usual way. */
  send(command: string, input?: unknown): void;
  idOf(name: string): string;
  /** One of two values that no player may be able to tell apart. */
  secret<T>(one: T, other: T): T;
}

/**
 * The opening of a scene in one game. From it come a stored fixture, a test that its secrets stay so, and a fuzz.
 * Each file in this folder exports `scenes`, by name.
 */
export interface Scene {
  readonly game: string;
  /** The campaign's system. */
  readonly system: string;
  /** Players are seated with the first two figures that can be claimed. Secrets are those kept from the first. */
  open(stage: Stage): void;
  /** The commands that move it along. */
  readonly often: readonly string[];
  readonly words?: Words;
  /** What the first player may not be told as things now stand, such as the cards in another hand. */
  unseen?(state: never): readonly string[];
}

export async function loadScenes(): Promise<[string, Scene][]> {
  const files = readdirSync(new URL(".", import.meta.url)).filter((file) => file !== "scene.ts");
  const loaded = await Promise.all(files.map((file) => import(new URL(file, import.meta.url).href)));
  return loaded.flatMap(({ scenes }) => Object.entries<Scene>(scenes));
}

export const claimable = (table: Table): string[] =>
  table.figures(THE_GM).flatMap(({ id, claimable }) => (claimable ? id : []));

/** Plays a scene's opening, and gives the seats for its players. `differs` says which way each secret goes. */
export function stage(table: Table, scene: Scene, differs = (): boolean => false): Table["house"]["seats"] {
  let messages = 0;
  const play = (message: Play): void => table.play(THE_GM, `opening ${messages++}`, message);
  const waiting = (): string | undefined => Object.values(table.state.pending)[0]?.waiting.question.id;
  scene.open({
    table,
    play,
    send(command, input) {
      play({ type: "command", command, input });
      for (let question = waiting(); question; question = waiting())
        play({ type: "answer", question, answer: { auto: true } });
    },
    idOf: (name) => table.figures(THE_GM).find((figure) => figure.name.startsWith(name))?.id ?? `no ${name}`,
    secret: (one, other) => (differs() ? other : one),
  });
  return claimable(table)
    .slice(0, 2)
    .map((id, place) => ({ id: `seat${place}`, name: `Player ${place}`, figures: [id], dice: place ? "hand" : "app" }));
}
