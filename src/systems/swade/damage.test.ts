import { describe, expect, test } from "vitest";
import { attack, extra, hero, play, rulesWith } from "../../../tests/kit/swade.ts";
import { dealDamage, type Hit } from "./damage.ts";
import type { Figure } from "./figure.ts";
import { beginLasting } from "./lasting.ts";

/** Deals exactly this damage. The faces are for the Soak. */
function hurt(target: Figure, damage: number, dice: number[] = [], more: Partial<Hit> = {}, reroll: string[] = []) {
  play(dice, (use) => dealDamage(use, { target, damage: String(damage), ...more }), { reroll });
  return target.state;
}

describe("damage", () => {
  test.each([
    [4, false, { shaken: false, wounds: 0 }],
    [5, false, { shaken: true, wounds: 0 }],
    [8, true, { shaken: true, wounds: 1 }],
    [9, true, { shaken: true, wounds: 1 }],
    [13, false, { shaken: true, wounds: 2 }],
    [21, false, { wounds: 3, incapacitated: true }],
  ])("%i against Toughness 5, already Shaken: %s", (damage, shaken, after) => {
    expect(hurt(hero({}, { shaken }), damage)).toMatchObject(after);
  });

  test("a second Shaken Incapacitates a Wild Card with three Wounds", () => {
    expect(hurt(hero({ toughness: 6 }, { shaken: true, wounds: 3 }), 6).incapacitated).toBe(true);
  });

  test("Hardy takes no Wound from a second Shaken", () => {
    const hardy = () => hero({ has: ["Hardy"], toughness: 8 }, { shaken: true });
    expect([hurt(hardy(), 9).wounds, hurt(hardy(), 12).wounds]).toEqual([0, 1]);
  });

  test.each([
    [{}, 1],
    [{ has: ["Resilient"] }, 2],
    [{ has: ["Resilient"], size: 4 }, 3],
  ])("an Extra with %o falls to Wound %i", (given, last) => {
    const target = extra(given);
    for (let wound = 1; wound <= last; wound++) expect(hurt(target, 9).incapacitated).toBe(wound === last);
  });

  test("AP cancels armour, and never adds to damage", () => {
    expect(hurt(extra({ toughness: 6 }), 5, [], { ap: 2 }).shaken).toBe(false);
    expect(hurt(extra({ toughness: 10, armor: 4 }), 6, [], { ap: 4 }).shaken).toBe(true);
    expect(hurt(extra({ toughness: 10, armor: 2 }), 7, [], { ap: 4 }).shaken).toBe(false);
  });

  test("armour from an effect counts, and can be pierced", () => {
    const target = extra();
    play([], (use) => beginLasting(use, target, { name: "Ward", rules: [{ add: { armor: 4 } }] }));
    expect(hurt(target, 7).shaken).toBe(false);
    expect(hurt(target, 7, [], { ap: 2 }).shaken).toBe(true);
  });

  test("only a Heavy Weapon harms Heavy Armor", () => {
    const tank = () => extra({ armors: [{ name: "Hull", armor: 0, heavy: true }] });
    expect(attack(extra(), tank(), [5]).log).toMatch(/unharmed \(Heavy Armor\)/);
    expect(attack(extra({ weapons: [{ name: "Ram", damage: "2d6", heavy: true }] }), tank(), [5, 3, 3]).shaken).toBe(
      true,
    );
  });

  test("a Benny rerolls damage, with the raise die, and the better stands", () => {
    const target = hero();
    attack(extra({}, { bennies: 1 }), target, [8, 1, 1, 1, 1, 3, 3, 3], {}, { reroll: ["keep", "reroll"] });
    expect(target.state.wounds).toBe(1);
  });
});

describe("Soak", () => {
  const soaker = (has: string[] = [], wounds = 0, ...modules: string[]) =>
    hero({ has, vigor: "d8" }, { bennies: 3, wounds }, rulesWith(...modules));

  test("each success and raise cancels a Wound", () => {
    expect(hurt(soaker(), 13, [5, 2])).toMatchObject({ wounds: 1, shaken: true, bennies: 2 });
  });

  test("cancelling them all ends even an older Shaken", () => {
    expect(hurt(hero({}, { bennies: 1, shaken: true }), 9, [4, 2])).toMatchObject({ wounds: 0, shaken: false });
  });

  test("Nerves of Steel is no bonus, and incoming Wounds are no penalty", () => {
    expect(hurt(soaker(["Nerves of Steel"]), 17, [7, 2])).toMatchObject({ wounds: 2, shaken: true });
    expect(hurt(soaker(["Improved Nerves of Steel"], 2), 9, [4, 3])).toMatchObject({ wounds: 2, shaken: false });
  });

  test("a free reroll costs no second Benny", () => {
    const self = soaker();
    play([], (use) =>
      beginLasting(use, self, { name: "Luck", rules: [{ when: { roll: "soak" }, add: { freeRerolls: 1 } }] }),
    );
    expect(hurt(self, 9, [2, 2, 5, 2])).toMatchObject({ wounds: 0, bennies: 2 });
  });

  test("a Critical Failure cannot be rerolled", () => {
    expect(hurt(soaker(), 9, [1, 1], {}, ["reroll"])).toMatchObject({ wounds: 1, bennies: 2 });
  });

  test("Unstoppable caps Wounds after the Soak, unless the attacker has a Joker", () => {
    expect(hurt(soaker(["Unstoppable"]), 13, [5, 2], { attacker: extra() })).toMatchObject({ wounds: 1, shaken: true });
    expect(hurt(soaker(["Unstoppable"]), 17, [5, 2], { attacker: extra() }).wounds).toBe(1);
    expect(hurt(soaker(["Unstoppable"]), 15, [5, 2], { attacker: extra({}, { joker: true }) }).wounds).toBe(2);
  });

  test("Wound Cap is four, counted before the Soak", () => {
    expect(hurt(soaker([], 0, "wound-cap"), 40, [5, 2])).toMatchObject({ wounds: 3, incapacitated: false });
    expect(hurt(soaker(), 40, [5, 2]).incapacitated).toBe(true);
  });

  test("an Unarmored Hero has +2, with a shield but not with armour", () => {
    const rules = rulesWith("unarmored-hero");
    expect(hurt(hero({ shield: { name: "Buckler", parry: 1 } }, { bennies: 1 }, rules), 9, [2, 2]).wounds).toBe(0);
    expect(hurt(hero({ armor: 1 }, { bennies: 1 }, rules), 9, [2, 2]).wounds).toBe(1);
  });
});
