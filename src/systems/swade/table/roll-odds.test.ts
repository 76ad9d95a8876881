import { expect, test } from "vitest";
import { testTable } from "../../../table/testing.ts";
import { swadeGame } from "./game.ts";

test("a roll's chance follows its modifiers and target, and is withheld where it would rest on a secret", async () => {
  const table = await testTable(1);
  const game = table.game(swadeGame);
  game.send("addExtra", { name: "Scout", die: "d8", hero: true });
  game.send("addExtra", { name: "Sentry" });
  const [scout = "", sentry = ""] = game.view().figures.map(({ id }) => id);
  table.seat([scout]);
  const rolls = [
    { figure: scout, trait: "Vigor" },
    { figure: scout, trait: "Vigor", targetNumber: 6, modifiers: [{ label: "help", value: 1 }] },
    { figure: sentry, trait: "Vigor" },
    { figure: scout, trait: "Strength", against: sentry },
    { figure: scout, trait: "Vigour?!x" },
  ];
  const own = [expect.closeTo(1 - (3 / 8) * (3 / 6)), expect.closeTo(1 - (4 / 8) * (4 / 6))];
  expect(game.query("rollOdds", { rolls })).toEqual([...own, expect.closeTo(0.5), expect.any(Number), null]);
  expect(game.query("rollOdds", { rolls }, [scout])).toEqual([...own, null, null, null]);
});
