import { Refusal } from "../../chance/refusal.ts";
import type { Figure } from "../../systems/saga/scene.ts";
import type { Hero } from "../../systems/saga/state.ts";
import type { sagaGame } from "../../systems/saga/table/game.ts";
import type { SagaView } from "../../systems/saga/table/view.ts";
import { type Reply, sender, useGame } from "../connection/index.ts";

export const send = sender<typeof sagaGame>("saga");

export const useSaga = (): SagaView | undefined => useGame<typeof sagaGame>("saga");

export interface Viewing {
  readonly view: SagaView;
}

export interface WithHero extends Viewing {
  readonly hero: Hero;
}

export interface Closable {
  onClose(): void;
}

/** Closes a dialog once its command has been accepted. */
export const closing = (reply: Promise<Reply>, onClose: () => void): Promise<unknown> =>
  reply.then(({ ok }) => ok && onClose());

/** What a rule gives, or why it refuses. */
export function tried<T>(rule: () => T): T | Refusal {
  try {
    return rule();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

export const asOptions = (figures: readonly Figure[]): { value: string; label: string }[] =>
  figures.map(({ id, name }) => ({ value: id, label: name }));
