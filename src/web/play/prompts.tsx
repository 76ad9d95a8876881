import "./play.css";
import { Dices, Hourglass, X } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { answer, cancel, type PendingView, type Question, useTable, useView } from "../connection/index.ts";
import { Badge, Button, Die, Explanation, IconButton, titleOf } from "../kit/index.ts";
import { buzz } from "./buzz.ts";
import { CardEntry } from "./card-entry.tsx";
import { CorrectButton } from "./correct-button.tsx";
import { Offers } from "./offers.tsx";
import { ProspectsLine } from "./prospects.tsx";
import { RollEntry } from "./roll-entry.tsx";

function Answering({ question }: { readonly question: Question }): ReactNode {
  const [byHand, setByHand] = useState(false);
  const { id } = question;
  const leaveToApp = (): unknown => answer(id, { auto: true });
  if (question.kind === "decision")
    return (
      <div className="row prompt-options">
        {question.options.map(({ id: option, label }) => (
          <Button
            key={option}
            variant={option === question.usual ? "primary" : undefined}
            data-first={option === question.usual || undefined}
            onClick={() => answer(id, { option })}
          >
            {label}
          </Button>
        ))}
        <ProspectsLine of={question.prospects} />
      </div>
    );
  if (question.kind === "roll" && question.mode === "app" && !byHand)
    return (
      <div className="row prompt-options">
        <Button variant="primary" size="large" data-first onClick={leaveToApp}>
          Roll
          <span className="row" aria-hidden>
            {question.dice.slice(0, 4).map(({ sides, role }, place) => (
              <Die key={place} sides={sides} wild={role === "Wild Die"} />
            ))}
          </span>
        </Button>
        <Button variant="quiet" onClick={() => setByHand(true)}>
          Use real dice
        </Button>
      </div>
    );
  return (
    <>
      {question.kind === "roll" ? (
        <RollEntry roll={question} onAnswer={(given) => answer(id, given)} />
      ) : (
        <CardEntry from={question.from} onCard={(card) => answer(id, { card })} />
      )}
      <Button variant="quiet" size="small" icon={Dices} onClick={leaveToApp}>
        Let the app {question.kind === "roll" ? "roll" : "draw"}
      </Button>
    </>
  );
}

function headingOf(question: Question): string {
  if (question.kind === "decision") return question.prompt;
  return question.who ? `${question.who.name}: ${question.what}` : titleOf(question.what);
}

/** Hands the focus to a new question, unless that would interrupt typing or bring up a phone's keyboard. */
function takeFocus(prompt: HTMLElement | null): void {
  prompt?.scrollIntoView({ block: "nearest" });
  if (matchMedia("(pointer: coarse)").matches) buzz();
  else if (!document.activeElement?.matches("textarea, input.input"))
    prompt?.querySelector<HTMLElement>("[data-first]")?.focus();
}

const LINES_SHOWN = 4;

function Prompt({ pending, first }: { readonly pending: PendingView; readonly first: boolean }): ReactNode {
  const { id, lines, question, waitingFor, cancellable } = pending;
  const forAnother = useView("role") === "gm" && question?.player;
  const element = useRef<HTMLFieldSetElement>(null);
  const asked = first && !forAnother && question?.id;
  useEffect(() => {
    if (asked) takeFocus(element.current);
  }, [asked]);
  const heading = question ? headingOf(question) : `Waiting for ${waitingFor}`;
  return (
    <fieldset ref={element} className={question ? "prompt asking" : "prompt"} aria-label={heading}>
      <Explanation lines={lines.slice(-LINES_SHOWN)} />
      <Offers action={id} />
      <div className="prompt-heading">
        {!question && <Hourglass size={16} aria-hidden />}
        <b className="grow" role="status">
          {heading} {forAnother && <Badge tone="info">Asked of {forAnother}</Badge>}
        </b>
        {cancellable && <IconButton icon={X} size="small" label="Cancel this action" onClick={() => cancel(id)} />}
      </div>
      {question && <Answering key={question.id} question={question} />}
      {lines.length > 0 && (
        <div className="row entry-foot">
          <CorrectButton action={id} />
        </div>
      )}
    </fieldset>
  );
}

/** Every action that is waiting for a decision, a roll or a card; this viewer's own questions first. */
export function Prompts({ only }: { readonly only?: readonly PendingView[] }): ReactNode {
  const all = useTable("pending");
  const isGm = useView("role") === "gm";
  const rank = ({ question }: PendingView): number => (!question ? 2 : isGm && question.player ? 1 : 0);
  const pending = (only ?? all ?? []).toSorted((one, other) => rank(one) - rank(other));
  return pending.map((each, place) => <Prompt key={each.id} pending={each} first={place === 0} />);
}
