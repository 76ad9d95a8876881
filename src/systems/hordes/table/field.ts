import type { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import type { Command, Sitting } from "../../../rulebook/game.ts";
import type { Figure } from "../../swade/figure.ts";
import { isUnder } from "../../swade/lasting.ts";
import { swadeGame } from "../../swade/table/game.ts";
import { figureOf, findPiece } from "../../swade/table/pieces.ts";
import type { SwadeState } from "../../swade/table/state.ts";
import { settle } from "../../swade/table/turns.ts";
import { commandName, findStand, isFighting, readyRoll } from "./readings.ts";
import type { ArmyCommand, Battle, Hero, HordesState } from "./state.ts";

/** The lasting effect that marks a prisoner's sheet, and outlives the battle. */
export const CAPTURED = "Captured";

/** A battle's command in play, with the figures that it shares with fights. */
export interface Field {
  readonly table: Sitting;
  readonly battle: Battle;
  readonly swade: SwadeState;
}

export const selfOf = ({ table, swade }: Field, { who }: Pick<Hero, "who">): Figure =>
  figureOf(swade, table.rules, who);

export const heroOf = ({ battle }: Field, who: string): Hero =>
  battle.heroes.find((hero) => hero.who === who) ?? refuse("That character is not in this battle.");

export const isAble = (field: Field, hero: Hero): boolean => !hero.captured && !selfOf(field, hero).state.incapacitated;

/** Figures can be removed, felled or freed away from this screen. */
function takeStock(field: Field): void {
  const { battle, swade } = field;
  battle.heroes = battle.heroes.filter(({ who }) => findPiece(swade, who));
  for (const hero of battle.heroes) {
    hero.captured = isUnder(selfOf(field, hero), CAPTURED);
    if (!isAble(field, hero)) hero.due = [];
    const gone = findStand(battle, hero.stand)?.status !== "fighting";
    if (hero.captured || (gone && hero.due.length === 0)) Object.assign(hero, { stand: undefined, leading: false });
  }
}

export const battleOf = ({ battle }: HordesState): Battle =>
  battle ?? refuse("There is no Hordes battle under way. Start one first.");

/** Declares a command in a battle. Each roll that it makes possible is then called for. */
export function command<Schema extends z.ZodType>(
  declared: Omit<Command<HordesState, Schema>, "run"> & {
    readonly evenWhenOver?: boolean;
    run(field: Field, input: z.output<Schema>): void;
  },
): Command<HordesState, Schema> {
  return {
    ...declared,
    run(table, state, input) {
      const battle = battleOf(state);
      if (battle.winner !== undefined && !declared.evenWhenOver)
        refuse("This battle is over. Close it, or undo its end.");
      const field = { table, battle, swade: table.stateOf(swadeGame) };
      const called = new Map(battle.heroes.map((hero) => [hero, readyRoll(battle, hero)]));
      takeStock(field);
      declared.run(field, input);
      settle(table, field.swade);
      takeStock(field);
      for (const hero of battle.heroes) {
        const due = readyRoll(battle, hero);
        if (due && due !== called.get(hero)) table.start("roll", { who: hero.who, due });
      }
    },
  };
}

export function checkNoneDue(field: Field): void {
  const owing = field.battle.heroes.find(({ due }) => due.length > 0);
  if (owing) refuse(`${selfOf(field, owing).name} still has a roll to make. Make it or skip it first.`);
}

export function checkSettled(field: Field): void {
  checkNoneDue(field);
  if (isFighting(field.battle)) refuse("A combat is under way. Roll it or call it off first.");
}

export function pipsFor(battle: Battle, payer: ArmyCommand, cost: number): { left: number } {
  const name = commandName(battle, payer);
  if (battle.bound === 0 || payer.side !== battle.side) refuse(`It is not the bound of ${name}, so it has no PIPs.`);
  const pips = payer.pips ?? refuse(`${name} has not rolled for PIPs yet. Roll them first.`);
  return pips.left >= cost ? pips : refuse(`That takes ${plural(cost, "PIP")}, and ${name} has ${pips.left} left.`);
}

export function pay({ table, battle }: Field, payer: ArmyCommand, cost: number, why?: string): void {
  const pips = pipsFor(battle, payer, cost);
  pips.left -= cost;
  table.story.tell(`${commandName(battle, payer)} spends ${plural(cost, "PIP")}`, why, `: ${pips.left} left`);
}
