import type { ReactNode } from "react";
import { signed, totalOf } from "../../chance/modifier.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Roller } from "../../systems/fifth/check.ts";
import { sheetModifiers } from "../../systems/fifth/sheet.ts";
import { skillNames } from "../../systems/fifth/table/outlook.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import { Select } from "../kit/index.ts";

export const skillOptions = (rules: Rules): { value: string; label: string }[] =>
  skillNames(rules).map((name) => ({ value: name, label: name }));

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

export const HAZARDS = [
  { value: 0, label: "None" },
  { value: 5, label: "Below 5" },
  { value: 10, label: "Below 10" },
];
