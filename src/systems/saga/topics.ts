import type { Topic } from "../../rulebook/system.ts";
import { FIGURES } from "./vocabulary.ts";

function topic(name: string, about: string, ...figures: (keyof typeof FIGURES)[]): Topic {
  return { name: `SAGA: ${name}`, about, parameters: figures.map((key) => FIGURES[key]) };
}

export const topics: readonly Topic[] = [
  topic(
    "the Fate Deck",
    "82 cards for the whole table: 1 to 9 in eight suits, and 1 to 10 of Dragons. When it runs out, the discards are shuffled. Values 1-3 have a white aura, 4-6 red, and the rest and all Dragons black.",
  ),
  topic(
    "actions and trumps",
    "Add an ability to one card from the hand, then draw a new one. A card of the ability's suit is trump: turn a card and add it, and go on while the turned card is trump too. A tie succeeds.",
  ),
  topic("mishaps", "Failing with a Dragon played from the hand is a mishap. Dragons are never trump."),
  topic("hand size", "Completed quests set a hero's reputation and hand, which is also their health.", "reputations"),
  topic(
    "wounds",
    "A hero pays damage with cards, which are not replaced. With none left they are unconscious, and further damage that adds up to their Endurance kills. An NPC falls when its damage reaches its Physique.",
    "woundTrumps",
  ),
  topic(
    "healing",
    "Healing gives back cards. First aid is one unopposed Dexterity action for each patient after a fight, and restores one card. Rest restores cards and spell points.",
    "firstAid",
    "hoursPerCard",
    "pointsPerHour",
  ),
  topic(
    "hero creation",
    "Deal twelve cards: one for each ability, and for quests, wealth, nature and demeanour. The value is the score. The ability's own suit gives code A, its sister B, the same type C, the other type D, and Dragons X.",
  ),
  topic(
    "gear and codes",
    "Strength's code limits melee weapons, Dexterity's missiles, Endurance's armour and Agility's shields. Heavier gear makes the action one rung harder.",
    "heaviest",
    "heavyArmourHinders",
  ),
  topic(
    "allies and enemies",
    "House rule 1. Presence code A: two allies (one powerful) and an enemy. B: two allies and an enemy. C: one of each. D: an ally and two enemies. X: an ally and two enemies (one powerful).",
  ),
  topic(
    "Perception codes",
    "House rule 2. A has a Change Range action of their own. A and B see 5 bands, C sees 4, and D and X see 3. The Scout's Change Range does not move X.",
  ),
  topic(
    "martial expertise",
    "House rule 3. Code A with light gear, or B with very light: Agility adds an off-hand weapon's damage; Strength fights by Dexterity (finesse); Endurance avoids melee by Agility; Dexterity throws by Strength, A with medium weapons too.",
  ),
  topic(
    "double trumps",
    "House rule 4. A double trump makes the sister suit trump as well. Two on one action make all four physical, or all four mental, suits trump.",
  ),
  topic(
    "roles",
    "House rule 5. A role gives a double trump to one action, and has one anathema: an action with no trumps.",
  ),
  topic(
    "difficulty ladder",
    "House rule 6. Very easy is 2, and each rung adds 2, up to impossible at 14. Add the opposing ability, or 5 if there is none. Actions in a fight are average.",
    "ladder",
  ),
  topic(
    "spells",
    "House rule 7. Add the five categories, each less 1, then 5 or the resisting ability, less 2 for each sphere past the first. The spell costs that many points, at least 1, from a pool of Reason or Spirit squared.",
    "schoolsByCode",
    "spellDamage",
    "spellHealing",
    "spellTargets",
  ),
  topic(
    "damage and defence",
    "House rule 8. Damage is a third of Strength (Agility for missiles), the weapon and the cards turned by trumps. Defence is armour, shield and a third of Endurance. An NPC deals its rating alone: up to a third of Physique if lightly armed, two thirds if medium, all of it if heavily; its defence is half that scale.",
  ),
  topic(
    "groups",
    "House rule 9. Against a huge foe, a Presence action against twice their number makes heroes a group until their next turn. It fights with combined Strength and Endurance, neither above the largest Physique, uses its best weapon and defence, and spreads damage as it likes.",
    "groupPhysique",
  ),
  topic(
    "range, Scouts and surprise",
    "House rule 10. Bands run melee, near missile, far missile, artillery, visual. Before a fight the Scout can change or maintain the range by Perception; a mishap gives the other side surprise. An ambush is Agility against Perception, and surprise is one free manoeuvre or attack each.",
  ),
  topic(
    "manoeuvres",
    "House rule 10. Before acting, move yourself (Agility against Presence), move an opponent (Presence against Agility), or as Leader move your band (Presence against Presence). No one moves two bands in a turn, and a side of one always uses Agility.",
  ),
  topic(
    "personal range",
    "House rule 10. In the same band, close in or break away by Strength or Agility. There, only the lightest melee weapons work, and manoeuvres are against that opponent alone.",
    "personalWeapons",
  ),
];
