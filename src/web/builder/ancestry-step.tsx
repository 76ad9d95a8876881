import { type ReactNode, useState } from "react";
import { ancestries } from "../../systems/swade/builder/ancestries.ts";
import { withAncestry } from "../../systems/swade/builder/choices.ts";
import { ancestryOf } from "../../systems/swade/builder/traits.ts";
import { TextField } from "../kit/index.ts";
import type { Bench } from "./hero.ts";

export function AncestryStep({ sheet, rules, change }: Bench): ReactNode {
  const [typed, setTyped] = useState<string>();
  const rename = (): void => {
    if (typed?.trim() && typed !== sheet.name) change({ ...sheet, name: typed.trim() });
    setTyped(undefined);
  };
  return (
    <>
      <TextField
        label="Name"
        maxLength={200}
        value={typed ?? sheet.name}
        onChange={setTyped}
        onBlur={rename}
        onKeyDown={({ key }) => key === "Enter" && rename()}
      />
      <fieldset className="grid ancestries">
        <legend className="visually-hidden">Ancestry</legend>
        {rules.entries(ancestries).map((ancestry) => (
          <label key={ancestry.name}>
            <input
              type="radio"
              name="ancestry"
              checked={ancestry === ancestryOf(sheet, rules)}
              onChange={() => change(withAncestry(sheet, ancestry, rules))}
            />
            <span>
              <b>{ancestry.name}</b> <small className="muted">{ancestry.about}</small>
            </span>
          </label>
        ))}
      </fieldset>
    </>
  );
}
