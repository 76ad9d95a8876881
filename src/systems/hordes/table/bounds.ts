import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { clearCondition } from "../../swade/conditions.ts";
import { MINUTE } from "../../swade/spans.ts";
import { moveClock } from "../../swade/table/time.ts";
import { rollPips } from "../heroes/command.ts";
import { boundMinutes, shakenLasts } from "../settings.ts";
import { opposite, SIDES } from "../stands/terms.ts";
import { troopNamed } from "../stands/troops.ts";
import { wayBack } from "./actors.ts";
import { checkSettled, command, type Field, isAble, pay, selfOf } from "./field.ts";
import {
  awaitsPips,
  commandName,
  commandOf,
  commandsOf,
  councilOf,
  fullName,
  generalOf,
  standOf,
  standsIn,
  victoryOf,
} from "./readings.ts";
import { type HordesState, keySchema } from "./state.ts";

function endBound(field: Field): void {
  const { table, battle, swade } = field;
  for (const hero of battle.heroes) {
    if (hero.shaken === "fading") clearCondition(table, selfOf(field, hero), "shaken", "the bound has ended");
    Object.assign(hero, { shaken: undefined, support: undefined, fought: undefined });
  }
  for (const each of battle.commands) Object.assign(each, { orders: undefined, pips: undefined });
  battle.combat = undefined;
  const minutes = table.rules.get(boundMinutes);
  if (swade.fight || minutes === 0) return;
  // Passing time ends Shaken, which here may have to last until the hero's own bound.
  const lasts = table.rules.get(shakenLasts) === "bound";
  const shaken = battle.heroes.map((hero) => selfOf(field, hero).state).filter((state) => lasts && state.shaken);
  moveClock(table, swade, minutes * MINUTE, false);
  for (const state of shaken) state.shaken = true;
}

function beginBound(field: Field): void {
  const { table, battle } = field;
  const able = battle.heroes.filter((hero) => hero.side === battle.side && isAble(field, hero));
  if (table.rules.get(shakenLasts) === "bound")
    for (const hero of able) if (selfOf(field, hero).state.shaken) hero.due.push("recover");
  for (const each of commandsOf(battle, battle.side)) {
    const general = generalOf(battle, each);
    if (general && able.includes(general)) {
      for (const adviser of councilOf(battle, each)) if (able.includes(adviser)) adviser.due.push("advise");
    } else if (standsIn(battle, each).length > 0) table.start("rollPips", { command: each.id });
  }
  // A general who also advises another does that first, or two could each wait for the other.
  for (const each of commandsOf(battle, battle.side)) {
    const general = generalOf(battle, each);
    if (general && able.includes(general)) general.due.push("command");
  }
}

const nextBound = command({
  input: z.strictObject({ playOn: z.boolean().default(false).describe("The battle goes on although an army has won") }),
  run(field, { playOn }) {
    const { table, battle } = field;
    checkSettled(field);
    const empty = SIDES.find((side) => !battle.stands.some((stand) => stand.side === side));
    if (empty !== undefined) refuse(`${battle.armies[empty]} has no stands. Add some first.`);
    const victory = battle.bound > 0 && !playOn && victoryOf(battle);
    if (victory) {
      table.story.tell(verdict(victory.words, "great"));
      endBound(field);
      battle.winner = victory.winner;
      return;
    }
    if (battle.bound > 0) battle.side = opposite(battle.side);
    table.story.tell(`Bound ${++battle.bound}: ${battle.armies[battle.side]}`);
    if (battle.bound > 1) endBound(field);
    beginBound(field);
  },
});

function generalFor({ command: id }: { command: string }, { battle }: HordesState): string | undefined {
  const led = battle?.commands.find((each) => each.id === id);
  return battle && led && generalOf(battle, led)?.who;
}

const rollCommandPips = command({
  input: z.strictObject({ command: keySchema }),
  by: generalFor,
  run(field, { command: id }) {
    const { table, battle } = field;
    const own = commandOf(battle, id);
    const [name, general] = [commandName(battle, own), generalOf(battle, own)];
    if (!awaitsPips(battle, own)) refuse(`${name} rolls for PIPs once in each of its own bounds.`);
    if (general?.due.includes("command")) refuse("The general's Battle roll comes before the PIP die.");
    const rolled = rollPips(table, name, own.orders ?? 0, general && selfOf(field, general));
    own.pips = { rolled, left: rolled };
  },
});

const spendPips = command({
  input: z.strictObject({ command: keySchema, pips: z.int().min(1).max(12).default(1) }),
  by: generalFor,
  run: (field, { command: id, pips }) => pay(field, commandOf(field.battle, id), pips),
});

const bringBack = command({
  input: z.strictObject({ stand: keySchema }),
  run(field, { stand: id }) {
    const { table, battle } = field;
    const stand = standOf(battle, id);
    const { way, cost } =
      wayBack(stand, table.rules) ??
      refuse("PIPs only summon a god or a dragon, free the ensorcelled, or replace a horde.");
    pay(field, commandOf(battle, stand.command), cost, `to ${way} ${fullName(battle, stand)}`);
    const together = way === "summon" && troopNamed(table.rules, stand.troop).summoned === "together";
    const like = battle.stands.filter(
      ({ side, troop, status }) => side === stand.side && troop === stand.troop && status === stand.status,
    );
    for (const each of together ? like : [stand]) each.status = "fighting";
  },
});

export const boundCommands = { nextBound, rollPips: rollCommandPips, spendPips, bringBack };
