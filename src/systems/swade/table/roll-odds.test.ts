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

test("a player's chance to hit a supposed Parry is the GM's chance against a foe who has it", async () => {
  const table = await testTable(1);
  const game = table.game(swadeGame);
  game.send("addExtra", { name: "Scout", die: "d8", hero: true });
  game.send("addExtra", { name: "Sentry", parry: 6 });
  const [scout = "", sentry = ""] = game.view().figures.map(({ id }) => id);
  table.seat([scout]);
  const acts = [{ actors: [scout], targets: [sentry] }];
  const [seen] = game.query("odds", { acts }, [scout]);
  expect(seen?.odds).toBeUndefined();
  expect(seen?.guesses?.["Parry 6"]).toBeCloseTo(1 - (5 / 8) * (5 / 6));
  expect(game.query("odds", { acts })[0]?.odds?.hit).toBeCloseTo(1 - (5 / 8) * (5 / 6));
});
