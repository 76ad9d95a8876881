import type { Condition, Rule } from "../../../rulebook/module.ts";
import { CHOSEN, HOSTILE_POWER } from "../features/shorthand.ts";
import { option, scale } from "./general-modifiers.ts";
import type { Power, PowerModifier } from "./power.ts";

const ALLY = { aim: "ally", range: 1, rounds: 5 } as const;
const HOUR = { aim: "ally", range: 1, minutes: 60 } as const;

/** What a power adds on a success, and on a raise. */
function gives(
  amounts: [number, number],
  add: (amount: number) => Rule["add"],
  when?: Condition,
): Pick<Power, "success" | "raise"> {
  const [success, raise] = amounts.map((amount) => ({ rules: [{ ...(when && { when }), add: add(amount) }] }));
  return { success, raise };
}

const sized = (sign: number): Rule[] => [
  { when: { trait: "Strength" }, add: { dieSteps: sign } },
  { add: { toughness: sign, size: sign } },
];

const moreSizes = (sign: number, most: number): PowerModifier => ({
  ...scale(
    "Further Sizes",
    "Two points for each.",
    Object.fromEntries(Array.from({ length: most }, (_, more) => [`${more + 2} in all`, 2 * more + 2])),
  ),
  rules: sized(sign),
});

const SPEED: Rule = { set: { paceTimes: 2 } };

export const AIDING_POWERS: readonly Power[] = [
  {
    name: "Arcane Protection",
    about: "Hostile powers are at −2 and deal 2 less, or 4 with a raise.",
    rank: "novice",
    cost: 1,
    ...ALLY,
    recipientCost: 1,
    ...gives([-2, -4], (by) => ({ powersAgainst: by, damageTaken: by }), HOSTILE_POWER),
  },
  {
    name: "Boost Trait",
    aliases: ["Boost/Lower Trait", "Boost"],
    about: "One Trait rises a die type, or two with a raise.",
    rank: "novice",
    cost: 3,
    ...ALLY,
    recipientCost: 2,
    choice: "trait",
    ...gives([1, 2], (dieSteps) => ({ dieSteps }), { trait: CHOSEN }),
  },
  {
    name: "Damage Field",
    about: "2d4 to all next to the bearer at the end of its turn.",
    rank: "seasoned",
    cost: 4,
    ...ALLY,
    success: { rules: [{ set: { auraDamage: "2d4" } }] },
    modifiers: [{ name: "Damage", about: "It deals 2d6.", cost: 2, rules: [{ set: { auraDamage: "2d6" } }] }],
  },
  {
    name: "Darksight",
    about: "Ignores 4 points of darkness, or 6 with a raise.",
    rank: "novice",
    cost: 1,
    ...HOUR,
    recipientCost: 1,
    ...gives([4, 6], (darknessIgnored) => ({ darknessIgnored })),
  },
  {
    name: "Deflection",
    about: "Melee or ranged attacks on the target are at −2, or both with a raise.",
    rank: "novice",
    cost: 2,
    ...ALLY,
    recipientCost: 1,
    choice: ["melee", "ranged"],
    success: { rules: [{ when: { attack: CHOSEN }, add: { attacksAgainst: -2 } }] },
    raise: { rules: [{ add: { attacksAgainst: -2 } }] },
  },
  {
    name: "Environmental Protection",
    about: "Survives one hostile environment, and takes 4 less damage of its kind, or 6 with a raise.",
    rank: "novice",
    cost: 2,
    ...HOUR,
    recipientCost: 1,
    choice: ["fire", "cold", "water", "acid", "lightning", "vacuum"],
    ...gives([-4, -6], (damageTaken) => ({ damageTaken }), { any: [{ tag: CHOSEN }, { trapping: CHOSEN }] }),
  },
  {
    name: "Farsight",
    about: "Sees detail a mile off. A raise halves range penalties.",
    rank: "seasoned",
    cost: 2,
    ...ALLY,
    recipientCost: 1,
    raise: { rules: [{ set: { halvesRange: true } }] },
  },
  {
    name: "Fly",
    about: "Flies at Pace 12, or 24 with a raise.",
    rank: "veteran",
    cost: 3,
    ...ALLY,
    recipientCost: 2,
    success: { say: "flies at Pace 12" },
    raise: { say: "flies at Pace 24" },
  },
  {
    name: "Growth",
    aliases: ["Growth/Shrink"],
    about: "For each Size gained, a die type of Strength and a point of Toughness.",
    rank: "seasoned",
    cost: 2,
    ...ALLY,
    success: { rules: sized(1) },
    modifiers: [moreSizes(1, 9)],
  },
  {
    name: "Shrink",
    aliases: ["Growth/Shrink"],
    about:
      "For each Size lost, down to −2, a die type of Strength and a point of Toughness. An unwilling target opposes with Spirit.",
    rank: "seasoned",
    cost: 2,
    ...ALLY,
    aim: "foe",
    opposedBy: "Spirit",
    success: { rules: sized(-1) },
    modifiers: [moreSizes(-1, 9)],
  },
  {
    name: "Healing",
    about: "Heals a Wound that is under an hour old, or two with a raise.",
    rank: "novice",
    cost: 3,
    aim: "ally",
    range: "touch",
    success: { do: [{ mend: 1 }] },
    raise: { do: [{ mend: 2 }] },
    modifiers: [
      { name: "Greater Healing", about: "It heals older Wounds too.", cost: 10, tag: "older wounds" },
      option("Crippling Injuries", 20, "It mends a permanent injury."),
      option("Neutralize", 1, "It ends a poison or a disease."),
    ],
  },
  {
    name: "Intangibility",
    about: "Only magic harms the target, and with a raise it deals 4 less.",
    rank: "veteran",
    cost: 5,
    ...ALLY,
    always: {
      rules: [
        { when: { power: false, not: { any: [{ tag: "magic" }, { trapping: "magic" }] } }, set: { unharmed: true } },
      ],
    },
    raise: { rules: [{ add: { damageTaken: -4 } }] },
  },
  {
    name: "Invisibility",
    about: "−4 to see or strike the target, or −6 with a raise.",
    rank: "seasoned",
    cost: 5,
    ...ALLY,
    recipientCost: 3,
    ...gives([-4, -6], (attacksAgainst) => ({ attacksAgainst })),
  },
  {
    name: "Protection",
    aliases: ["Armor"],
    about: "+2 Armor, or +2 Toughness with a raise.",
    rank: "novice",
    cost: 1,
    ...ALLY,
    recipientCost: 1,
    success: { rules: [{ add: { armor: 2 } }] },
    raise: { rules: [{ add: { toughness: 2 } }] },
  },
  {
    name: "Relief",
    about: "Ends one of Shaken, Distracted and Vulnerable, or two with a raise.",
    rank: "novice",
    cost: 1,
    aim: "ally",
    range: 1,
    recipientCost: 1,
    success: { do: [{ relieve: 1 }] },
    raise: { do: [{ relieve: 2 }] },
    modifiers: [{ name: "Stunned", about: "It can end Stunned.", cost: 1, tag: "stunned too" }],
  },
  {
    name: "Numb",
    aliases: ["Relief"],
    about: "Relief's other use: a point of Wound or Fatigue penalty is ignored for an hour, or two with a raise.",
    rank: "novice",
    cost: 1,
    ...HOUR,
    recipientCost: 1,
    ...gives([1, 2], (painIgnored) => ({ painIgnored })),
  },
  {
    name: "Smite",
    about: "One weapon deals +2, or +4 with a raise.",
    rank: "novice",
    cost: 2,
    ...ALLY,
    recipientCost: 1,
    choice: "weapon",
    ...gives([2, 4], (damage) => ({ damage }), { weapon: CHOSEN }),
  },
  {
    name: "Speed",
    aliases: ["Sloth/Speed"],
    about: "Movement is doubled, and with a raise running has no penalty.",
    rank: "seasoned",
    cost: 2,
    ...ALLY,
    recipientCost: 1,
    success: { rules: [SPEED] },
    raise: { rules: [SPEED, { set: { runningPenalty: 0 } }] },
    modifiers: [
      {
        name: "Quickness",
        about: "The Multi-Action penalty is 2 less.",
        cost: 2,
        rules: [{ when: { multiAction: true, action: true, defending: false }, add: { roll: 2 } }],
      },
    ],
  },
  {
    name: "Wall Walker",
    about: "Walks on walls at half Pace, or full with a raise, and climbs at +4.",
    rank: "novice",
    cost: 2,
    ...ALLY,
    recipientCost: 1,
    success: { rules: [{ when: { trait: "Athletics", tag: "climbing" }, add: { roll: 4 } }] },
  },
  {
    name: "Warrior's Gift",
    about: "The target has one Combat Edge up to the caster's Rank, in its better form with a raise.",
    rank: "seasoned",
    cost: 4,
    ...ALLY,
    recipientCost: 1,
    choice: "combatEdge",
  },
];
