import { z } from "zod";
import { at } from "../../../../chance/lists.ts";
import { refuse } from "../../../../chance/refusal.ts";
import { plural } from "../../../../chance/story.ts";
import { sceneOf } from "../../../../scenes/records.ts";
import { HOUR } from "../../spans.ts";
import { idSchema, nameSchema } from "../../table/state.ts";
import { moveClock } from "../../table/time.ts";
import { isDecided, muster, recoverLosses } from "../battle/army.ts";
import { clash, commandOf } from "../battle/clash.ts";
import { applyDeed, fightHeroically } from "../battle/heroics.ts";
import { MOST_CAST } from "../cast.ts";
import { spendSupplies } from "../harm.ts";
import { clearStage } from "./records.ts";
import { able, cast, command, figure, roleSchema, running } from "./stage.ts";
import { modifierSchema } from "./state.ts";
import { rollFields } from "./task-commands.ts";

const ROUND_LASTS = 2 * HOUR;

const sideSchema = z.literal([0, 1]);
const tokensSchema = z.int().min(1).max(20);

const forceSchema = z.strictObject({
  name: nameSchema,
  commander: roleSchema,
  tokens: tokensSchema,
  advantage: modifierSchema,
  resolve: modifierSchema,
  heroes: z.array(idSchema).max(MOST_CAST).default([]),
});

const startBattle = command({
  input: z.strictObject({ name: nameSchema.default("Mass Battle"), forces: z.tuple([forceSchema, forceSchema]) }),
  run(stage, { name, forces: [ours, theirs] }) {
    clearStage(stage);
    const [first = "", second = "", ...heroes] = cast(stage, [
      ours.commander,
      theirs.commander,
      ...ours.heroes,
      ...theirs.heroes,
    ]);
    const army = ({ name, tokens, advantage, resolve }: typeof ours) => muster(name, tokens, advantage, resolve);
    stage.state.scene = {
      kind: "battle",
      name,
      round: 1,
      armies: [army(ours), army(theirs)],
      commanders: [first, second],
      heroes: heroes.map((who) => ({ who, side: ours.heroes.includes(who) ? 0 : 1, fought: false })),
      recovered: false,
      over: false,
    };
    stage.table.story.tell(
      `${name} begins: ${ours.name} has ${plural(ours.tokens, "Force Token")}, and ${theirs.name} ${theirs.tokens}`,
    );
  },
});

const fight = command({
  input: z.strictObject(rollFields),
  by: ({ who }) => who,
  run(stage, { who, skill, modifiers }) {
    const { heroes, armies } = running(stage, "battle");
    const hero = heroes.find((each) => each.who === who) ?? refuse("That character is not fighting in this battle.");
    if (hero.fought) refuse("That hero has already fought in this round.");
    hero.fought = true;
    const self = able(stage, who, true);
    applyDeed(
      stage.table,
      fightHeroically(stage.table, { self, check: { trait: skill, modifiers } }),
      armies,
      hero.side,
    );
    spendSupplies(stage.table, self, skill);
  },
});

const clashArmies = command({
  input: z.strictObject({}),
  run(stage) {
    const { table, swade } = stage;
    const battle = running(stage, "battle");
    const [ours, theirs] = battle.commanders;
    table.story.tell(`Round ${battle.round}: the armies meet`);
    clash(
      table,
      battle.armies,
      commandOf(() => [figure(stage, ours), figure(stage, theirs)]),
    );
    if (!swade.fight) moveClock(table, swade, ROUND_LASTS, false);
    battle.over = isDecided(battle.armies);
    if (!battle.over) battle.round++;
    for (const hero of battle.heroes) hero.fought = false;
  },
});

/** The GM's hand on an army: reinforcements, a new plan, or another commander. */
const adjustArmy = command({
  input: z.strictObject({
    side: sideSchema,
    tokens: tokensSchema.optional(),
    advantage: modifierSchema.unwrap().optional(),
    resolve: modifierSchema.unwrap().optional(),
    commander: roleSchema.optional(),
  }),
  run(stage, { side, commander, ...changes }) {
    const battle = running(stage, "battle");
    const army = Object.assign(battle.armies[side], changes);
    army.full = Math.max(army.full, army.tokens);
    if (commander) battle.commanders[side] = at(cast(stage, [commander]), 0);
    stage.table.story.tell(
      `The GM rules on ${army.name}`,
      changes.tokens !== undefined && `: ${plural(army.tokens, "Force Token")}`,
    );
  },
});

const aftermath = command({
  input: z.strictObject({}),
  run({ table, state }) {
    const battle = sceneOf(state, "battle");
    if (!battle.over || battle.recovered) refuse("Losses are rolled for once, when the battle is over.");
    battle.recovered = true;
    table.story.tell("The losses are counted");
    for (const army of battle.armies) recoverLosses(table, army);
  },
});

export const battleCommands = { startBattle, fight, clashArmies, adjustArmy, aftermath };
