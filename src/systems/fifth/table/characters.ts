import { z } from "zod";
import { totalOf } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { type Named, verdict } from "../../../chance/story.ts";
import { type Corrections, correctable } from "../../../rulebook/correctable.ts";
import { commandFor, type Sitting } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { ABILITIES } from "../abilities.ts";
import { adjusted, type Roller, rollOpen } from "../check.ts";
import { CONDITION_NAMES, CONDITIONS, type Condition } from "../contest.ts";
import { restInspiration } from "../settings.ts";
import {
  type Approach,
  approachName,
  findSkill,
  nameSchema,
  proficiencyBonus,
  type Sheet,
  sheetModifiers,
} from "../sheet.ts";
import type { Character, FifthState } from "./state.ts";

export const command = commandFor<FifthState>();

export const idSchema = z.string().max(80);

const MOST_CHARACTERS = 500;

export const approachFields = { skill: nameSchema, ability: z.enum(ABILITIES).optional() };

/** What the DM rules about one roll. */
export const rulingFields = {
  advantage: z.boolean().default(false),
  disadvantage: z.boolean().default(false),
  modifiers: correctable,
};

export interface Ruling {
  readonly advantage?: boolean;
  readonly disadvantage?: boolean;
  readonly modifiers?: Corrections;
}

export const named = ({ id, sheet }: Character): Named => ({ id, name: sheet.name });

export function findCharacter({ characters }: Pick<FifthState, "characters">, id: string | undefined): Character {
  return (
    characters.find((each) => each.id === id) ??
    refuse("That character is not in this campaign. Choose one from the party.")
  );
}

export function findParty(state: FifthState, ids: readonly string[]): Character[] {
  if (new Set(ids).size < ids.length) refuse("A character is listed twice. Each can take only one place in a scene.");
  return ids.map((id) => findCharacter(state, id));
}

export const dailyInspiration = (sheet: Sheet, rules: Rules): number =>
  sheet.npc ? sheet.ownInspiration : rules.get(restInspiration);

export function enrol(table: Sitting, state: FifthState, sheet: Sheet): Character {
  if (state.characters.length >= MOST_CHARACTERS)
    refuse(`A campaign holds at most ${MOST_CHARACTERS} characters. Remove one first.`);
  state.characters.push({
    id: table.newId(),
    sheet,
    inspiration: dailyInspiration(sheet, table.rules),
    exhaustion: 0,
    winded: 0,
  });
  return state.characters.at(-1) as Character;
}

export const ROLL_KINDS = ["check", "attack", "save"] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** A character's roll as the odds see it: sheet, conditions and exhaustion, but no Inspiration. */
export function rollerOf(character: Character, approach: Approach, rules: Rules, kind: RollKind = "check"): Roller {
  const { sheet, exhaustion } = character;
  const ability = approach.ability ?? findSkill(approach.skill, rules).ability;
  const condition = kind === "save" ? "exposed" : "distracted";
  const trained =
    sheet.bonus === undefined && (kind === "attack" || (kind === "save" && sheet.saves.includes(ability)));
  return {
    who: named(character),
    what: kind === "check" ? approachName(approach, rules) : `${ability} ${kind}`,
    closed: kind !== "check",
    modifiers: [
      ...sheetModifiers(sheet, kind === "check" ? approach : { skill: ability }, rules),
      { label: "proficiency", value: trained ? proficiencyBonus(sheet.level) : 0 },
      { label: CONDITION_NAMES[condition], value: 0 - (character[condition]?.penalty ?? 0) },
    ],
    disadvantage: exhaustion >= (kind === "check" ? 1 : 3) ? ["exhaustion"] : [],
  };
}

export const bonusOf = (character: Character, skill: string, rules: Rules): number =>
  totalOf(sheetModifiers(character.sheet, { skill }, rules));

/** Which of these a character is best at. With none listed, the best of those that it is proficient in. */
export function bestSkill(character: Character, skills: readonly string[], rules: Rules): string {
  const { expertise, proficient } = character.sheet;
  const open = skills.length > 0 ? skills : [...expertise, ...proficient, ...ABILITIES];
  return open.reduce((best, skill) =>
    bonusOf(character, skill, rules) > bonusOf(character, best, rules) ? skill : best,
  );
}

export function ruled(roller: Roller, { advantage, disadvantage, modifiers = [] }: Ruling): Roller {
  return adjusted(roller, { modifiers, advantage: advantage ? [""] : [], disadvantage: disadvantage ? [""] : [] });
}

/** The same roll at the table, where its roller may spend Inspiration on it. */
export function seated(character: Character, roller: Roller): Roller {
  const spend = (tokens: number): void => {
    character.inspiration -= tokens;
  };
  return { ...roller, inspiration: character.inspiration, atTable: { spend } };
}

/** A second helping of a condition renews it, at the worse of the two penalties. */
export function afflict(character: Character, condition: Condition, penalty: number, fresh: boolean): void {
  character[condition] = { penalty: Math.max(penalty, character[condition]?.penalty ?? 0), fresh };
}

export function expireConditions({ story }: Sitting, character: Character): void {
  for (const condition of CONDITIONS) {
    const affliction = character[condition];
    if (affliction?.fresh) affliction.fresh = false;
    else if (affliction) {
      delete character[condition];
      story.tell(named(character), verdict(`is no longer ${CONDITION_NAMES[condition]}`));
    }
  }
}

/** The initiative of those who keep a place in an order that is already running. The rest roll. */
export const initiativeField = z
  .array(z.strictObject({ who: idSchema, total: z.int().min(-20).max(200) }))
  .max(100)
  .default([]);

/** Highest first. A tie goes to the better Dexterity, then to whoever is listed first. */
export function inInitiativeOrder(
  table: Sitting,
  party: readonly Character[],
  given: z.output<typeof initiativeField>,
): Character[] {
  const { rules } = table;
  for (const character of party) {
    const roller = { ...rollerOf(character, { skill: "Dexterity" }, rules), what: "initiative" };
    character.initiative = given.find(({ who }) => who === character.id)?.total ?? rollOpen(table, rules, roller);
  }
  return party.toSorted(
    (one, other) =>
      (other.initiative ?? 0) - (one.initiative ?? 0) ||
      bonusOf(other, "Dexterity", rules) - bonusOf(one, "Dexterity", rules),
  );
}
