import { Fragment, type ReactNode } from "react";
import { isSpaced, type Line, type Term } from "../../chance/story.ts";
import { FATE_MARK } from "../../systems/saga/cards.ts";
import { CardFace, isPlayingCard } from "./card.tsx";
import { Die } from "./die.tsx";
import { FateCard } from "./fate-card.tsx";

function drawn({ kind, text, die, card, tone }: Term): ReactNode {
  if (die) return <Die {...die} wild={die.role === "Wild Die"} label={text} />;
  if (card?.startsWith(FATE_MARK)) return <FateCard card={card.slice(FATE_MARK.length)} size="tiny" />;
  if (card && isPlayingCard(card)) return <CardFace card={card} size="tiny" />;
  if (kind === "text") return text;
  return <span className={`term-${kind === "card" ? "verdict" : kind} ${tone ?? "plain"}`}>{text}</span>;
}

/** One line of an explanation, with its dice and cards drawn. */
export function Explained({ line }: { readonly line: Line }): ReactNode {
  return (
    <p className="explained">
      {line.map((term, place) => (
        <Fragment key={place}>
          {place > 0 && isSpaced(term, line[place - 1]) && " "}
          {drawn(term)}
        </Fragment>
      ))}
    </p>
  );
}

export function Explanation({ lines }: { readonly lines: readonly Line[] }): ReactNode {
  return lines.map((line, place) => <Explained key={place} line={line} />);
}
