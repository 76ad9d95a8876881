import { useState } from "react";
import { addresseeOf } from "../../systems/saga/calls.ts";
import { fighting, fightingHeroes, scoutOf } from "../../systems/saga/fight/field.ts";
import { groupOf } from "../../systems/saga/fight/groups.ts";
import { hasTurnLeft } from "../../systems/saga/fight/turns.ts";
import { type Figure, isHero } from "../../systems/saga/scene.ts";
import type { Draft } from "../../systems/saga/state.ts";
import type { SagaView } from "../../systems/saga/table/view.ts";
import { useTable } from "../connection/index.ts";

interface Picked {
  readonly id: string;
  /** The moment at which it was picked. */
  readonly moment: string;
  /** It had a turn left then, so the focus moves on when it has none. */
  readonly acting: boolean;
}

/**
 * Whom the Narrator is looking at. It follows the game (a hero being made, a call on a hero with no player, whoever is
 * still to act) unless they pick someone, which holds until the game moves on.
 */
export function useFocus(view: SagaView): [Figure | Draft | undefined, (id: string) => void] {
  const [picked, setPicked] = useState<Picked>();
  const figures = useTable("figures");
  const { fight, calls, drafts, heroes, npcs } = view;
  const isMine = ({ id }: { readonly id: string }): boolean => !figures?.find((each) => each.id === id)?.player;
  const acts = (figure: Figure): boolean =>
    hasTurnLeft(view, figure) && (!isHero(figure) || (groupOf(view, figure)?.[0] ?? figure) === figure);

  const [called] = calls.flatMap((call) => addresseeOf(view, call) ?? []).filter(isMine);
  const draft = drafts.findLast(isMine);
  const moment = [fight?.stage, fight?.round, fight?.turn, draft?.id, called?.id].join();
  const all = [...heroes, ...npcs];
  const chosen = [...all, ...drafts].find(({ id }) => id === picked?.id);
  const done = picked?.acting && chosen && "place" in chosen && !acts(chosen);
  const waiting = fight && fight.stage !== "approach" ? fighting(view, fight.turn).filter(acts) : [];
  const next = waiting.find((figure) => figure === chosen) ?? waiting.find(isMine) ?? waiting[0];
  const usual =
    draft ?? called ?? next ?? (fight ? scoutOf(view, fightingHeroes(view)) : chosen) ?? drafts[0] ?? all[0];

  const pick = (id: string): void =>
    setPicked({ id, moment, acting: all.some((each) => each.id === id && acts(each)) });
  return [picked?.moment === moment && !done ? (chosen ?? usual) : usual, pick];
}
