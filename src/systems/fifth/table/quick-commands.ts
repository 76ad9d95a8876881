import { z } from "zod";
import { sum } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { GM_ONLY, plural, verdict } from "../../../chance/story.ts";
import { sceneOf } from "../../../scenes/records.ts";
import { rollWithCost } from "../check.ts";
import { MOST_PARTY } from "../fields.ts";
import { DANGERS, rollHazardDamage } from "../hazard.ts";
import { degreeOf, degreeTerms } from "../quick/degrees.ts";
import { EXPENDITURES } from "../quick/words.ts";
import { dcSchema } from "../settings.ts";
import { findSkill, nameSchema, tierOf } from "../sheet.ts";
import {
  approachFields,
  command,
  findCharacter,
  findParty,
  idSchema,
  named,
  rollerOf,
  ruled,
  rulingFields,
  seated,
} from "./characters.ts";
import { expendedWords } from "./readings.ts";
import { clearStage, running } from "./scenes.ts";
import type { Quick, QuickPart } from "./state.ts";

const words = z.string().trim().max(200);

const partOf = ({ parts }: Quick, who: string): QuickPart =>
  parts.find((part) => part.who === who) ?? refuse("That character is not in this Quick Encounter.");

function unrolledPart(quick: Quick, who: string): QuickPart {
  const part = partOf(quick, who);
  return part.successes === undefined ? part : refuse("That check has been rolled. Undo it to change it.");
}

const startQuick = command({
  input: z.strictObject({
    name: nameSchema.default("Quick Encounter"),
    party: z
      .array(z.strictObject({ who: idSchema, dc: dcSchema, skill: nameSchema.optional() }))
      .min(1, "Choose at least one character.")
      .max(MOST_PARTY),
    danger: z.enum(DANGERS).default("serious"),
    secretDc: z.boolean().default(false),
  }),
  run(table, state, { party, ...rest }) {
    clearStage(table, state);
    findParty(
      state,
      party.map(({ who }) => who),
    );
    const parts = party.map(({ who, dc, skill }) => ({
      who,
      dc,
      ...(skill && { skill: findSkill(skill, table.rules).name }),
      plan: "",
      expended: [],
    }));
    state.scene = { kind: "quick", ...rest, parts, developments: [] };
    table.story.tell(
      `${rest.name} begins: one check each, for ${plural(party.length, "success", "successes")} or more`,
    );
  },
});

/** A player says what their hero will do, so that the DM can set its DC. */
const propose = command({
  input: z.strictObject({ who: idSchema, ...approachFields, plan: words.default("") }),
  by: ({ who }) => who,
  run({ story, rules }, state, { who, skill, ability, plan }) {
    const part = unrolledPart(running(state, "quick"), who);
    Object.assign(part, { plan, skill: findSkill(skill, rules).name });
    if (ability) part.ability = ability;
    else delete part.ability;
    story.tell(named(findCharacter(state, who)), `will use ${part.skill}${plan && `: ${plan}`}`);
  },
});

const setQuickDc = command({
  input: z.strictObject({ who: idSchema, dc: dcSchema }),
  run({ story }, state, { who, dc }) {
    const quick = running(state, "quick");
    unrolledPart(quick, who).dc = dc;
    story.tell("The DM sets", named(findCharacter(state, who)), `'s DC${quick.secretDc ? "" : ` to ${dc}`}`);
  },
});

const rollQuick = command({
  input: z.strictObject({ who: idSchema, ...approachFields, ...rulingFields }),
  by: ({ who }) => who,
  run(table, state, input) {
    const { rules } = table;
    const [quick, character] = [running(state, "quick"), findCharacter(state, input.who)];
    const part = unrolledPart(quick, input.who);
    const roller = seated(character, ruled(rollerOf(character, input, rules), input));
    const trial = { value: part.dc, secretOf: quick.secretDc ? GM_ONLY : undefined };
    const { successes, atCost } = rollWithCost(table, rules, roller, trial, "one more negative development");
    Object.assign(part, { successes, atCost, skill: findSkill(input.skill, rules).name });
    if (quick.parts.some((each) => each.successes === undefined)) return;
    const total = sum(quick.parts.map((each) => each.successes ?? 0));
    const degree = degreeOf(total, quick.parts.length, rules);
    quick.degree = { ...degree, negative: degree.negative + quick.parts.filter((each) => each.atCost).length };
    table.story.tell(degreeTerms(total, quick.parts.length, quick.degree));
  },
});

const expend = command({
  input: z.strictObject({ who: idSchema, kind: z.enum(EXPENDITURES), note: words.default("") }),
  by: ({ who }) => who,
  run(table, state, { who, kind, note }) {
    const [quick, character] = [sceneOf(state, "quick"), findCharacter(state, who)];
    const { expenditures } = quick.degree ?? refuse("Everyone rolls first. Then it is known how much to expend.");
    const { expended } = partOf(quick, who);
    if (expended.length >= expenditures) refuse(`${character.sheet.name} has nothing more to expend.`);
    const tier = tierOf(character.sheet.level);
    const damage = kind === "damage" && rollHazardDamage(table, table.rules, named(character), tier, quick.danger);
    const expenditure = { kind, note, ...(damage && { damage }) };
    expended.push(expenditure);
    table.story.tell(named(character), `expends: ${expendedWords(expenditure)}`);
  },
});

const develop = command({
  input: z.strictObject({ positive: z.boolean(), text: words.min(1, "Say what happens.") }),
  run({ story }, state, { positive, text }) {
    const quick = sceneOf(state, "quick");
    const kind = positive ? "positive" : "negative";
    if (quick.developments.filter((each) => each.positive === positive).length >= (quick.degree?.[kind] ?? 0))
      refuse(`This encounter has no ${kind} development left to record.`);
    quick.developments.push({ positive, text });
    story.tell(verdict(`A ${kind} development`, positive ? "good" : "bad"), `: ${text}`);
  },
});

export const quickCommands = { startQuick, propose, setQuickDc, rollQuick, expend, develop };
