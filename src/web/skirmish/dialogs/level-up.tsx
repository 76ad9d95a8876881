import { type ReactNode, useState } from "react";
import type { Improvement } from "../../../systems/skirmish/between/level-ups.ts";
import type { skirmishGame } from "../../../systems/skirmish/table/game.ts";
import { useQuery } from "../../connection/index.ts";
import { Chip, Fold } from "../../kit/index.ts";
import { FormDialog } from "../../trackers/form-dialog.tsx";
import { type Closable, send, type WithUnit } from "../game.ts";

const GROUPS: readonly (readonly [string, (each: Improvement) => unknown])[] = [
  ["One skill", ({ kind, half }) => kind === "skill" && !half],
  ["Two skills below their attributes", ({ half }) => half],
  ["An attribute", ({ kind }) => kind === "attribute"],
  ["An Edge", ({ kind }) => kind === "edge"],
  ["A new skill at d4", ({ kind }) => kind === "new skill"],
];

export function LevelUpDialog({ unit, onClose }: WithUnit & Closable): ReactNode {
  const { result: all = [] } = useQuery<typeof skirmishGame, "improvements">("skirmish", "improvements", {
    unit: unit.id,
  });
  const [take, setTake] = useState<readonly Improvement[]>([]);
  const pick = (chosen: Improvement, on: boolean): void => {
    const others = take.filter(({ name }) => name !== chosen.name);
    setTake(on ? [...others.filter(({ half }) => half && chosen.half).slice(-1), chosen] : others);
  };
  const reasons = [...new Set(all.flatMap(({ whyNot }) => whyNot ?? []))];
  return (
    <FormDialog
      title={`Level-up ${unit.levelUps + 1} for ${unit.name}`}
      confirm="Take it"
      onClose={onClose}
      onSubmit={() => send("levelUp", { unit: unit.id, take: take.map(({ name }) => name) })}
    >
      {GROUPS.filter(([, belongs]) => all.some(belongs)).map(([title, belongs]) => (
        <fieldset key={title} className="field">
          <legend className="field-label">{title}</legend>
          <div className="row chips">
            {all.filter(belongs).map((each) => (
              <Chip
                key={each.name}
                disabled={each.whyNot !== undefined}
                title={each.whyNot}
                on={take.some(({ name }) => name === each.name)}
                onChange={(on) => pick(each, on)}
              >
                {each.die && each.kind !== "new skill" ? `${each.name} to ${each.die}` : each.name}
              </Chip>
            ))}
          </div>
        </fieldset>
      ))}
      {reasons.length > 0 && (
        <Fold title="Why some cannot be taken">
          <ul className="small">
            {reasons.map((reason) => (
              <li key={reason}>{reason}</li>
            ))}
          </ul>
        </Fold>
      )}
    </FormDialog>
  );
}
