import type { Module } from "../../src/rulebook/module.ts";
import { drain } from "../../src/systems/drain/index.ts";
import { swade } from "../../src/systems/swade/index.ts";
import type { CastOptions } from "../../src/systems/swade/powers/casting.ts";
import type { Sheet } from "../../src/systems/swade/sheet.ts";
import { plainSheet } from "../../src/systems/swade/stand-in.ts";
import { swadeGame } from "../../src/systems/swade/table/game.ts";
import { type Scripted, TestTable } from "../../src/table/testing.ts";

export const named = (...names: string[]) => names.map((name) => ({ name }));

/** A Wild Card with Spellcasting d8, 10 Power Points and no Bennies. */
export const mage = (powers: string[], more: Partial<Sheet> = {}): Sheet =>
  plainSheet("Mage", {
    wildCard: true,
    bennies: 0,
    skills: { Spellcasting: "d8", Fighting: "d6" },
    powerPoints: 10,
    powers: named(...powers),
    ...more,
  });

/** An Extra with Parry 5 and Toughness 5. */
export const thug = (name = "Thug", more: Partial<Sheet> = {}): Sheet =>
  plainSheet(name, {
    skills: { Fighting: "d6", Shooting: "d6" },
    weapons: [{ name: "Club", damage: "Str+d6" }],
    ...more,
  });

interface Setup {
  readonly heroes: readonly Sheet[];
  readonly foes?: readonly Sheet[];
  readonly rules?: readonly (string | Module)[];
  readonly seed?: number;
}

/** A table for tests of powers and Edges, at which figures go by name. */
export function spellTable({ heroes, foes = [thug()], rules = [], seed }: Setup) {
  const table = new TestTable([swade, drain], seed);
  const game = table.game(swadeGame);
  const own = rules.filter((each) => typeof each !== "string");
  if (rules.length > 0)
    table.rules(
      rules.map((each) => (typeof each === "string" ? each : each.id)),
      own,
    );
  for (const sheet of heroes) game.send("add", { sheets: [sheet], side: "heroes", hero: sheet.wildCard });
  game.send("add", { sheets: [...foes], side: "foes" });
  const piece = (name: string) => {
    const found = game.view().figures.find((each) => each.name === name);
    if (!found) throw new Error(`No figure is called ${name}`);
    return found;
  };
  const id = (name: string) => piece(name).id;
  const act = (actor: string, action: string, targets: string[] = [], options: object = {}, script?: Scripted) =>
    game.send("act", { action, actors: [id(actor)], targets: targets.map(id), options: { ...options } }, script);
  return {
    table,
    game,
    id,
    act,
    piece,
    state: (name = "Mage") => piece(name).state,
    under: (name = "Mage") => piece(name).state.lasting.map((each) => each.name),
    points: (name = "Mage") => piece(name).numbers?.supplies.find((each) => each.name === "Power Points")?.left,
    log: () => table.log().join("\n"),
    set: (name: string, values: object, script?: Scripted) => game.send("set", { figures: [id(name)], values }, script),
    cast: (options: Partial<CastOptions>, targets: string[], dice?: number[], answers?: Scripted["answers"]) =>
      act("Mage", "cast", targets, options, { dice, answers }),
    /** Starts a fight in which the groups act in the order that they were added. */
    fight: () =>
      game.send(
        "startFight",
        {},
        { cards: ["A-spades", "K-spades", "Q-spades", "J-spades", "10-spades"].slice(0, heroes.length + foes.length) },
      ),
    /** Ends turns until the next round has begun. */
    round(script?: Scripted) {
      const { round } = game.state.fight ?? {};
      while (game.state.fight?.round === round) {
        game.send("next", {}, script);
        table.settle();
      }
    },
  };
}
