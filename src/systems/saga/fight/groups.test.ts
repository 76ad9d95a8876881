import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../../tests/support/saga.ts";
import type { HeroSheet, Intent } from "../index.ts";

const withBo = { kind: "group", with: ["Bo"] as string[] } as const;
const strike = { kind: "attack", target: "Ogre" } as const;

function party(physique = 20, bo: Partial<HeroSheet> = {}) {
  const heroes = [
    sheet("Ann", { strength: "8C", presence: "2C", weapons: ["Short sword"] }),
    sheet("Bo", { strength: "8C", endurance: "7C", weapons: ["Broadsword"], armour: "Chain mail", ...bo }),
    sheet("Cy", { strength: "4C" }),
  ];
  return new Rehearsal(heroes, [ogre({ physique, damage: 14, defence: 1 })]).fight();
}

function grouped() {
  const table = party();
  table.play("Ann", "2-moons", withBo);
  return table;
}

describe("house rule 9: groups", () => {
  test("forming one is Presence against twice its size", () => {
    expect(party().plan("Ann", { kind: "group", with: ["Bo", "Cy"] }).test).toMatchObject({
      ability: { label: "Presence" },
      difficulty: [{ value: 6 }],
    });
    expect(grouped().state.fight?.groups).toEqual([["Ann", "Bo"]]);
  });

  test("it needs a foe of Physique 10, and stays within the largest Physique", () => {
    const weak = { strength: "1C", endurance: "1C" };
    expect(() => party(9, weak).plan("Ann", withBo)).toThrow(/Physique 10 or more/);
    expect(() => party(10, weak).plan("Ann", withBo)).not.toThrow();
    expect(() => party(16).plan("Ann", withBo)).not.toThrow();
    expect(() => party(15).plan("Ann", withBo)).toThrow(/combined Strength of 16/);
    expect(() => party(16, { endurance: "11C" }).plan("Ann", withBo)).toThrow(/combined Endurance of 17/);
    expect(() => party(16, { bonuses: { strength: 1 } }).plan("Ann", withBo)).toThrow(/combined Strength of 17/);
  });

  test("after a failure, those heroes cannot try again that turn", () => {
    const table = party();
    table.play("Ann", "1-moons", withBo);
    expect(() => table.plan("Cy", withBo)).toThrow(/no other try this turn/);
    expect(() => table.next(2).plan("Cy", withBo)).not.toThrow();
  });

  test("it attacks once, with combined Strength, every Strength bonus and the best weapon", () => {
    const table = grouped();
    expect(() => table.plan("Bo", strike)).toThrow(/Ann organised/);
    table.play("Ann", "10-dragons", strike);
    expect(table.npc("Ogre").harm).toBe(2 + 2 + 6 - 1);
    expect(() => table.plan("Bo", strike)).toThrow(/acted already/);
  });

  test("it defends with combined Endurance and the best defence, and spreads the damage", () => {
    const table = grouped().next();
    table.foe("Ogre", { kind: "attack", target: "Bo" });
    expect(table.call("Bo")).toBeUndefined();
    expect(table.plan("Ann").test.ability?.value).toBe(13);
    table.play("Ann", "1-moons");
    const call = table.call("Ann")?.id as number;
    expect(() => table.do("spread", { call, shares: [4, 4] })).toThrow(/adding up to 9/);
    table.do("spread", { call, shares: [2, 7] });
    expect([table.call("Ann"), table.call("Bo")]).toMatchObject([{ damage: 2 }, { damage: 7 }]);
  });

  test("its members cast no spells of their own", () => {
    const table = party(20, { reason: "6B", spheres: ["geomancy"] });
    const shape = { invocation: 5, range: 2, duration: 1, area: 1, effect: 1 };
    const spell: Intent = {
      kind: "spell",
      art: "sorcery",
      spheres: ["geomancy"],
      does: "other",
      targets: [],
      ...shape,
    };
    expect(() => table.plan("Bo", spell)).not.toThrow();
    table.play("Ann", "2-moons", withBo);
    expect(() => table.plan("Bo", spell)).toThrow(/fights as one/);
  });

  test("it lasts until the start of the heroes' next turn", () => {
    const table = grouped().next();
    expect(table.state.fight?.groups).toHaveLength(1);
    expect(table.next().state.fight?.groups).toEqual([]);
  });

  test("it stands in one band", () => {
    const table = grouped();
    table.do("place", { figure: "Bo", band: -1 });
    expect(table.state.fight?.groups).toEqual([]);
    expect(() => table.plan("Ann", withBo)).toThrow(/another band/);
  });
});
