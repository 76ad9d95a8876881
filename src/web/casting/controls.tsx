import type { ReactNode } from "react";
import { Chip, Segmented, Select, Stepper } from "../kit/index.ts";
import type { CastingView } from "./queries.ts";

interface ModifierProps {
  readonly modifier: CastingView["modifiers"][number];
  readonly level: number;
  onChange(level: number): void;
}

export function ModifierControl({
  modifier: { name, about, costs, levels },
  level,
  onChange,
}: ModifierProps): ReactNode {
  if (costs.length === 1)
    return (
      <Chip on={level > 0} title={about} onChange={(on) => onChange(Number(on))}>
        {name} <span className="casting-price">+{costs[0]}</span>
      </Chip>
    );
  const Choice = costs.length > 3 ? Select : Segmented;
  const options = costs.map((cost, place) => ({
    value: place + 1,
    label: levels ? (costs.length > 3 ? `${levels[place]} (+${cost})` : (levels[place] ?? "")) : `+${cost}`,
    hint: about,
  }));
  return (
    <Choice
      label={costs.length > 3 || !levels ? name : `${name} (+${costs.join(", +")})`}
      options={[{ value: 0, label: "None" }, ...options]}
      value={level}
      onChange={onChange}
    />
  );
}

interface ExtraProps {
  readonly extra: CastingView["extras"][number];
  readonly value: number;
  onChange(value: number): void;
}

export function ExtraControl({
  extra: { label, about, least = 0, most, counted },
  value,
  onChange,
}: ExtraProps): ReactNode {
  if (counted)
    return (
      <div title={about}>
        <Stepper label={label} min={least} max={most} signed={least < 0} value={value} onChange={onChange} />
      </div>
    );
  return (
    <Chip on={value > 0} title={about} onChange={(on) => onChange(Number(on))}>
      {label}
    </Chip>
  );
}
