import { z } from "zod";
import { refuse } from "../../../chance/refusal.ts";
import { GM_ONLY, secretOf, verdict } from "../../../chance/story.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { rollCheck, rollOpen, rollWithCost } from "../check.ts";
import { CONDITION_EFFECTS, CONDITION_NAMES, CONDITIONS, penaltyFor, rollContest } from "../contest.ts";
import { dcSchema } from "../settings.ts";
import { findSkill, type Sheet, sheetSchema } from "../sheet.ts";
import {
  afflict,
  approachFields,
  command,
  dailyInspiration,
  enrol,
  expireConditions,
  findCharacter,
  idSchema,
  named,
  ROLL_KINDS,
  rollerOf,
  ruled,
  rulingFields,
  seated,
} from "./characters.ts";
import { castOf, isActing } from "./scenes.ts";

/** A sheet with its skills spelt as the rules spell them. */
function tidy(sheet: Sheet, rules: Rules): Sheet {
  const spelt = (names: readonly string[]): string[] => [...new Set(names.map((name) => findSkill(name, rules).name))];
  return { ...sheet, proficient: spelt(sheet.proficient), expertise: spelt(sheet.expertise) };
}

const addCharacter = command({
  input: z.strictObject({ sheet: sheetSchema }),
  run(table, state, { sheet }) {
    table.story.tell(named(enrol(table, state, tidy(sheet, table.rules))), "joins the campaign");
  },
});

const editCharacter = command({
  input: z.strictObject({ who: idSchema, sheet: sheetSchema }),
  by: ({ who }) => who,
  run({ story, rules, actor }, state, { who, sheet }) {
    const character = findCharacter(state, who);
    if (actor.role !== "gm" && sheet.npc !== character.sheet.npc) refuse("Only the DM can turn a hero into an NPC.");
    character.sheet = tidy(sheet, rules);
    story.tell(named(character), "has a new sheet");
  },
});

const removeCharacter = command({
  input: z.strictObject({ who: idSchema }),
  run({ story }, state, { who }) {
    const { sheet } = findCharacter(state, who);
    if (state.scene && castOf(state.scene).includes(who))
      refuse(`${sheet.name} is in "${state.scene.name}". Close that scene first.`);
    state.characters = state.characters.filter(({ id }) => id !== who);
    story.tell(`${sheet.name} leaves the campaign`);
  },
});

const COUNTS = ["inspiration", "exhaustion", ...CONDITIONS] as const;

const setCount = command({
  input: z.strictObject({ who: idSchema, count: z.enum(COUNTS), to: z.int().min(0).max(20) }),
  run({ story }, state, { who, count, to }) {
    const character = findCharacter(state, who);
    if (count === "exhaustion" && to > 6) refuse("Exhaustion goes no higher than 6.");
    if (count === "inspiration" || count === "exhaustion") character[count] = to;
    else if (to > 0) character[count] = { penalty: to, fresh: isActing(state, who) };
    else delete character[count];
    character.winded = Math.min(character.winded, character.exhaustion);
    story.tell(secretOf([who], "The DM sets", named(character), `'s ${count} to ${to}`));
  },
});

const rest = command({
  input: z.strictObject({ long: z.boolean() }),
  run({ story, rules }, state, { long }) {
    for (const character of state.characters) {
      character.exhaustion = Math.max(0, character.exhaustion - character.winded - Number(long));
      character.winded = 0;
      for (const condition of CONDITIONS) delete character[condition];
      if (long) character.inspiration = dailyInspiration(character.sheet, rules);
    }
    story.tell(long ? "A long rest: Inspiration is renewed, and none is carried over" : "A short rest");
  },
});

const roll = command({
  input: z.strictObject({
    who: idSchema,
    kind: z.enum(ROLL_KINDS).default("check"),
    ...approachFields,
    ...rulingFields,
    dc: dcSchema.optional(),
    secretDc: z.boolean().default(false),
  }),
  by: ({ who }) => who,
  run(table, state, input) {
    const { rules } = table;
    const character = findCharacter(state, input.who);
    const roller = seated(character, ruled(rollerOf(character, input, rules, input.kind), input));
    if (input.dc === undefined) return void rollOpen(table, rules, roller);
    const trial = { value: input.dc, secretOf: input.secretDc ? GM_ONLY : undefined };
    if (input.kind === "check") rollWithCost(table, rules, roller, trial, "a setback on the next turn");
    else rollCheck(table, rules, roller, { ...trial, upTo: 1, label: input.kind === "attack" ? "AC" : "DC" });
  },
});

const contest = command({
  input: z.strictObject({
    who: idSchema,
    ...approachFields,
    ...rulingFields,
    target: idSchema,
    against: z.strictObject(approachFields),
    condition: z.enum(CONDITIONS),
  }),
  by: ({ who }) => who,
  run(table, state, input) {
    const { rules, story } = table;
    const [attacker, defender] = [findCharacter(state, input.who), findCharacter(state, input.target)];
    if (attacker === defender) refuse("A contest takes two. Choose someone else to oppose it.");
    const successes = rollContest(
      table,
      rules,
      seated(attacker, ruled(rollerOf(attacker, input, rules), input)),
      seated(defender, rollerOf(defender, input.against, rules)),
    );
    if (successes === 0) return;
    const { condition } = input;
    afflict(defender, condition, penaltyFor(successes), isActing(state, defender.id));
    story.tell(
      named(defender),
      verdict(`is ${CONDITION_NAMES[condition]}`, "bad"),
      `: −${defender[condition]?.penalty} to ${CONDITION_EFFECTS[condition]} until the end of their next turn`,
    );
  },
});

/** For a turn that was taken away from the app, such as in a fight. */
const turnEnded = command({
  input: z.strictObject({ who: idSchema }),
  by: ({ who }) => who,
  run(table, state, { who }) {
    const character = findCharacter(state, who);
    table.story.tell(named(character), "ends a turn");
    expireConditions(table, character);
  },
});

export const partyCommands = { addCharacter, editCharacter, removeCharacter, setCount, rest, roll, contest, turnEnded };
