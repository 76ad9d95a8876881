import { describe, expect, test } from "vitest";
import { extra, hero, play, take } from "../../../../tests/kit/swade.ts";
import { clearTurn, startTurn } from "../turn.ts";
import { stockOf } from "./crafting.ts";
import { gamble } from "./gambling.ts";

describe("Gambling", () => {
  const gambler = (cheats = false) => ({ self: extra({ skills: { Gambling: "d12" } }), cheats });

  test("pairs the totals from the outside in, and the middle one breaks even", () => {
    const { result } = play([4, 10, 7, 2, 8], (use) =>
      gamble(
        use,
        [1, 2, 3, 4, 5].map(() => gambler()),
        10,
      ),
    );
    expect(result.map(({ won }) => won)).toEqual([-40, 80, 0, -80, 40]);
  });

  test("a cheat has +2, and is caught on a Critical Failure", () => {
    expect(play([4, 5], (use) => gamble(use, [gambler(true), gambler()], 10)).result[0]).toEqual({
      won: 10,
      caught: false,
    });
    expect(play([1, 1, 5], (use) => gamble(use, [gambler(true), gambler()], 10)).result[0]?.caught).toBe(true);
  });
});

describe("Alchemy", () => {
  const alchemist = (...gear: string[]) => extra({ skills: { Alchemy: "d8", Athletics: "d8" }, gear });
  const ACID = { name: "Acid Flask", cost: 10 };

  test.each([
    [[4], 1, /10 minutes, and uses up parts worth 5/],
    [[8, 1], 2, /makes 2/],
    [[3], 0, /keeps the parts/],
    [[1, 1], 0, /uses up parts/],
  ])("a roll of %o makes %i", (dice, made, words) => {
    const self = alchemist();
    expect(take("craft", self, [], dice, { item: "acid flask" }).log).toMatch(words);
    expect(stockOf(self, ACID)).toBe(made);
  });

  test("a Critical Failure poisons a poisoner", () => {
    expect(take("craft", alchemist(), [], [1, 1, 3, 3], { item: "Crypt Spores" }).log).toMatch(/1 Fatigue/);
  });

  test("items on the sheet count, however they are written", () => {
    expect(stockOf(alchemist("2 Acid Flasks", "acid flask ×3", "Acid Flask (4)", "Acid flask", "Rope"), ACID)).toBe(10);
  });

  test("acid burns again as the victim's turn starts, and is used up", () => {
    const [self, target] = [alchemist("Acid Flask"), hero()];
    take("use-item", self, target, [4, 1, 1]);
    expect(play([3, 3], (use) => startTurn(use, target)).log).toMatch(/−2 = 4/);
    expect(target.state.lasting).toEqual([]);
    clearTurn(self);
    expect(() => take("use-item", self, target, [])).toThrow(/none of those/);
  });

  test("holy water harms only the unholy", () => {
    const targets = [hero(), hero({ abilities: [{ name: "Undead" }] })];
    take("use-item", alchemist("Holy Water"), targets, [4, 3, 3]);
    expect(targets.map(({ state }) => state.shaken)).toEqual([false, true]);
  });

  test("antitoxin is +4 against poison, and a tanglefoot bag holds fast", () => {
    const [friend, foe] = [extra(), extra()];
    take("use-item", alchemist("Antitoxin"), friend, []);
    expect(take("poison", friend, [], [2], { strength: 2 }).poisoned).toBe(false);
    take("use-item", alchemist("Tanglefoot Bag"), foe, [4, 3]);
    expect(foe.state).toMatchObject({ grip: "entangled", distracted: 2 });
  });
});
