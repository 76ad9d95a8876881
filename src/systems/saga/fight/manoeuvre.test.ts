import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../../tests/support/saga.ts";
import type { Manoeuvre } from "../intents.ts";

const go = (manoeuvre: Manoeuvre) => ({ kind: "manoeuvre", manoeuvre }) as const;
const [self, side] = [go({ move: "self", way: "forward" }), go({ move: "side", way: "forward" })];
const pull = (target: string) => go({ move: "opponent", target, way: "forward" });
const close = (target: string) => go({ move: "close", target });
const [WIN, LOSE, MISHAP] = ["9-moons", "1-moons", "1-dragons"];

/** Ann leads the heroes, and the Chief the foes. */
function skirmish(range = 3) {
  const heroes = [
    sheet("Ann", { presence: "7C" }),
    sheet("Bo", { weapons: ["Broadsword", "Dagger", "Short sword"] }),
    sheet("Cy"),
  ];
  return new Rehearsal(heroes, [ogre(), ogre({ name: "Chief", essence: 6 })]).fight(range);
}

describe("house rule 10: the heroes' manoeuvres", () => {
  test.each([
    [self, "Agility v Essence", 6, { Ann: 1, Bo: 0, Ogre: 3 }],
    [pull("Ogre"), "Presence v Coordination", 5, { Ann: 0, Ogre: 2, Chief: 3 }],
    [side, "Presence v Essence", 6, { Ann: 1, Bo: 1, Cy: 1 }],
  ])("%j is %s", (intent, contest, opposing, bands) => {
    const table = skirmish();
    expect(table.contest("Ann", intent)).toBe(contest);
    expect(table.plan("Ann", intent).test.difficulty.map(({ value }) => value)).toEqual([6, opposing]);
    table.play("Ann", WIN, intent);
    expect(table.bands()).toMatchObject(bands);
  });

  test("the Leader alone moves the band, and leaves anyone who has manoeuvred", () => {
    const table = skirmish();
    expect(() => table.plan("Bo", side)).toThrow(/Only the Leader/);
    table.play("Bo", LOSE, self);
    table.play("Ann", WIN, side);
    expect(table.bands()).toMatchObject({ Ann: 1, Bo: 0, Cy: 1 });
  });

  test("no one moves a second band in a turn, whoever moves them", () => {
    const table = skirmish();
    table.play("Ann", WIN, side);
    expect(() => table.plan("Bo", self)).toThrow(/more than one band/);
    table.play("Bo", WIN, pull("Ogre"));
    expect(() => table.plan("Cy", pull("Ogre"))).toThrow(/more than one band/);
    expect(() => table.next().foe("Ogre", self)).not.toThrow();
  });

  test("there is one manoeuvre, in one's own turn and before one's action", () => {
    const table = skirmish(0);
    table.play("Ann", LOSE, self);
    expect(() => table.plan("Ann", self)).toThrow(/manoeuvred already/);
    table.play("Bo", LOSE, { kind: "attack", target: "Ogre" });
    expect(() => table.plan("Bo", self)).toThrow(/manoeuvre comes first/);
    expect(() => table.next().plan("Cy", self)).toThrow(/foes' turn/);
  });

  test("on a mishap, the foes may move those figures instead", () => {
    const table = skirmish();
    table.play("Ann", MISHAP, side);
    table.do("shift", { call: table.state.calls[0]?.id as number, way: "back" });
    expect(table.bands()).toMatchObject({ Ann: -1, Bo: -1, Cy: -1 });
  });
});

describe("house rule 10: the foes' manoeuvres", () => {
  test.each([
    [self, "Ann", "Presence v Coordination", { Chief: 2, Ogre: 3 }],
    [pull("Bo"), "Bo", "Agility v Essence", { Bo: 1, Ann: 0 }],
    [side, "Ann", "Presence v Essence", { Chief: 2, Ogre: 2 }],
  ])("%j is resisted by %s with %s", (move, hero, contest, bands) => {
    for (const card of [WIN, LOSE]) {
      const table = skirmish().next();
      const before = table.bands();
      table.foe("Chief", move);
      expect(table.contest(hero)).toBe(contest);
      table.play(hero, card);
      expect(table.bands()).toMatchObject(card === WIN ? before : bands);
    }
  });

  test("a mishap in resisting lets the manoeuvre through, and the hero be moved", () => {
    const table = skirmish().next();
    table.foe("Ogre", self);
    table.play("Ann", MISHAP);
    expect([table.bands().Ogre, table.state.calls]).toMatchObject([2, [{ kind: "shift", figures: ["Ann"] }]]);
  });
});

describe("house rule 10: a side of one", () => {
  test("the last foe resists everything with Coordination", () => {
    const table = skirmish();
    table.do("wound", { figure: "Chief", damage: 9 });
    expect([self, side].map((intent) => table.contest("Ann", intent))).toEqual([
      "Agility v Coordination",
      "Presence v Coordination",
    ]);
  });

  test("the last hero manoeuvres and resists with Agility", () => {
    const table = skirmish();
    for (const hero of ["Ann", "Cy"]) table.do("set-hand", { hero, cards: [] });
    expect(table.contest("Bo", pull("Ogre"))).toBe("Agility v Coordination");
    table.next().foe("Chief", side);
    expect(table.contest("Bo")).toBe("Agility v Essence");
  });
});

describe("house rule 10: personal range", () => {
  const grappling = () => {
    const table = skirmish(0);
    table.play("Bo", WIN, close("Ogre"), { ability: "agility" });
    return table;
  };

  test("it is entered from the same band, each side choosing Strength or Agility", () => {
    expect(() => skirmish(1).plan("Bo", close("Ogre"))).toThrow(/same band/);
    expect(skirmish(0).contest("Bo", close("Ogre"), "strength")).toBe("Strength v Physique");
    expect(skirmish(0).contest("Bo", close("Ogre"), "agility")).toBe("Agility v Physique");
    const table = skirmish(0).next();
    table.foe("Ogre", close("Cy"));
    expect(table.plan("Cy").abilities).toEqual(["strength", "agility"]);
    table.play("Cy", LOSE);
    expect(table.state.fight?.holds).toEqual([{ hero: "Cy", foe: "Ogre" }]);
  });

  test("only very light weapons work there, for either side", () => {
    const table = grappling();
    for (const weapon of ["Broadsword", "Short sword"])
      expect(() => table.plan("Bo", { kind: "attack", target: "Ogre", weapon })).toThrow(
        /personal range \(house rule 10\)/,
      );
    expect(table.plan("Bo", { kind: "attack", target: "Ogre" }).damage).toBe(2 + 2);
    expect(() => table.next().foe("Ogre", { kind: "attack", target: "Bo" })).toThrow(/personal range/);
    table.foe("Ogre", { kind: "attack", target: "Bo", unarmed: true });
    expect(table.play("Bo", LOSE)[1]).toMatch(/\+2 rating/);
  });

  test("the only manoeuvre there is against that opponent", () => {
    const table = grappling().next(2);
    for (const intent of [self, pull("Chief"), close("Chief")])
      expect(() => table.plan("Bo", intent)).toThrow(/only against that opponent/);
    expect(() => table.plan("Cy", pull("Ogre"))).toThrow(/cannot be moved/);
    table.play("Ann", WIN, go({ move: "side", way: "back" }));
    expect(table.bands()).toMatchObject({ Ann: -1, Bo: 0, Cy: -1 });
    table.play("Bo", WIN, go({ move: "break", target: "Ogre" }));
    expect(table.state.fight?.holds).toEqual([]);
  });
});
