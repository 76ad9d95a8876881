import type { Use } from "../../chance/chance.ts";
import { times } from "../../chance/lists.ts";
import { refuse } from "../../chance/refusal.ts";
import type { Named } from "../../chance/story.ts";
import { ABILITIES, type Ability, byAbility, type Code, SUIT_OF } from "./abilities.ts";
import { cardName, cardOf, cardTerm, distinctCards, FATE_DECK, kindredSuits } from "./cards.ts";
import { CONTACTS, contactName } from "./contacts.ts";
import { turnCard } from "./deck.ts";
import { EXPERTISE, type Expertise } from "./expertise.ts";
import { weightName } from "./gear.ts";
import type { Setting } from "./setting.ts";
import type { HeroSheet } from "./sheets.ts";

export const SLOTS = [...ABILITIES, "quests", "wealth", "nature", "demeanour"] as const;
export type Slot = (typeof SLOTS)[number];
export type Assignment = Readonly<Record<Slot, string>>;

/** Twelve cards from a full deck, so that a hero made in mid-campaign has the same chances as any other. */
export function dealTwelve(use: Use, who?: Named): string[] {
  const piles = { deck: [...FATE_DECK], discards: [] };
  const cards = times(SLOTS.length, () => turnCard(use, piles, { what: "a new hero", who }) as string);
  use.story?.tell(who ?? "A new hero", "is dealt", cards.map(cardTerm));
  return cards;
}

/** A for the ability's own suit, B for its sister, C for the same type, D for the other type and X for Dragons. */
export function codeFor(ability: Ability, card: string): Code {
  const { suit } = cardOf(card);
  if (suit === "dragons") return "X";
  const within = (size: 1 | 2 | 4): boolean => kindredSuits(SUIT_OF[ability], size).includes(suit);
  return within(1) ? "A" : within(2) ? "B" : within(4) ? "C" : "D";
}

export const ratingFor = (ability: Ability, card: string): string => `${cardOf(card).value}${codeFor(ability, card)}`;

export function sheetFromCards(name: string, dealt: readonly string[], assignment: Assignment): HeroSheet {
  const stray = distinctCards(SLOTS.map((slot) => assignment[slot])).find((card) => !dealt.includes(card));
  if (stray) refuse(`The ${cardName(stray)} is not one of the twelve cards dealt.`);
  return {
    name,
    ...byAbility((ability) => ratingFor(ability, assignment[ability])),
    quests: cardOf(assignment.quests).value,
    wealth: cardOf(assignment.wealth).value,
  };
}

export const assignInOrder = (dealt: readonly string[]): Assignment =>
  Object.fromEntries(SLOTS.map((slot, place) => [slot, dealt[place]])) as Assignment;

const CODE_WORTH: Readonly<Record<Code, number>> = { A: 4, B: 3, C: 1, D: 0, X: -1 };

function worth(slot: Slot, card: string): number {
  const { value } = cardOf(card);
  // Quests decide the size of the hand, which rises in steps at 4 and 7.
  if (slot === "quests") return 4 * Math.min(2, Math.floor((value - 1) / 3));
  if (slot === "wealth") return value / 4;
  return slot === "nature" || slot === "demeanour" ? 0 : value + CODE_WORTH[codeFor(slot, card)];
}

/** A sound place to start: cards are swapped for as long as that raises the scores, codes and hand. */
export function suggestAssignment(dealt: readonly string[]): Assignment {
  const cards = { ...assignInOrder(dealt) };
  for (let improved = true; improved; ) {
    improved = false;
    for (const one of SLOTS) {
      for (const other of SLOTS) {
        const [first, second] = [cards[one], cards[other]];
        if (worth(one, second) + worth(other, first) <= worth(one, first) + worth(other, second)) continue;
        [cards[one], cards[other], improved] = [second, first, true];
      }
    }
  }
  return cards;
}

const PERCEPTION: Readonly<Record<Code, string>> = {
  A: "A Change Range of your own; sees 5 bands",
  B: "Sees 5 bands",
  C: "Sees 4 bands",
  D: "Sees 3 bands",
  X: "Sees 3 bands; not moved by the Scout",
};

/** What a code allows, in a few words. */
export function codeMeaning({ heaviest, schoolsByCode }: Setting, ability: Ability, code: Code): string {
  const gear = (what: string, expertise: Expertise, option: (weight: string) => string): string => {
    const lighter = EXPERTISE[expertise].upTo[code];
    return `Up to ${weightName(heaviest[code])} ${what}${lighter ? `, or ${option(weightName(lighter))}` : ""}`;
  };
  const magic = (art: string, unit: string): string =>
    schoolsByCode[code] === 0
      ? `No ${art}`
      : `${schoolsByCode[code]} ${unit}${schoolsByCode[code] > 1 ? "s" : ""} of ${art}`;
  switch (ability) {
    case "agility":
      return gear("shields", "off-hand", (weight) => `a ${weight} off-hand weapon`);
    case "dexterity":
      return gear("missiles", "throwing", (weight) => `throw ${weight} ones by Strength`);
    case "endurance":
      return gear("armour", "dodging", (weight) => `dodge by Agility in ${weight}`);
    case "strength":
      return gear("weapons", "finesse", (weight) => `use ${weight} ones by Dexterity`);
    case "reason":
      return magic("sorcery", "school");
    case "spirit":
      return magic("mysticism", "sphere");
    case "perception":
      return PERCEPTION[code];
    case "presence":
      return `Starts with: ${CONTACTS[code].map(contactName).join(", ")}`;
  }
}
