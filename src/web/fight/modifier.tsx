import type { ReactNode } from "react";
import type { Corrections } from "../../rulebook/correctable.ts";
import type { Controlled } from "../kit/fields.tsx";
import { Stepper } from "../kit/index.ts";

export const asModifiers = (roll: number, damage = 0): Corrections => [
  ...(roll ? [{ label: "situation", value: roll }] : []),
  ...(damage ? [{ label: "situation", value: damage, to: "damage" as const }] : []),
];

export function ModifierStepper({
  label = "Modifier",
  ...field
}: Controlled<number> & { readonly label?: string }): ReactNode {
  return <Stepper label={label} signed min={-50} max={50} {...field} />;
}
