import type { Condition } from "../../../rulebook/module.ts";
import type { KnownFeature } from "./feature.ts";
import { adds, feature, type More, rolls, sets } from "./shorthand.ts";

const minor = (name: string, about: string, ...more: More[]): KnownFeature =>
  feature(name, about, { severity: "minor" }, ...more);

const major = (name: string, about: string, ...more: More[]): KnownFeature =>
  feature(name, about, { severity: "major" }, ...more);

/** One that comes in both severities. `forms` is given 1 for the Minor and 2 for the Major. */
const either = (name: string, forms: (degree: number) => [string, ...More[]]): KnownFeature[] => [
  minor(`${name} (Minor)`, ...forms(1)),
  major(`${name} (Major)`, ...forms(2), { replaces: `${name} (Minor)` }),
];

const SEEING: Condition = { any: [{ tag: "by sight" }, { attack: "ranged", defending: false }] };
const SLOW_ATHLETICS = adds({ roll: -2 }, { any: [{ trait: "Athletics" }, { against: "Athletics" }] });

const numeric = [
  minor(
    "All Thumbs",
    "−2 to use devices, which a Critical Failure breaks.",
    adds({ roll: -2 }, { any: [{ trait: ["Electronics", "Hacking"] }, { tag: "using a device" }] }),
  ),
  minor("Anemic", "−2 to Vigor against Fatigue.", adds({ hazard: -2 }, { trait: "Vigor", not: { tag: "poison" } })),
  ...either("Bad Eyes", (degree) => [
    `−${degree} to rolls that depend on sight, without glasses.`,
    adds({ roll: -degree }, SEEING),
  ]),
  major("Bad Luck", "One Benny fewer each game night.", adds({ startingBennies: -1 })),
  major(
    "Blind",
    "−6 to tasks that need sight, with a free Edge to make up for it.",
    { creation: { edges: 1 } },
    adds({ roll: -6 }, { any: [{ tag: "by sight" }, { roll: "attack" }] }),
  ),
  minor("Can't Swim", "−2 to swim, at a third of Pace.", rolls(-2, "Athletics", "swimming")),
  major("Clueless", "−1 to Common Knowledge and Notice.", rolls(-1, ["Common Knowledge", "Notice"])),
  major("Clumsy", "−2 to Athletics and Stealth.", rolls(-2, ["Athletics", "Stealth"])),
  major(
    "Elderly",
    "−1 to Pace, running, Agility, Strength, its damage and Vigor; five more points for Smarts skills.",
    { derived: { pace: -1 }, creation: { skillPoints: 5, skillsOf: "smarts" } },
    rolls(-1, ["Agility", "Strength", "Vigor"]),
    adds({ runningRoll: -1 }),
    adds({ damage: -1 }, { attack: "melee" }),
  ),
  ...either("Hard of Hearing", (degree) => [
    degree > 1 ? "Deaf: fails every roll to hear." : "−4 to hear.",
    rolls(degree > 1 ? -100 : -4, "Notice", "by ear"),
  ]),
  minor(
    "Hesitant",
    "Draws two Action Cards and keeps the lower, unless one is a Joker.",
    adds({ cards: 1 }),
    sets({ keepsLowestCard: true }),
  ),
  minor("Mean", "−1 to Persuasion.", rolls(-1, "Persuasion")),
  minor("Mild Mannered", "−2 to Intimidation.", rolls(-2, "Intimidation")),
  minor("Obese", "Size +1, Pace −1, a smaller running die, and armour fits badly.", {
    derived: { size: 1, pace: -1, runningDie: -1 },
  }),
  major("One Arm", "−4 to tasks that need two hands.", adds({ roll: -4 }, { tag: "needing two hands" })),
  major("One Eye", "−2 to rolls by sight past 5″.", adds({ roll: -2 }, SEEING)),
  ...either("Outsider", (degree) => [
    `−2 to Persuasion outside the figure's own kind${degree > 1 ? ", and few rights" : ""}.`,
    adds({ roll: -2 }, { trait: "Persuasion", not: { tag: "among its own kind" } }),
  ]),
  ...either("Phobia", (degree) => [
    `−${degree} to every Trait near the thing feared.`,
    { takenFor: "word" },
    adds({ roll: -degree }, { tag: "near its phobia" }),
  ]),
  minor("Poverty", "Half the starting funds.", { creation: { fundsTimes: 0.5 } }),
  ...either("Slow", (degree) => [
    `Pace −${degree} and a smaller running die${degree > 1 ? "; −2 to Athletics and to resist it" : ""}.`,
    { derived: { pace: -degree, runningDie: -1 } },
    degree > 1 ? SLOW_ATHLETICS : {},
  ]),
  minor("Small", "Size −1, and Toughness with it.", { derived: { size: -1 } }),
  ...either("Suspicious", (degree) =>
    degree > 1
      ? ["Trusts no one: Support for the figure is at −2.", adds({ supportReceived: -2 })]
      : ["Slow to trust."],
  ),
  ...either("Thin Skinned", (degree) => [
    `−${2 * degree} to resist Taunt.`,
    adds({ resist: -2 * degree }, { against: "Taunt" }),
  ]),
  major(
    "Timid",
    "−2 to Fear checks and to resist Intimidation.",
    { aliases: ["Yellow"] },
    adds({ fear: -2 }),
    adds({ resist: -2 }, { against: "Intimidation" }),
  ),
  major(
    "Tongue-Tied",
    "−1 to Intimidation, Performance, Persuasion and Taunt.",
    rolls(-1, ["Intimidation", "Performance", "Persuasion", "Taunt"]),
  ),
  ...either("Ugly", (degree) => [`−${degree} to Persuasion.`, rolls(-degree, "Persuasion")]),
  ...either("Young", (degree) => [
    `Fewer points for Traits, and ${degree > 1 ? "two more Bennies; Size −1" : "one more Benny"}.`,
    { creation: { attributePoints: -degree, skillPoints: -2 } },
    degree > 1 ? { derived: { size: -1 } } : {},
    adds({ startingBennies: degree }),
  ]),
];

const lines = (text: Record<string, string>): [string, string][] => Object.entries(text);

/** Those that are played, and never rolled. */
const played = [
  ...lines({
    "Big Mouth": "Lets secrets slip.",
    Cautious: "Plans too much.",
    "Death Wish": "Seeks a worthy end.",
    "Doubting Thomas": "Explains the supernatural away.",
    Illiterate: "Cannot read or write.",
    Loyal: "Never leaves a friend behind.",
    Quirk: "Has a small, telling foible.",
    Stubborn: "Never admits to being wrong.",
  }).map(([name, about]) => minor(name, about)),
  ...lines({
    Arrogant: "Must take on the greatest foe, and be seen to win.",
    Bloodthirsty: "Takes no prisoners.",
    "Code of Honor": "Keeps every word given.",
    Curious: "Must look into everything.",
    Heroic: "Cannot refuse someone in need.",
    Impulsive: "Acts first and thinks later.",
    Mute: "Cannot speak.",
    Overconfident: "Thinks nothing is too hard.",
  }).map(([name, about]) => major(name, about)),
  ...lines({
    Delusional: "Believes something that is not so.",
    Driven: "Is ruled by a goal.",
    Enemy: "Has someone who means harm.",
    Greedy: "Wants more than a fair share.",
    Habit: "Has a compulsion; going a day without a Major one risks Fatigue.",
    Jealous: "Resents what others have.",
    Obligation: "Owes many hours each week to a duty.",
    Pacifist: "Fights only as a last resort, or never.",
    Ruthless: "Does whatever the goal takes.",
    Secret: "Has something to hide.",
    Shamed: "Is haunted by a past failure.",
    Vengeful: "Repays every wrong.",
    Vow: "Is sworn to a cause.",
    Wanted: "Is sought by the law.",
  }).flatMap(([name, about]) => either(name, () => [about])),
];

export const HINDRANCES: readonly KnownFeature[] = [...numeric, ...played];
