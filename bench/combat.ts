import { forgetOdds } from "../src/chance/distribution.ts";
import { times } from "../src/chance/lists.ts";
import { solveProcedure } from "../src/rulebook/procedure.ts";
import { shoot, swade, test } from "../src/systems/swade/index.ts";
import { starterNamed } from "../src/systems/swade/starters/index.ts";
import { swadeGame } from "../src/systems/swade/table/game.ts";
import { TestTable } from "../src/table/testing.ts";
import { type Figure, median, timeCommand, timeOnce, took } from "./kit/measure.ts";

const CLICK_LIMIT = 100;

const middle = (work: () => unknown): number => median(times(7, () => timeOnce(work)));

const cold = (work: () => unknown): number =>
  middle(() => {
    forgetOdds();
    work();
  });

/** A fifth are Wild Cards and the rest Extras in fours. No one can be hurt, so nothing waits for a Soak. */
function fightOf(figures: number): Figure[] {
  const g = new TestTable([swade]).game(swadeGame);
  const add = (name: string, count: number, side: string): string[] => {
    g.send("add", { sheets: [{ ...starterNamed(name), toughness: 99 }], count, side });
    return g.state.figures.slice(-count).map(({ id }) => id);
  };
  const heroes = add("Brenna Holt", figures / 5, "heroes");
  const [soldiers = []] = times(figures / 5, () => add("Soldier", 4, "foes"));
  g.send("startFight", {});
  const order = { actors: soldiers, targets: heroes.slice(0, 1) };
  const acts = ["attack", "test", "grapple", "push", "disarm"].map((action) => ({ ...order, action }));
  const size = `${figures} figures`;
  return [
    took(
      `A group's attack at the table, ${size}`,
      middle(() => g.send("act", { ...order, action: "free-attack" })),
      CLICK_LIMIT,
    ),
    took(
      `The next round's deal, ${size}`,
      middle(() => g.send("deal", {})),
      CLICK_LIMIT,
    ),
    took(
      `The odds on five buttons, none cached, ${size}`,
      cold(() => g.query("odds", { acts })),
      3 * CLICK_LIMIT,
    ),
  ];
}

export function measure(): Figure[] {
  const burst = { skill: "d8", damage: "2d8", toughness: 7, spread: true };
  return [
    ...fightOf(10),
    ...fightOf(100),
    took(
      "Exact odds of a Test, none cached",
      cold(() => solveProcedure(test, { skill: "d8", against: "d6" })),
    ),
    ...[3, 6].map((rof) =>
      took(
        `Exact odds of a burst at ${rof} targets, none cached`,
        cold(() => solveProcedure(shoot, { ...burst, rof })),
      ),
    ),
    took("wilddie odds grapple", timeCommand(["odds", "grapple", "--skill", "d8", "--against", "d6"])),
  ];
}
