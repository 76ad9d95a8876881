import type { ReactNode } from "react";
import { signed } from "../../chance/modifier.ts";
import type { Ability } from "../../systems/fifth/abilities.ts";
import { ABILITIES } from "../../systems/fifth/abilities.ts";
import type { Approach } from "../../systems/fifth/sheet.ts";
import type { check } from "../../systems/fifth/table/queries.ts";
import type { FifthView } from "../../systems/fifth/table/view.ts";
import { Badge, Fold, Segmented, Select, Stepper, Tokens } from "../kit/index.ts";
import type { Change } from "../trackers/draft.ts";
import { bind, useDraft } from "../trackers/draft.ts";
import { characterOf, faceOf } from "./shown.ts";

interface RulingDraft {
  readonly edge: "none" | "advantage" | "disadvantage";
  readonly modifier: number;
  readonly ability: Ability | undefined;
}

export interface Rulings {
  /** The fields of a command's input. */
  readonly ruling: { advantage: boolean; disadvantage: boolean; modifiers: { label: string; value: number }[] };
  readonly ability: Approach["ability"];
  readonly draft: RulingDraft;
  readonly change: Change<RulingDraft>;
}

export function useRulings(): Rulings {
  const [draft, change] = useDraft<RulingDraft>({ edge: "none", modifier: 0, ability: undefined });
  const { edge, modifier, ability } = draft;
  const modifiers = modifier === 0 ? [] : [{ label: "ruling", value: modifier }];
  return {
    ruling: { advantage: edge === "advantage", disadvantage: edge === "disadvantage", modifiers },
    ability,
    draft,
    change,
  };
}

/** What the DM may rule about a roll. `pairing` offers another ability for the skill. */
export function RulingFields({
  rulings: { draft, change },
  pairing,
}: {
  rulings: Rulings;
  pairing?: boolean;
}): ReactNode {
  return (
    <Fold title="Advantage and modifiers">
      <div className="row bottom">
        <Segmented
          label="Roll with"
          options={["none", "advantage", "disadvantage"] as const}
          {...bind(draft, change, "edge")}
        />
        <Stepper label="Modifier" signed min={-50} max={50} {...bind(draft, change, "modifier")} />
        {pairing && (
          <Select
            label="Ability"
            options={[{ value: undefined, label: "The usual" }, ...ABILITIES]}
            {...bind(draft, change, "ability")}
          />
        )}
      </div>
    </Fold>
  );
}

/** A character's Inspiration and conditions, as far as the viewer knows them. */
export function Marks({
  seen,
  id,
  conditionsOnly,
}: {
  seen: FifthView;
  id: string | undefined;
  conditionsOnly?: boolean;
}): ReactNode {
  const [face, character] = [faceOf(seen, id), characterOf(seen, id)];
  return (
    <>
      {!conditionsOnly && character && character.inspiration > 0 && (
        <Tokens label="Inspiration" count={character.inspiration} colour="blue" size={1} />
      )}
      {face?.distracted && <Badge tone="bad">Distracted −{face.distracted.penalty}</Badge>}
      {face?.exposed && <Badge tone="bad">Exposed −{face.exposed.penalty}</Badge>}
      {character && character.exhaustion > 0 && <Badge tone="bad">Exhaustion {character.exhaustion}</Badge>}
    </>
  );
}

export type SceneCheck = NonNullable<ReturnType<typeof check.answer>>;

export function SkillChoice({
  of,
  value = of.skill,
  onChange,
}: {
  of: SceneCheck;
  value: string | undefined;
  onChange(skill: string): void;
}): ReactNode {
  const options = of.skills.map(({ skill, bonus }) => ({ value: skill, label: `${skill} ${signed(bonus)}` }));
  return <Select label="Skill" options={options} value={value} onChange={onChange} />;
}
