import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { correctable } from "../../../rulebook/correctable.ts";
import { beginBattle, refuseAbsent, setDown, setWounds } from "../battle.ts";
import { settleFate } from "../between/casualties.ts";
import { battleOf, canFight, isFit, type Member, memberOf, membersOf, statusText, titled, unitOf } from "../muster.ts";
import { named, note } from "../report.ts";
import { settleBattle } from "../sequence.ts";
import { count, type Force, nameSchema } from "../state.ts";
import { order, several, which } from "./order.ts";

export const detachmentSchema = z.strictObject({
  name: nameSchema.optional(),
  /** These units and Wild Cards send all who are fit. With neither list, all that can fight do. */
  units: several.optional(),
  soldiers: several.optional(),
});

export function detachmentOf(force: Force, { units, soldiers }: z.output<typeof detachmentSchema>): Member[] {
  const whole = units?.map((each) => unitOf(force, each)) ?? (soldiers ? [] : force.units.filter(canFight));
  for (const unit of whole) if (!unit.soldiers.some(isFit)) refuse(`${unit.name} has no one who is fit to be sent.`);
  const singled = new Set(soldiers?.map((each) => memberOf(force, each).soldier));
  const sent = membersOf(force, (soldier, unit) => singled.has(soldier) || (isFit(soldier) && whole.includes(unit)));
  if (sent.length === 0) refuse("There is no one to send. Choose someone who is fit, or sit this game out.");
  return sent;
}

/** Starts a game that is played with miniatures. */
export const send = order({
  input: detachmentSchema,
  run: (desk, force, input) => void beginBattle(desk, force, detachmentOf(force, input), input.name),
});

/** Lets a game go by with no one in it: a spell out of the line. */
export const rest = order({
  input: z.strictObject({ name: nameSchema.default("Out of the line") }),
  run(desk, force, { name }) {
    if (force.units.length === 0) refuse("The roster is empty. Add a unit first.");
    beginBattle(desk, force, [], name);
    settleBattle(desk, force);
  },
});

export function present(force: Force, wanted: string): Member {
  const member = memberOf(force, wanted);
  refuseAbsent(force, member);
  return member;
}

function refuseOnTable(force: Force): void {
  if (battleOf(force).onTable) refuse("The force is in the fight on the table. End the fight, or bring it back first.");
}

const wounds = count.max(100);

/** Records what has happened to a soldier, as the game goes on. */
export const mark = order({
  input: z.strictObject({
    soldier: which,
    down: z.boolean().optional(),
    wounds: wounds.optional(),
    killed: z.boolean().optional(),
    left: z.boolean().optional(),
  }),
  run(desk, force, { soldier: wanted, down, wounds, killed, left }) {
    refuseOnTable(force);
    const [battle, member] = [battleOf(force), present(force, wanted)];
    const { soldier } = member;
    if (killed === false && battle.rolled.includes(soldier.id)) setDown(member, false);
    if (killed !== undefined && (killed || soldier.status === "killed"))
      soldier.status = killed ? "killed" : "fighting";
    if (down !== undefined) setDown(member, down);
    if (wounds !== undefined) setWounds(desk, member, wounds);
    if (left !== undefined)
      battle.left = [...battle.left.filter((id) => id !== soldier.id), ...(left ? [soldier.id] : [])];
    desk.story?.tell(
      named(member),
      `: ${statusText(soldier)}${battle.left.includes(soldier.id) ? ", left on the field" : ""}`,
    );
  },
});

/** Someone goes to a fallen Extra during the game, and the casualty roll is made now. */
export const check = order({
  input: z.strictObject({ soldier: which, modifiers: correctable }),
  run(desk, force, { soldier: wanted, modifiers }) {
    const member = present(force, wanted);
    const { soldier } = member;
    if (soldier.state) refuse(`${titled(soldier)} is a Wild Card, and makes no casualty roll.`);
    if (soldier.status !== "down") refuse(`${titled(soldier)} has no casualty roll to make: ${statusText(soldier)}.`);
    settleFate(desk, force, "casualties", member, modifiers);
    battleOf(force).rolled.push(soldier.id);
  },
});

/** Ends the game with its result, on top of all that has been marked. */
export const result = order({
  input: z.strictObject({
    lost: z.boolean().default(false),
    /** The enemy holds the field. They do after a defeat, when it is not given. */
    enemyHolds: z.boolean().optional(),
    down: several.default([]),
    /** Those who were left on the field. An Extra among them need not be down. */
    left: several.default([]),
    /** By Wild Card, all the Wounds that they now have. */
    wounds: z.record(which, wounds).default({}),
    killed: several.default([]),
    /** By unit, the grenades thrown. */
    thrown: z.record(which, count).default({}),
  }),
  run(desk, force, input) {
    refuseOnTable(force);
    if (force.step !== "battle") refuse("The result of this game is in. Undo it, or change the roster by hand.");
    const battle = Object.assign(battleOf(force), { lost: input.lost, enemyHolds: input.enemyHolds ?? input.lost });
    for (const each of input.down) setDown(present(force, each), true);
    for (const [each, taken] of Object.entries(input.wounds)) setWounds(desk, present(force, each), taken);
    for (const each of input.killed) present(force, each).soldier.status = "killed";
    battle.left = [...new Set([...battle.left, ...input.left.map((each) => present(force, each).soldier.id)])];
    for (const [each, thrown] of Object.entries(input.thrown)) {
      const unit = unitOf(force, each);
      if (thrown > unit.grenades)
        refuse(`${unit.name} has ${plural(unit.grenades, "grenade")}, and cannot have thrown ${thrown}.`);
      unit.grenades -= thrown;
      if (thrown > 0) note(desk, force, "casualties", unit, `threw ${plural(thrown, "grenade")}`);
    }
    settleBattle(desk, force);
  },
});
