import { describe, expect, test } from "vitest";
import { Rehearsal, sheet } from "../../../tests/support/saga.ts";
import { SUITS } from "./cards.ts";
import { CONTACTS, contactName } from "./contacts.ts";
import { assignInOrder, codeFor, suggestAssignment } from "./creation.ts";
import { reputationOf } from "./hero.ts";
import { USUAL_SETTING } from "./setting.ts";

const DEALT = [
  ...["8-shields", "7-shields", "6-arrows", "5-moons", "10-dragons", "4-orbs", "3-crowns", "2-crowns"],
  ...["7-hearts", "9-helms", "1-helms", "1-moons"],
];

describe("hero creation", () => {
  test("a card's suit gives the code", () => {
    expect(SUITS.map((suit) => codeFor("strength", `5-${suit}`)).join("")).toBe("CCBADDDDX");
    expect(SUITS.map((suit) => codeFor("reason", `5-${suit}`)).join("")).toBe("DDDDABCCX");
  });

  test("twelve cards make a hero, who draws a hand", () => {
    const table = new Rehearsal([]);
    table.do("deal", { name: "Ann" }, DEALT);
    const draft = table.state.drafts[0]?.id as string;
    const cards = assignInOrder(DEALT);
    expect(() => table.do("create", { draft, cards: { ...cards, wealth: "9-swords" } })).toThrow(
      /not one of the twelve/,
    );
    expect(() => table.do("create", { draft, cards: { ...cards, wealth: "8-shields" } })).toThrow(/named twice/);
    table.do("create", { draft, cards });
    const { scores, codes, quests, wealth, hand } = table.hero(draft);
    expect(Object.values(scores)).toEqual([8, 7, 6, 5, 10, 4, 3, 2]);
    expect(Object.values(codes).join("")).toBe("ABCDXABA");
    expect([quests, wealth, hand.length, table.state.drafts.length]).toEqual([7, 9, 5, 0]);
  });

  test("the suggested assignment uses each card once, and wastes the worst on nature and demeanour", () => {
    const cards = suggestAssignment(DEALT);
    expect(Object.values(cards).sort()).toEqual(DEALT.toSorted());
    expect([cards.nature, cards.demeanour].map((card) => Number.parseInt(card, 10) < 3)).toEqual([true, true]);
  });

  test("quests set the hand", () => {
    const quests = [0, 1, 3, 4, 6, 7, 10, 11, 15, 16, 20, 21];
    expect(quests.map((count) => reputationOf(USUAL_SETTING, count).cards)).toEqual([
      2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8,
    ]);
    const table = new Rehearsal([sheet("Ann", { quests: 6 })]);
    table.do("complete-quest", {});
    expect(table.hero("Ann").hand).toHaveLength(5);
  });

  test("more heroes than the deck can serve are refused", () => {
    const legends = Array.from({ length: 10 }, (_, place) => sheet(`Legend ${place}`, { quests: 30 }));
    expect(() => new Rehearsal(legends)).toThrow(/limit of 72/);
  });

  test.each([
    ["A", 3],
    ["B", 1],
    ["C", 0],
    ["D", 0],
    ["X", 0],
  ])("Reason code %s gives %i schools", (code, most) => {
    const knowing = (count: number) => () =>
      new Rehearsal([
        sheet("Ann", {
          reason: `8${code}`,
          spheres: ["pyromancy", "geomancy", "summoning", "divination"].slice(0, count),
        }),
      ]);
    expect(knowing(most)).not.toThrow();
    expect(knowing(most + 1)).toThrow(/Reason code/);
  });
});

describe("house rule 1: Presence codes", () => {
  test.each([
    ["A", "powerful ally, ally, enemy", 2, 1],
    ["B", "ally, ally, enemy", 2, 1],
    ["C", "ally, enemy", 1, 1],
    ["D", "ally, enemy, enemy", 1, 2],
    ["X", "ally, powerful enemy, enemy", 1, 2],
  ] as const)("%s: %s", (code, contacts, allies, enemies) => {
    expect(CONTACTS[code].map(contactName).join(", ")).toBe(contacts);
    const knowing = (friends: number, foes: number) => () =>
      new Rehearsal([
        sheet("Ann", { presence: `5${code}`, allies: Array(friends).fill("a"), enemies: Array(foes).fill("e") }),
      ]);
    expect(knowing(allies, enemies)).not.toThrow();
    expect(knowing(allies + 1, enemies)).toThrow(/house rule 1/);
    expect(knowing(allies, enemies + 1)).toThrow(/house rule 1/);
  });
});
