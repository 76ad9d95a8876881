import { describe, expect, test } from "vitest";
import { mage, named, spellTable, thug } from "../../../../tests/kit/spell-table.ts";
import { playOnce } from "../../../chance/script.ts";
import { usualRules } from "../../../rulebook/rules.ts";
import { startingBennies } from "../bennies.ts";
import { cardHabit } from "../initiative.ts";
import { rollFor } from "../roll.ts";
import type { Sheet } from "../sheet.ts";
import type { Context } from "../situation.ts";
import { plainSheet, standIn } from "../stand-in.ts";
import { circumstancesOf } from "./circumstances.ts";
import { abilities, edges, hindrances } from "./feature.ts";
import { featuresOf, matchFeature, notAutomated } from "./matching.ts";

const exercised = new Set<string>();

/** A Wild Card with these features, a d6 in every skill that is rolled, and a club and a pistol. */
function having(names: string, more: Partial<Sheet> = {}): Sheet {
  const weapons = [
    { name: "Club", damage: "Str+d6" },
    { name: "Pistol", damage: "2d6", range: [12, 24, 48] as [number, number, number], rof: 2 },
  ];
  const skills = { Fighting: "d6", Shooting: "d6", Athletics: "d6", Battle: "d6" };
  const sheet = plainSheet("Hero", {
    wildCard: true,
    bennies: 0,
    skills,
    weapons,
    edges: named(...names.split(", ")),
    ...more,
  });
  for (const { name } of featuresOf(sheet, usualRules)) exercised.add(name);
  return sheet;
}

function rolled(sheet: Sheet, trait: string, context: Context, dice: number[], wounds = 0): number {
  const self = standIn({ ...sheet, skills: { [trait]: "d6" } }, usualRules, { wounds });
  return playOnce((use) => rollFor(use, self, { trait, context, observe: ["total"] }).total, { dice }).result;
}

const tag = (...tags: string[]): Context => ({ tags });
const resist = (against: string): Context => ({ roll: "resist", against, defending: true });

test.each<[string, string, Context, number]>([
  ["Alertness", "Notice", {}, 2],
  ["Alertness, Alertness", "Notice", {}, 2],
  ["Aristocrat", "Persuasion", tag("among the elite"), 2],
  ["Aristocrat", "Persuasion", {}, 0],
  ["Attractive", "Performance", {}, 1],
  ["Attractive, Very Attractive", "Persuasion", {}, 2],
  ["Brave", "Spirit", { roll: "fear" }, 2],
  ["Elan", "Notice", {}, 0],
  ["Elan, Elan", "Notice", { bennyReroll: true }, 2],
  ["Fame", "Persuasion", tag("recognised"), 1],
  ["Fame, Famous", "Persuasion", tag("recognised"), 2],
  ["Fast Healer", "Vigor", { roll: "naturalHealing" }, 2],
  ["Investigator", "Research", {}, 2],
  ["Mr. Fix It", "Repair", {}, 2],
  ["Scholar (Occult), Scholar (Science)", "Occult", {}, 2],
  ["Scholar (Occult)", "Science", {}, 0],
  ["Thief", "Stealth", tag("in a town"), 1],
  ["Woodsman", "Survival", {}, 2],
  ["Menacing", "Intimidation", {}, 2],
  ["Streetwise", "Persuasion", tag("in the underworld"), 2],
  ["Strong-Willed", "Smarts", resist("Taunt"), 2],
  ["Strong Willed", "Spirit", { ...resist("Faith"), power: "Puppet" }, 0],
  ["Strong Willed, Iron Will", "Spirit", { ...resist("Faith"), power: "Puppet" }, 2],
  ["Danger Sense", "Notice", { roll: "surprise" }, 2],
  ["Healer", "Healing", { roll: "healing" }, 2],
  ["Healer", "Faith", { roll: "casting", power: "Healing" }, 2],
  ["Combat Reflexes", "Spirit", { roll: "recovery" }, 2],
  ["Dodge (Imp)", "Agility", { roll: "evasion" }, 2],
  ["Free Runner", "Athletics", tag("climbing"), 2],
  ["Iron Jaw", "Vigor", { roll: "soak" }, 2],
  ["Nerves of Steel", "Vigor", { roll: "soak" }, 0],
  ["Mentalist", "Psionics", tag("opposed"), 2],
  ["All-Thumbs", "Repair", tag("using a device"), -2],
  ["Anemic", "Vigor", { roll: "hazard" }, -2],
  ["Bad Eyes", "Notice", tag("by sight"), -1],
  ["Bad Eyes (Major)", "Shooting", { attack: "ranged" }, -2],
  ["Bad Eyes (Major)", "Vigor", { attack: "ranged", defending: true }, 0],
  ["Blind", "Fighting", { roll: "attack" }, -6],
  ["Can’t Swim", "Athletics", tag("swimming"), -2],
  ["Clueless", "Notice", {}, -1],
  ["Clumsy", "Stealth", {}, -2],
  ["Elderly", "Vigor", {}, -1],
  ["Elderly", "Athletics", {}, 0],
  ["Hard of Hearing (minor)", "Notice", tag("by ear"), -4],
  ["Hard of Hearing (major)", "Notice", tag("by ear"), -100],
  ["Mean", "Persuasion", {}, -1],
  ["Mild Mannered", "Intimidation", {}, -2],
  ["One Arm", "Athletics", tag("needing two hands"), -4],
  ["One Eye", "Shooting", { attack: "ranged" }, -2],
  ["Outsider (major, )", "Persuasion", {}, -2],
  ["Outsider", "Persuasion", tag("among its own kind"), 0],
  ["Minor Phobia (spiders)", "Notice", tag("near its phobia"), -1],
  ["Phobia (Major: fire)", "Notice", tag("near its phobia"), -2],
  ["Slow (Major)", "Agility", resist("Athletics"), -2],
  ["Thin Skinned", "Smarts", resist("Taunt"), -2],
  ["Thin Skinned (Major)", "Smarts", resist("Taunt"), -4],
  ["Yellow", "Spirit", resist("Intimidation"), -2],
  ["Tongue-Tied", "Taunt", {}, -1],
  ["Ugly", "Persuasion", {}, -1],
  ["Ugly (Minor), Ugly (Major)", "Persuasion", {}, -2],
  ["Construct", "Spirit", { roll: "recovery" }, 2],
  ["Undead", "Vigor", { roll: "recovery" }, 0],
  ["Environmental Resistance (cold)", "Vigor", { roll: "hazard", tags: ["cold"] }, 4],
  ["Environmental Weakness: Cold", "Vigor", { roll: "hazard", tags: ["cold"] }, -4],
  ["Wall Walker, Claws", "Athletics", tag("climbing"), 6],
  ["Racial Enemy", "Persuasion", tag("with its ancestral enemy"), -2],
])("%s: %s, %o: %d", (names, trait, context, bonus) =>
  expect(rolled(having(names), trait, context, [5, 2])).toBe(5 + bonus),
);

test.each<[string, Context, number]>([
  ["Nerves of Steel", {}, -2],
  ["Nerves of Steel, Imp. Nerves of Steel", {}, -1],
  ["Elemental", {}, -2],
  ["Hard to Kill", { roll: "incapacitation" }, 0],
])("%s with three Wounds: %o", (names, context, penalty) =>
  expect(rolled(having(names), "Vigor", context, [5, 2], 3)).toBe(5 + penalty),
);

test.each<[string, string, Context]>([
  ["Charismatic, Elan", "Persuasion", {}],
  ["Humiliate", "Taunt", {}],
  ["Reliable", "Notice", { roll: "support" }],
  ["Killer Instinct", "Taunt", { roll: "test" }],
  ["Acrobat", "Athletics", { action: "grapple" }],
  ["Soldier", "Vigor", { roll: "hazard" }],
])("%s rerolls %s for free, and Elan adds nothing to that", (names, trait, context) =>
  expect(rolled(having(names), trait, context, [2, 2, 3, 1])).toBe(3),
);

test("Ace ignores two points of penalties, and Master has a d10 Wild Die", () => {
  expect(rolled(having("Ace"), "Driving", {}, [5, 2], 3)).toBe(4);
  expect(rolled(having("Master (Notice)"), "Notice", {}, [2, 9])).toBe(9);
});

test.each([
  ["Luck", 4],
  ["Luck, Great Luck", 5],
  ["Bad Luck", 2],
  ["Young (Minor)", 4],
  ["Young (Major)", 5],
])("%s starts a night with %d Bennies", (names, bennies) =>
  expect(startingBennies(standIn(having(names, { bennies: undefined }), usualRules), true)).toBe(bennies),
);

test.each([
  ["Quick, Level Headed", { cards: 2, redrawsUpTo: 5 }],
  ["Level Headed, Level Headed (Improved)", { cards: 3 }],
  ["Hesitant", { cards: 2, keepsLowest: true }],
])("%s draws %o", (names, habit) => expect(cardHabit(standIn(having(names), usualRules))).toMatchObject(habit));

describe("in an attack", () => {
  const HIT = [5, 1, 1, 2];
  const SHOT = { weapon: "Pistol", range: "short" };
  const HEAVY = [5, 1, 5, 5];
  const duel = (mine: string, theirs = "Nothing", more: Partial<Sheet> = {}) =>
    spellTable({ heroes: [having(mine, more)], foes: [{ ...having(theirs), name: "Foe" }] });

  test.each<[string, object, number[], string, object?]>([
    ["Ambidextrous", { offHand: true }, HIT, "= 5 vs Parry 5: hit"],
    ["Assassin", { drop: true }, [2, 1, 1, 1, 5, 1], "+2 Assassin"],
    ["Champion", { tags: ["supernatural evil"] }, HIT, "+2 Champion"],
    ["Trademark Weapon (club)", {}, HIT, "+1 Trademark Weapon"],
    ["Trademark Weapon (Club), Improved Trademark Weapon (Club)", {}, [3, 1, 1, 2], "+2 Improved Trademark Weapon = 5"],
    ["Weapon Master", {}, [6, 3, 1, 1, 1, 7], "raise [7]"],
    ["Master of Arms", {}, [6, 3, 1, 1, 1, 9], "raise [9]"],
    ["Brawler", { weapon: "Unarmed" }, HIT, "d6 [1] d4 [2]"],
    ["Brawler, Bruiser", { weapon: "Unarmed" }, HIT, "d6 [1] d6 [2]"],
    ["Martial Artist", { weapon: "Unarmed" }, HIT, "+1 Martial Artist"],
    ["Martial Artist, Martial Warrior", { weapon: "Unarmed" }, HIT, "+2 Martial Warrior"],
    ["Frenzy", { frenzy: true }, [3, 4, 2], "miss, miss"],
    ["Frenzy (Imp)", { frenzy: true }, [3, 4, 2, 2], "miss, miss, miss"],
    ["Sweep", { sweep: true }, [5, 1], "= 3 vs Parry"],
    ["Improved Sweep", { sweep: true }, [5, 1], "= 3 vs Parry"],
    ["Double Tap", { ...SHOT, doubleTap: true }, HIT, "+1 Double Tap"],
    ["Marksman", SHOT, HIT, "+1 Marksman"],
    ["Rapid Fire", { ...SHOT, rof: 3 }, [2, 2, 2, 2], "miss, miss, miss"],
    ["Improved Rapid Fire", { ...SHOT, rof: 3 }, [2, 2, 2, 2], "miss, miss, miss"],
    ["Rock and Roll!", { ...SHOT, rof: 2 }, [3, 3, 2], "= 3, 3"],
    ["Steady Hands", { ...SHOT, unstable: true }, HIT, "= 5 vs TN 4"],
    ["Low Light Vision", { light: "dark" }, HIT, "= 5 vs Parry"],
    ["Night Vision", { light: "pitch" }, HIT, "= 5 vs Parry"],
    ["Infravision", { light: "dark" }, [5, 1], "−2 dark"],
    ["Giant Killer", {}, [2, 1, 1, 1, 1], "Giant Killer", { size: -3 }],
    ["Swat", {}, HIT, "= 5 vs Parry", { size: 8 }],
    [
      "Improvisational Fighter",
      {},
      HIT,
      "= 5 vs Parry",
      { weapons: [{ name: "Chair", damage: "Str+d6", improvised: true }] },
    ],
    ["Brawny", {}, [5, 1, 1, 7], "d8 [7]", { weapons: [{ name: "Axe", damage: "Str+d8" }] }],
    [
      "Horns",
      { charge: true },
      [5, 1, 1, 1],
      "+4 Horns",
      { weapons: [{ name: "Horns", damage: "Str+d6", natural: true }] },
    ],
    ["Stun", {}, [...HIT, 3, 2], "Foe is Stunned"],
    ["Paralysis", {}, [5, 1, 3, 3, 3, 2], "Foe is Stunned"],
  ])("%s", (names, options, dice, words, more) => {
    const t = duel(names, "Nothing", more);
    t.act("Hero", "attack", ["Foe"], options, { dice });
    expect(t.log()).toContain(words);
  });

  test.each<[string, object, number[], string]>([
    ["Block", { gangUp: 2 }, [2, 1], "−1 Block = 3"],
    ["Block, Block (Imp)", { gangUp: 2 }, [4, 1], "= 4 vs Parry 5"],
    ["Dodge", SHOT, [5, 1], "−2 Dodge"],
    ["Dodge", { ...SHOT, cover: 2 }, [5, 1], "= 3 vs"],
    ["Combat Acrobat", {}, [5, 1], "−1 Combat Acrobat"],
    ["Undead", { calledShot: "head" }, [6, 3, 1, 2, 2], "= 4 vs Toughness 5"],
    ["Ethereal", {}, [5, 1], "unharmed"],
    ["Gargantuan", {}, [5, 1], "unharmed"],
    ["Immunity (fire)", { tags: ["fire"] }, [5, 1], "unharmed"],
    ["Unstoppable", {}, [5, 1, 6, 5, 5], "takes 1 Wound"],
    ["Counterattack", {}, [2, 2, 2, 2], "Foe uses Counterattack"],
    ["Improved Counterattack", {}, [2, 2, 2, 2], "Foe attacks Hero"],
    ["First Strike", {}, [2, 2, 2, 2], "Foe uses First Strike"],
    ["Improved First Strike", {}, [5, 1, 3, 3], "Hero is Shaken"],
    ["Berserk", {}, [5, 1, 3, 3, 3, 2], "Foe is under Berserk"],
  ])("against %s, with %o", (names, options, dice, words) => {
    const t = duel("Nothing", names);
    t.act("Hero", "attack", ["Foe"], options, { dice });
    expect(t.log()).toContain(words);
  });

  test("Hardy takes no Wound from a second Shaken, and Invulnerability none at all", () => {
    for (const [names, dice] of [
      ["Hardy", [5, 1, 3, 3]],
      ["Invulnerability", HEAVY],
    ] as const) {
      const t = duel("Nothing", names);
      t.set("Foe", { shaken: true });
      t.act("Hero", "attack", ["Foe"], {}, { dice });
      expect(t.state("Foe").wounds).toBe(0);
    }
  });

  test.each([
    ["Mighty Blow", {}],
    ["Dead Shot", SHOT],
  ])("%s doubles only the first hit on a Joker", (names, options) => {
    const t = duel(names);
    t.fight();
    t.set("Hero", { joker: true, extraActions: 1 });
    for (let blow = 0; blow < 2; blow++) t.act("Hero", "attack", ["Foe"], options, { dice: [5, 1, 1, 1] });
    expect(t.log().match(/×2/g)).toHaveLength(1);
  });

  test("No Mercy lifts a damage reroll", () => {
    const t = duel("No Mercy", "Nothing", { bennies: 1 });
    t.table.seat([t.id("Hero")]);
    t.act("Hero", "attack", ["Foe"], {}, { dice: HIT });
    t.table.answer("reroll", { dice: [2, 1] });
    expect(t.log()).toContain("+2 No Mercy = 5");
  });

  test("a Holy Warrior spends Power Points on a Soak", () => {
    const t = spellTable({ heroes: [having("Holy/Unholy Warrior", { bennies: 1, powerPoints: 5 })] });
    t.act("Thug", "attack", ["Hero"], {}, { dice: [5, 5, 4, 2, 1], answers: { soak: "soak", "soak points": "2" } });
    expect([t.state("Hero").wounds, t.points("Hero")]).toEqual([0, 3]);
  });

  test.each([
    ["Two-Fisted", {}],
    ["Two-Gun Kid", SHOT],
  ])("%s makes a second attack with no Multi-Action", (names, options) => {
    const t = duel(names);
    t.fight();
    t.act("Hero", "attack", ["Foe"], options, { dice: [2, 2] });
    t.act("Hero", "attack", ["Foe"], { ...options, offHand: true }, { dice: [2, 2] });
    expect(t.log()).not.toContain("Multi-Action");
  });

  test("Counterattack and First Strike come once a round", () => {
    const t = duel("Nothing", "Counterattack, First Strike");
    t.fight();
    t.set("Hero", { extraActions: 1 });
    t.act("Hero", "attack", ["Foe"], {}, { dice: [2, 2, 2, 2, 2, 2] });
    t.act("Hero", "attack", ["Foe"], {}, { dice: [2, 2] });
    expect(t.log().match(/Foe uses/g)).toHaveLength(2);
  });

  test.each([
    ["Extraction", 1],
    ["Improved Extraction", 0],
  ])("%s leaves %d of two foes a Free Attack", (names, attacks) => {
    const t = spellTable({ heroes: [having(names)], foes: [thug("A"), thug("B")] });
    t.act("Hero", "withdraw", ["A", "B"]);
    expect(t.log().match(/attacks Hero/g) ?? []).toHaveLength(attacks);
  });
});

describe("over a fight", () => {
  test.each([
    ["Tough as Nails", true, 4],
    ["Tough As Nails, Tougher than Nails", true, 5],
    ["Resilient", false, 1],
    ["Very Resilient", false, 2],
    ["Resilient", true, 3],
  ])("%s (Wild Card: %s) carries %d Wounds", (names, wildCard, wounds) =>
    expect(spellTable({ heroes: [having(names, { wildCard })] }).piece("Hero").numbers?.wounds).toBe(wounds),
  );

  test("a rage tires at its fifth and tenth turns, and then ends", () => {
    const t = spellTable({ heroes: [having("Berserk")] });
    t.fight();
    t.act("Thug", "attack", ["Hero"], {}, { dice: [5, 3, 3, 3, 2] });
    expect(t.piece("Hero").numbers?.toughness).toBe(7);
    const fatigue = Array.from({ length: 10 }, () => {
      t.round();
      return t.state("Hero").fatigue;
    });
    expect([fatigue.join(""), t.under("Hero")]).toEqual(["0000111112", []]);
  });

  test("a leader's Edges reach allied Extras, and Wild Cards for a Natural Leader, until the leader falls", () => {
    const side = (names: string) =>
      spellTable({ heroes: [having(names), thug("Private"), thug("Captain", { wildCard: true })] });
    const t = side("Command, Fervor, Hold the Line, Inspire");
    t.fight();
    expect(["Private", "Captain", "Thug"].map((name) => t.piece(name).numbers?.toughness)).toEqual([6, 5, 5]);
    t.act("Hero", "inspire", ["Private"], {}, { dice: [4, 1] });
    t.act("Private", "attack", ["Thug"], {}, { dice: [4, 1, 1] });
    expect(t.log()).toMatch(/\+1 Support[\s\S]*\+1 Fervor/);
    t.set("Hero", { incapacitated: true });
    t.round();
    expect(t.under("Private")).toEqual([]);
    const natural = side("Command, Natural Leader");
    natural.fight();
    expect(natural.under("Captain")).toEqual(["Leadership"]);
  });

  test.each([
    ["Tactician", 1],
    ["Master Tactician", 2],
  ])("a %s draws %d more for allied Extras", (names, cards) => {
    const t = spellTable({ heroes: [having(names), thug("Private")] });
    t.fight();
    const give = (name: string, card: string) =>
      t.game.send("spareCard", { leader: t.id("Hero"), figure: t.id(name) }, { cards: [card] });
    expect(() => give("Thug", "2-clubs")).toThrow(/allied Extras/);
    for (const card of ["red-joker", "2-clubs"].slice(0, cards)) give("Private", card);
    expect(t.state("Private").joker).toBe(true);
    expect(() => give("Private", "3-clubs")).toThrow(/no spare card/);
  });

  test("Provoke turns a foe from anyone else, and a Brute resists Athletics with Strength", () => {
    const t = spellTable({ heroes: [having("Provoke, Brute", { skills: { Taunt: "d8" } }), thug("Private")] });
    t.act("Hero", "test", ["Thug"], { trait: "Taunt", onRaise: "prone" }, { dice: [7, 1, 2] });
    for (const name of ["Hero", "Private"]) t.act("Thug", "attack", [name], {}, { dice: [2] });
    expect(t.log().match(/attacks \w+.*Provoked/g)).toEqual([expect.stringContaining("attacks Private")]);
    t.act("Private", "test", ["Hero"], { trait: "Athletics" }, { dice: [4, 2, 5, 1] });
    expect(t.log()).toContain("Hero rolls Strength");
  });

  test("Danger Sense meets an ambush on Hold after a raise, and the Elderly run an inch less", () => {
    const t = spellTable({ heroes: [having("Danger Sense, Elderly", { skills: { Notice: "d8" } })] });
    t.game.send("startFight", { ambush: "foes" }, { dice: [6, 1], cards: ["2-clubs", "3-clubs"] });
    expect([t.game.state.fight?.order.map(({ stage }) => stage), t.piece("Hero").numbers?.runningDie]).toEqual([
      ["hold", "hold"],
      "d6-1",
    ]);
  });

  test("Calculating works on a low card, and Power Surge on a Joker", () => {
    const t = spellTable({ heroes: [having("Calculating"), mage(["Bolt"], { edges: having("Power Surge").edges })] });
    t.set("Mage", { spent: { powerpoints: 8 } });
    t.game.send("startFight", {}, { cards: ["5-spades", "red-joker", "2-clubs"] });
    t.act("Hero", "attack", ["Thug"], { cover: 4 }, { dice: [5, 1] });
    expect([t.points(), t.log().includes("+2 Calculating")]).toEqual([10, true]);
  });

  test("Fast Regeneration heals each turn, and Slow each day", () => {
    const t = spellTable({
      heroes: [having("Regeneration (Fast)"), { ...having("Slow Regeneration"), name: "Troll" }],
    });
    for (const name of ["Hero", "Troll"]) t.set(name, { wounds: 1 });
    t.game.send("startFight", {}, { cards: ["A-spades", "K-spades", "2-clubs"], dice: [5, 1] });
    t.game.send("endFight", {});
    t.game.send("wait", { days: 1 }, { dice: [5, 1] });
    expect([t.state("Hero").wounds, t.state("Troll").wounds]).toEqual([0, 0]);
  });

  test.each<[string, string, string, string[], object, number[], string]>([
    ["Fearless", "Mage", "cast", ["Hero"], { power: "Fear" }, [5, 1], "knows no fear"],
    ["Arcane Resistance", "Mage", "cast", ["Hero"], { power: "Bolt" }, [5, 1], "−2 Arcane Resistance = 3: miss"],
    [
      "Arcane Resistance (Imp)",
      "Mage",
      "cast",
      ["Hero"],
      { power: "Bolt" },
      [8, 1, 1, 4, 4],
      "−4 Improved Arcane Resistance = 4 vs Toughness",
    ],
    ["Suspicious (Major)", "Mage", "support", ["Hero"], {}, [5, 1], "−2 Suspicious"],
    ["Harder to Kill", "Mage", "finish", ["Hero"], {}, [2], "cheat death"],
  ])("%s", (names, actor, action, targets, options, dice, words) => {
    const t = spellTable({ heroes: [having(names), mage(["Bolt", "Fear"], { weapons: thug().weapons })] });
    if (action === "finish") t.set("Hero", { incapacitated: true });
    t.act(actor, action, targets, options, { dice });
    expect(t.log()).toContain(words);
  });
});

test("every feature that has rules is exercised, here or with the powers", () => {
  const withPowers = [
    "Channeling",
    "Concentration",
    "Extra Effort",
    "Rapid Recharge",
    "Improved Rapid Recharge",
    "Soul Drain",
  ];
  const ruled = [edges, hindrances, abilities].flatMap(({ usual }) =>
    usual.filter(({ rules, followers }) => rules ?? followers),
  );
  expect(ruled.map(({ name }) => name).filter((name) => !exercised.has(name))).toEqual(withPowers);
});

describe("names as sheets write them", () => {
  test.each([
    [{ name: "Block (Imp)" }, "Improved Block"],
    [{ name: "Brawler", detail: "Improved" }, "Bruiser"],
    [{ name: "Improvisational Fighter" }, "Improvisational Fighter"],
    [{ name: "Fear –2" }, "Fear"],
    [{ name: "fleet footed" }, "Fleet-Footed"],
    [{ name: "Arcane Background", detail: "Blessed" }, "Arcane Background (Miracles)"],
    [{ name: "AB: Psionics" }, "Arcane Background (Psionics)"],
    [{ name: "Vow (minor, no drink (ever)" }, "Vow (Minor)"],
    [{ name: "Marksman — steady now" }, "Marksman"],
    [{ name: "Armour +1" }, "Armor"],
    [{ name: "__proto__" }, undefined],
    [{ name: "(Major)" }, undefined],
  ])("%o is %s", (feature, name) => expect(matchFeature(feature, "edges", usualRules).known?.name).toBe(name));

  test("what does not apply itself is a reminder", () => {
    const sheet = having("Alertness, Fleet-Footed, Loyal, War Cry, Scholar, Trademark Weapon, Club");
    expect(notAutomated(sheet, usualRules).map(({ name, why }) => `${name}: ${why}`)).toEqual([
      "Loyal: played",
      "War Cry: unknown",
      "Scholar: played",
      "Trademark Weapon: played",
    ]);
  });

  test("a rule file can ask after an Edge by any of its names", () => {
    const rule = {
      id: "guard",
      name: "Guard",
      rules: [{ when: { edge: "Block", hindrance: "Slow (Minor)" }, add: { parry: 1 } }],
    };
    const t = spellTable({
      heroes: [having("Block (Imp)", { hindrances: [{ name: "Slow", detail: "Minor" }] })],
      rules: [rule],
    });
    expect(t.piece("Hero").numbers?.parry).toBe(6);
  });

  test("a sheet offers the circumstances that its features ask about", () =>
    expect(circumstancesOf(standIn(having("Woodsman, Outsider, Dodge"), usualRules))).toEqual([
      "in the wild",
      "among its own kind",
    ]));
});
