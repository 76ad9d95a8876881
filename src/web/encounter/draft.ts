import { type Encounter, habitsSchema, type Member, type SidePlan } from "../../lab/fight/encounter.ts";
import { emptySide } from "../../lab/fight/from-table.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { heroes, starterNamed } from "../../systems/swade/starters/index.ts";
import { preference } from "../kit/index.ts";

/** A hero starts a game night with more Bennies than an encounter's default. */
const HERO_BENNIES = 3;

export const memberOf = (sheet: Sheet, count: number, party: boolean): Member => ({
  sheet,
  count,
  habits: habitsSchema.parse({}),
  ...(party && sheet.wildCard && { bennies: sheet.bennies ?? HERO_BENNIES }),
});

export const blankEncounter = (): Encounter => ({
  light: "normal",
  tactics: "smart",
  rules: [],
  sides: [emptySide("Heroes"), emptySide("Foes")],
  later: [],
});

/** An example, fought by the campaign's own party if it has one. */
export const starterEncounter = (party?: SidePlan): Encounter => ({
  ...blankEncounter(),
  name: "Toll at the ford",
  sides: [
    party?.members.length
      ? party
      : { ...emptySide("Heroes"), members: heroes.map((sheet) => memberOf(sheet, 1, true)) },
    {
      ...emptySide("Bandits"),
      members: [memberOf(starterNamed("Bandit Chief"), 1, false), memberOf(starterNamed("Bandit"), 6, false)],
    },
  ],
});

export interface Draft {
  /** Its id in the library, once it is saved. */
  readonly id?: string;
  readonly encounter: Encounter;
}

/** The encounter being planned, which outlasts a reload. */
export const draft = preference<Draft | null>("encounter", null);

/** The list with one item changed, or taken out. */
export const changed = <T>(list: readonly T[], place: number, item: T | undefined): T[] =>
  item === undefined ? list.toSpliced(place, 1) : list.with(place, item);
