import type { Word } from "../../../rulebook/vocabulary.ts";
import { ROLL_KINDS, type RollKind } from "../situation.ts";

/** Every number that a rule can `add` to. */
export const stats: Word[] = [];

export function stat(name: string, about: string): Word {
  stats.push({ name, about });
  return { name, about };
}

export const ROLL = stat("roll", "Every Trait roll");
export const ROLLS_OF_KIND = Object.fromEntries(
  Object.entries(ROLL_KINDS).map(([kind, about]) => [kind, stat(kind, `The figure's ${about}`)]),
) as Record<RollKind, Word>;
export const DIE_STEPS = stat("dieSteps", "Die types up or down, for the Trait that `when` names");
export const FREE_REROLLS = stat("freeRerolls", "Rerolls of a failed roll that cost no Benny");
export const DAMAGE = stat("damage", "Damage that the figure deals");
export const AP = stat("ap", "Armor Piercing of the figure's attacks");
export const PARRY = stat("parry", "Parry, on top of the printed number");
export const TOUGHNESS = stat("toughness", "Toughness, on top of the printed number");
export const ARMOR = stat("armor", "Armor, on top of the printed number");
export const PACE = stat("pace", "Pace, on top of the printed number");
export const SIZE = stat("size", "Size, on top of the printed number, for Scale and Reach");
export const ATTACKS_AGAINST = stat("attacksAgainst", "Attack rolls against the figure");
export const DAMAGE_TAKEN = stat("damageTaken", "Damage rolls against the figure");
export const GANG_UP_AGAINST = stat("gangUpAgainst", "The Gang Up bonus against the figure, which stops at 0");
export const WOUNDS_IGNORED = stat("woundsIgnored", "Points of Wound penalty that the figure ignores");
export const WOUNDS_CARRIED = stat("woundsCarried", "Wounds that the figure can carry and still stand");
export const CARDS_DRAWN = stat("cards", "Action Cards drawn beyond the first");
export const STARTING_BENNIES = stat("startingBennies", "Bennies at the start of a game night");
export const ROLL_D6 = stat("rollD6", "Acing d6s added to the total of a Trait roll");
export const DAMAGE_D6 = stat("damageD6", "Acing d6s added to the figure's damage");
export const RUNNING_STEPS = stat("runningSteps", "Die types up or down for the running die");
export const DARKNESS_IGNORED = stat("darknessIgnored", "Points of Illumination penalty that the figure ignores");
export const SCALE_IGNORED = stat("scaleIgnored", "Points of Scale penalty that the figure's attacks ignore");
export const MIN_STRENGTH_STEPS = stat("minStrengthSteps", "Die types added to Strength for Minimum Strength");
export const FEAR_TABLE = stat("fearTable", "The figure's rolls on the Fear table");
export const WITHDRAWALS_DENIED = stat("withdrawalsDenied", "Foes who get no Free Attack when the figure withdraws");
export const SUPPORT_RECEIVED = stat("supportReceived", "Rolls made to Support the figure");
export const PENALTIES_IGNORED = stat("penaltiesIgnored", "Points of penalties that a Trait roll ignores");
