import { describe, expect, test } from "vitest";
import { ogre, Rehearsal, sheet } from "../../../tests/support/saga.ts";
import { playProcedure } from "../../rulebook/procedure.ts";
import type { Spell } from "./casting.ts";
import { spellPoints } from "./hero.ts";
import { type NpcSheet, spell } from "./index.ts";

const shape = { invocation: 3, range: 2, duration: 5, area: 3, effect: 3 };
const least = { invocation: 1, range: 1, duration: 1, area: 1, effect: 1 };
const bolt: Spell = {
  ...{ kind: "spell", art: "sorcery", spheres: ["pyromancy"], does: "damage", targets: ["Ogre"] },
  ...{ invocation: 4, range: 3, duration: 1, area: 1, effect: 2 },
} as Spell;

function duel(foe: Partial<NpcSheet> = {}) {
  const ann = sheet("Ann", { reason: "6A", spirit: "4B", spheres: ["pyromancy", "aeromancy", "healing"] });
  return new Rehearsal([ann, sheet("Bo")], [ogre({ defence: 2, ...foe })]).fight(1);
}
const points = (table: Rehearsal) => spellPoints(table.hero("Ann"), "sorcery");

describe("house rule 7: magic", () => {
  test.each([
    [shape, 16, 16],
    [{ ...shape, spheres: 2 }, 14, 14],
    [{ ...shape, spheres: 3, opposed: 8 }, 15, 15],
    [least, 5, 5],
    [{ ...least, spheres: 3, opposed: 2 }, -2, 1],
  ])("%j", (input, difficulty, cost) => {
    expect(playProcedure(spell, input).outcome).toEqual({ difficulty, cost });
  });

  test("a spell costs its difficulty, with the target's resistance, and trumps add to its damage", () => {
    const table = duel();
    table.play("Ann", "1-moons", bolt, { turned: ["2-orbs"] });
    expect([points(table), table.npc("Ogre").harm]).toEqual([36 - 9, 5 + 2]);
  });

  test("a failure costs the same, a second sphere saves 2, and points return by the hour", () => {
    const table = duel({ intellect: 8 });
    table.play("Ann", "1-swords", { ...bolt, spheres: ["pyromancy", "aeromancy"] });
    expect([points(table), table.npc("Ogre").harm]).toEqual([36 - 12, 0]);
    table.do("end-fight", {});
    table.do("rest", { hours: 5 });
    expect(points(table)).toBe(29);
  });

  test("against unknown resistance, committing too few points fails the spell", () => {
    expect(() => duel({ open: false }).plan("Ann", bolt)).toThrow(/commit/);
    for (const [commit, harm] of [
      [8, 0],
      [10, 5],
    ] as const) {
      const table = duel({ open: false });
      table.play("Ann", "9-swords", { ...bolt, commit });
      expect([points(table), table.npc("Ogre").harm]).toEqual([36 - commit, harm]);
    }
  });

  test.each<[Partial<Spell>, RegExp]>([
    [{ spheres: ["geomancy"] }, /does not know/],
    [{ range: 2 }, /beyond the spell's range/],
    [{ invocation: 3 }, /too slow/],
    [{ targets: ["Ogre", "Bo"] }, /covers 1 person/],
    [{ does: "healing" }, /healing sphere/],
    [{ art: "mysticism", spheres: ["healing"], duration: 5, area: 5 }, /has 16/],
  ])("%j is refused", (change, message) => {
    expect(() => duel().plan("Ann", { ...bolt, ...change })).toThrow(message);
  });

  test("healing gives back cards", () => {
    const table = duel();
    table.do("set-hand", { hero: "Bo", cards: [] });
    table.do("set-hand", { hero: "Ann", cards: ["9-swords"] });
    const cure: Spell = { ...bolt, art: "mysticism", spheres: ["healing"], does: "healing", targets: ["Bo"] };
    table.do("play", { hero: "Ann", card: "9-swords", intent: cure });
    expect(table.hero("Bo").hand).toHaveLength(2);
  });

  test("heroes resist sorcery with Perception, and mysticism with Presence", () => {
    const table = duel().next();
    table.foe("Ogre", { kind: "spell", art: "sorcery", targets: ["Ann"], damage: 4 });
    expect(table.contest("Ann")).toBe("Perception v Intellect");
    table.play("Ann", "1-swords");
    expect(table.call("Ann")).toMatchObject({ kind: "pay", damage: 4 });
    const other = duel().next();
    other.foe("Ogre", { kind: "spell", art: "mysticism", targets: ["Ann", "Bo"], damage: 0 });
    expect(other.contest("Bo")).toBe("Presence v Essence");
  });
});
