import { describe, expect, test } from "vitest";
import { fightTable } from "../../../../tests/kit/swade.ts";
import { times } from "../../../chance/lists.ts";
import { CARDS } from "../cards.ts";

/** Heroes A and B, and foes C and D, who act in that order. */
function four(cards = ["A-spades", "K-spades", "Q-spades", "J-spades"]) {
  const kit = fightTable();
  const [a, b] = ["A", "B"].map((name) => kit.addHero(name)) as [string, string];
  const [c, d] = ["C", "D"].map((name) => kit.add({ name, wildCard: true })) as [string, string];
  kit.g.send("startFight", {}, { cards });
  const rest = (count: number) => times(count, () => [kit.acting(), kit.g.send("next", {})][0]);
  return { ...kit, a, b, c, d, rest };
}

describe("the deal", () => {
  test("goes from Ace down, with suits breaking ties", () => {
    expect(four(["2-spades", "A-clubs", "A-hearts", "10-diamonds"]).rest(4)).toEqual(["C", "B", "D", "A"]);
  });

  test("gives a group of Extras one card, and allies their leader's", () => {
    const { g, addHero, addAll } = fightTable();
    const leader = addHero("Leader");
    const [allies, orcs] = [addAll({}, { count: 2, runBy: leader }), addAll({}, { count: 3 })];
    g.send("startFight", {}, { cards: ["5-clubs", "9-clubs"] });
    expect(g.view().fight?.order.map(({ figures }) => figures)).toEqual([orcs, [leader, ...allies]]);
  });

  test("draws for Level Headed before Quick", () => {
    const cardOf = (cards: string[], has = ["Level Headed", "Quick"]) => {
      const { g, addHero } = fightTable();
      addHero("A", { has });
      g.send("startFight", {}, { cards });
      return CARDS[g.state.fight?.order[0]?.card ?? -1];
    };
    expect(cardOf(["3-clubs", "9-clubs"])).toBe("9-clubs");
    expect(cardOf(["3-clubs", "4-clubs", "2-clubs", "8-clubs"])).toBe("8-clubs");
    expect(cardOf(["3-clubs", "red-joker"], ["Hesitant"])).toBe("red-joker");
    expect(cardOf(["3-clubs", "K-clubs"], ["Hesitant"])).toBe("3-clubs");
  });

  test("shuffles only after a Joker, and the deck carries over to the next fight", () => {
    const { g, addAll } = fightTable();
    addAll({ wildCard: true }, { count: 16 });
    g.send("startFight", {}, { cards: CARDS.slice(0, 16) });
    g.send("deal", {}, { cards: CARDS.slice(16, 32) });
    g.send("endFight", {});
    expect(g.state.deck).toHaveLength(22);
    g.send("startFight", {}, { cards: CARDS.slice(38) });
    g.send("deal", {}, { cards: CARDS.slice(0, 16) });
    expect(g.state.deck).toHaveLength(38);
  });

  test("copes with more Wild Cards than cards", () => {
    const { g, addAll } = fightTable();
    addAll({ wildCard: true }, { count: 60 });
    g.send("startFight", {});
    expect(g.state.fight?.order.filter(({ card }) => card !== undefined)).toHaveLength(60);
  });

  test("deals in reinforcements, who act next if their card has gone by", () => {
    const { add, rest } = four();
    rest(1);
    add({ name: "Early" }, {}, ["A-hearts"]);
    add({ name: "Late" }, {}, ["Q-hearts"]);
    expect(rest(5)).toEqual(["B", "Early", "C", "Late", "D"]);
  });

  test("skips fallen Extras, and moves the clock six seconds a round", () => {
    const { g, add, addHero } = fightTable();
    addHero("A");
    const orc = add({});
    g.send("startFight", {}, { cards: ["K-clubs", "9-clubs"] });
    g.send("damage", { figures: [orc], damage: "20" });
    g.send("next", {}, { cards: ["2-clubs"] });
    expect([g.state.fight?.round, g.state.clock]).toEqual([2, 6]);
  });
});

describe("a Joker", () => {
  test("adds 2 for its holder alone, as an Ace does not", () => {
    const { t, g, a, b } = four(["red-joker", "A-spades", "9-clubs", "2-clubs"]);
    for (const figure of [a, b]) g.send("roll", { figure, trait: "Fighting" }, { dice: [3, 2] });
    expect(t.log().flatMap((line) => /rolls Fighting.* = (\d+)/.exec(line)?.[1] ?? [])).toEqual(["5", "3"]);
  });

  test("pays each side once: every hero, or the GM and each foe", () => {
    const bennies = (cards: string[]) => {
      const { g } = four(cards);
      return [...g.state.figures.map(({ state }) => state.bennies), g.state.gm.bennies];
    };
    expect(bennies(["red-joker", "black-joker", "9-clubs", "2-clubs"])).toEqual([4, 4, 2, 2, 0]);
    expect(bennies(["9-clubs", "2-clubs", "red-joker", "3-clubs"])).toEqual([3, 3, 3, 3, 1]);
  });

  test("pays no one when its holder is hidden", () => {
    const { g, add } = fightTable();
    add({ wildCard: true }, { hidden: true });
    g.send("startFight", {}, { cards: ["red-joker"] });
    expect(g.state.gm.bennies).toBe(0);
  });

  test("that is hidden leaves players the same log, and the same cards to come, as any other card", () => {
    const after = (card: string, revealed = false) => {
      const { t, g, add, addHero } = fightTable();
      const hero = addHero("A");
      const lurker = add({ wildCard: true }, { hidden: true });
      g.send("startFight", {}, { cards: ["5-clubs", card] });
      if (revealed) g.send("arrange", { figures: [lurker], hidden: false });
      g.send("deal", {}, { cards: ["6-clubs", "A-hearts"] });
      const inDeck = ["5-clubs", "red-joker"].map((each) => g.state.deck.includes(CARDS.indexOf(each)));
      return { log: t.log([hero]), view: g.view([hero]), inDeck };
    };
    expect(after("red-joker")).toEqual({ ...after("A-spades"), inDeck: [false, true] });
    expect(after("red-joker", true).log).toContain("The deck is shuffled");
  });

  test("interrupts without a roll", () => {
    const { g, a, acting } = four(["red-joker", "2-clubs", "K-clubs", "3-clubs"]);
    g.send("hold", { figure: a });
    g.send("interrupt", { figure: a }, { dice: [], as: [a] });
    expect(acting()).toBe("A");
  });
});

describe("Hold", () => {
  test.each([
    ["wins", [6, 2, 3, 2], ["A", "C", "D"]],
    ["loses", [3, 2, 6, 2], ["C", "A", "D"]],
  ])("a holder who %s the interrupt never rewinds the order", (_, dice, order) => {
    const { g, a, rest } = four();
    g.send("hold", { figure: a });
    rest(1);
    g.send("interrupt", { figure: a }, { dice });
    expect(rest(3)).toEqual(order);
    expect(g.state.fight?.round).toBe(2);
  });

  test("lasts into the next round, with no new card", () => {
    const { g, a, rest } = four();
    g.send("hold", { figure: a });
    rest(2);
    g.send("next", {}, { cards: ["2-clubs", "3-clubs", "4-clubs"] });
    expect(g.view().fight?.order.at(-1)).toEqual({ group: a, figures: [a], stage: "hold", current: false });
  });

  test("is lost by the Shaken, who cannot start one", () => {
    const { g, a, b } = four();
    g.send("hold", { figure: a });
    g.send("condition", { figures: [a, b], condition: "shaken" });
    expect(() => g.send("interrupt", { figure: a })).toThrow(/on Hold/);
    expect(() => g.send("hold", { figure: b })).toThrow(/Shaken/);
  });

  test("a set weapon's longer Reach has +2", () => {
    const { t, g, add, addHero } = fightTable();
    const pike = addHero("Pike", { weapons: [{ name: "Pike", damage: "Str+d6", reach: 2 }] });
    add({});
    g.send("startFight", {}, { cards: ["K-clubs", "9-clubs"] });
    g.send("hold", { figure: pike });
    g.send("interrupt", { figure: pike, setWeapon: true }, { dice: [3, 2, 4] });
    expect(t.log()).toContain("Pike comes off Hold and acts now");
  });
});

test("ambushers start on Hold with cards, and victims who fail Notice miss the round", () => {
  const { g, add, addHero } = fightTable();
  for (const name of ["Alert", "Dozy"]) addHero(name, { skills: { Notice: "d6" } });
  add({});
  g.send("startFight", { ambush: "foes" }, { dice: [4, 2, 3, 2], cards: ["5-clubs", "9-clubs"] });
  expect(g.state.fight?.order.map(({ stage, card }) => [stage, CARDS[card ?? -1]])).toEqual([
    ["hold", "9-clubs"],
    ["acting", "5-clubs"],
    ["done", undefined],
  ]);
});

test("a Benny buys another card, with no Edge, before anyone acts", () => {
  const { g, addHero, acting, stateOf } = fightTable();
  const [, quick] = [addHero("First"), addHero("Quick", { has: ["Quick"] })] as [string, string];
  g.send("startFight", {}, { cards: ["9-clubs", "6-clubs"] });
  g.send("redraw", { figure: quick }, { cards: ["2-clubs"], as: [quick] });
  g.send("redraw", { figure: quick }, { cards: ["K-clubs"], as: [quick] });
  expect([acting(), stateOf(quick).bennies]).toEqual(["Quick", 1]);
  g.send("next", {});
  expect(() => g.send("redraw", { figure: quick }, { as: [quick] })).toThrow(/before anyone acts/);
});

describe("recovery", () => {
  test("waits for a seated player, while the turn has already passed", () => {
    const { t, g, b, acting, stateOf, piece } = four();
    t.seat([b]);
    g.send("condition", { figures: [b], condition: "shaken" });
    g.send("next", {});
    expect([acting(), piece(b).due, t.questions([b]).length]).toEqual(["B", true, 1]);
    t.answer({ faces: [5, 2] }, { as: [b] });
    expect(stateOf(b).shaken).toBe(false);
  });

  test("is rolled unasked for Extras, even with real dice, unless the GM prefers", () => {
    const asked = (extrasRecoverUnasked: boolean) => {
      const { t, g, add } = fightTable();
      g.send("condition", { figures: [add({})], condition: "shaken" });
      g.send("prefer", { extrasRecoverUnasked });
      t.play({ type: "settings", dice: "hand" });
      g.send("startFight", {});
      return t.questions().length;
    };
    expect([asked(true), asked(false)]).toEqual([0, 1]);
  });
});

test("Seize the Moment is a second turn", () => {
  const { t, g, a, c, rest } = four();
  t.rules(["creative-combat"]);
  g.send("act", { action: "test", actors: [a], targets: [c] }, { dice: [7, 2, 2, 2, 6, 6] });
  expect(rest(3)).toEqual(["A", "A", "B"]);
});
