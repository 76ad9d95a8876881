import "./play.css";
import { EyeOff, Hand } from "lucide-react";
import { lazy, type ReactNode, Suspense, useDeferredValue, useRef, useState } from "react";
import { rollDice, useTable } from "../connection/index.ts";
import { Button, Die, IconButton, preference, TextField, useShortcut } from "../kit/index.ts";
import { useShowOdds } from "./show-odds.tsx";

const DiceOdds = lazy(() => import("./dice-odds.tsx"));

const TRAIT_SIDES = [4, 6, 8, 10, 12];
const history = preference<readonly string[]>("rolls", []);

/** Free rolls in dice notation, or one die in one tap. */
export function DiceBar(): ReactNode {
  const [notation, setNotation] = useState("");
  const [error, setError] = useState<string>();
  const [secret, setSecret] = useState(false);
  const [byHand, setByHand] = useState(false);
  const savage = useTable("system") === "swade";
  const input = useRef<HTMLInputElement>(null);
  const settled = useDeferredValue(notation.trim());
  const showOdds = useShowOdds() && settled !== "";
  useShortcut("R", "Type a roll", () => input.current?.select());

  const nameOf = (sides: number): string => (savage ? `d${sides} with a Wild Die` : `d${sides}`);
  const type = (text: string): void => {
    setNotation(text);
    setError(undefined);
  };
  const roll = async (text: string): Promise<void> => {
    // A question for faces takes the focus only when no one is typing.
    if (byHand) input.current?.blur();
    const reply = await rollDice(text, { secret, dice: byHand ? "hand" : undefined });
    setError(reply.ok ? undefined : reply.error);
    if (reply.ok) history.set([text, ...history.get().filter((each) => each !== text)].slice(0, 30));
  };
  return (
    <form
      className="dice-bar"
      aria-label="Dice"
      onSubmit={(event) => {
        event.preventDefault();
        if (notation.trim()) void roll(notation);
        if (document.activeElement === input.current) input.current?.select();
      }}
    >
      <div className="dice-bar-row">
        <TextField
          ref={input}
          label="Dice to roll"
          hideLabel
          className="grow"
          placeholder={savage ? "s8+1, e6, 2d6!" : "d20+5, 2d20kh+3, 2d6"}
          autoCapitalize="off"
          spellCheck={false}
          value={notation}
          onChange={type}
          onKeyDown={({ key, currentTarget }) => {
            if (key === "Escape") currentTarget.blur();
            const step = { ArrowUp: 1, ArrowDown: -1 }[key];
            if (step) type(history.get()[history.get().indexOf(notation) + step] ?? "");
          }}
        />
        <Button type="submit">Roll</Button>
      </div>
      <div className="dice-bar-row">
        {(savage ? TRAIT_SIDES : [...TRAIT_SIDES, 20]).map((sides) => (
          <Button
            key={sides}
            variant="quiet"
            className="icon-only"
            aria-label={`Roll a ${nameOf(sides)}`}
            onClick={() => roll(`${savage ? "s" : "d"}${sides}`)}
          >
            <Die sides={sides} label={nameOf(sides)} />
          </Button>
        ))}
        <span className="grow" />
        <IconButton icon={Hand} label="Type in real dice" aria-pressed={byHand} onClick={() => setByHand(!byHand)} />
        <IconButton icon={EyeOff} label="Roll in secret" aria-pressed={secret} onClick={() => setSecret(!secret)} />
      </div>
      <Suspense>{showOdds && <DiceOdds notation={settled} />}</Suspense>
      {error && (
        <pre role="alert" className="field-error">
          {error}
        </pre>
      )}
    </form>
  );
}
