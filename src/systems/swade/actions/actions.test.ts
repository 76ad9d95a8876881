import { describe, expect, test } from "vitest";
import { attack, extra, hero, play, rulesWith, take } from "../../../../tests/kit/swade.ts";
import { isVulnerable } from "../conditions.ts";
import type { Figure } from "../figure.ts";
import { numbersOf } from "../glance.ts";
import { rollFor } from "../roll.ts";
import { endTurn, startTurn } from "../turn.ts";

const nextTurn = (self: Figure, dice: number[] = []) => play(dice, (use) => [endTurn(use, self), startTurn(use, self)]);
const names = ({ state }: Figure) => state.lasting.map(({ name }) => name);

describe("a turn", () => {
  test("has one action, or up to three that are declared first", () => {
    const self = extra();
    expect(() => take("multi-action", self, [], [], { actions: 4 })).toThrow(/at most 3/);
    take("multi-action", self, [], [], { actions: 3 });
    for (let action = 0; action < 3; action++) expect(attack(self, extra(), [7]).log).toMatch(/−4 Multi-Action = 3/);
    expect(() => attack(self, extra(), [])).toThrow(/No declared action/);
    nextTurn(self);
    attack(self, extra(), [2]);
    expect(() => take("multi-action", self, [], [])).toThrow(/before the first/);
  });

  test("running adds a die that does not Ace, for −2 on actions, even when Shaken", () => {
    const self = hero({}, { wounds: 1 });
    expect(take("run", self, [], [6]).log).toMatch(/runs up to 11″/);
    expect(attack(self, extra(), [6, 2]).log).toMatch(/−2 running/);
    expect(take("run", extra({}, { shaken: true }), [], [2]).log).toMatch(/8″/);
    expect(() => take("run", extra({}, { grip: "entangled" }), [], [])).toThrow(/cannot move/);
  });

  test.each([
    [{ shaken: true }, /only free actions/],
    [{ stunned: true }, /Stunned/],
    [{ incapacitated: true }, /Incapacitated/],
    [{ grip: "bound" as const }, /break free/],
  ])("a figure that is %o cannot attack", (state, reason) => {
    expect(() => attack(extra({}, state), extra(), [])).toThrow(reason);
  });

  test("Defend is +4 Parry until the next turn starts, and takes the whole turn", () => {
    const self = extra();
    take("defend", self, [], []);
    expect(() => take("run", self, [], [])).toThrow();
    play([], (use) => endTurn(use, self));
    expect(numbersOf(self).parry).toBe(9);
    play([], (use) => startTurn(use, self));
    expect(numbersOf(self).parry).toBe(5);
    expect(() => take("defend", extra({}, { extraActions: 1 }), [], [])).toThrow(/whole turn/);
  });

  test("two items are readied for free, and a third is an action", () => {
    const self = extra();
    expect([1, 2, 3].map(() => take("ready", self, [], []) && self.state.actionsTaken)).toEqual([0, 0, 1]);
  });

  test("Shaken ends on a Spirit roll, or for a Benny", () => {
    const self = hero({}, { shaken: true, bennies: 1 });
    nextTurn(self, [3, 2]);
    expect(self.state.shaken).toBe(true);
    play([3, 2], (use) => startTurn(use, self), { unshake: ["recover"] });
    expect(self.state).toMatchObject({ shaken: false, bennies: 0 });
  });

  test.each([
    [[3], true, true],
    [[4], false, true],
    [[6, 2], false, false],
  ])("after a Stunned figure rolls %o and its turn ends", (dice, stunned, vulnerable) => {
    const self = extra({}, { stunned: true });
    play(dice, (use) => [startTurn(use, self), endTurn(use, self)]);
    expect([self.state.stunned, isVulnerable(self)]).toEqual([stunned, vulnerable]);
  });
});

describe("a Test", () => {
  test("is resisted by the linked attribute, and a raise Shakes without a Wound", () => {
    const target = hero({ agility: "d10" }, { shaken: true });
    expect(take("test", extra(), target, [7, 3, 2], { trait: "Fighting", effect: "distracted" }).log).toMatch(
      /Agility: d10/,
    );
    expect(target.state).toMatchObject({ distracted: 2, shaken: true, wounds: 0 });
  });

  test("leaves its mark until the end of the victim's next turn", () => {
    const target = extra();
    take("test", extra(), target, [5, 3]);
    play([], (use) => startTurn(use, target));
    expect(isVulnerable(target)).toBe(true);
    play([], (use) => endTurn(use, target));
    expect(isVulnerable(target)).toBe(false);
  });

  test("cannot Intimidate the Fearless", () => {
    expect(take("test", extra(), extra({ has: ["Fearless"] }), [], { trait: "Intimidation" }).success).toBeUndefined();
  });
});

describe("Creative Combat", () => {
  const rules = rulesWith("creative-combat");
  function raised(table: number[], state = {}) {
    const [tester, foe] = [hero({}, state, rules), extra({}, {}, rules)];
    return { tester, foe, ...take("test", tester, foe, [8, 3, 2, 2, ...table]) };
  }

  test("rolls on its table in place of Shaken", () => {
    expect(raised([1, 1], { wounds: 1 }).tester.state.wounds).toBe(0);
    expect(raised([1, 1]).foe.state.shaken).toBe(true);
    expect(raised([1, 2]).tester.state.bennies).toBe(1);
    expect(raised([2, 2]).foe.state).toMatchObject({ distracted: 2, vulnerable: 2, shaken: false });
    expect(raised([3, 4]).foe.state.shaken).toBe(true);
    expect(raised([5, 5]).log).toMatch(/Setback/);
  });

  test("an Insight is one d6 against that foe", () => {
    const { tester, foe } = raised([5, 6]);
    nextTurn(tester);
    expect(attack(tester, hero({ name: "Other" }), [2, 2]).log).not.toMatch(/Insight/);
    nextTurn(tester);
    expect(attack(tester, foe, [1, 2, 2, 1, 1]).log).toMatch(/\+1 Insight/);
    nextTurn(tester);
    expect(attack(tester, foe, [2, 2]).log).not.toMatch(/Insight/);
  });

  test("is not for Extras", () => {
    const foe = extra({}, {}, rules);
    take("test", extra({}, {}, rules), foe, [7, 2]);
    expect(foe.state.shaken).toBe(true);
  });
});

describe("Support", () => {
  const total = (self: Figure, trait = "Fighting") =>
    play([3], (use) => rollFor(use, self, { trait, observe: ["total"] })).result.total;
  function supported(trait: string, ...rolls: number[][]) {
    const ally = extra();
    for (const dice of rolls) take("support", extra(), ally, dice, { trait: "Athletics", for: trait });
    return ally;
  }

  test("adds to one roll of the Trait that was named", () => {
    const ally = supported("Fighting", [4], [8, 1]);
    expect([total(ally, "Shooting"), total(ally), total(ally)]).toEqual([3, 6, 3]);
  });

  test("stops at +4, except for Strength, and a Critical Failure is −2", () => {
    const raises = [
      [8, 1],
      [8, 1],
      [8, 1],
    ];
    expect([total(supported("Fighting", ...raises)), total(supported("Strength", ...raises), "Strength")]).toEqual([
      7, 9,
    ]);
    expect(total(supported("Fighting", [1, 1]))).toBe(1);
  });

  test("lapses when the ally's turn ends", () => {
    const ally = supported("Fighting", [4]);
    nextTurn(ally);
    expect(total(ally)).toBe(3);
  });
});

describe("grappling", () => {
  test("a win Entangles, and a second Binds and leaves the grappler Vulnerable", () => {
    const [self, foe] = [extra(), extra()];
    take("grapple", self, foe, [5, 4]);
    expect([foe.state.grip, isVulnerable(self)]).toEqual(["entangled", false]);
    nextTurn(self);
    take("grapple", self, foe, [3, 4]);
    expect([foe.state.grip, isVulnerable(self)]).toEqual(["bound", true]);
  });

  test("a raise Binds, and the grappler can then crush", () => {
    const [self, foe] = [extra(), extra()];
    expect(() => take("crush", self, foe, [])).toThrow(/Grapple it first/);
    expect(take("grapple", self, foe, [7, 3]).bound).toBe(true);
    nextTurn(self);
    expect(take("crush", self, foe, [5]).shaken).toBe(true);
  });

  test("Scale hinders either way, and a far larger foe cannot be held", () => {
    expect(take("grapple", extra({ size: 4 }), extra(), [5]).log).toMatch(/−2 Scale = 3/);
    expect(() => take("grapple", extra(), extra({ size: 3 }), [])).toThrow(/two Sizes/);
  });

  test.each([
    ["entangled", [4], "free"],
    ["bound", [6], "entangled"],
    ["bound", [8, 2], "free"],
    ["bound", [5], "bound"],
  ] as const)("%s in a net, a roll of %o leaves it %s", (grip, dice, after) => {
    const self = extra({}, { grip });
    take("escape", self, [], [...dice]);
    expect(self.state.grip).toBe(after);
  });

  test("a grappler opposes the escape, and Strength is at −2", () => {
    expect(take("escape", extra({}, { grip: "entangled" }), extra(), [6, 6]).free).toBeUndefined();
    expect(take("escape", extra({}, { grip: "entangled" }), [], [5], { using: "Strength" }).free).toBeUndefined();
  });
});

describe("a Push", () => {
  test("drives the foe back, who must then keep its feet", () => {
    expect(take("push", extra(), extra(), [5, 3, 4])).toMatchObject({
      prone: false,
      log: expect.stringMatching(/up to 1″/),
    });
    expect(take("push", extra({ size: 4 }), extra(), [7, 3, 5])).toMatchObject({
      prone: true,
      log: expect.stringMatching(/up to 4″/),
    });
  });

  test("adds a run-up, and each side's shield", () => {
    const guard = extra({ shield: { name: "Shield", parry: 2 } });
    expect(take("push", extra(), guard, [3, 3], { runUp: true }).pushed).toBeUndefined();
  });
});

describe("Disarm", () => {
  test("at the weapon: damage without Aces is the target of the holder's Strength", () => {
    const foe = extra();
    expect(take("disarm", extra(), foe, [7, 6, 1, 6, 1]).disarmed).toBe(false);
    expect(take("disarm", extra(), foe, [7, 3, 3, 5]).disarmed).toBe(true);
    expect(names(foe)).toEqual(["Dropped: Sword"]);
  });

  test("the disarmed are Unarmed Defenders, until an action picks the weapon up", () => {
    const foe = extra();
    take("disarm", extra(), foe, [7, 3, 3, 5]);
    expect(attack(extra(), foe, [2]).log).toMatch(/Unarmed Defender/);
    expect(() => attack(foe, extra(), [], { weapon: "Sword" })).toThrow(/dropped/);
    take("ready", foe, [], []);
    expect([names(foe), foe.state.actionsTaken]).toEqual([[], 1]);
  });

  test("at the hand: only a blow that Shakes calls for Strength, at −4", () => {
    expect(take("disarm", extra(), extra(), [8, 1, 2, 2], { at: "hand" }).disarmed).toBe(false);
    expect(take("disarm", extra(), extra(), [8, 1, 3, 3, 6, 1], { at: "hand" }).disarmed).toBe(true);
  });
});

test("a thing breaks when damage, with no Ace or raise die, reaches its Hardness", () => {
  expect(take("break", extra(), [], [7, 6, 1], { hardness: 8 }).broken).toBe(false);
  expect(take("break", extra(), [], [2, 6, 2], { hardness: 8 }).broken).toBe(true);
  const netted = extra({}, { grip: "entangled" });
  take("break", netted, [], [2, 2], { hardness: 4, bonds: true });
  expect(netted.state.grip).toBe("free");
});

test("a Finishing Move kills only the helpless", () => {
  const victim = hero({}, { grip: "bound" });
  expect(() => take("finish", extra(), hero(), [])).toThrow(/helpless/);
  take("finish", extra(), victim, []);
  expect(victim.state.dead).toBe(true);
});

describe("Withdrawing", () => {
  const foes = () => [extra(), extra({}, { shaken: true }), extra({}, { stunned: true }), extra()];

  test("gives a Free Attack, with Gang Up, to those neither Shaken nor Stunned", () => {
    const { log } = take("withdraw", extra({}, { stance: "defend" }), foes(), [6, 6]);
    expect(log.match(/\+2 Gang Up = 8 vs Parry 9/g)).toHaveLength(2);
  });

  test("Extraction denies one", () => {
    expect(take("withdraw", extra({ has: ["Extraction"] }), foes(), [2]).hit).toBe(false);
  });
});

describe("Conviction", () => {
  test("adds a d6 to damage, and lasts until the next turn unless a Benny keeps it", () => {
    const self = hero({}, { bennies: 1 }, rulesWith("conviction"));
    take("award-conviction", self, [], []);
    take("conviction", self, [], []);
    expect(attack(self, hero(), [2, 3, 2, 1, 1, 3]).log).toMatch(/Conviction \[3\] = 5/);
    play([], (use) => startTurn(use, self), { upkeep: ["keep"] });
    expect([names(self), self.state.bennies, self.state.conviction]).toEqual([["Conviction"], 0, 0]);
    nextTurn(self);
    expect(names(self)).toEqual([]);
  });
});
