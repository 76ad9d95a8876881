import { type ReactNode, useState } from "react";
import { isWildCard, titled } from "../../../systems/skirmish/muster.ts";
import type { Soldier } from "../../../systems/skirmish/state.ts";
import {
  AMMO_LEVELS,
  AMMO_NAMES,
  CAUSE_NAMES,
  CAUSES,
  MOST_SOLDIERS,
  STATUS_NAMES,
  statusesFor,
} from "../../../systems/skirmish/terms.ts";
import type { Controlled } from "../../kit/fields.tsx";
import { Button, Segmented, Select, Stepper, TextField } from "../../kit/index.ts";
import { FormDialog } from "../../trackers/form-dialog.tsx";
import { type Closable, send, type WithForce, type WithUnit } from "../game.ts";
import { LeaderField } from "./leader.tsx";

/** A form's values, and the props that tie a control to one of them. */
function useForm<Values>(start: Values): [Values, <Key extends keyof Values>(key: Key) => Controlled<Values[Key]>] {
  const [values, setValues] = useState(start);
  return [values, (key) => ({ value: values[key], onChange: (value) => setValues({ ...values, [key]: value }) })];
}

export function StoresDialog({ force, onClose }: WithForce & Closable): ReactNode {
  const [values, field] = useForm({ name: force.name, ...force.credits });
  return (
    <FormDialog title="Name and credits" confirm="Save" onClose={onClose} onSubmit={() => send("editForce", values)}>
      <TextField label="Name of the force" maxLength={200} {...field("name")} />
      <div className="row bottom">
        <Stepper label="Replacement credits" min={0} {...field("replacements")} />
        <Stepper label="Ammunition credits" min={0} {...field("ammo")} />
      </div>
    </FormDialog>
  );
}

export function UnitDialog({ force, unit, onClose }: WithUnit & Closable): ReactNode {
  const { name, leader, strength, actions, ammo, grenades } = unit;
  const [values, field] = useForm({ name, leader, strength, actions, ammo, grenades, add: 0 });
  const [levels, level] = useForm({ engagement: 0, march: 0, supply: 0, ...unit.fatigue });
  const fatigue = Object.fromEntries(Object.entries(levels).filter(([, count]) => count > 0));
  return (
    <FormDialog
      title={name}
      confirm="Save"
      onClose={onClose}
      onSubmit={() => send("editUnit", { ...values, unit: unit.id, leader: values.leader ?? null, fatigue })}
    >
      <TextField label="Name" maxLength={200} {...field("name")} />
      <LeaderField force={force} {...field("leader")} />
      <Segmented
        label="Ammunition"
        options={AMMO_LEVELS.map((value) => ({ value, label: AMMO_NAMES[value] }))}
        {...field("ammo")}
      />
      <div className="row bottom">
        <Stepper label="Grenades" min={0} max={1000} {...field("grenades")} />
        <Stepper label="Actions" min={0} {...field("actions")} />
        {!isWildCard(unit) && <Stepper label="Full strength" min={1} max={MOST_SOLDIERS} {...field("strength")} />}
        {!isWildCard(unit) && <Stepper label="Add soldiers, free" min={0} max={MOST_SOLDIERS} {...field("add")} />}
        {CAUSES.map((cause) => (
          <Stepper key={cause} label={`Fatigue from ${CAUSE_NAMES[cause]}`} min={0} max={3} {...level(cause)} />
        ))}
      </div>
    </FormDialog>
  );
}

export function SoldierDialog({
  force,
  unit,
  soldier,
  onClose,
}: WithUnit & Closable & { readonly soldier: Soldier }): ReactNode {
  const { id, state } = soldier;
  const statuses = statusesFor(isWildCard(unit));
  const start = {
    name: soldier.name,
    rank: soldier.rank ?? "",
    status: statuses.find((each) => each === soldier.status),
    wounds: state?.wounds ?? 0,
    unit: unit.id,
  };
  const [values, field] = useForm(start);
  const changed = <Key extends "status" | "wounds">(key: Key): (typeof start)[Key] | undefined =>
    values[key] === start[key] ? undefined : values[key];
  const units = force.units.filter((each) => !isWildCard(each)).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <FormDialog
      title={titled(soldier)}
      confirm="Save"
      onClose={onClose}
      onSubmit={() =>
        send("editSoldier", {
          ...values,
          soldier: id,
          rank: values.rank.trim() || null,
          status: changed("status"),
          wounds: changed("wounds"),
        })
      }
    >
      <TextField label="Name" maxLength={200} {...field("name")} />
      <TextField label="Rank" hint="Anyone with a rank rolls for replacements." maxLength={200} {...field("rank")} />
      <div className="row bottom">
        {start.status && (
          <Select
            label="State"
            options={statuses.map((value) => ({
              value,
              label: value === "down" ? "Incapacitated" : STATUS_NAMES[value],
            }))}
            {...field("status")}
          />
        )}
        {state ? (
          <Stepper label="Wounds" min={0} max={10} {...field("wounds")} />
        ) : (
          <Select label="Unit" options={units} {...field("unit")} />
        )}
        <Button variant="danger" onClick={() => send("remove", { soldiers: [id] }).then(({ ok }) => ok && onClose())}>
          Strike off
        </Button>
      </div>
    </FormDialog>
  );
}
