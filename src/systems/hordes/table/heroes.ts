import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { type Corrections, correctable } from "../../../rulebook/correctable.ts";
import type { Harm } from "../../swade/damage.ts";
import { beginLasting, endLasting, isUnder } from "../../swade/lasting.ts";
import { bringIntoView } from "../../swade/scenes/table/stage.ts";
import { cannotRoll } from "../../swade/skill-roll.ts";
import { idSchema } from "../../swade/table/state.ts";
import { recoverFromShaken } from "../../swade/turn.ts";
import { hurt, type Peril, survive } from "../heroes/aftermath.ts";
import { advise, giveOrders } from "../heroes/command.ts";
import { checkRash, joinCombat, rashWord } from "../heroes/melee.ts";
import { withMore } from "../heroes/roll.ts";
import { labelSchema } from "../stands/army.ts";
import { asCommander, asCompanion, asSurvivor } from "./actors.ts";
import { CAPTURED, checkSettled, command, type Field, heroOf, selfOf } from "./field.ts";
import { commandName, commandOf, fullName, heroesWith, ledBy, readyRoll, standOf, supportFor } from "./readings.ts";
import { DUES, type Due, type Hero, keySchema, rashSchema, sideSchema } from "./state.ts";

export function capture(field: Field, hero: Hero): void {
  const captor = field.battle.armies[1 - hero.side];
  beginLasting(field.table, selfOf(field, hero), { name: CAPTURED, about: `A prisoner of ${captor}`, rules: [] });
}

function noteHarm(hero: Hero, { shaken }: Harm): void {
  if (shaken && hero.shaken) hero.shaken = "anew";
}

type Roll = (field: Field, hero: Hero, modifiers: Corrections) => void;

const survival =
  (peril: Peril): Roll =>
  (field, hero, modifiers) => {
    const survivor = asSurvivor(field.battle, hero, selfOf(field, hero));
    const fate = survive(field.table, withMore(survivor, ...modifiers), peril);
    noteHarm(hero, fate);
    if (fate.captured) capture(field, hero);
  };

const ROLLS: Readonly<Record<Due, Roll>> = {
  recover(field, hero) {
    const self = selfOf(field, hero);
    if (self.state.shaken) recoverFromShaken(field.table, self);
    if (!self.state.shaken) return;
    hero.shaken = "fading";
    field.table.story.tell(self, "is at", verdict("−1 for this bound", "bad"));
  },
  advise(field, hero, modifiers) {
    hero.support = advise(field.table, withMore(asCommander(field.battle, hero, selfOf(field, hero)), ...modifiers));
  },
  command(field, hero, modifiers) {
    const { table, battle } = field;
    const led = ledBy(battle, hero) ?? refuse("That character no longer leads a command. Skip the roll.");
    const general = withMore(asCommander(battle, hero, selfOf(field, hero)), ...modifiers);
    led.orders = giveOrders(table, general, supportFor(battle, led));
  },
  fight(field, hero, modifiers) {
    const companion = withMore(asCompanion(field.battle, hero, selfOf(field, hero)), ...modifiers);
    const { factor, damageDice } = joinCombat(field.table, companion);
    hero.fought = { factor, rash: companion.rash ?? 0 };
    noteHarm(hero, hurt(field.table, companion.self, damageDice));
  },
  recoil: survival("recoil"),
  destroyed: survival("destroyed"),
};

const roll = command({
  input: z.strictObject({ who: idSchema, due: z.enum(DUES), modifiers: correctable }),
  by: ({ who }) => who,
  run(field, { who, due, modifiers }) {
    const hero = heroOf(field, who);
    if (readyRoll(field.battle, hero) !== due)
      refuse(hero.due.includes(due) ? "That roll has to wait for an earlier one." : "That roll is not called for now.");
    hero.due.shift();
    ROLLS[due](field, hero, modifiers);
  },
});

const skip = command({
  input: z.strictObject({ who: idSchema }),
  run(field, { who }) {
    // One who has fallen or left the table has been excused already.
    const hero = field.battle.heroes.find((each) => each.who === who);
    if (hero?.due.shift()) field.table.story.tell(selfOf(field, hero), "is excused a roll");
  },
});

const place = command({
  input: z.strictObject({
    who: idSchema,
    side: sideSchema,
    stand: keySchema.optional().describe("Absent for one who stays out of the fighting"),
    leading: z.boolean().default(false),
    advises: keySchema.optional().describe("The command whose council of war they join"),
    skill: labelSchema.optional().describe("What they fight with; the skill that suits the stand, when absent"),
  }),
  run(field, { who, side, stand: id, leading, advises, skill }) {
    const { table, battle, swade } = field;
    const self = selfOf(field, { who });
    checkSettled(field);
    if (isUnder(self, CAPTURED))
      refuse(`${self.name} is a prisoner. Free them, or end that effect on their sheet, first.`);
    const [stand, council] = [id ? standOf(battle, id) : undefined, advises ? commandOf(battle, advises) : undefined];
    if ([stand, council].some((each) => each && each.side !== side))
      refuse("A hero can join only the stands and councils of their own army.");
    if (stand && stand.status !== "fighting")
      refuse(`${fullName(battle, stand)} is not on the field. Choose another stand.`);
    const unknown = skill && cannotRoll(self, skill);
    if (unknown) refuse(unknown);
    bringIntoView(table, swade, who);
    if (!battle.heroes.some((each) => each.who === who))
      battle.heroes.push({ who, side, leading: false, rash: 0, captured: false, due: [] });
    if (stand && leading) for (const other of heroesWith(battle, stand.id)) other.leading = false;
    Object.assign(heroOf(field, who), {
      side,
      stand: id,
      leading: leading && stand !== undefined,
      advises,
      skill,
      fought: undefined,
    });
    table.story.tell(
      self,
      stand ? `${leading ? "leads" : "accompanies"} ${fullName(battle, stand)}` : `is with ${battle.armies[side]}`,
      council && `, and advises the general of ${commandName(battle, council)}`,
    );
  },
});

const withdraw = command({
  input: z.strictObject({ who: idSchema }),
  run(field, { who }) {
    const hero = heroOf(field, who);
    field.battle.heroes = field.battle.heroes.filter((each) => each !== hero);
    field.table.story.tell(selfOf(field, hero), "leaves the battle");
  },
});

const dare = command({
  input: z.strictObject({ who: idSchema, rash: rashSchema }),
  by: ({ who }) => who,
  run(field, { who, rash }) {
    const hero = heroOf(field, who);
    checkRash(rash, field.table.rules);
    hero.rash = rash;
    field.table.story.tell(
      selfOf(field, hero),
      rash === 0 ? "will fight steadily" : `will be ${rashWord(rash)}, by ${Math.abs(rash)}`,
    );
  },
});

const release = command({
  input: z.strictObject({ who: idSchema }),
  evenWhenOver: true,
  run(field, { who }) {
    const self = selfOf(field, { who });
    if (!isUnder(self, CAPTURED)) refuse(`${self.name} is not a prisoner.`);
    endLasting(field.table, self, CAPTURED);
  },
});

export const heroCommands = { place, withdraw, dare, roll, skip, release };
