import { type ReactNode, useState } from "react";
import { NPC_SCORES } from "../../../systems/saga/abilities.ts";
import { titled } from "../../../systems/saga/cards.ts";
import { damageBand, defenceBand, type RatingBand, spanOf } from "../../../systems/saga/damage.ts";
import { rangeName } from "../../../systems/saga/fight/field.ts";
import { WEIGHTS } from "../../../systems/saga/gear.ts";
import { type NpcEntry, npcSheetOf } from "../../../systems/saga/npc.ts";
import type { Npc } from "../../../systems/saga/state.ts";
import { Select, Stepper, Switch, TextField } from "../../kit/index.ts";
import { type Closable, send } from "../game.ts";
import { FormDialog } from "./form.tsx";

const BLANK: NpcEntry = {
  ...{ name: "", coordination: 5, physique: 6, intellect: 5, essence: 5 },
  ...{ weapon: "medium", armour: "light", reach: 0, open: true },
};

const REACHES = [0, 1, 2, 3].map((bands) => ({ value: bands, label: bands === 0 ? "None" : rangeName(bands) }));

/** Its damage and defence follow the guidelines as its Physique and gear change, until the Narrator says otherwise. */
export function NpcDialog({ npc, onClose }: Closable & { readonly npc?: Npc }): ReactNode {
  const [sheet, setSheet] = useState(npc ? npcSheetOf(npc) : BLANK);
  const [count, setCount] = useState(1);
  const change = (changes: Partial<NpcEntry>): void => setSheet({ ...sheet, ...changes });
  const rating = (key: "damage" | "defence", band: RatingBand): ReactNode => (
    <Stepper
      label={titled(key)}
      hint={`The guideline is ${spanOf(band)}`}
      min={0}
      max={200}
      value={sheet[key] ?? band.middle}
      onChange={(value) => change({ [key]: value })}
    />
  );
  return (
    <FormDialog
      title={npc ? npc.name : "A new NPC"}
      verb={npc ? "Save" : count > 1 ? `Add ${count}` : "Add the NPC"}
      onClose={onClose}
      onSubmit={() => (npc ? send("edit-npc", { npc: npc.id, sheet }) : send("add-npc", { ...sheet, count }))}
    >
      <div className="row bottom">
        <TextField
          label="Name"
          className="grow"
          required
          maxLength={60}
          value={sheet.name}
          onChange={(name) => change({ name })}
        />
        {!npc && <Stepper label="How many" min={1} max={500} value={count} onChange={setCount} />}
      </div>
      <div className="saga-pairs">
        {NPC_SCORES.map((score) => (
          <Stepper
            key={score}
            label={titled(score)}
            min={score === "physique" ? 1 : 0}
            max={200}
            value={sheet[score]}
            onChange={(value) =>
              change(
                score === "physique" ? { physique: value, damage: undefined, defence: undefined } : { [score]: value },
              )
            }
          />
        ))}
        <Select
          label="Weapon, for its size"
          options={WEIGHTS}
          value={sheet.weapon}
          onChange={(weapon) => change({ weapon, damage: undefined })}
        />
        {rating("damage", damageBand(sheet.physique, sheet.weapon))}
        <Select<Npc["armour"]>
          label="Armour"
          options={["none", ...WEIGHTS]}
          value={sheet.armour}
          onChange={(armour) => change({ armour, defence: undefined })}
        />
        {rating("defence", defenceBand(sheet.physique, sheet.armour))}
        <Select label="Missiles" options={REACHES} value={sheet.reach} onChange={(reach) => change({ reach })} />
      </div>
      <Switch
        label="Players may know its numbers"
        hint="If not, their cards show totals against it, and no chances."
        value={sheet.open}
        onChange={(open) => change({ open })}
      />
    </FormDialog>
  );
}
