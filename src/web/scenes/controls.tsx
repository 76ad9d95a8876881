import type { ReactNode } from "react";
import { useState } from "react";
import type { Corrections } from "../../rulebook/correctable.ts";
import type { roll } from "../../systems/swade/scenes/table/queries.ts";
import { Labels } from "../fight/figures/marks.tsx";
import { Badge, Select, Stepper, Tokens } from "../kit/index.ts";
import type { Shown } from "./shown.ts";
import { numbersOf, viewOf } from "./shown.ts";

/** A modifier for one roll, and its control. */
export function useModifier(label = "Modifier"): [Corrections, ReactNode] {
  const [value, setValue] = useState(0);
  const field = <Stepper label={label} signed min={-20} max={20} value={value} onChange={setValue} />;
  return [value === 0 ? [] : [{ label: label.toLowerCase(), value }], field];
}

/** What shows of a figure's state. */
export function Marks({ seen, id }: { readonly seen: Shown; readonly id: string | undefined }): ReactNode {
  const view = viewOf(seen, id);
  const state = view?.state ?? numbersOf(seen, id)?.state;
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

export type SceneRoll = NonNullable<ReturnType<typeof roll.answer>>;

export function SkillSelect({
  of,
  value = of.skill,
  onChange,
}: {
  of: SceneRoll;
  value: string | undefined;
  onChange(skill: string): void;
}): ReactNode {
  const options = of.skills.map(({ skill, die }) => ({ value: skill, label: `${skill} ${die}` }));
  return <Select label="Skill" options={options} value={value} onChange={onChange} />;
}
