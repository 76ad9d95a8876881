import { type ReactNode, useState } from "react";
import { fighting, heldBy, nearest, otherSide, sideOf } from "../../../systems/saga/fight/field.ts";
import type { Figure, Scene } from "../../../systems/saga/scene.ts";
import { Segmented, Select } from "../../kit/index.ts";
import { asOptions } from "../game.ts";

const MOST_SEGMENTS = 4;

/** The opponent that someone is dealing with, the nearest until another is chosen, and the control that chooses. */
export function useTarget(scene: Scene, actor: Figure): [Figure | undefined, ReactNode] {
  const [chosen, choose] = useState<string>();
  const opponents = fighting(scene, otherSide(sideOf(actor)));
  const held = heldBy(scene, actor);
  const target =
    opponents.find(({ id }) => id === chosen) ??
    opponents.find(({ id }) => held.includes(id)) ??
    nearest(actor, opponents);
  const Choice = opponents.length > MOST_SEGMENTS ? Select : Segmented;
  return [
    target,
    <Choice key="target" label="Against" options={asOptions(opponents)} value={target?.id} onChange={choose} />,
  ];
}
