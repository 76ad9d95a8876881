import { describe, expect, test } from "vitest";
import { importCharacters } from "../index.ts";

const sheets = (text) => importCharacters(text).map(({ sheet }) => sheet);
const only = (text) => {
  const [sheet, ...others] = sheets(text);
  expect(others).toEqual([]);
  return sheet;
};

const ATTRIBUTES = "Attributes: Agility d8, Smarts d4, Spirit d6, Strength d12+2, Vigor d10";
const TROLL = {
  name: "Toll Troll",
  attributes: { agility: "d8", smarts: "d4", spirit: "d6", strength: "d12+2", vigor: "d10" },
  pace: 7,
  parry: 6,
  toughness: 11,
  armor: 1,
};
const SKILLS = { Fighting: "d8", "Common Knowledge": "d4-2", Intimidation: "d10" };
const withLines = (...lines) => only(["Toll Troll", ATTRIBUTES, ...lines].join("\n"));

describe("one troll in every layout", () => {
  const layouts = {
    plain: `Toll Troll\n${ATTRIBUTES}\nSkills: Fighting d8, Common Knowledge d4-2, Intimidation d10\nPace: 7; Parry: 6; Toughness: 11 (1)`,
    "one paragraph": `Toll Troll. He minds a bridge. ${ATTRIBUTES}. Skills: Fighting d8, Common Knowledge d4−2, Intimidation d10. Pace: 7, Parry: 6, Toughness: 11(1).`,
    "no punctuation":
      "Toll Troll\nAttributes Agility d8 Smarts d4 Spirit d6 Strength d12 + 2 Vigor d10 Skills Fighting d8 Common Knowledge d4-2 Intimidation d10 Pace 7 Parry 6 Toughness 11 (1)",
    "no labels":
      "Toll Troll: Agi d8, Sma d4, Spi d6, Str d12+2, Vig d10; Fighting d8, CK d4-2, Intimdate d10; Pace 7, Parry 6, Toughness 11 [1]",
    "PDF wraps and a page header":
      "18.2. Toll Troll\nAttributes: Agility d8, Smarts d4, Spirit\nd6, Strength d12+2, Vigor\nd10\nSkills: Fighting d8, Common\nKnowledge\n112\nOF RIVERS AND ROADS\nd4–2, Intimi-\ndation d10\nPace: 7; Parry:\n6; Toughness: 11 (1)",
    "sections in another order": `Toll Troll\nToughness: 11 (10 w/o armor); Parry: 6 or 7 (post); Pace: 7”\nSkills: d8 Fighting, d4-2 Common Knowledge, d10 Intimidation\n${ATTRIBUTES}`,
    Markdown:
      "# Bestiary\n\n## Toll Troll — bridge keeper\n\n> **Attributes**: Agility d8, Smarts d4, Spirit d6, Strength d12+2, Vigour d10\n\n### Skills\n- **Fighting:** d8\n- [[Common Knowledge]]: d4-2\n- Intimidation (Spirit): d10\n\n**Pace** 7 | **Parry** 6 | **Toughness** 11 (1)",
    "a subtitle": `## Toll Troll\n*Extra, Veteran giant*\n\n${ATTRIBUTES}\nSkills: Fighting d8, Common Knowledge d4-2, Intimidation d10\nPace: 7; Parry: 6; Toughness: 10+1 armor`,
    "a count and two-letter names":
      "Toll Troll (x4): Ag d8, Sm d4, Sp d6, St d12+2, Vi d10; Fighting d8, CK d4-2, Intimidation d10; Pace 7, Parry 6, Toughness 10 + 1 = 11",
    "initials, and numbers first":
      "Toll Troll\nA d8 · S d4 · S d6 · S d12+2 · V d10\nSkills: d8 Fighting, d4-2 Common Knowledge, d10 Intimidation\n7 Pace, 6 Parry, 11 (1) Toughness",
    "dotted lines":
      "Toll Troll\nAgility ..... d8\nSmarts ...... d4\nSpirit ...... d6\nStrength .... d12+2\nVigor ....... d10\nSKILLS\nFighting .... d8\nCommon Knowledge .... d4-2\nIntimidation .... d10\nDERIVED\nPace ........ 7 (Swim 4)\nParry ....... 6\nToughness ... 11(1)",
    "two columns":
      "Toll Troll\nAgility d8      Pace 7\nSmarts d4       Parry 6\nSpirit d6       Toughness 10 (11)\nStrength d12+2\nVigor d10\nSkills: Fighting d8, Common Knowledge d4-2, Intimidation d10",
    tables:
      "### Toll Troll\n| Agility | Smarts | Spirit | Strength | Vigor |\n|:-:|:-:|:-:|:-:|:-:|\n| d8 | d4 | d6 | d12+2 | d10 |\n\n| Skill | Attribute | Die |\n|---|---|---|\n| Fighting | Agility | d8 |\n| Common Knowledge | Smarts | d4-2 |\n| Intimidation | Spirit | d10 |\n\n| Stat | Value |\n|---|---|\n| Pace | 7 |\n| Parry | 6 |\n| Toughness | 11 (1) |",
    "dice above their labels":
      "Toll Troll\nd8 d4 d6 d12+2 d10\nAgility Smarts Spirit Strength Vigor\nFighting d8 Common Knowledge d4-2\nIntimidation d10\n7 6 11 (1)\nPace Parry Toughness",
    "a cell on each line":
      "Toll Troll\nAgility\nd8\nSmarts\nd4\nSpirit\nd6\nStrength\nd12+2\nVigor\nd10\nFighting\nd8\nCommon Knowledge\nd4-2\nIntimidation\nd10\n7\nPace\n6\nParry\n11 (1)\nToughness",
    spreadsheet:
      "Name,Agility,Smarts,Spirit,Strength,Vigor,Fighting,Common Knowledge,Intimidation,Pace,Parry,Toughness\nToll Troll,d8,d4,d6,d12+2,d10,d8,d4-2,d10,7,6,11 (1)",
    HTML: `<h2>Toll Troll</h2><p>${ATTRIBUTES}<br><b>Skills:</b> Fighting d8, Common Knowledge d4&ndash;2, Intimidation d10<br />Pace: 7; Parry: 6; Toughness: 11 (1)</p>`,
    forum: `[b]Toll Troll[/b]\n${ATTRIBUTES}\n[b]Skills:[/b] Fightin' d8; Common Knowledge d4-2; Intimidation d10\n[b]Cha:[/b] - [b]Pace:[/b] 7 [b]Parry:[/b] 6 [b]Tough:[/b] 11(1)`,
    German:
      "Toll Troll\nAttribute: Geschicklichkeit W8, Verstand W4, Willenskraft W6, Stärke W12+2, Konstitution W10\nFertigkeiten: Kämpfen W8, Allgemeinwissen W4-2, Einschüchtern W10\nBewegungsweite: 7; Parade: 6; Robustheit: 11 (1)",
    "someone's YAML":
      "name: Toll Troll\nattributes:\n  agility: d8\n  smarts: 4\n  spirit: d6\n  strength: d12+2\n  vigor: d10\nskills:\n  fighting: d8\n  common_knowledge: d4-2\n  intimidation: d10\nderived:\n  pace: 7\n  parry: 6\n  toughness: 11\narmor_value: 1",
  };

  const savings = {
    "as it is": (text) => text,
    "from Windows": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
    "with odd spaces and dashes": (text) =>
      text
        .replace(/(?<=\S) /g, "\u00a0")
        .replace(/(?<=d4)-/g, "\u2011")
        .replaceAll("\n", "  \n"),
    "with blank lines": (text) => `\n\n${text.replaceAll("\n", "\n\n")}\n\n`,
    "indented, with tabs": (text) => text.replace(/^/gm, "\t").replaceAll(": ", ":\t"),
    "under a title": (text) => `Friday's monsters\n\n${text}`,
    "in capitals": (text) => text.toUpperCase(),
    "in small letters": (text) => text.toLowerCase(),
  };

  test.each(Object.entries(layouts))("%s", (layout, text) => {
    for (const [saved, save] of Object.entries(savings)) {
      // Capitals are all that tell a page's header, and an HTML entity, from other words.
      if (saved === "in capitals" && /PDF|HTML/.test(layout)) continue;
      if (saved === "in small letters" && /PDF/.test(layout)) continue;
      if (saved.includes("tabs") && /YAML|spreadsheet/.test(layout)) continue;
      const sheet = only(save(text));
      expect({ ...sheet, name: sheet.name.toLowerCase() }, saved).toMatchObject({ ...TROLL, name: "toll troll" });
      expect(sheet.skills, saved).toEqual(SKILLS);
    }
  });

  test("all in one paste", () => {
    const blocks = Object.entries(layouts).flatMap(([layout, text]) => (/YAML|spreadsheet/.test(layout) ? [] : text));
    const read = sheets(blocks.join("\n\n"));
    expect(read).toHaveLength(blocks.length);
    for (const sheet of read) expect(sheet).toMatchObject({ ...TROLL, skills: SKILLS });
  });
});

test.each([
  ["Red Meg (WC)", true],
  ["[WC] Red Meg", true],
  ["W Red Meg", true],
  ["★ Red Meg", true],
  ["Red Meg\nWild Card.", true],
  ["Red Meg - Wild Card", true],
  ["Red Meg\nSeasoned Human Smuggler, Wild Card", true],
  ["Name: Red Meg\nWild Card: Yes", true],
  ["**Red Meg** — Extra", false],
  ["Red Meg\nShe serves a Wild Card who pays well.", false],
])("%j is Red Meg", (title, wildCard) => {
  expect(only(`${title}\n${ATTRIBUTES}`)).toMatchObject({ name: "Red Meg", wildCard });
});

test("blocks part at their titles, with or without a blank line", () => {
  const read = sheets(
    `Cutthroat\n${ATTRIBUTES}\nGear: rope,\nlamp\nLookout\n${ATTRIBUTES}\nSpecial Abilities:\nKeen Eyes: +2 to Notice.\nFearless\n\nRed Meg\nShe runs the band, and her men are more\nafraid of her than of the law.\n${ATTRIBUTES}`,
  );
  expect(read.map(({ name }) => name)).toEqual(["Cutthroat", "Lookout", "Red Meg"]);
  expect(read[0].gear).toEqual(["rope", "lamp"]);
  expect(read[1].abilities.map(({ name }) => name)).toEqual(["Keen Eyes", "Fearless"]);
  expect(read[2].notes).toEqual(["She runs the band, and her men are more afraid of her than of the law."]);
});

test.each([
  ["Post (Str+d8, Reach 1, Parry −1, two hands)", { damage: "Str+d8", reach: 1, parry: -1, twoHands: true }],
  ["Club, Heavy (Range Melee, Damage Str+d6)", { name: "Club, Heavy", damage: "Str+d6" }],
  [
    "Carbine (24/48/96; 2d8-1; AP 2; RoF 3; Shots 30)",
    { range: [24, 48, 96], damage: "2d8-1", ap: 2, rof: 3, shots: 30 },
  ],
  [
    "Revolver (.38), 10/20/40, 2d6, AP —, Shots 6",
    { name: "Revolver (.38)", range: [10, 20, 40], damage: "2d6", shots: 6 },
  ],
  ["Scattergun (12/24/48, 1–3d6)", { damage: "3d6", shotgun: true }],
  ["Hand axe (3/6/12, Str+d6)", { melee: true, skill: "Athletics" }],
  ["Staff d8 (Str+2)", { name: "Staff", damage: "Str+2" }],
  ["Grenade (5/10/20, 3d6, MBT)", { template: "medium", skill: "Athletics" }],
  ["longsword", { name: "longsword", damage: "Str+d8" }],
])("the weapon %s", (gear, weapon) => {
  expect(withLines(`Gear: rope, ${gear}, lamp`)).toMatchObject({ weapons: [weapon], gear: ["rope", "lamp"] });
});

test("a stat that holds only sometimes is left as a note", () => {
  expect(withLines("Gear: Lance (Str+d8, AP 2 when charging)").weapons).toEqual([
    { name: "Lance", damage: "Str+d8", notes: "AP 2 when charging" },
  ]);
});

test("abilities give natural attacks, armour and Size, and leave the printed numbers alone", () => {
  const sheet = withLines(
    "Pace: 7; Parry: 6; Toughness: 11 (1)",
    "Special Abilities:",
    "\u0084\u2002Armor +1: Hide that counts toward its",
    "Toughness against everything.",
    "• Aquatic: Swims at",
    "Pace 10.",
    "• Toughness: +2 from age.",
    "• Claws: Str+d4, AP 1.",
    "• Powers: entangle, barrier (20 PP)",
    "• Foul Breath: Cone Template, 2d10 damage.",
    "• Fear −2",
    "• Size 3: Tall.",
  );
  expect(sheet).toMatchObject({
    ...TROLL,
    size: 3,
    powerPoints: 20,
    powers: [{ name: "entangle" }, { name: "barrier" }],
  });
  expect(sheet.armors).toMatchObject([{ armor: 1, natural: true }]);
  expect(sheet.weapons).toMatchObject([
    { name: "Claws", damage: "Str+d4", ap: 1, natural: true },
    { name: "Foul Breath", damage: "2d10", template: "cone" },
  ]);
  expect(sheet.abilities).toMatchObject([
    { text: "Swims at Pace 10." },
    { name: "Toughness" },
    { name: "Fear", detail: "-2" },
    { name: "Size" },
  ]);
});

test("missing numbers are worked out, and each assumption is listed", () => {
  const [{ sheet, assumed }] = importCharacters(
    `${ATTRIBUTES}\nSkills: Fighting d8\nGear: Mail (+3), Kite shield (Parry +2)`,
  );
  expect(sheet).toMatchObject({ name: "Unnamed", pace: 6, parry: 8, toughness: 10, armor: 3 });
  expect(assumed.map((line) => line.split(" ")[0])).toEqual(["No", "Not", "Pace", "Parry", "Toughness"]);
});

test("a bracket after Toughness is armour only if it says so", () => {
  expect(withLines("Toughness: 9 (7 + 2 Undead)")).toMatchObject({ toughness: 9, armor: 0 });
  expect(withLines("Toughness: 7", "Gear: Leather (+2)")).toMatchObject({ toughness: 7, armor: 0 });
  expect(withLines("Toughness: 9", "Gear: Leather (+2)")).toMatchObject({ toughness: 9, armor: 2 });
});

test("dice outside the skills are not skills, and what is not understood is kept", () => {
  const [{ sheet, unread }] = importCharacters(
    `Toll Troll\n${ATTRIBUTES}\nSkills: Fighting d8, Unskilled d4-2, Language (Giant d6), one of: Boating or Repair at d6\nAdvances: Notice d8\nLair: under the third arch`,
  );
  expect(sheet.skills).toEqual({ Fighting: "d8", "Language (Giant)": "d6" });
  expect(unread).toEqual(["one of: Boating or Repair at d6", "Advances: Notice d8", "Lair: under the third arch"]);
});

test("what is not a character gets a message saying what is missing", () => {
  expect(() => importCharacters("Eggs, milk, d20s")).toThrow(/no attributes/);
  expect(() => importCharacters("Goblin\nSkills: Fighting d6\nPace: 5; Parry: 5; Toughness: 4")).toThrow(
    /"Goblin".*attributes are missing/,
  );
  expect(() => importCharacters("x".repeat(21 * 2 ** 20))).toThrow(/20 MB/);
});

test.each([
  ["# Red Meg\n\n## Early Life\n\nShort.\n\n## Attributes", "Red Meg"],
  ["# Red Meg\n\n### Game Statistics", "Red Meg"],
  ["Red Meg (Veteran Outlaw, Wild Card)", "Red Meg"],
  ["Wild Card: Red Meg", "Red Meg"],
  ["Red Meg, Outlaw", "Red Meg"],
  ["Spider, Giant (x3)", "Spider, Giant"],
])("the name in %j", (title, name) => {
  expect(only(`${title}\n${ATTRIBUTES}`).name).toBe(name);
});

test("a Size in a sentence counts only if it is the figure's own", () => {
  expect(
    withLines("Special Abilities:", "• Swallow: Takes whatever is Size 1.", "• Short: They have a Size of -1.").size,
  ).toBe(-1);
});

test("a list of Advances adds nothing to the sheet", () => {
  const sheet = withLines(
    "Skills: Fighting 8",
    "Edges: Quick",
    "Advances",
    "• Edge: Quick",
    "• Skills: Fighting d8, Notice d6",
  );
  expect([sheet.skills, sheet.edges, sheet.abilities]).toEqual([{ Fighting: "d8" }, [{ name: "Quick" }], []]);
});

test("a part with no attributes is kept, and does not spoil the paste", () => {
  const [{ sheet, assumed }] = importCharacters(
    `Guard\n${ATTRIBUTES}\nSkills: Fighting d6\n\nElite Guard\nSkills: Fighting d10`,
  );
  expect(sheet).toMatchObject({ skills: { Fighting: "d6" }, notes: ["Elite Guard", "Skills: Fighting d10"] });
  expect(assumed[0]).toMatch(/"Elite Guard" is not a whole character/);
});

test("powers are found in a sentence, and a comma may be inside a weapon's name", () => {
  const sheet = withLines(
    "Weapons: Unarmed (Range Melee, Damage Str), Bow, Horn Tipped (Range 9/18/36, Damage 2d6)",
    "Spells: Trolls have 20 Power Points and know bolt, fear, and stun.",
  );
  expect(sheet).toMatchObject({
    powerPoints: 20,
    powers: [{ name: "bolt" }, { name: "fear" }, { name: "stun" }],
    weapons: [{ name: "Unarmed" }, { name: "Bow, Horn Tipped" }],
  });
});

test("weapons in columns lined up with spaces, or after Melee and Ranged", () => {
  const smg = { name: "SMG", range: [12, 24, 48], damage: "2d6", rof: 3, ap: 1, shots: 30 };
  const columns = ["WEAPONS", "Name  Range     Damage  RoF  AP  Shots", "SMG   12/24/48  2d6     3    1   30"];
  expect(withLines(...columns).weapons).toMatchObject([smg]);
  expect(withLines("Melee: Katana Str+d6+1", "Ranged: SMG 12/24/48 2d6 AP1 ROF3 30 shots").weapons).toMatchObject([
    { name: "Katana", damage: "Str+d6+1" },
    smg,
  ]);
});

test("an entry that only refers to another does not take the next one's numbers", () => {
  const text = `Troll\n${ATTRIBUTES}\n\nTroll King (WC)\nAs Troll, but with Fighting d10.\n\nOgre\n${ATTRIBUTES}`;
  expect(sheets(text)).toMatchObject([{ name: "Troll" }, { name: "Ogre", wildCard: false }]);
});

test("a name loses its marks and nothing else", () => {
  expect(only(`♠ Lady Vex ♠ (Wild Card)\n${ATTRIBUTES}`).name).toBe("Lady Vex");
  expect(only(`<img onerror=alert(1)> (WC)\n${ATTRIBUTES}`).name).toBe("<img onerror=alert(1)>");
});

test("shorthand in lists: a calibre's point, M and m, and an and between two Edges", () => {
  const sheet = withLines(
    "Pace 5 · Parry 4 · Toughness 5",
    "Hindrances: Slow (M), Bad Eyes (m)",
    "Edges: Rock and Roll!, Quick & Level Headed",
    "Gear: .38 revolver (12/24/48, 2d6)",
  );
  expect(sheet).toMatchObject({
    hindrances: [{ detail: "Major" }, { detail: "Minor" }],
    edges: [{ name: "Rock and Roll!" }, { name: "Quick" }, { name: "Level Headed" }],
    weapons: [{ name: ".38 revolver" }],
    notes: [],
  });
});

test("a pasted row of a name and its mark, attacks within a paragraph, and powers after their Background", () => {
  const sheet = only(
    `Troll\tWild Card\n${ATTRIBUTES}. Toughness: 14(2). Attacks: Club d10 (Str+d8, 2H).\nArcane Background (Miracles): 15 PP; bolt, healing`,
  );
  expect(sheet).toMatchObject({
    name: "Troll",
    wildCard: true,
    weapons: [{ name: "Club", damage: "Str+d8", twoHands: true }],
    edges: [{ name: "Arcane Background" }],
    powers: [{ name: "bolt" }, { name: "healing" }],
  });
});
