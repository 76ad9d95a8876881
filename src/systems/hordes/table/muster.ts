import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { signed } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { commandFor, type Sitting } from "../../../rulebook/game.ts";
import { refuseUnfinished } from "../../../scenes/records.ts";
import {
  type ArmyList,
  armyListSchema,
  type Entry,
  entrySchema,
  labelSchema,
  MOST_COMMANDS,
  MOST_STANDS,
} from "../stands/army.ts";
import { checkGeneral } from "../stands/combat.ts";
import { both, SIDES, type Side } from "../stands/terms.ts";
import { troopNamed } from "../stands/troops.ts";
import { battleOf, checkSettled, command } from "./field.ts";
import { commandName, commandOf, commandsOf, fullName, lossesOf, standOf, standsIn, victoryOf } from "./readings.ts";
import {
  type ArmyCommand,
  type Battle,
  conditionsSchema,
  type HordesState,
  keySchema,
  type Stand,
  sideSchema,
} from "./state.ts";

const MOST_LISTS = 20;

function makeGeneral(table: Sitting, battle: Battle, stand: Stand): void {
  checkGeneral(troopNamed(table.rules, stand.troop));
  for (const other of standsIn(battle, commandOf(battle, stand.command))) other.general = other === stand;
}

function enlist(table: Sitting, battle: Battle, { id: command, side }: ArmyCommand, entry: Entry): void {
  if (battle.stands.length + entry.count > MOST_STANDS)
    refuse(`That is past the limit of ${MOST_STANDS} stands in a battle.`);
  const { name: troop, ap, summoned } = troopNamed(table.rules, entry.troop);
  const taken = new Set(battle.stands.flatMap((stand) => (stand.side === side ? stand.name : [])));
  const title = entry.name ?? troop;
  let number = Number(taken.has(title));
  for (let place = 0; place < entry.count; place++) {
    do number++;
    while (taken.has(`${title} ${number}`));
    const name = entry.count === 1 && number === 1 ? title : `${title.slice(0, 76)} ${number}`;
    const status = summoned ? "unsummoned" : "fighting";
    const stand: Stand = { id: table.newId(), name, troop, ap, side, command, general: false, status, miscasts: 0 };
    battle.stands.push(stand);
    if (entry.general && place === 0) makeGeneral(table, battle, stand);
  }
}

function raiseCommand(table: Sitting, battle: Battle, side: Side, name?: string): ArmyCommand {
  const count = commandsOf(battle, side).length;
  if (count >= MOST_COMMANDS) refuse(`That is past the limit of ${MOST_COMMANDS} commands in an army.`);
  const raised = { id: table.newId(), side, name: name ?? (count === 0 ? "Main body" : `Command ${count + 1}`) };
  battle.commands.push(raised);
  return raised;
}

const start = commandFor<HordesState>()({
  input: z.strictObject({
    name: labelSchema.default("The battle"),
    armies: z.tuple([armyListSchema, armyListSchema]),
    first: sideSchema.default(0).describe("The army that takes the first bound"),
  }),
  run(table, state, { name, armies, first }) {
    if (state.battle) refuseUnfinished({ kind: "battle", name: state.battle.name });
    const names = both((side) => armies[side].name);
    if (names[0] === names[1]) refuse(`Both armies are called "${names[0]}". Rename one.`);
    const battle: Battle = {
      name,
      armies: names,
      commands: [],
      stands: [],
      heroes: [],
      bound: 0,
      side: first,
      conditions: 0,
    };
    for (const side of SIDES)
      for (const list of armies[side].commands) {
        if (list.stands.filter(({ general }) => general).length > 1)
          refuse(`A command of ${names[side]} has two generals. Keep one, or make two commands.`);
        const raised = raiseCommand(table, battle, side, list.name);
        for (const entry of list.stands) enlist(table, battle, raised, entry);
      }
    state.battle = battle;
    table.story.tell(
      `${name}: ${both((side) => `${names[side]}, ${lossesOf(battle, side).of} AP`).join(", against ")}`,
    );
  },
});

/** Like stands that have no names of their own make one entry. */
function entriesOf(stands: readonly Stand[]): Entry[] {
  const entries: Entry[] = [];
  for (const { troop, name, general } of stands) {
    const [last, plain] = [entries.at(-1), name.replace(/ \d+$/, "") === troop];
    if (plain && !general && last?.troop === troop && !last.name && !last.general) last.count++;
    else entries.push({ troop, general, count: 1, ...(!plain && { name }) });
  }
  return entries;
}

function listOf(battle: Battle, side: Side): ArmyList {
  const commands = commandsOf(battle, side).map((each) => ({
    name: each.name,
    stands: entriesOf(standsIn(battle, each)),
  }));
  return { name: battle.armies[side], commands };
}

const close = commandFor<HordesState>()({
  input: z.strictObject({}),
  run(table, state) {
    const battle = battleOf(state);
    const result = victoryOf(battle)?.words ?? "Called off";
    const captives = battle.heroes.filter(({ captured }) => captured).length;
    const losses = both((side) => `${battle.armies[side]} lost ${lossesOf(battle, side).lost} AP`);
    const notes = [plural(battle.bound, "bound"), ...losses, ...(captives > 0 ? [`${captives} captured`] : [])];
    if (battle.bound > 0) state.records.push({ id: table.newId(), name: battle.name, result, notes });
    const others = state.lists.filter(({ name }) => !battle.armies.includes(name));
    state.lists = [...both((side) => listOf(battle, side)), ...others].slice(0, MOST_LISTS);
    state.battle = undefined;
    table.story.tell(`${battle.name} is closed. ${result}`);
  },
});

const addCommand = command({
  input: z.strictObject({ side: sideSchema, name: labelSchema.optional() }),
  run({ table, battle }, { side, name }) {
    table.story.tell(`${commandName(battle, raiseCommand(table, battle, side, name))} is formed`);
  },
});

const removeCommand = command({
  input: z.strictObject({ command: keySchema }),
  run(field, { command: id }) {
    const { table, battle } = field;
    const gone = commandOf(battle, id);
    checkSettled(field);
    if (commandsOf(battle, gone.side).length === 1) refuse("An army needs one command at least.");
    if (standsIn(battle, gone).length > 0) refuse("That command still has stands. Move or remove them first.");
    table.story.tell(`${commandName(battle, gone)} is disbanded`);
    battle.commands = battle.commands.filter((each) => each !== gone);
    for (const hero of battle.heroes) if (hero.advises === id) hero.advises = undefined;
  },
});

const addStands = command({
  input: entrySchema.extend({ command: keySchema }),
  run({ table, battle }, { command: id, ...entry }) {
    const joined = commandOf(battle, id);
    enlist(table, battle, joined, entry);
    table.story.tell(
      `${commandName(battle, joined)} gains ${plural(entry.count, "stand")} of ${at(battle.stands, battle.stands.length - 1).troop}`,
    );
  },
});

const changeStand = command({
  input: z.strictObject({
    stand: keySchema,
    name: labelSchema.optional(),
    command: keySchema.optional(),
    general: z.boolean().optional(),
  }),
  run(field, { stand: id, name, command: to, general }) {
    const { table, battle } = field;
    const stand = standOf(battle, id);
    checkSettled(field);
    stand.name = name ?? stand.name;
    if (to && to !== stand.command) {
      if (commandOf(battle, to).side !== stand.side) refuse("A stand can move only to a command of its own army.");
      Object.assign(stand, { command: to, general: false });
    }
    if (general) makeGeneral(table, battle, stand);
    else if (general === false) stand.general = false;
    table.story.tell(
      `${fullName(battle, stand)} is ${stand.general ? "the general's stand" : "a stand"} of ${commandName(battle, commandOf(battle, stand.command))}`,
    );
  },
});

const removeStand = command({
  input: z.strictObject({ stand: keySchema }),
  run(field, { stand: id }) {
    const { table, battle } = field;
    checkSettled(field);
    table.story.tell(`${fullName(battle, standOf(battle, id))} is struck from the army`);
    battle.stands = battle.stands.filter((stand) => stand.id !== id);
    battle.combat = undefined;
  },
});

const setConditions = command({
  input: z.strictObject({ modifier: conditionsSchema }),
  run({ table, battle }, { modifier }) {
    battle.conditions = modifier;
    table.story.tell(`Conditions on the field give ${signed(modifier)} to the heroes' rolls`);
  },
});

export const musterCommands = {
  start,
  close,
  addCommand,
  removeCommand,
  addStands,
  changeStand,
  removeStand,
  setConditions,
};
