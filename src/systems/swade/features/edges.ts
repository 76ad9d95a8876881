import type { Deed } from "../../../rulebook/module.ts";
import type { KnownFeature } from "./feature.ts";
import { adds, CHOSEN, feature, grouped, HOSTILE_POWER, improves, type More, needs, rolls, sets } from "./shorthand.ts";

const SOCIAL = ["Performance", "Persuasion"];
const VEHICLES = ["Boating", "Driving", "Piloting", "Vehicles"];
const COMMAND = { edges: ["Command"] };
const MENTAL = { roll: "resist", trait: ["Smarts", "Spirit"] };

const resistsPowers = (by: number): More => adds({ powersAgainst: -by, damageTaken: -by }, HOSTILE_POWER);

const RAGE: readonly Deed[] = [
  {
    lasting: {
      name: "Berserk",
      turns: 10,
      rules: [
        { when: { trait: "Strength" }, add: { dieSteps: 1 } },
        { add: { toughness: 2, woundsIgnored: 1 }, set: { mustWildAttack: true } },
        { on: "turnEnd", when: { ending: "Rising Fury" }, do: [{ fatigue: 1 }] },
        { on: "turnEnd", when: { ending: "Berserk" }, do: [{ fatigue: 1 }] },
        {
          on: "criticalFailure",
          when: { trait: "Fighting" },
          do: [{ say: "the blow strikes a random figure in reach" }],
        },
      ],
    },
  },
  { lasting: { name: "Rising Fury", turns: 5, rules: [] } },
];

const background = [
  feature("Alertness", "+2 to Notice.", needs("novice"), rolls(2, "Notice")),
  feature("Ambidextrous", "No off-hand penalty.", needs("novice", { Agility: "d8" }), sets({ offHandPenalty: 0 })),
  feature(
    "Arcane Resistance",
    "Hostile powers are at −2, and deal 2 less.",
    needs("novice", { Spirit: "d8" }),
    resistsPowers(2),
  ),
  feature(
    "Improved Arcane Resistance",
    "Hostile powers are at −4, and deal 4 less.",
    improves("Arcane Resistance", "novice"),
    resistsPowers(4),
  ),
  feature(
    "Aristocrat",
    "+2 to Persuasion and Common Knowledge among the elite.",
    needs("novice"),
    rolls(2, ["Persuasion", "Common Knowledge"], "among the elite"),
  ),
  feature("Attractive", "+1 to Performance and Persuasion.", needs("novice", { Vigor: "d6" }), rolls(1, SOCIAL)),
  feature("Very Attractive", "+2 to Performance and Persuasion.", improves("Attractive", "novice"), rolls(2, SOCIAL)),
  feature(
    "Berserk",
    "When hurt, fails Smarts into ten turns of rage: a die more Strength, +2 Toughness, a Wound ignored, only Wild Attacks, and Fatigue every fifth turn.",
    needs("novice"),
    {
      rules: [
        {
          on: "shaken",
          when: { incapacitated: false, not: { under: "Berserk" } },
          do: [{ check: { trait: "Smarts", failure: RAGE } }],
        },
      ],
    },
  ),
  feature(
    "Brave",
    "+2 to Fear checks, and −2 on the Fear Table.",
    needs("novice", { Spirit: "d6" }),
    adds({ fear: 2, fearTable: -2 }),
  ),
  feature(
    "Brawny",
    "Size +1, and a die stronger for loads and Minimum Strength.",
    needs("novice", { Strength: "d6", Vigor: "d6" }),
    { derived: { size: 1 } },
    adds({ minStrengthSteps: 1 }),
  ),
  feature(
    "Brute",
    "Athletics is linked to Strength and resisted with it, and throws go an inch further.",
    needs("novice", { Strength: "d6", Vigor: "d6" }),
    sets({ brutish: true }),
  ),
  feature(
    "Charismatic",
    "A free reroll of Persuasion.",
    needs("novice", { Spirit: "d8" }),
    adds({ freeRerolls: 1 }, { trait: "Persuasion" }),
  ),
  feature(
    "Elan",
    "+2 to a Trait reroll that a Benny paid for.",
    needs("novice", { Spirit: "d8" }),
    adds({ roll: 2 }, { bennyReroll: true }),
  ),
  feature("Fame", "+1 to Persuasion when recognised.", needs("novice"), rolls(1, "Persuasion", "recognised")),
  feature(
    "Famous",
    "+2 to Persuasion when recognised.",
    improves("Fame", "seasoned"),
    rolls(2, "Persuasion", "recognised"),
  ),
  feature(
    "Fast Healer",
    "+2 to natural healing, which comes every three days.",
    needs("novice", { Vigor: "d8" }),
    adds({ naturalHealing: 2 }),
    sets({ naturalHealingHours: 72 }),
  ),
  feature(
    "Fleet-Footed",
    "Pace +2, and a larger running die.",
    needs("novice", { Agility: "d6" }, { without: ["Slow (Minor)", "Slow (Major)"] }),
    { derived: { pace: 2, runningDie: 1 } },
  ),
  feature("Linguist", "Knows several languages.", needs("novice", { Smarts: "d6" })),
  feature("Luck", "One more Benny each game night.", needs("novice"), adds({ startingBennies: 1 })),
  feature("Great Luck", "Two more Bennies each game night.", improves("Luck", "novice"), adds({ startingBennies: 2 })),
  feature(
    "Quick",
    "Redraws Action Cards of 5 or less.",
    needs("novice", { Agility: "d8" }, { without: ["Hesitant"] }),
    sets({ redrawsUpTo: 5 }),
  ),
  feature("Rich", "Three times the starting funds.", needs("novice"), { creation: { fundsTimes: 3 } }),
  feature("Filthy Rich", "Five times the starting funds.", improves("Rich", "novice"), { creation: { fundsTimes: 5 } }),
];

const leadership = [
  feature(
    "Command",
    "Allied Extras within 5″ recover from Shaken and Stunned at +1.",
    needs("novice", { Smarts: "d6" }),
    { followers: [{ add: { recovery: 1 } }] },
  ),
  feature("Command Presence", "Leadership reaches 10″.", needs("seasoned", undefined, COMMAND)),
  feature("Fervor", "Allied Extras in range deal +1 in melee.", needs("veteran", { Spirit: "d8" }, COMMAND), {
    followers: [{ when: { attack: "melee" }, add: { damage: 1 } }],
  }),
  feature("Hold the Line", "Allied Extras in range have +1 Toughness.", needs("seasoned", { Smarts: "d8" }, COMMAND), {
    followers: [{ add: { toughness: 1 } }],
  }),
  feature(
    "Inspire",
    "One Battle roll Supports a Trait for every allied Extra in range.",
    needs("seasoned", undefined, COMMAND),
    sets({ inspires: true }),
  ),
  feature(
    "Natural Leader",
    "Leadership reaches Wild Cards too.",
    needs("seasoned", { Spirit: "d8" }, COMMAND),
    sets({ leadsWildCards: true }),
  ),
  feature(
    "Tactician",
    "A spare Action Card each round, to give to allied Extras.",
    needs("seasoned", { Smarts: "d8", Battle: "d6" }, COMMAND),
    adds({ spareCards: 1 }),
  ),
  feature(
    "Master Tactician",
    "Two spare Action Cards each round.",
    improves("Tactician", "veteran"),
    adds({ spareCards: 2 }),
  ),
];

const professional = [
  feature(
    "Ace",
    "Ignores 2 points of penalties on vehicle skills, and can Soak for the vehicle.",
    needs("novice", { Agility: "d8" }),
    adds({ penaltiesIgnored: 2 }, { trait: VEHICLES }),
  ),
  feature(
    "Acrobat",
    "A free reroll to balance, tumble or grapple.",
    needs("novice", { Agility: "d8", Athletics: "d8" }),
    adds({ freeRerolls: 1 }, { trait: "Athletics", any: [{ action: "grapple" }, { tag: "balancing" }] }),
  ),
  feature(
    "Combat Acrobat",
    "Attacks against the figure are at −1.",
    needs("seasoned", undefined, { edges: ["Acrobat"] }),
    adds({ attacksAgainst: -1 }, { not: { tag: ["unaware", "the drop"] } }),
  ),
  feature(
    "Assassin",
    "+2 damage to a Vulnerable foe, or with The Drop.",
    needs("novice", { Agility: "d8", Fighting: "d6", Stealth: "d8" }),
    adds({ damage: 2 }, { any: [{ target: { vulnerable: true } }, { tag: "the drop" }] }),
  ),
  feature(
    "Investigator",
    "+2 to Research, and to Notice clues.",
    needs("novice", { Smarts: "d8", Research: "d8" }),
    rolls(2, "Research"),
    rolls(2, "Notice", "searching for clues"),
  ),
  feature("Jack-of-all-Trades", "Can pick up a skill for a while by studying it.", needs("novice", { Smarts: "d10" })),
  feature(
    "McGyver",
    "Rigs a device from whatever is to hand.",
    needs("novice", { Smarts: "d6", Notice: "d8", Repair: "d6" }),
  ),
  feature(
    "Mr. Fix It",
    "+2 to Repair, in half the time with a raise.",
    needs("novice", { Repair: "d8" }),
    rolls(2, "Repair"),
  ),
  feature(
    "Scholar",
    "+2 to one skill of knowledge.",
    needs("novice", { Research: "d8" }),
    { takenFor: "skill", repeatable: true },
    rolls(2, CHOSEN),
  ),
  feature(
    "Soldier",
    "A die stronger for loads and Minimum Strength, and a free reroll against hazards.",
    needs("novice", { Strength: "d6", Vigor: "d6" }),
    adds({ minStrengthSteps: 1 }),
    adds({ freeRerolls: 1 }, { roll: "hazard", trait: "Vigor" }),
  ),
  feature(
    "Thief",
    "+1 to Thievery, and to climbing and Stealth in a town.",
    needs("novice", { Agility: "d8", Stealth: "d6", Thievery: "d6" }),
    rolls(1, "Thievery"),
    rolls(1, "Stealth", "in a town"),
    rolls(1, "Athletics", "climbing in a town"),
  ),
  feature(
    "Woodsman",
    "+2 to Survival, and to Stealth in the wild.",
    needs("novice", { Spirit: "d6", Survival: "d8" }),
    rolls(2, "Survival"),
    rolls(2, "Stealth", "in the wild"),
  ),
];

const social = [
  feature("Bolster", "A won Test also frees an ally of Distracted or Vulnerable.", needs("novice", { Spirit: "d8" })),
  feature("Common Bond", "Can give Bennies to friends.", needs("novice", { Spirit: "d8" }, { wildCard: true })),
  feature("Connections", "Has a group to call on for favours.", needs("novice"), {
    takenFor: "word",
    repeatable: true,
  }),
  feature(
    "Humiliate",
    "A free reroll of Taunt.",
    needs("novice", { Taunt: "d8" }),
    adds({ freeRerolls: 1 }, { trait: "Taunt" }),
  ),
  feature(
    "Menacing",
    "+2 to Intimidation.",
    needs("novice", undefined, {
      anyFeature: ["Bloodthirsty", "Mean", "Ruthless (Minor)", "Ruthless (Major)", "Ugly (Minor)", "Ugly (Major)"],
    }),
    rolls(2, "Intimidation"),
  ),
  feature("Provoke", "A foe Taunted with a raise is at −2 against anyone else.", needs("novice", { Taunt: "d6" }), {
    rules: [{ on: "testRaise", when: { trait: "Taunt" }, do: [{ provoke: 2 }] }],
  }),
  feature(
    "Reliable",
    "A free reroll of Support.",
    needs("novice", { Spirit: "d8" }),
    adds({ freeRerolls: 1 }, { roll: "support" }),
  ),
  feature(
    "Streetwise",
    "+2 to Common Knowledge and networking in the underworld.",
    needs("novice", { Smarts: "d6" }),
    rolls(2, ["Common Knowledge", "Intimidation", "Persuasion"], "in the underworld"),
  ),
  feature(
    "Strong Willed",
    "+2 to resist Tests with Smarts or Spirit.",
    needs("novice", { Spirit: "d8" }),
    adds({ roll: 2 }, { ...MENTAL, power: false }),
  ),
  feature(
    "Iron Will",
    "+2 to resist Tests and powers with Smarts or Spirit.",
    needs("seasoned", undefined, { edges: ["Strong Willed", "Brave"] }),
    { replaces: "Strong Willed" },
    adds({ roll: 2 }, MENTAL),
  ),
];

const weird = [
  feature("Beast Bond", "Can spend Bennies for animals in the figure's care.", needs("novice")),
  feature("Beast Master", "Animals like the figure, and one is its companion.", needs("novice", { Spirit: "d8" })),
  feature(
    "Champion",
    "+2 damage to supernatural evil.",
    needs("novice", { Spirit: "d8", Fighting: "d6" }),
    adds({ damage: 2 }, { any: [{ tag: "supernatural evil" }, { target: { ability: ["Undead", "Demon"] } }] }),
  ),
  feature(
    "Danger Sense",
    "+2 to notice an ambush; with a raise, starts on Hold.",
    needs("novice"),
    adds({ surprise: 2 }),
    {
      rules: [
        {
          on: "raise",
          when: { roll: "surprise" },
          do: [{ lasting: { turns: 1, rules: [{ set: { startsOnHold: true } }] } }],
        },
      ],
    },
  ),
  feature(
    "Healer",
    "+2 to every roll to heal someone.",
    needs("novice", { Spirit: "d8" }),
    adds({ roll: 2 }, { any: [{ trait: "Healing" }, { roll: "healing" }, { roll: "casting", power: "Healing" }] }),
  ),
];

const legendary = [
  feature("Followers", "Five loyal Extras.", needs("legendary", undefined, { wildCard: true }), { repeatable: true }),
  feature("Professional", "One Trait at its limit goes a step higher.", needs("legendary"), {
    takenFor: "trait",
    repeatable: true,
  }),
  feature(
    "Expert",
    "That Trait goes another step higher.",
    needs("legendary", undefined, { edges: ["Professional"] }),
    { takenFor: "trait", repeatable: true },
  ),
  feature(
    "Master",
    "That Trait's Wild Die is a d10.",
    needs("legendary", undefined, { edges: ["Expert"], wildCard: true }),
    { takenFor: "trait", repeatable: true },
    sets({ wildDie: "d10" }, { trait: CHOSEN }),
  ),
  feature("Tough as Nails", "Carries one more Wound.", needs("legendary", { Vigor: "d8" }), adds({ woundsCarried: 1 })),
  feature(
    "Tougher than Nails",
    "Carries two more Wounds.",
    improves("Tough as Nails", "legendary", { Vigor: "d12" }),
    adds({ woundsCarried: 2 }),
  ),
  feature(
    "Weapon Master",
    "Parry +1, and a d8 for a raise in melee.",
    needs("legendary", { Fighting: "d12" }),
    { derived: { parry: 1 } },
    sets({ raiseDie: "d8" }, { attack: "melee" }),
  ),
  feature(
    "Master of Arms",
    "Parry +2, and a d10 for a raise in melee.",
    improves("Weapon Master", "legendary"),
    { derived: { parry: 2 } },
    sets({ raiseDie: "d10" }, { attack: "melee" }),
  ),
];

export const EDGES: readonly KnownFeature[] = [
  ...grouped("Background", background),
  ...grouped("Leadership", leadership),
  ...grouped("Professional", professional),
  ...grouped("Social", social),
  ...grouped("Weird", weird),
  ...grouped("Legendary", legendary),
];
