import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { fingerprint } from "../../../import/draft.ts";
import { switchOn, usualRules } from "../../../rulebook/rules.ts";
import { edges, hindrances } from "../features/feature.ts";
import { sheetSchema } from "../sheet.ts";
import { heroes } from "../starters/index.ts";
import { ATTRIBUTES } from "../trait.ts";
import { freeStepsOwed } from "./advances.ts";
import { asFeature } from "./choices.ts";
import * as builder from "./index.ts";
import { startOf } from "./review.ts";
import { builderModules } from "./settings.ts";

/** A hero from choices in order: "+Trait", "edge Name", "hindrance Name", "power Name", "buy Item" or an ancestry. */
function build(choices, rules = usualRules) {
  return choices.split(", ").reduce(
    (sheet, choice) => {
      const [, verb, name] = /^(\+|edge |hindrance |power |buy |)(.*)$/.exec(choice);
      if (verb === "+") return builder.withStep(sheet, name, 1, rules);
      if (verb === "buy ") return builder.withItem(sheet, builder.findItem(name, rules), rules);
      if (verb === "power ") return builder.withFeature(sheet, "powers", { name }, rules);
      if (!verb) return builder.withAncestry(sheet, rules.find(builder.ancestries, name), rules);
      const section = verb === "edge " ? edges : hindrances;
      return builder.withFeature(sheet, section.name, asFeature(rules.find(section, name)), rules);
    },
    builder.newHero("Wren", rules),
  );
}

const review = (choices, rules = usualRules) => builder.reviewHero(build(choices, rules), rules);
const under = (id) => switchOn([id], builderModules);
const repeat = (choice, count) => Array(count).fill(choice).join(", ");
const advanced = (sheet, advances, rules = usualRules) =>
  advances.reduce((each, advance) => builder.withAdvance(each, advance, rules), sheet);
const FILLER = { edge: { name: "Followers of a kind" } };

describe("creation", () => {
  test.each([
    ["Human", { attributes: 5, skills: 12, edges: 1, hindrances: 0, funds: 300 }],
    ["+Agility, +Fighting, +Fighting, +Fighting, +Notice", { attributes: 4, skills: 6 }],
    ["Dwarf, +Vigor", { attributes: 4, edges: 0 }],
    ["Android", { hindrances: 0 }],
    ["hindrance Heroic, hindrance Curious, hindrance Loyal", { hindrances: 4 }],
    [`hindrance Heroic, hindrance Loyal, ${repeat("+Spirit", 3)}, ${repeat("+Vigor", 3)}`, { hindrances: 1 }],
    ["hindrance Loyal, buy Plate Cuirass", { hindrances: 0, funds: 400 }],
    ["hindrance Young (Major)", { attributes: 3, skills: 10 }],
    ["hindrance Elderly, +Occult, +Science, +Riding", { skills: 11 }],
    ["edge Rich", { funds: 900 }],
    ["edge Arcane Background (Magic), power Bolt", { powers: 2 }],
    [repeat("+Language (Native)", 3), { skills: 12 }],
  ])("the points left after %s", (choices, points) => {
    expect(review(choices)).toMatchObject({ legal: true, points });
  });

  test.each([
    ["edge Luck, edge Alertness", "Short by 2 Hindrance points, to pay for 1 more Edge."],
    ["buy Plate Cuirass", "Short by 1 Hindrance point, to pay for more gear than the starting funds buy."],
    ["edge Frenzy", "Frenzy needs Seasoned Rank and Fighting d8."],
    ["edge Great Luck", "Great Luck needs Luck."],
    ["+Agility, +Agility, hindrance Hesitant, edge Quick", "Quick cannot be had with Hesitant."],
    ["hindrance Slow (Minor), hindrance Slow (Major)", "Slow can be taken only once."],
    [repeat("+Vigor", 5), "Vigor cannot go past d12."],
    ["edge Arcane Background (Magic), power Blast", "Blast needs Seasoned Rank."],
    ["power Bolt", "1 power too many: powers come from an Arcane Background and New Powers."],
  ])("%s is illegal until it is overruled", (choices, fault) => {
    expect(review(choices).faults).toEqual([fault]);
    const allowed = builder.overrule(build(choices), [fault], usualRules);
    expect(builder.reviewHero(allowed, usualRules)).toMatchObject({ legal: true, overruled: [fault] });
  });

  test("an ancestry lifts a limit, and takes its gifts away with it", () => {
    expect(review(`Dwarf, ${repeat("+Vigor", 4)}`).legal).toBe(true);
    expect(build("Half-Folk")).toMatchObject({
      pace: 5,
      runningDie: "d4",
      size: -1,
      toughness: 3,
      attributes: { spirit: "d6" },
    });
    for (const { name } of builder.ancestries.usual)
      expect(build(`+Agility, ${name}, Human`)).toEqual(build("+Agility"));
  });

  test("the printed numbers follow Traits, Edges and gear", () => {
    const sheet = build(
      "Saurian, +Vigor, +Strength, +Fighting, edge Brawny, buy Rapier, buy Small Shield, buy Leather Jerkin",
    );
    expect(sheet).toMatchObject({ parry: 6, toughness: 10, armor: 4, size: 1 });
  });

  test("heavy gear is legal, with a caution", () => {
    const { legal, cautions } = review("buy Chain Shirt");
    expect(legal).toBe(true);
    expect(cautions).toEqual([
      expect.stringContaining("Minimum Strength of d8"),
      expect.stringContaining("22 lb is over the load limit of 20"),
    ]);
  });

  test("the starter heroes are legal", () => {
    for (const hero of heroes) expect(builder.reviewHero(hero, usualRules).faults, hero.name).toEqual([]);
  });
});

describe("Advances", () => {
  const fighter = build(
    "+Agility, +Agility, +Fighting, +Fighting, +Fighting, hindrance Greedy (Major), hindrance Heroic",
  );
  const why = (earlier, advance, rules = usualRules, sheet = fighter) =>
    builder.advanceFaults(advanced(sheet, earlier, rules), advance, rules);
  const fillers = (count) => Array(count).fill(FILLER);

  test("the fourth is the first at Seasoned", () => {
    expect(why(fillers(2), { edge: { name: "Block" } })).toEqual(["Block needs Seasoned Rank."]);
    expect(why(fillers(3), { edge: { name: "Block" } })).toEqual([]);
    expect(advanced(fighter, [...fillers(3), { edge: { name: "Block" } }])).toMatchObject({
      rank: "seasoned",
      advances: 4,
      parry: 7,
    });
  });

  test("an attribute rises once a Rank, and every second Advance at Legendary", () => {
    const vigor = { attribute: "vigor" };
    expect(why([vigor, FILLER], vigor)).toHaveLength(1);
    expect(why([vigor, ...fillers(2)], vigor)).toEqual([]);
    expect(why([...fillers(15), vigor], vigor)).toHaveLength(1);
    expect(why([...fillers(15), vigor, FILLER], vigor)).toEqual([]);
  });

  test("two skills must both be below their attributes", () => {
    expect(why([], { skills: ["Stealth", "Shooting"] })).toEqual([]);
    expect(why([], { skills: ["Stealth", "Fighting"] })).toEqual([
      "Fighting is not below Agility, so it takes a whole Advance.",
    ]);
  });

  test("a Major Hindrance becomes Minor, or else goes with a second Advance", () => {
    const [greedy, heroic] = fighter.hindrances.map((hindrance) => ({ hindrance }));
    expect(advanced(fighter, [greedy, heroic]).hindrances.map(({ detail }) => detail)).toEqual(["Minor", "Major"]);
    expect(advanced(fighter, [heroic, heroic]).hindrances).toEqual([greedy.hindrance]);
  });

  test("Power Points is taken once a Rank", () => {
    const [mage, more] = [build("edge Arcane Background (Magic)"), { edge: { name: "Power Points" } }];
    expect(why([more], more, usualRules, mage)).toEqual(["Power Points can be taken once a Rank."]);
    expect(why([more, ...fillers(2)], more, usualRules, mage)).toEqual([]);
    expect(advanced(mage, [more]).powerPoints).toBe(15);
  });

  test("an imported sheet keeps what was counted into its numbers", () => {
    const charmed = { ...heroes[0], toughness: 20 };
    expect(advanced(charmed, [{ attribute: "vigor" }])).toMatchObject({ toughness: 21, advances: 5 });
  });

  test("Born a Hero waives Rank at creation, and nothing else", () => {
    const rules = under("born-a-hero");
    expect(review("edge Combat Reflexes", rules).legal).toBe(true);
    expect(review("edge Frenzy", rules).faults).toEqual(["Frenzy needs Fighting d8."]);
    expect(why([], { edge: { name: "Block" } }, rules)).toEqual(["Block needs Seasoned Rank."]);
  });

  test.each([
    ["better-faster-smarter-stronger", 1],
    ["even-better-faster-smarter-stronger", 0],
  ])("%s gives a free step at each Rank", (id, faults) => {
    const rules = under(id);
    const free = { attribute: "spirit", free: true };
    expect(review("Human", rules).points.attributes).toBe(6);
    expect(why(fillers(3), free, rules)).toHaveLength(1);
    expect(why(fillers(4), free, rules)).toEqual([]);
    const seasoned = advanced(fighter, [...fillers(4), free], rules);
    expect([seasoned.advances, seasoned.attributes.spirit, freeStepsOwed(seasoned, rules)]).toEqual([4, "d6", 0]);
    expect(builder.advanceFaults(seasoned, { attribute: "vigor" }, rules)).toHaveLength(faults);
  });

  test("undoing any history restores the start, and the review agrees with each step", () => {
    const anyAdvance = fc.oneof(
      fc.constantFrom(...edges.usual).map((edge) => ({ edge: asFeature(edge) })),
      fc.constantFrom(...ATTRIBUTES).map((attribute) => ({ attribute })),
      fc.subarray(["Fighting", "Notice", "Riding"], { minLength: 1, maxLength: 2 }).map((skills) => ({ skills })),
      fc.nat(1),
    );
    const unordered = (sheet) => fingerprint({ ...sheet, hindrances: sheet.hindrances.map(fingerprint).sort() });
    const holds = (advances) => {
      let [sheet, legal] = [fighter, true];
      for (const each of advances) {
        const advance = typeof each === "number" ? { hindrance: sheet.hindrances[each] } : each;
        if (typeof each === "number" && !advance.hindrance) continue;
        legal &&= builder.advanceFaults(sheet, advance, usualRules).length === 0;
        sheet = sheetSchema.parse(builder.withAdvance(sheet, advance, usualRules));
      }
      expect(builder.reviewHero(sheet, usualRules).legal).toBe(legal);
      expect(unordered(startOf(sheet, usualRules))).toBe(
        unordered(sheet.advances ? builder.earn(fighter, sheet.advances) : fighter),
      );
    };
    fc.assert(fc.property(fc.array(anyAdvance, { maxLength: 20 }), holds), { seed: 5, numRuns: 100 });
  });
});
