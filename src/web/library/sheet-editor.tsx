import { type ReactNode, useMemo, useState } from "react";
import { times } from "../../chance/lists.ts";
import { statBlockOf } from "../../import/export/stat-block.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { ATTRIBUTES, makeTrait, stepTrait } from "../../systems/swade/trait.ts";
import { useRules } from "../connection/rules.ts";
import { Select, Stepper, Switch, TextArea, TextField, titleOf } from "../kit/index.ts";
import { readPasted } from "./reading.ts";

const DICE = times(17, (steps) => makeTrait(stepTrait({ sides: 4, bonus: 0 }, steps)));
const NUMBERS = {
  pace: "Pace",
  parry: "Parry",
  toughness: "Toughness",
  armor: "Of which Armor",
  size: "Size",
} as const;

interface EditorProps {
  readonly sheet: Sheet;
  onChange(sheet: Sheet): void;
}

function NameField({ sheet, onChange }: EditorProps): ReactNode {
  // An empty name is not a sheet's, so it stays here until something is typed.
  const [blank, setBlank] = useState(false);
  return (
    <TextField
      label="Name"
      maxLength={200}
      value={blank ? "" : sheet.name}
      onFocus={({ target }) => target.select()}
      onBlur={() => setBlank(false)}
      onChange={(name) => {
        setBlank(!name);
        if (name) onChange({ ...sheet, name });
      }}
    />
  );
}

/** The usual corrections as controls, and everything else as a stat block that is read again as it is typed. */
export function SheetEditor({ sheet, onChange }: EditorProps): ReactNode {
  const rules = useRules();
  const [typed, setTyped] = useState<{ text: string; sheet: Sheet; fault?: string }>();
  const typing = typed?.sheet === sheet ? typed : undefined;
  const text = useMemo(() => typing?.text ?? statBlockOf(sheet), [typing, sheet]);
  const type = (next: string): void => {
    const { characters, fault } = readPasted(next, rules);
    const read = characters.length === 1 ? characters[0]?.sheet : undefined;
    setTyped({ text: next, sheet: read ?? sheet, fault: read ? undefined : (fault ?? "Keep this to one character.") });
    if (read) onChange(read);
  };
  return (
    <div className="stack">
      <div className="row bottom">
        <NameField sheet={sheet} onChange={onChange} />
        <Switch label="Wild Card" value={sheet.wildCard} onChange={(wildCard) => onChange({ ...sheet, wildCard })} />
      </div>
      <div className="row bottom">
        {ATTRIBUTES.map((name) => (
          <Select
            key={name}
            label={titleOf(name)}
            options={[...new Set([...DICE, sheet.attributes[name]])].map((die) => ({ value: die, label: die }))}
            value={sheet.attributes[name]}
            onChange={(die) => onChange({ ...sheet, attributes: { ...sheet.attributes, [name]: die } })}
          />
        ))}
      </div>
      <div className="row bottom">
        {(Object.keys(NUMBERS) as (keyof typeof NUMBERS)[]).map((name) => (
          <Stepper
            key={name}
            label={NUMBERS[name]}
            min={name === "size" ? -4 : 0}
            max={name === "armor" ? sheet.toughness : 100}
            value={sheet[name]}
            onChange={(value) => onChange({ ...sheet, [name]: value })}
          />
        ))}
      </div>
      <TextArea
        label="Stat block"
        hint="Change skills, Edges, weapons and the rest here."
        mono
        rows={9}
        value={text}
        error={typing?.fault}
        onChange={type}
      />
    </div>
  );
}
