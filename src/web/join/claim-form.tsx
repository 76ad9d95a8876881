import "./join.css";
import { type ReactNode, useState } from "react";
import { say, useView } from "../connection/index.ts";
import { Button, Notice, TextField } from "../kit/index.ts";

/** Asks the GM for characters: a guest's first, or a player's next. */
export function ClaimForm(): ReactNode {
  const [claimable = [], seat] = [useView("claimable"), useView("seat")];
  const [name, setName] = useState(seat?.name ?? localStorage.getItem("name") ?? "");
  const [chosen, setChosen] = useState(seat?.wants ?? seat?.figures ?? []);
  const [asked, setAsked] = useState(false);
  const figures = claimable.filter(({ id }) => chosen.includes(id));
  const waiting = Boolean(seat?.wants);
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        localStorage.setItem("name", name);
        setAsked((await say({ type: "claim", name, figures: figures.map(({ id }) => id) })).ok);
      }}
    >
      {!seat?.seated && (
        <TextField
          label="Your name"
          required
          maxLength={80}
          autoComplete="given-name"
          value={name}
          onChange={setName}
        />
      )}
      <fieldset className="field join-heroes">
        <legend className="field-label">Who do you play?</legend>
        {claimable.length === 0 && <p className="muted">The GM has added no heroes yet. They will appear here.</p>}
        {claimable.map(({ id, name: hero, taken }) => (
          <label key={id} className="join-hero">
            <input
              type="checkbox"
              checked={chosen.includes(id)}
              onChange={({ target }) =>
                setChosen(target.checked ? [...chosen, id] : chosen.filter((each) => each !== id))
              }
            />
            <span className="grow">{hero}</span>
            {taken && !seat?.figures.includes(id) && <small className="muted">taken</small>}
          </label>
        ))}
      </fieldset>
      {waiting && <Notice tone="great">Waiting for the GM to let you in…</Notice>}
      {asked && !seat && <Notice>The GM has not let you in. You can ask again.</Notice>}
      <Button type="submit" variant={waiting || seat?.seated ? undefined : "primary"} size="large">
        {waiting ? "Change my request" : figures.length > 0 || seat?.seated ? "Ask the GM" : "Join without a character"}
      </Button>
    </form>
  );
}
