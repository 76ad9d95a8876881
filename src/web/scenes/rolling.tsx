import { type ReactNode, useState } from "react";
import { chanceOf } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import type { Corrections } from "../../rulebook/correctable.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { type Check, rollFor } from "../../systems/swade/roll.ts";
import { standInSheet } from "../../systems/swade/scenes/cast.ts";
import type { Role } from "../../systems/swade/scenes/table/stage.ts";
import { skills } from "../../systems/swade/skills.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import { ATTRIBUTES, makeTrait, TRAIT_DICE, UNSKILLED } from "../../systems/swade/trait.ts";
import { Labels } from "../fight/figures/marks.tsx";
import { Badge, Segmented, Select, Stepper, Switch, TextField, Tokens, titleOf } from "../kit/index.ts";
import { bind } from "../trackers/draft.ts";
import { knownFigure, optionsOf, type Seen, viewOf } from "./game.ts";

export const chanceAt = (self: Figure, check: Check): number =>
  chanceOf(
    solve((use) => rollFor(use, self.copy(), { ...check, target: { upTo: 1 } }).successes),
    (successes) => successes > 0,
  );

export const skillOptions = ({ rules }: Seen): { value: string; label: string }[] =>
  rules
    .entries(skills)
    .map(({ name }) => name)
    .sort()
    .map((name) => ({ value: name, label: name }));

interface SkillSelectProps {
  readonly seen: Seen;
  readonly self: Figure;
  /** The skills that the scene calls for. A player can choose no other. */
  readonly from?: readonly string[];
  readonly value: string;
  onChange(skill: string): void;
}

/** The scene's skills come first, then the figure's own, then those that it would roll unskilled. */
export function SkillSelect({ seen, self, from = [], ...choice }: SkillSelectProps): ReactNode {
  const others = [
    ...Object.keys(self.sheet.skills).sort(),
    ...ATTRIBUTES.map(titleOf),
    ...skillOptions(seen).map(({ value }) => value),
  ];
  const options = [...new Set(from.length > 0 && !seen.isGm ? from : [...from, ...others])].map((skill) => {
    const trait = self.trait(skill);
    return { value: skill, label: `${skill} ${trait ? makeTrait(trait) : UNSKILLED}` };
  });
  return <Select label="Skill" options={options} {...choice} />;
}

/** A modifier for one roll, and its control. */
export function useModifier(label = "Modifier"): [Corrections, ReactNode] {
  const [value, setValue] = useState(0);
  const field = <Stepper label={label} signed min={-20} max={20} value={value} onChange={setValue} />;
  return [value === 0 ? [] : [{ label: label.toLowerCase(), value }], field];
}

/** What shows of a figure's state. */
export function Marks({ seen, id }: { readonly seen: Seen; readonly id: string | undefined }): ReactNode {
  const view = viewOf(seen, id);
  const state = view?.state ?? knownFigure(seen, id)?.state;
  if (!state) return null;
  return (
    <>
      {state.bennies > 0 && <Tokens label="Bennies" count={state.bennies} size={1} />}
      {state.wounds > 0 && <Badge tone="bad">Wounds {state.wounds}</Badge>}
      {state.fatigue > 0 && <Badge tone="bad">Fatigue {state.fatigue}</Badge>}
      {view && <Labels figure={view} />}
    </>
  );
}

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
