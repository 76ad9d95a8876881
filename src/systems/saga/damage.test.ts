import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../tests/support/saga.ts";
import { playProcedure, solveProcedure } from "../../rulebook/procedure.ts";
import { damageBand, defenceBand } from "./damage.ts";
import { attack, defend, shoot } from "./index.ts";

const strike = { kind: "attack", target: "Ogre" } as const;

describe("house rule 8: damage and defence", () => {
  test("melee: a third of Strength, the weapon and every card turned, less defence", () => {
    const table = new Rehearsal(
      [sheet("Ann", { strength: "8C", weapons: ["Broadsword"] })],
      [ogre({ physique: 15, defence: -2 })],
    );
    table.fight().play("Ann", "7-swords", strike, { turned: ["2-swords", "4-moons"] });
    expect(table.npc("Ogre").harm).toBe(2 + 6 + 6 - 2);
  });

  test("missiles are Dexterity against Coordination, and add a third of Agility", () => {
    const table = new Rehearsal([sheet("Ann", { agility: "9C", weapons: ["Short bow"] })], [ogre()]).fight(2);
    expect(table.contest("Ann", strike)).toBe("Dexterity v Coordination");
    table.play("Ann", "5-moons", strike);
    expect(table.npc("Ogre").harm).toBe(3 + 4);
  });

  test("an NPC deals its rating alone, less armour, shield and a third of Endurance", () => {
    const ann = sheet("Ann", { endurance: "8C", armour: "Chain mail", shield: "Target shield" });
    const table = new Rehearsal([ann], [ogre({ physique: 18, weapon: "heavy" })]).fight().next();
    table.foe("Ogre", { kind: "attack", target: "Ann" });
    expect(table.contest("Ann")).toBe("Endurance v Physique");
    table.play("Ann", "9-moons");
    expect(table.call("Ann")).toMatchObject({ kind: "pay", damage: 15 - 3 - 1 - 2, ability: "endurance" });
  });

  test.each([
    [18, "very-light", [0, 3, 6], [0, 2, 3]],
    [18, "light", [0, 3, 6], [0, 2, 3]],
    [18, "medium", [6, 9, 12], [3, 5, 6]],
    [18, "heavy", [13, 15, 18], [7, 8, 9]],
    [20, "very-heavy", [14, 17, 20], [7, 8, 10]],
    [1, "heavy", [1, 1, 1], [0, 0, 0]],
  ] as const)("Physique %i, %s", (physique, weight, damage, defence) => {
    expect(Object.values(damageBand(physique, weight))).toEqual(damage);
    expect(Object.values(defenceBand(physique, weight))).toEqual(defence);
  });

  test("the commands play the same rules", () => {
    const blow = { strength: [8], weapon: 6, card: "7-swords", physique: 15, defence: 2 };
    expect(playProcedure(attack, blow, { cards: ["2-swords", "4-moons"] }).outcome).toMatchObject({
      hit: true,
      damage: 12,
    });
    expect(solveProcedure(attack, { ...blow, card: "1-moons" }).odds.damage).toEqual({ 0: 1 });
    const shot = { dexterity: 6, agility: 9, weapon: 4, card: "5-moons", coordination: 5, physique: 7 };
    expect(playProcedure(shoot, shot).outcome).toMatchObject({ damage: 7, falls: true });
    const guard = { endurance: [8], armour: 4, card: "9-moons", physique: 18, weapon: "heavy" as const };
    expect(playProcedure(defend, guard).outcome).toMatchObject({ avoided: false, damage: 9 });
  });
});

describe("wounds and healing", () => {
  const wounded = (damage: number) => {
    const table = new Rehearsal([sheet("Ann"), sheet("Bo", { spirit: "5B", spheres: ["healing"] })]);
    table.do("wound", { figure: "Ann", damage, trump: "endurance" });
    return table;
  };
  const felled = () => {
    const table = wounded(60);
    for (const card of ["1-moons", "2-moons", "3-moons", "4-moons"]) table.play("Ann", card);
    return table;
  };

  test("cards are paid until they cover the damage, and are not replaced", () => {
    const table = wounded(8);
    expect(() => table.plan("Ann", { kind: "action", ability: "reason", difficulty: "easy" })).toThrow(/first pay/);
    expect(table.play("Ann", "3-dragons").join()).not.toMatch(/mishap/);
    expect(table.call("Ann")).toMatchObject({ damage: 5 });
    table.play("Ann", "9-moons");
    expect([table.hero("Ann").hand.length, table.state.calls]).toEqual([2, []]);
  });

  test("a trump's turned card pays too", () => {
    const table = wounded(8);
    table.play("Ann", "2-helms", undefined, { turned: ["6-orbs"] });
    expect([table.hero("Ann").hand.length, table.state.calls]).toEqual([3, []]);
  });

  test("an empty hand is unconsciousness, and further damage up to Endurance is death", () => {
    const table = felled();
    expect(table.hero("Ann")).toMatchObject({ hand: [], harm: 0, dead: false });
    table.do("wound", { figure: "Ann", damage: 5 });
    expect(table.hero("Ann").dead).toBe(false);
    table.do("wound", { figure: "Ann", damage: 1 });
    expect(table.hero("Ann").dead).toBe(true);
    table.do("rest", { hours: 100 });
    expect(table.hero("Ann").hand).toEqual([]);
  });

  test("first aid restores one card, once", () => {
    const table = felled();
    const aid = { kind: "first-aid", patient: "Ann" } as const;
    table.do("set-hand", { hero: "Bo", cards: ["5-moons"] });
    table.do("play", { hero: "Bo", card: "5-moons", intent: aid });
    expect(table.hero("Ann").hand).toHaveLength(1);
    expect(() => table.plan("Bo", aid)).toThrow(/already/);
  });

  test("rest heals a card a day, up to the full hand", () => {
    const table = felled();
    const after = (hours: number) => table.do("rest", { hours }) && table.hero("Ann").hand.length;
    expect([after(16), after(8), after(48), after(240)]).toEqual([0, 1, 3, 4]);
  });

  test("blows that were still to be avoided land on a hero who has dropped", () => {
    const table = new Rehearsal(
      [sheet("Ann", { quests: 0 }), sheet("Bo")],
      [ogre({ damage: 30 }), ogre({ damage: 5 })],
    );
    table.fight().next();
    for (const foe of ["Ogre", "Ogre 2"]) table.foe(foe, { kind: "attack", target: "Ann" });
    for (const card of ["1-moons", "2-moons", "3-moons"]) table.play("Ann", card);
    expect([table.hero("Ann").harm, table.state.calls]).toEqual([3, []]);
  });
});
