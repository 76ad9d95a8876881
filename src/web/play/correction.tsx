import { X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { facesOf } from "../../chance/dice.ts";
import { signed } from "../../chance/modifier.ts";
import type { Corrections } from "../../rulebook/correctable.ts";
import { type Correctable, correct, type RollMade } from "../connection/index.ts";
import { Button, Dialog, Die, IconButton, Segmented, Stepper, TextField, titleOf } from "../kit/index.ts";
import { RollEntry } from "./roll-entry.tsx";

type Apply = (changes: Parameters<typeof correct>[1]) => void;

function Modifiers({ modifiers, apply }: { readonly modifiers: Corrections; readonly apply: Apply }): ReactNode {
  const [value, setValue] = useState(1);
  const [label, setLabel] = useState("");
  const [to, setTo] = useState<"roll" | "damage">("roll");
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        apply({ modifiers: [...modifiers, { label: label.trim() || "GM", value, to }] });
      }}
    >
      <h3>Add a forgotten modifier</h3>
      <div className="row bottom">
        <Stepper label="Modifier" signed min={-50} max={50} value={value} onChange={setValue} />
        <Segmented label="To the" options={["roll", "damage"]} value={to} onChange={setTo} />
        <TextField label="Reason" className="grow" maxLength={60} value={label} onChange={setLabel} />
        <Button type="submit" variant="primary" disabled={value === 0}>
          Apply
        </Button>
      </div>
      {modifiers.map((each, place) => (
        <div key={place} className="row">
          {signed(each.value)} {each.label} {each.to === "damage" && "(damage)"}
          <IconButton
            icon={X}
            size="small"
            label={`Remove ${each.label}`}
            onClick={() => apply({ modifiers: modifiers.toSpliced(place, 1) })}
          />
        </div>
      ))}
    </form>
  );
}

function Roll({ roll, apply }: { readonly roll: RollMade; readonly apply: Apply }): ReactNode {
  const [changing, setChanging] = useState(false);
  const name = [roll.who?.name, titleOf(roll.what)].filter(Boolean).join(": ");
  return (
    <>
      <div className="row">
        <span className="grow">{name}</span>
        {roll.called ? (
          <span className="muted">a called total</span>
        ) : (
          roll.dice.map((die, place) => (
            <Die
              key={place}
              sides={die.sides}
              faces={facesOf(die, roll.totals[place] ?? 1)}
              wild={die.role === "Wild Die"}
            />
          ))
        )}
        <Button
          size="small"
          aria-label={`Change ${name}`}
          aria-pressed={changing}
          onClick={() => setChanging(!changing)}
        >
          Change
        </Button>
      </div>
      {changing && <RollEntry roll={roll} onAnswer={(given) => apply({ rolls: { [roll.id]: given } })} />}
    </>
  );
}

/** Changes an action's modifiers or misread dice. It is played again from the faces that still apply. */
export default function Correction({ target, onClose }: { readonly target: Correctable; onClose(): void }): ReactNode {
  const apply: Apply = (changes) => correct(target.action, changes).then(({ ok }) => ok && onClose());
  return (
    <Dialog title="Correct the action" onClose={onClose}>
      <p className="muted">{target.label}</p>
      {target.modifiers && <Modifiers modifiers={target.modifiers} apply={apply} />}
      {target.rolls.length > 0 && <h3>Change misread dice</h3>}
      {target.rolls.map((roll) => (
        <Roll key={roll.id} roll={roll} apply={apply} />
      ))}
      <p className="muted small">
        Nothing is rolled again. If the change calls for a new die, only that one is rolled.
      </p>
    </Dialog>
  );
}
