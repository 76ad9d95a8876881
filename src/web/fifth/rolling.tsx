import type { ReactNode } from "react";
import { chanceOf } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import { signed, totalOf } from "../../chance/modifier.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { type Roller, rollCheck, type Trial } from "../../systems/fifth/check.ts";
import { ABILITIES, type Ability, type Approach, sheetModifiers, skills } from "../../systems/fifth/sheet.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import { Badge, Fold, Segmented, Select, Stepper, Tokens } from "../kit/index.ts";
import { bind, type Change, useDraft } from "../trackers/draft.ts";
import { characterOf, faceOf, type Seen } from "./game.ts";

export const skillNames = (rules: Rules): string[] => [
  ...rules
    .entries(skills)
    .map(({ name }) => name)
    .sort(),
  ...ABILITIES,
];

export const skillOptions = (rules: Rules): { value: string; label: string }[] =>
  skillNames(rules).map((name) => ({ value: name, label: name }));

export const chanceAgainst = (roller: Roller, trial: Trial, rules: Rules): number =>
  chanceOf(
    solve((use) => rollCheck(use, rules, roller, { ...trial, upTo: 1 })),
    ({ successes }) => successes > 0,
  );

export const bonusText = ({ modifiers }: Roller): string => signed(totalOf(modifiers));

interface SkillSelectProps {
  readonly label?: string;
  /** Its bonuses are shown, when the viewer knows them. */
  readonly character: Character | undefined;
  readonly rules: Rules;
  readonly from?: readonly string[];
  readonly value: string;
  onChange(skill: string): void;
}

export function SkillSelect({
  label = "Skill",
  character,
  rules,
  from = skillNames(rules),
  ...choice
}: SkillSelectProps): ReactNode {
  const options = from.map((skill) => ({
    value: skill,
    label: character ? `${skill} ${signed(totalOf(sheetModifiers(character.sheet, { skill }, rules)))}` : skill,
  }));
  return <Select label={label} options={options} {...choice} />;
}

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
  seen: Seen;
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

export const HAZARDS = [
  { value: 0, label: "None" },
  { value: 5, label: "Below 5" },
  { value: 10, label: "Below 10" },
];
