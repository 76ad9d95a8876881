import { type ReactNode, useState } from "react";
import type { FaceFact } from "../../chance/chance.ts";
import { times } from "../../chance/lists.ts";
import { signed } from "../../chance/modifier.ts";
import type { RollAnswer, RollQuestion } from "../connection/index.ts";
import { Button, Die, MultiChoice, TextField } from "../kit/index.ts";
import { facesIn, shareOut } from "./faces.ts";

interface RollEntryProps {
  readonly roll: Pick<RollQuestion, "dice" | "call" | "facts" | "modifier">;
  onAnswer(answer: RollAnswer): void;
}

const FACTS: Readonly<Record<FaceFact, string>> = { aces: "Aced", ones: "Showed 1", twos: "Showed 2" };
const MOST_KEYS = 20;

/** Takes a roll of real dice: tapped or typed face by face, or as the one number that a player calls out. */
export function RollEntry({ roll: { dice, call, facts = [], modifier }, onAnswer }: RollEntryProps): ReactNode {
  const [typed, setTyped] = useState("");
  const [total, setTotal] = useState("");
  const [held, setHeld] = useState<FaceFact[]>([]);
  const faces = facesIn(typed);
  const { byDie, next } = shareOut(dice, faces ?? []);
  const called = /^\s*\d+\s*$/.test(total);

  const tap = (face: number): void => {
    const all = [...(faces ?? []), face];
    setTyped(`${all.join(" ")} `);
    setTotal("");
    if (!shareOut(dice, all).next) onAnswer({ faces: all });
  };
  return (
    <form
      className="stack roll-entry"
      onSubmit={(event) => {
        event.preventDefault();
        if (called) onAnswer({ total: Number(total), facts: held });
        else if (faces) onAnswer({ faces });
      }}
    >
      <div className="row">
        {dice.map(({ sides, role }, place) => (
          <span key={place} className={byDie[place]?.length ? undefined : "die-wanted"}>
            <Die
              sides={sides}
              faces={byDie[place]?.length ? byDie[place] : undefined}
              wild={role === "Wild Die"}
              size={2}
            />
          </span>
        ))}
        {next && (
          <span className="muted small" aria-live="polite">
            What does the {next.role === "Wild Die" ? next.role : `d${next.sides}`} show?
          </span>
        )}
      </div>
      {next && next.sides <= MOST_KEYS && (
        <div className="face-pad">
          {times(next.sides, (place) => (
            <Button key={place} tabIndex={-1} onClick={() => tap(place + 1)}>
              {place + 1}
            </Button>
          ))}
        </div>
      )}
      <div className="roll-fields">
        <TextField
          label="Faces"
          data-first
          inputMode="numeric"
          placeholder={dice[0]?.aces ? "Aces too" : undefined}
          aria-invalid={!faces}
          value={typed}
          onChange={(text) => {
            setTyped(text);
            setTotal("");
          }}
        />
        {call && <TextField label="or the total" inputMode="numeric" value={total} onChange={setTotal} />}
        <Button type="submit" variant="primary" disabled={!called && !faces?.length}>
          Enter
        </Button>
      </div>
      {total && (
        <p className="muted small">
          {call === "best" ? "The best die" : "The dice added up"}, before modifiers
          {modifier ? `: the app adds ${signed(modifier)}` : ""}.
        </p>
      )}
      {total && facts.length > 0 && (
        <MultiChoice
          label="The Trait die"
          options={facts.map((value) => ({ value, label: FACTS[value] }))}
          value={held}
          onChange={setHeld}
        />
      )}
    </form>
  );
}
