import { describe, expect, test } from "vitest";
import { attack, extra, hero, play, SWORD, take } from "../../../tests/kit/swade.ts";
import { parryFrom } from "./derived.ts";
import type { Figure } from "./figure.ts";
import { numbersOf } from "./glance.ts";
import { endTurn, startTurn } from "./turn.ts";

const WALL = { parry: 30 };

/** What is added to an attack that misses with a 2. */
const bonus = (attacker: Figure, target: Figure, options = {}) =>
  Number(/attacks.* = (-?\d+)/.exec(attack(attacker, target, [2], options).log)?.[1]) - 2;

describe("a melee attack", () => {
  test("an Ace on the Wild Die can make a raise, which adds one d6", () => {
    const { raise, log } = attack(hero(), hero(), [3, 6, 4, 1, 2, 3]);
    expect(raise).toBe(true);
    expect(log).toMatch(/raise \[3\] = 6/);
  });

  test("a Joker adds 2 to the attack and its damage", () => {
    expect(attack(extra({}, { joker: true }), extra({ toughness: 6 }), [3, 2, 2]).shaken).toBe(true);
  });

  test("with no Fighting it is unskilled, and Parry is 2", () => {
    expect(attack(hero({ skills: {} }), extra(), [3, 5]).log).toMatch(/= 3 vs Parry 5: miss/);
    expect(parryFrom(undefined)).toBe(2);
  });

  test("a weapon's die is capped at Strength, and a claw's is not", () => {
    const wielding = (natural: boolean) =>
      extra({ strength: "d4", weapons: [{ name: "Blade", damage: "Str+d8", natural }] });
    expect(attack(wielding(false), extra(), [5, 1, 1]).log).toMatch(/d4 \[1\] d4 \[1\]/);
    expect(attack(wielding(true), extra(), [5, 1, 1]).log).toMatch(/d4 \[1\] d8 \[1\]/);
  });

  test("Martial Artist makes claws a die type better, and gives fists a d4", () => {
    const claws = [{ name: "Claws", damage: "Str+d4", natural: true }];
    expect(attack(extra({ has: ["Martial Artist"], weapons: claws }), extra(), [5, 1, 1]).log).toMatch(
      /: d6 \[1\] d6 \[1\] =/,
    );
    expect(attack(extra({ has: ["Martial Artist"], weapons: [] }), extra(), [5, 1, 1]).log).toMatch(
      /d6 \[1\] d4 \[1\] =/,
    );
  });

  test.each([
    ["Gang Up", {}, {}, { gangUp: 3 }, 3],
    ["Gang Up, to +4", {}, {}, { gangUp: 7 }, 4],
    ["Gang Up against Block", {}, { has: ["Block"] }, { gangUp: 2 }, 1],
    ["Gang Up against Improved Block", {}, { has: ["Improved Block"] }, { gangUp: 2 }, 0],
    ["Improved Block, no further than 0", {}, { has: ["Improved Block"] }, { gangUp: 1 }, 0],
    ["cover", {}, {}, { cover: 4 }, -4],
    ["darkness", {}, {}, { light: "dark" }, -4],
    ["darkness, with Low Light Vision", { has: ["Low Light Vision"] }, {}, { light: "dark" }, 0],
    ["an Unarmed Defender", {}, { weapons: [] }, {}, 2],
    ["an Unarmed Defender, by the unarmed", { weapons: [] }, { weapons: [] }, {}, 0],
    ["a defender with claws", {}, { weapons: [{ name: "Claws", damage: "Str", natural: true }] }, {}, 0],
    ["The Drop, on an Unarmed Defender", {}, { weapons: [] }, { drop: true }, 4],
    ["a larger target", {}, { size: 4 }, {}, 2],
    ["a smaller target", { size: 8 }, { size: -2 }, {}, -6],
    ["the off hand", {}, {}, { offHand: true }, -2],
    ["the off hand, Ambidextrous", { has: ["Ambidextrous"] }, {}, { offHand: true }, 0],
    ["two weapons", {}, {}, { twoWeapons: true }, 1],
    ["two weapons, against a shield", {}, { shield: { name: "Shield", parry: 1 } }, { twoWeapons: true }, 0],
    ["two weapons, against claws", {}, { weapons: [{ name: "Claws", natural: true }] }, { twoWeapons: true }, 0],
    ["a two-handed weapon in one hand", { weapons: [{ ...SWORD, twoHands: true }] }, {}, { oneHanded: true }, -4],
    ["an improvised weapon", {}, {}, { weapon: "Improvised (medium)" }, -2],
    ["a Touch Attack", {}, {}, { touch: true }, 2],
    ["the flat of a blade", {}, {}, { nonlethal: "flat" }, -1],
    ["a Called Shot to the arm", {}, {}, { calledShot: "arm" }, -2],
    ["a Called Shot to a Large head", {}, { size: 5 }, { calledShot: "head" }, -2],
  ])("%s", (_, attacker, target, options, expected) => {
    expect(bonus(extra(attacker), extra({ ...WALL, ...target }), options)).toBe(expected);
  });

  test.each([
    { vulnerable: 1 },
    { stunned: true },
    { grip: "entangled" as const },
    { grip: "bound" as const, vulnerable: 2 },
  ])("a target that is %o is Vulnerable, once", (state) => expect(bonus(extra(), extra(WALL, state))).toBe(2));

  test("prone is −2 to Fighting and to Parry", () => {
    expect(bonus(extra({}, { prone: true }), extra(WALL))).toBe(-2);
    expect(attack(extra(), extra({}, { prone: true }), [3, 1, 1]).hit).toBe(true);
  });

  test("a shield is no use against an attack that is not seen", () => {
    const guard = () => extra({ parry: 7, shield: { name: "Shield", parry: 2 } });
    expect([attack(extra(), guard(), [5]).hit, attack(extra(), guard(), [5, 1, 1], { unaware: true }).hit]).toEqual([
      false,
      true,
    ]);
  });

  test("a Touch Attack rolls no damage", () => {
    expect(attack(extra(), extra(), [3], { touch: true })).toMatchObject({ hit: true, shaken: false });
  });

  test("Reach is needed at a distance, and is lost in one hand", () => {
    const pike = () => extra({ weapons: [{ ...SWORD, reach: 2, twoHands: true }] });
    expect(attack(pike(), extra(), [2], { distance: 2 }).hit).toBe(false);
    expect(() => attack(pike(), extra(), [], { distance: 1, oneHanded: true })).toThrow(/does not reach/);
  });

  test("an off-hand weapon adds no Parry", () => {
    const self = extra({ parry: 7, weapons: [{ ...SWORD, parry: 1 }] });
    attack(self, extra(), [2], { offHand: true });
    expect(numbersOf(self).parry).toBe(6);
  });

  test("a rider uses the lower of Fighting and Riding, and a charge adds 4", () => {
    const rider = extra({ skills: { Fighting: "d10", Riding: "d6" } });
    expect(attack(rider, hero(), [5, 1, 1], { mounted: true, charge: true }).log).toMatch(
      /d6 \[5\][\s\S]*\+4 charge = 6/,
    );
  });
});

describe("manoeuvres", () => {
  test("a Wild Attack has +2 to hit and damage for the whole turn", () => {
    const self = extra({}, { extraActions: 1 });
    expect(attack(self, hero(), [5, 1, 2], { wild: true }).shaken).toBe(true);
    expect(attack(self, extra(WALL), [2]).log).toMatch(/\+2 Wild Attack/);
  });

  test("Wild Attacks in two rounds leave the attacker Vulnerable until the third turn ends", () => {
    const self = extra();
    const vulnerable = [true, true, false].map((wild) => {
      play([], (use) => startTurn(use, self));
      attack(self, extra(WALL), [2], { wild });
      const during = self.state.vulnerable > 0;
      play([], (use) => endTurn(use, self));
      return [during, self.state.vulnerable > 0];
    });
    expect(vulnerable).toEqual([
      [true, true],
      [true, true],
      [true, false],
    ]);
  });

  test("a Desperate Attack trades damage for Fighting, and excludes a Wild Attack", () => {
    expect(attack(extra(), extra(), [2, 4, 4], { desperate: 4 })).toMatchObject({ hit: true, shaken: false });
    expect(() => attack(extra(), extra(), [], { desperate: 2, wild: true })).toThrow(/cannot be combined/);
  });

  test("a Called Shot meets the armour that is at its place", () => {
    const knight = (covers: ("torso" | "head")[]) =>
      hero({ parry: 2, toughness: 9, armor: 3, armors: [{ name: "Mail", armor: 3, covers }] });
    const wounds = (target: Figure, calledShot: string) => {
      attack(extra(), target, [8, 1, 3, 3], { calledShot });
      return [target.state.shaken, target.state.wounds];
    };
    expect(wounds(knight(["torso"]), "head")).toEqual([true, 1]);
    expect(wounds(knight(["torso", "head"]), "head")).toEqual([true, 0]);
    expect(wounds(knight(["torso", "head"]), "face")).toEqual([true, 1]);
    expect(wounds(knight(["torso"]), "gap")).toEqual([true, 0]);
  });

  test("the Undead have no vitals", () => {
    expect(attack(extra(), extra({ has: ["Undead"], parry: 2 }), [7, 2, 2], { calledShot: "vitals" }).shaken).toBe(
      false,
    );
  });

  test("The Drop adds 4 to damage, and can knock out", () => {
    const target = hero();
    attack(extra(), target, [2, 1, 1, 3, 2], { drop: true });
    expect(target.state).toMatchObject({ wounds: 0, incapacitated: true, expires: { Unconscious: 1800 } });
  });

  test("nonlethal damage knocks out for 1d6 hours, with no Incapacitation roll to come", () => {
    const target = hero({}, { wounds: 3 });
    attack(extra(), target, [5, 5, 5, 2], { nonlethal: "blunt" });
    expect(target.state).toMatchObject({ incapacitated: true, falling: false, expires: { Unconscious: 7200 } });
  });

  test("Frenzy's dice are judged apart, and it is a limited action", () => {
    const self = extra({ has: ["Frenzy"], skills: { Fighting: "d10" } });
    expect(attack(self, extra({ parry: 9 }), [7, 8], { frenzy: true }).hit).toBe(false);
    self.state.extraActions = 1;
    expect(() => attack(self, extra(), [], { frenzy: true })).toThrow(/one limited action/);
    expect(() => attack(extra(), extra(), [], { frenzy: true })).toThrow(/Frenzy Edge/);
  });

  test("a Sweep is one roll against each Parry", () => {
    const targets = [extra({ parry: 4 }), extra({ parry: 6 })];
    attack(extra({ has: ["Sweep"] }), targets, [7, 3, 3], { sweep: true });
    expect(targets.map(({ state }) => state.shaken)).toEqual([true, false]);
  });

  test("Two-Fisted strikes again with the off hand, as no further action", () => {
    const self = extra({ has: ["Two-Fisted"] });
    attack(self, extra(), [2]);
    expect(attack(self, extra(), [2], { offHand: true }).log).toMatch(/−2 off hand = 0/);
    expect(() => attack(self, extra(), [], { offHand: true })).toThrow(/No declared action/);
  });

  test("a Free Attack takes no penalty, stance or action", () => {
    const self = extra({}, { extraActions: 2, stance: "wild" });
    expect(take("free-attack", self, extra(), [4]).log).toMatch(/\[4\] = 4/);
    expect(self.state.actionsTaken).toBe(0);
  });
});
