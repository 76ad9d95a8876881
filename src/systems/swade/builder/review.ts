import { type Rules, usualRules } from "../../../rulebook/rules.ts";
import { matchFeatures } from "../features/matching.ts";
import type { Sheet } from "../sheet.ts";
import { capital } from "../trait.ts";
import { advanceFaults, freeStepsOwed, withAdvance, withoutAdvance } from "./advances.ts";
import { creationFaults, type Points, pointsLeft, spentAdvances } from "./creation.ts";
import { gearCautions } from "./load.ts";
import { workedOut } from "./numbers.ts";

export interface Review {
  readonly legal: boolean;
  /** What breaks the rules. */
  readonly faults: readonly string[];
  /** What breaks the rules and has the GM's leave. */
  readonly overruled: readonly string[];
  /** What is legal, and worth a second look. */
  readonly cautions: readonly string[];
  /** What was left when she was made. */
  readonly points: Points;
}

/** The hero as she was before the Advances in her history. */
export const startOf = (sheet: Sheet, rules: Rules): Sheet =>
  (sheet.history ?? []).reduce((each: Sheet) => withoutAdvance(each, rules), sheet);

/** Her changed start, with the same Advances spent on it again. */
export const replayed = (sheet: Sheet, start: Sheet, rules: Rules): Sheet =>
  (sheet.history ?? []).reduce((each: Sheet, advance) => withAdvance(each, advance, rules), start);

/** A fault as the review words it, for the next Advance of this sheet. */
export const inAdvance = (sheet: Sheet, free: boolean | undefined, fault: string): string =>
  `${free ? "Free step" : `Advance ${spentAdvances(sheet) + 1}`}: ${fault}`;

function faultsOf(sheet: Sheet, start: Sheet, rules: Rules): string[] {
  const faults = creationFaults(start, rules);
  let then = start;
  for (const advance of sheet.history ?? []) {
    faults.push(...advanceFaults(then, advance, rules).map((fault) => inAdvance(then, advance.free, fault)));
    then = withAdvance(then, advance, rules);
  }
  return faults;
}

function cautionsOf(sheet: Sheet, start: Sheet, rules: Rules): string[] {
  const worked = workedOut(sheet, rules);
  const matches = matchFeatures(sheet, rules);
  const unknown = matches.filter(({ kind, known }) => kind === "edges" && !known).map(({ feature }) => feature.name);
  const untrained = matches.flatMap(({ known }) =>
    known?.arcaneSkill && !(known.arcaneSkill in sheet.skills) ? known.arcaneSkill : [],
  );
  const unrecorded = spentAdvances(start);
  return [
    ...(["pace", "parry", "toughness"] as const).flatMap((number) =>
      sheet[number] === worked[number]
        ? []
        : `${capital(number)} is written as ${sheet[number]}, and works out to ${worked[number]}.`,
    ),
    ...gearCautions(sheet, rules),
    ...untrained.map((skill) => `Powers cannot be cast without the ${skill} skill.`),
    ...(unknown.length > 0
      ? [`Requirements are not checked for Edges that the rules do not know: ${unknown.join(", ")}.`]
      : []),
    ...(unrecorded > 0
      ? [`There is no record of the first ${unrecorded} Advances, so only their total is checked.`]
      : []),
    ...(freeStepsOwed(sheet, rules) > 0 ? ["A free attribute step is waiting."] : []),
  ];
}

/** Checks a hero against the rules of creation, and each of her Advances as it was taken. */
export function reviewHero(sheet: Sheet, rules: Rules = usualRules): Review {
  const start = startOf(sheet, rules);
  const found = faultsOf(sheet, start, rules);
  const faults = found.filter((fault) => !sheet.overruled?.includes(fault));
  return {
    legal: faults.length === 0,
    faults,
    overruled: found.filter((fault) => !faults.includes(fault)),
    cautions: cautionsOf(sheet, start, rules),
    points: pointsLeft(start, rules),
  };
}

/** The sheet with the GM's leave for these faults. Leave for a fault that is gone is forgotten. */
export function overrule(given: Sheet, faults: readonly string[], rules: Rules = usualRules): Sheet {
  const { overruled = [], ...sheet } = given;
  const allowed = faultsOf(sheet, startOf(sheet, rules), rules).filter(
    (fault) => overruled.includes(fault) || faults.includes(fault),
  );
  return allowed.length > 0 ? { ...sheet, overruled: allowed } : sheet;
}
