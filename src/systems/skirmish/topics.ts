import type { Topic } from "../../rulebook/system.ts";
import * as set from "./words.ts";

const topic = (name: string, about: string, ...parameters: NonNullable<Topic["parameters"]>): Topic => ({
  name: `Skirmish: ${name}`,
  about,
  parameters,
});

export const topics: readonly Topic[] = [
  topic(
    "Casualties",
    "A fallen Extra rolls Vigor, at −2 if left behind or on the losing side: 1 or less is Killed in Action, 2–3 Seriously Wounded, 4–7 Lightly Wounded and 8 Knocked Out. It can be rolled during the game.",
  ),
  topic(
    "Evasion and capture",
    "An Extra left on a field that the enemy holds rolls Stealth, at −2 if Lightly and −4 if Seriously Wounded. A failure is a prisoner for the rest of the campaign.",
  ),
  topic(
    "Missed games",
    "The Lightly Wounded miss one game. The Seriously Wounded miss one, then roll as casualties again under the conditions. The Knocked Out miss none.",
  ),
  topic(
    "Wild Cards' recovery",
    "One natural healing roll between games, or one for every full five days of a long rest. It is at −2 each for being on the move, harsh weather and no medical attention.",
  ),
  topic(
    "Evacuation",
    "Where it is possible, a Wild Card with one or two Wounds may go to hospital, and one with three must. They roll every five days, and return when healed.",
  ),
  topic(
    "Level-ups",
    "Every second action gives a unit an Edge, a skill, two skills below their attributes or a new skill. Every second level-up can raise an attribute instead, each only once.",
    set.actionsPerLevelUp,
    set.levelUpEdges,
  ),
  topic(
    "Replacement credits",
    "Each leader rolls d6−2, or d6−3 if cut off, into one pool. A negative total loses an Extra. A replacement costs 1, and 1 more for each of the unit's level-ups.",
    set.creditsKeep,
    set.recruitNames,
  ),
  topic(
    "Ammunition credits",
    "Ammunition drops a level each game. Each unit and Wild Card rolls d4, −1 in Good Supply, −2 in Poor and −3 Out of Supply, into one pool. A credit buys a level, or d4 grenades.",
    set.reservesSpendAmmo,
    set.creditsKeep,
  ),
  topic(
    "Fatigue checks",
    "A Vigor roll each for a second engagement soon after the last, a day on the move without sleep, and being out of supply. The Fatigue lasts until its cause ends.",
    set.secondEngagementHours,
  ),
  topic(
    "Survival",
    "A Survival roll, at −2 on the move or in barren land, spares the roller the check for supply. Each raise spares another unit or Wild Card.",
  ),
];
