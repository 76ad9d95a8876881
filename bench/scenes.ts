import * as fifth from "wilddie/5e";
import * as savage from "wilddie/swade";
import { times } from "../src/chance/lists.ts";
import { atTable } from "../tests/browser/kit/index.ts";
import { type Figure, timeAsync, timeCommand, timeOnce, took } from "./kit/measure.ts";

/** Timed once, as a second run would reuse what the first had solved. */
const cold = (work: string, run: () => unknown): Figure => took(work, timeOnce(run));

const bonuses = (count: number): number[] => times(count, (place) => 3 + (place % 5));
const dice = (count: number): string[] => times(count, (place) => `d${6 + 2 * (place % 3)}`);

const taskOf = (party: number, rounds: number) => ({
  bonus: bonuses(party),
  dc: 14,
  rounds,
  tokens: party * rounds,
  complicationBelow: 3,
});

function library(): Figure[] {
  const savageTask = (party: number, rounds: number) => () =>
    savage.odds(savage.task, { skill: dice(party), rounds, tokens: party * rounds });
  return [
    cold("5e task odds, 12 turns", () => fifth.odds(fifth.task, taskOf(4, 3))),
    cold("5e task odds, 120 turns", () => fifth.odds(fifth.task, taskOf(12, 10))),
    cold("5e task design, 12 turns", () => fifth.designTask(taskOf(4, 3))),
    cold("5e task design, 120 turns", () => fifth.designTask(taskOf(12, 10))),
    cold("5e Quick Encounter odds, 12 characters", () => fifth.odds(fifth.quick, { bonus: bonuses(12), dc: 14 })),
    cold("5e chase odds, 1 pursuer", () => fifth.odds(fifth.chase, { quarry: 5, pursuers: bonuses(1) })),
    cold("5e chase odds, 2 pursuers", () => fifth.odds(fifth.chase, { quarry: 5, pursuers: bonuses(2) })),
    cold("Dramatic Task odds, 3 turns", savageTask(1, 3)),
    cold("Dramatic Task odds, 30 turns", savageTask(6, 5)),
    cold("Social Conflict odds", () => savage.odds(savage.social, { persuasion: "d8", against: "d8" })),
    cold("Chase odds, 1 pursuer", () => savage.odds(savage.chase, { quarry: "d8", pursuers: dice(1) })),
    cold("Mass Battle odds, 4 heroes", () =>
      savage.odds(savage.massBattle, { battle: "d8", enemyBattle: "d8", heroes: dice(4) }),
    ),
  ];
}

/** From a press of End turn until the page shows whose turn is next. */
const chaseTurn = (groups: number): Promise<Figure> =>
  atTable({ system: "5e" }, async (table) => {
    const runners = times(groups, (place) => ({
      name: `Group ${place}`,
      side: place ? "pursuer" : "quarry",
      at: place ? 1 : 2,
    }));
    await table.send("5e/startChase", { runners, lagging: "off" });
    const page = await table.gm("/fifth");
    const turn = page.getByRole("heading", { name: /turn$/ });
    const ms = await timeAsync(async () => {
      const before = await turn.innerText();
      await page.getByRole("button", { name: /^End turn/ }).click();
      await turn.filter({ hasNotText: before }).waitFor();
    }, 9);
    return took(`5e chase screen, ${groups} groups: end a turn`, ms);
  });

export async function measure(): Promise<Figure[]> {
  const flags = "--bonus 7,5,5,3 --dc 14 --rounds 3 --tokens 12".split(" ");
  return [
    ...library(),
    took("wilddie odds 5e task", timeCommand(["odds", "5e", "task", ...flags])),
    took("wilddie 5e design task", timeCommand(["5e", "design", "task", ...flags])),
    await chaseTurn(3),
    await chaseTurn(30),
  ];
}
