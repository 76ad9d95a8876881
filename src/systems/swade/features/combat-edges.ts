import type { KnownFeature } from "./feature.ts";
import { adds, CHOSEN, feature, grouped, improves, type More, needs, rolls, sets } from "./shorthand.ts";

const AIM = { anyTrait: { Athletics: "d8", Shooting: "d8" } };
const CALCULATES = {
  when: { firstAction: true, roll: ["attack", "test", "support", "casting"] },
  add: { penaltiesIgnored: 2 },
};
const BARE = { weapon: "Unarmed" };

/** The first hit of its kind on a Joker. The lasting effect marks it as used until the turn ends. */
const doublesOnJoker = (name: string, attack: string): More => {
  const when = { joker: true, attack, power: false, not: { under: `${name} (used)` } };
  return {
    rules: [
      { when, set: { damageMultiplier: 2 } },
      { on: "hit", when, do: [{ lasting: { name: `${name} (used)`, turns: 1, rules: [] } }] },
    ],
  };
};

const dodges = adds(
  { attacksAgainst: -2 },
  { attack: "ranged", not: { tag: ["area", "cover", "unaware", "the drop"] } },
);

const trademark = (bonus: number): More => ({
  takenFor: "weapon",
  repeatable: true,
  derived: { parry: bonus },
  ...adds({ attack: bonus }, { weapon: CHOSEN }),
});

const martial = (bonus: number): More => ({
  rules: [
    { when: BARE, add: { attack: bonus } },
    { add: { unarmedSteps: bonus }, set: { alwaysArmed: true } },
  ],
});

export const COMBAT_EDGES: readonly KnownFeature[] = grouped("Combat", [
  feature(
    "Block",
    "Parry +1, and Gang Up against the figure is 1 less.",
    needs("seasoned", { Fighting: "d8" }),
    { derived: { parry: 1 } },
    adds({ gangUpAgainst: -1 }),
  ),
  feature(
    "Improved Block",
    "Parry +2, and Gang Up against the figure is 2 less.",
    improves("Block", "veteran"),
    { derived: { parry: 2 } },
    adds({ gangUpAgainst: -2 }),
  ),
  feature(
    "Brawler",
    "Toughness +1, and a d4 on bare fists, or a die type more.",
    needs("novice", { Strength: "d8", Vigor: "d8" }),
    { derived: { toughness: 1 } },
    adds({ unarmedSteps: 1 }),
  ),
  feature(
    "Bruiser",
    "Toughness +2 in all, and another die type on bare fists.",
    improves("Brawler", "seasoned"),
    { derived: { toughness: 2 } },
    adds({ unarmedSteps: 2 }),
  ),
  feature(
    "Calculating",
    "On a card of 5 or less, one action ignores 2 points of penalties.",
    needs("novice", { Smarts: "d8" }),
    { rules: [{ on: "lowCard", do: [{ lasting: { name: "Calculating", turns: 1, rules: [CALCULATES] } }] }] },
  ),
  feature("Combat Reflexes", "+2 to recover from Shaken or Stunned.", needs("seasoned"), adds({ recovery: 2 })),
  feature(
    "Counterattack",
    "Once a round, a Free Attack on a foe who misses in melee.",
    needs("seasoned", { Fighting: "d8" }),
    adds({ counterattacks: 1 }),
  ),
  feature(
    "Improved Counterattack",
    "Up to three such Free Attacks a round.",
    improves("Counterattack", "veteran"),
    adds({ counterattacks: 3 }),
  ),
  feature(
    "Dead Shot",
    "On a Joker, the first ranged hit deals double damage.",
    needs("novice", undefined, { ...AIM, wildCard: true }),
    doublesOnJoker("Dead Shot", "ranged"),
  ),
  feature(
    "Dodge",
    "Ranged attacks that the figure sees coming are at −2, in place of cover.",
    needs("seasoned", { Agility: "d8" }),
    dodges,
  ),
  feature(
    "Improved Dodge",
    "As Dodge, and +2 to Evasion.",
    improves("Dodge", "seasoned"),
    dodges,
    adds({ evasion: 2 }),
  ),
  feature(
    "Double Tap",
    "+1 to hit and damage with a single shot, for one more round of ammunition.",
    needs("seasoned", { Shooting: "d6" }),
    adds({ attack: 1, damage: 1 }, { tag: "double tap" }),
  ),
  feature(
    "Extraction",
    "One foe gets no Free Attack when the figure withdraws.",
    needs("novice", { Agility: "d8" }),
    adds({ withdrawalsDenied: 1 }),
  ),
  feature(
    "Improved Extraction",
    "Three foes get none.",
    improves("Extraction", "seasoned"),
    adds({ withdrawalsDenied: 3 }),
  ),
  feature(
    "Feint",
    "A Fighting Test can be resisted by Smarts: say so in the Test.",
    needs("novice", { Fighting: "d8" }),
  ),
  feature(
    "First Strike",
    "Once a round, a Free Attack on a foe who comes into reach.",
    needs("novice", { Agility: "d8" }),
    adds({ firstStrikes: 1 }),
  ),
  feature(
    "Improved First Strike",
    "Up to three such Free Attacks a round.",
    improves("First Strike", "heroic"),
    adds({ firstStrikes: 3 }),
  ),
  feature(
    "Free Runner",
    "Ignores Difficult Ground, and has +2 to climb and in chases on foot.",
    needs("novice", { Agility: "d8" }),
    adds({ roll: 2 }, { trait: "Athletics", tag: ["climbing", "chase"] }),
  ),
  feature(
    "Frenzy",
    "Once a turn, one melee attack rolls two Fighting dice.",
    needs("seasoned", { Fighting: "d8" }),
    adds({ frenzyDice: 1 }),
  ),
  feature(
    "Improved Frenzy",
    "That attack rolls three Fighting dice.",
    improves("Frenzy", "veteran"),
    adds({ frenzyDice: 2 }),
  ),
  feature(
    "Giant Killer",
    "A further d6 of damage to a target three or more Sizes larger.",
    needs("veteran"),
    adds({ damageD6: 1 }, { smallerBy: { atLeast: 3 } }),
  ),
  feature(
    "Hard to Kill",
    "No Wound penalty on Incapacitation and Bleeding Out rolls.",
    needs("novice", { Spirit: "d8" }),
    adds({ woundsIgnored: 3 }, { roll: "incapacitation" }),
  ),
  feature(
    "Harder to Kill",
    "An even chance to survive what would be death.",
    needs("veteran", undefined, { edges: ["Hard to Kill"] }),
    sets({ cheatsDeath: true }),
  ),
  feature(
    "Improvisational Fighter",
    "No penalty for an improvised weapon.",
    needs("seasoned", { Smarts: "d6" }),
    sets({ improvisedPenalty: 0 }),
  ),
  feature(
    "Iron Jaw",
    "+2 to Soak, and against being knocked out.",
    needs("novice", { Vigor: "d8" }),
    adds({ soak: 2 }),
    rolls(2, "Vigor", "knockout"),
  ),
  feature(
    "Killer Instinct",
    "A free reroll of the figure's own Tests.",
    needs("seasoned"),
    adds({ freeRerolls: 1 }, { roll: "test" }),
  ),
  feature(
    "Level Headed",
    "Draws two Action Cards and keeps the better.",
    needs("seasoned", { Smarts: "d8" }, { without: ["Hesitant"] }),
    adds({ cards: 1 }),
  ),
  feature(
    "Improved Level Headed",
    "Draws three Action Cards and keeps the best.",
    improves("Level Headed", "seasoned"),
    adds({ cards: 2 }),
  ),
  feature(
    "Marksman",
    "Standing still, a single shot as the first action has +1, or ignores 2 points of penalties.",
    needs("seasoned", undefined, AIM),
    sets({ marksman: true }),
  ),
  feature(
    "Martial Artist",
    "Unarmed attacks have +1 and a d4 of damage, and count as armed.",
    needs("novice", { Fighting: "d6" }),
    martial(1),
  ),
  feature(
    "Martial Warrior",
    "Unarmed attacks have +2, and a die type more.",
    improves("Martial Artist", "seasoned"),
    martial(2),
  ),
  feature(
    "Mighty Blow",
    "On a Joker, the first melee hit deals double damage.",
    needs("novice", { Fighting: "d8" }, { wildCard: true }),
    doublesOnJoker("Mighty Blow", "melee"),
  ),
  feature(
    "Nerves of Steel",
    "Ignores a point of Wound penalty.",
    needs("novice", { Vigor: "d8" }),
    adds({ woundsIgnored: 1 }),
  ),
  feature(
    "Improved Nerves of Steel",
    "Ignores two points of Wound penalty.",
    improves("Nerves of Steel", "novice"),
    adds({ woundsIgnored: 2 }),
  ),
  feature(
    "No Mercy",
    "+2 to a damage reroll that a Benny paid for.",
    needs("seasoned"),
    adds({ damage: 2 }, { bennyReroll: true }),
  ),
  feature(
    "Rapid Fire",
    "Rate of Fire +1 for one attack a turn.",
    needs("seasoned", { Shooting: "d6" }),
    adds({ rapidFire: 1 }),
  ),
  feature(
    "Improved Rapid Fire",
    "Rate of Fire +1 for two attacks a turn.",
    improves("Rapid Fire", "veteran"),
    adds({ rapidFire: 2 }),
  ),
  feature(
    "Rock and Roll!",
    "No Recoil while standing still.",
    needs("seasoned", { Shooting: "d8" }),
    sets({ recoilPenalty: 0 }, { not: { tag: "moved" } }),
  ),
  feature(
    "Steady Hands",
    "No Unstable Platform penalty, and running costs only −1.",
    needs("novice", { Agility: "d8" }),
    sets({ unstablePenalty: 0, runningPenalty: 1 }),
  ),
  feature(
    "Sweep",
    "Once a turn, one roll strikes everyone in reach, at −2 without a two-handed weapon.",
    needs("novice", { Strength: "d8", Fighting: "d8" }),
    sets({ sweeps: true }),
  ),
  feature("Improved Sweep", "As Sweep, and it spares allies.", improves("Sweep", "veteran"), sets({ sweeps: true })),
  feature(
    "Trademark Weapon",
    "+1 to attack and Parry with one weapon.",
    needs("novice", undefined, { anyTrait: { Fighting: "d8", ...AIM.anyTrait } }),
    trademark(1),
  ),
  feature(
    "Improved Trademark Weapon",
    "+2 to attack and Parry with that weapon.",
    improves("Trademark Weapon", "seasoned"),
    trademark(2),
  ),
  feature(
    "Two-Fisted",
    "A second melee attack, with the other hand, is no Multi-Action.",
    needs("novice", { Agility: "d8" }),
    sets({ twoHanded: true }, { attack: "melee" }),
  ),
  feature(
    "Two-Gun Kid",
    "A second shot, with the other hand, is no Multi-Action.",
    needs("novice", { Agility: "d8" }),
    sets({ twoHanded: true }, { attack: "ranged" }),
  ),
]);
