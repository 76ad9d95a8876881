import "./order.css";
import clsx from "clsx";
import { type ReactNode, useEffect, useRef } from "react";
import { CARDS } from "../../systems/swade/cards.ts";
import { CardFace } from "../kit/index.ts";
import type { SwadeView, TurnView } from "./game.ts";
import { figuresIn, isStanding, namesOf } from "./lineup.ts";

export const cardOf = (turn: TurnView | undefined): string | undefined => CARDS[turn?.card ?? -1];

interface OrderProps {
  readonly view: SwadeView;
  readonly size: "small" | "medium" | "large";
  /** Controls for one place in the order. */
  under?(turn: TurnView): ReactNode;
}

/** The round's Action Cards from first to last, with the current one lifted. */
export function Order({ view, size, under }: OrderProps): ReactNode {
  const order = view.fight?.order ?? [];
  const list = useRef<HTMLOListElement>(null);
  const place = order.findIndex(({ current }) => current);
  useEffect(() => {
    const [strip, card] = [list.current, list.current?.children[place] as HTMLElement | undefined];
    if (strip && card) strip.scrollLeft = card.offsetLeft - strip.clientWidth / 3;
  }, [place]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll a long order
    <ol ref={list} className={`order order-${size}`} aria-label="Turn order" tabIndex={0}>
      {order.map((turn) => {
        const all = figuresIn(view, turn.figures);
        const standing = all.filter(isStanding);
        const note = turn.current ? "Acting" : turn.stage === "hold" ? "On Hold" : standing.length === 0 && "Down";
        return (
          <li
            key={`${view.fight?.round} ${turn.group}`}
            className={clsx("place", `place-${turn.stage}`, all[0]?.side !== "heroes" && "place-foe")}
            aria-current={turn.current ? "step" : undefined}
          >
            <CardFace card={cardOf(turn)} size={size} />
            <span className="place-name">{namesOf(standing.length > 0 ? standing : all)}</span>
            {note ? (
              <span className="place-note">{note}</span>
            ) : (
              turn.stage === "done" && <span className="visually-hidden">Done</span>
            )}
            {under?.(turn)}
          </li>
        );
      })}
    </ol>
  );
}
