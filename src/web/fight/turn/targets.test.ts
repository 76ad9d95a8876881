import { expect, test } from "vitest";
import { swadeGame } from "../../../systems/swade/table/game.ts";
import { testTable } from "../../../table/testing.ts";
import { namesOf, victors } from "../lineup.ts";
import { usualTargets } from "./targets.ts";

async function brawl() {
  const game = (await testTable(1)).game(swadeGame);
  game.send("addExtra", { name: "Guard", count: 2, side: "heroes" });
  game.send("addExtra", { name: "Rat", count: 3 });
  const named = (start: string) => game.view().figures.filter(({ name }) => name.startsWith(start));
  const ids = (start: string) => named(start).map(({ id }) => id);
  const targetsOf = (start: string) => usualTargets(game.view(), named(start)).map(({ name }) => name);
  return { game, ids, targetsOf };
}

test("a group with no history spreads itself over the foes", async () => {
  const { game, targetsOf } = await brawl();
  expect(targetsOf("Rat")).toEqual(["Guard 1", "Guard 2", "Guard 1"]);
  expect(namesOf(game.view().figures)).toBe("Guard ×2, Rat ×3");
});

test("a figure keeps its target while it stands, and then turns on whoever is attacking it", async () => {
  const { game, ids, targetsOf } = await brawl();
  game.send("arrange", { figures: ids("Guard 1"), target: ids("Rat 2")[0] });
  game.send("arrange", { figures: ids("Rat 3"), target: ids("Guard 1")[0] });
  expect(targetsOf("Guard 1")).toEqual(["Rat 2"]);
  game.send("set", { figures: ids("Rat 2"), values: { incapacitated: true } });
  expect(targetsOf("Guard 1")).toEqual(["Rat 3"]);
  expect(victors(game.view())).toBeUndefined();
  game.send("set", { figures: ids("Rat"), values: { incapacitated: true } });
  expect([targetsOf("Guard"), victors(game.view())]).toEqual([[], "heroes"]);
});
