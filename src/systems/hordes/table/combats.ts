import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { PERILS } from "../heroes/aftermath.ts";
import { pipCosts } from "../settings.ts";
import { checkCombat, rollStands } from "../stands/combat.ts";
import { hasSecondRank, type Kind } from "../stands/factors.ts";
import { both, RESULT_WORDS, RESULTS, type Result, SIDES } from "../stands/terms.ts";
import { combatOf } from "./actors.ts";
import { checkNoneDue, checkSettled, command, type Field, isAble, pay, pipsFor, selfOf } from "./field.ts";
import { capture } from "./heroes.ts";
import { commandOf, factorWith, fullName, heroesWith, isFighting, rearRanksFor, standOf } from "./readings.ts";
import { type Battle, engagementSchema, keySchema, type Stand } from "./state.ts";

const DOINGS: Readonly<Record<Kind, string>> = {
  close: "fights",
  shot: "shoots at",
  exchange: "exchanges shots with",
  spell: "bespells",
};

const LOST_AS: Readonly<Partial<Record<Result, Stand["status"]>>> = {
  leaves: "left",
  ensorcelled: "ensorcelled",
  destroyed: "destroyed",
};

/** Puts a result on a stand, and calls for the survival rolls of the heroes with it. */
function befall(field: Field, stand: Stand, result: Result): void {
  const peril = PERILS[result];
  stand.status = LOST_AS[result] ?? stand.status;
  if (!peril) return;
  for (const hero of heroesWith(field.battle, stand.id)) {
    const self = selfOf(field, hero);
    if (isAble(field, hero)) hero.due.push(peril);
    else if (peril === "destroyed" && !self.state.dead) {
      field.table.story.tell(self, "lies helpless, and is", verdict("captured", "bad"));
      capture(field, hero);
    }
  }
}

function onField(battle: Battle, id: string): Stand {
  const stand = standOf(battle, id);
  return stand.status === "fighting" ? stand : refuse(`${fullName(battle, stand)} is not on the field.`);
}

function forgetCombat(battle: Battle): void {
  battle.combat = undefined;
  for (const hero of battle.heroes)
    Object.assign(hero, { fought: undefined, due: hero.due.filter((due) => due !== "fight") });
}

const engage = command({
  input: engagementSchema,
  run(field, engagement) {
    const { table, battle } = field;
    const { kind, sides } = engagement;
    if (battle.bound === 0) refuse("The armies are still deploying. Begin the first bound.");
    checkSettled(field);
    const stands = both((side) => onField(battle, sides[side].stand));
    if (stands[0].side === stands[1].side) refuse("Those stands are in the same army. Choose one from each.");
    for (const side of SIDES) {
      const { behind } = sides[side];
      if (behind && !rearRanksFor(battle, stands[side]).some(({ id }) => id === behind))
        refuse("A second rank is another stand of the same type and army, on the field.");
    }
    checkCombat(combatOf(battle, engagement, table.rules));
    table.story.tell(fullName(battle, stands[0]), DOINGS[kind], fullName(battle, stands[1]));
    if (kind === "spell") pipsFor(battle, commandOf(battle, stands[0].command), table.rules.get(pipCosts).spell);
    forgetCombat(battle);
    battle.combat = engagement;
    const heroes = stands.flatMap(({ id }) => heroesWith(battle, id)).filter((hero) => isAble(field, hero));
    for (const hero of heroes) hero.due.push("fight");
    if (heroes.length === 0) table.start("clash", {});
  },
});

const NO_COMBAT = "No combat is waiting for its roll. Choose two stands first.";

const clash = command({
  input: z.strictObject({}),
  run(field) {
    const { table, battle } = field;
    const engagement = battle.combat && isFighting(battle) ? battle.combat : refuse(NO_COMBAT);
    const { kind, sides } = engagement;
    checkNoneDue(field);
    const [combat, stands] = [
      combatOf(battle, engagement, table.rules),
      both((side) => standOf(battle, sides[side].stand)),
    ];
    const [caster] = stands;
    if (kind === "spell")
      pay(field, commandOf(battle, caster.command), table.rules.get(pipCosts).spell, "on the spell");
    const heroes = both((side) => factorWith(battle, stands[side].id));
    const rolled = rollStands(table, combat, table.rules, heroes, caster.miscasts);
    engagement.clash = rolled;
    if (kind === "spell" && rolled.faces[0] === 1) caster.miscasts++;
    for (const side of SIDES) {
      const [result, { behind }] = [rolled.results[side], sides[side]];
      befall(field, stands[side], result);
      if (result !== "destroyed" || !behind || !hasSecondRank(kind, combat.fighters[side])) continue;
      const rear = standOf(battle, behind);
      table.story.tell(`${fullName(battle, rear)}, in the second rank,`, verdict(RESULT_WORDS.destroyed, "bad"));
      befall(field, rear, "destroyed");
    }
  },
});

const callOff = command({
  input: z.strictObject({}),
  run({ table, battle }) {
    if (!isFighting(battle)) refuse(NO_COMBAT);
    forgetCombat(battle);
    table.story.tell("The combat is called off");
  },
});

/** A result that the tabletop decided, such as being recoiled into. To hold is to be back on the field. */
const rule = command({
  input: z.strictObject({ stand: keySchema, result: z.enum(RESULTS) }),
  run(field, { stand: id, result }) {
    const { table, battle } = field;
    checkSettled(field);
    const stand = result === "holds" ? standOf(battle, id) : onField(battle, id);
    table.story.tell(
      "The GM rules that",
      fullName(battle, stand),
      verdict(result === "holds" ? "is on the field" : RESULT_WORDS[result]),
    );
    forgetCombat(battle);
    stand.status = "fighting";
    befall(field, stand, result);
  },
});

export const combatCommands = { engage, clash, callOff, rule };
