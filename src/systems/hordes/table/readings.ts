import { sum } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { opposite, SIDES, type Side, STRONGHOLD } from "../stands/terms.ts";
import type { ArmyCommand, Battle, Due, Hero, Stand } from "./state.ts";

export const findStand = ({ stands }: Battle, id: string | undefined): Stand | undefined =>
  stands.find((stand) => stand.id === id);

export const standOf = (battle: Battle, id: string): Stand =>
  findStand(battle, id) ?? refuse("That stand is not in this battle. Choose another.");

export const commandOf = ({ commands }: Battle, id: string): ArmyCommand =>
  commands.find((command) => command.id === id) ?? refuse("That command is not in this battle. Choose another.");

export const commandsOf = ({ commands }: Battle, side: Side): ArmyCommand[] =>
  commands.filter((command) => command.side === side);

export const standsIn = ({ stands }: Battle, { id }: ArmyCommand): Stand[] =>
  stands.filter(({ command }) => command === id);

export const heroesWith = ({ heroes }: Battle, id: string): Hero[] => heroes.filter(({ stand }) => stand === id);

export const fullName = ({ armies }: Battle, { name, side }: Stand): string => `${name} (${armies[side]})`;

/** An army of one command goes by its own name. */
export const commandName = (battle: Battle, { name, side }: ArmyCommand): string =>
  commandsOf(battle, side).length > 1 ? `${name} (${battle.armies[side]})` : battle.armies[side];

/** The hero who leads a command's general's stand. */
export function generalOf(battle: Battle, command: ArmyCommand): Hero | undefined {
  const stand = standsIn(battle, command).find(({ general, status }) => general && status === "fighting");
  return stand && heroesWith(battle, stand.id).find(({ leading }) => leading);
}

export function councilOf(battle: Battle, command: ArmyCommand): Hero[] {
  const general = generalOf(battle, command);
  return battle.heroes.filter((hero) => hero.advises === command.id && hero !== general && !hero.captured);
}

export const ledBy = (battle: Battle, hero: Hero): ArmyCommand | undefined =>
  battle.commands.find(
    ({ id }) => id === findStand(battle, hero.stand)?.command && generalOf(battle, commandOf(battle, id)) === hero,
  );

export const supportFor = (battle: Battle, command: ArmyCommand): number =>
  sum(councilOf(battle, command).map(({ support = 0 }) => support));

/** The roll that a hero can make now. A general waits for the council. */
export function readyRoll(battle: Battle, hero: Hero): Due | undefined {
  const [due] = hero.due;
  const command = due === "command" && ledBy(battle, hero);
  return command && councilOf(battle, command).some((adviser) => adviser.due.includes("advise")) ? undefined : due;
}

export const awaitsPips = (battle: Battle, command: ArmyCommand): boolean =>
  battle.bound > 0 && command.side === battle.side && !command.pips;

export const isFighting = ({ combat }: Battle): boolean => combat !== undefined && !combat.clash;

export const factorWith = (battle: Battle, stand: string): number =>
  sum(heroesWith(battle, stand).map(({ fought }) => fought?.factor ?? 0));

/** Those that could stand in its second rank. */
export const rearRanksFor = ({ stands }: Battle, front: Stand): Stand[] =>
  stands.filter(
    ({ id, side, troop, status }) =>
      id !== front.id && side === front.side && troop === front.troop && status === "fighting",
  );

export const isLost = ({ status }: Stand): boolean => status !== "fighting" && status !== "unsummoned";

export function lossesOf({ stands }: Battle, side: Side): { readonly lost: number; readonly of: number } {
  const own = stands.filter((stand) => stand.side === side);
  return { lost: sum(own.filter(isLost).map(({ ap }) => ap)), of: sum(own.map(({ ap }) => ap)) };
}

function defeatOf(battle: Battle, side: Side): string | undefined {
  const fallen = battle.stands.filter((stand) => stand.side === side && isLost(stand));
  if (fallen.some(({ troop }) => troop === STRONGHOLD)) return "its stronghold";
  const { lost, of } = lossesOf(battle, side);
  if (lost <= lossesOf(battle, opposite(side)).lost) return undefined;
  const first = commandsOf(battle, side)[0]?.id;
  if (fallen.some(({ general, command }) => general && command === first)) return "its general";
  return 2 * lost >= of ? "half its strength" : undefined;
}

/** Who wins if the bound ends as things stand. */
export function victoryOf(battle: Battle): { readonly winner: Side; readonly words: string } | undefined {
  for (const winner of SIDES) {
    const loss = defeatOf(battle, opposite(winner));
    if (loss)
      return { winner, words: `${battle.armies[winner]} wins: ${battle.armies[opposite(winner)]} has lost ${loss}` };
  }
  return undefined;
}
