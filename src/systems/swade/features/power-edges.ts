import type { KnownFeature } from "./feature.ts";
import { adds, feature, grouped, improves, type More, needs, sets } from "./shorthand.ts";

const BACKGROUNDS = [
  ["Gifted", "Focus", 1, 15, []],
  ["Magic", "Spellcasting", 3, 10, ["Wizard", "Witch", "Sorcerer", "Huckster"]],
  ["Miracles", "Faith", 3, 10, ["Blessed", "Cleric", "Druid", "Shaman"]],
  ["Psionics", "Psionics", 3, 10, []],
  ["Weird Science", "Weird Science", 2, 15, ["Mad Scientist"]],
  ["Alchemist", "Alchemy", 3, 15, ["Alchemy"]],
] as const;

const background = (kind: string): string => `Arcane Background (${kind})`;

/** The requirement of any Arcane Background. */
export const ARCANE = { anyFeature: BACKGROUNDS.map(([kind]) => background(kind)) };

/** The requirement of a die in whichever arcane skill. */
export const arcaneDie = (die: string): { anyTrait: Record<string, string> } => ({
  anyTrait: Object.fromEntries(BACKGROUNDS.map(([, skill]) => [skill, die])),
});

const POINTS: More = { needsPowerPoints: true };

export const POWER_EDGES: readonly KnownFeature[] = grouped("Power", [
  ...BACKGROUNDS.map(([kind, arcaneSkill, powers, powerPoints, others]) =>
    feature(
      background(kind),
      `Casts with ${arcaneSkill}. Starts with ${powerPoints} Power Points and knows ${powers}.`,
      needs("novice"),
      {
        arcaneSkill,
        aliases: [`AB ${kind}`, ...others.map(background)],
        derived: { powers, powerPoints },
      },
    ),
  ),
  feature(
    "Channeling",
    "A casting with a raise costs a point less.",
    needs("seasoned", undefined, ARCANE),
    POINTS,
    adds({ raiseRefund: 1 }),
  ),
  feature(
    "Concentration",
    "Powers last twice as long.",
    needs("seasoned", undefined, ARCANE),
    sets({ durationTimes: 2 }),
  ),
  feature(
    "Extra Effort",
    "+1 to a Focus roll for 1 Power Point, or +2 for 3.",
    needs("seasoned", { Focus: "d6" }, { edges: [background("Gifted")] }),
    POINTS,
    sets({ extraEffort: true }),
  ),
  feature(
    "Holy Warrior",
    "+1 to Soak for each Power Point spent, up to 4.",
    needs("seasoned", { Faith: "d6" }, { edges: [background("Miracles")] }),
    POINTS,
    { aliases: ["Holy/Unholy Warrior", "Unholy Warrior"] },
    adds({ soakPoints: 4 }),
  ),
  feature(
    "Mentalist",
    "+2 to opposed Psionics rolls.",
    needs("seasoned", { Psionics: "d6" }, { edges: [background("Psionics")] }),
    adds({ roll: 2 }, { trait: "Psionics", any: [{ tag: "opposed" }, { roll: "resist" }] }),
  ),
  feature("New Powers", "Two more powers.", needs("novice", undefined, ARCANE), {
    repeatable: true,
    aliases: ["New Power"],
    derived: { powers: 2 },
  }),
  feature("Power Points", "Five more Power Points, once each Rank.", needs("novice", undefined, ARCANE), POINTS, {
    repeatable: true,
    oncePerRank: true,
    derived: { powerPoints: 5 },
  }),
  feature(
    "Power Surge",
    "A Joker restores 10 Power Points.",
    needs("novice", undefined, { ...ARCANE, ...arcaneDie("d8"), wildCard: true }),
    POINTS,
    {
      rules: [{ on: "joker", do: [{ regain: { "Power Points": 10 } }] }],
    },
  ),
  feature(
    "Rapid Recharge",
    "An hour's rest restores 10 Power Points.",
    needs("seasoned", { Spirit: "d6" }, ARCANE),
    POINTS,
    sets({ recharge: 10 }),
  ),
  feature(
    "Improved Rapid Recharge",
    "An hour's rest restores 20 Power Points.",
    improves("Rapid Recharge", "veteran"),
    POINTS,
    sets({ recharge: 20 }),
  ),
  feature(
    "Soul Drain",
    "Trades a level of Fatigue for 5 Power Points.",
    needs("seasoned", undefined, { ...ARCANE, ...arcaneDie("d10") }),
    POINTS,
    sets({ soulDrain: true }),
  ),
]);
