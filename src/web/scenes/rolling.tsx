import type { ReactNode } from "react";
import type { Figure } from "../../systems/swade/figure.ts";
import { standInSheet } from "../../systems/swade/scenes/cast.ts";
import type { Role } from "../../systems/swade/scenes/table/stage.ts";
import { skills } from "../../systems/swade/skills.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import { TRAIT_DICE } from "../../systems/swade/trait.ts";
import { Segmented, Select, Switch, TextField } from "../kit/index.ts";
import { bind } from "../trackers/draft.ts";
import { knownFigure, type Seen } from "./game.ts";
import { optionsOf } from "./shown.ts";

export const skillOptions = ({ rules }: Seen): { value: string; label: string }[] =>
  rules
    .entries(skills)
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ value: name, label: name }));

export type StandIn = Exclude<Role, string>;

export const madeUp = (name: string, wildCard = false): StandIn => ({ name, die: "d6", wildCard });

export const roleFigure = (seen: Seen, role: Role): Figure | undefined =>
  typeof role === "string" ? knownFigure(seen, role) : standIn(standInSheet(role, seen.rules), seen.rules);

export function StandInFields({ value, onChange }: { value: StandIn; onChange(value: StandIn): void }): ReactNode {
  const change = (changes: Partial<StandIn>): void => onChange({ ...value, ...changes });
  return (
    <>
      <Segmented<string> label="Die" options={TRAIT_DICE} {...bind(value, change, "die")} />
      <Switch label="Wild Card" {...bind(value, change, "wildCard")} />
    </>
  );
}

interface RoleProps {
  readonly seen: Seen;
  readonly label: string;
  readonly value: Role;
  onChange(role: Role): void;
}

/** A figure at the table, or just a name and a die. */
export function RoleFields({ seen, label, value, onChange }: RoleProps): ReactNode {
  const own = typeof value === "string" ? undefined : value;
  return (
    <div className="row bottom">
      <Select
        label={label}
        options={[{ value: "", label: "Just a name and a die" }, ...optionsOf(seen.table.figures)]}
        value={typeof value === "string" ? value : ""}
        onChange={(id) => onChange(id || madeUp(label, true))}
      />
      {own && (
        <TextField label="Called" maxLength={80} value={own.name} onChange={(name) => onChange({ ...own, name })} />
      )}
      {own && <StandInFields value={own} onChange={onChange} />}
    </div>
  );
}
