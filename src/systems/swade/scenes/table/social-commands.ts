import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import { plural, verdict } from "../../../../chance/story.ts";
import { correctable } from "../../../../rulebook/correctable.ts";
import { roundsSchema } from "../../../../scenes/schemas.ts";
import { idSchema, nameSchema } from "../../table/state.ts";
import { answerTerms, argue, argument } from "../social.ts";
import { supportGiven, supportTask } from "../task.ts";
import { SOCIAL_ROUNDS } from "../words.ts";
import { influenceIn, supportFor } from "./readings.ts";
import { clearStage } from "./records.ts";
import { able, cast, command, figure, roleSchema, running } from "./stage.ts";
import { partySchema, rollFields } from "./task-commands.ts";

const startSocial = command({
  input: z.strictObject({
    name: nameSchema.default("Social Conflict"),
    party: partySchema,
    opponent: roleSchema,
    rival: z.boolean().default(false),
    topic: nameSchema.optional(),
    rounds: roundsSchema.default(SOCIAL_ROUNDS),
  }),
  run(stage, { party, opponent: role, ...terms }) {
    clearStage(stage);
    const [opponent = "", ...speakers] = cast(stage, [role, ...party]);
    stage.state.scene = { kind: "social", ...terms, party: speakers, opponent, spoken: [], support: [], over: false };
    stage.table.story.tell(`${terms.name} begins: ${plural(terms.rounds, "round")} against`, figure(stage, opponent));
  },
});

const speak = command({
  input: z.strictObject({ who: idSchema, modifiers: correctable }),
  by: ({ who }) => who,
  run(stage, { who, modifiers }) {
    const { table } = stage;
    const social = running(stage, "social");
    if (!social.party.includes(who)) refuse("That character is not in this Social Conflict.");
    const more = [...supportGiven(supportFor(social, who)), ...modifiers];
    const tokens = argue(table, ...argument(able(stage, who, true), figure(stage, social.opponent), social, more));
    social.spoken.push({ who, tokens });
    social.support = [];
    social.over = social.spoken.length >= social.rounds;
    table.story.tell(verdict(`${plural(tokens, "Influence Token")} gained`, tokens > 0 ? "good" : "bad"));
    if (social.over) table.story.tell(answerTerms(influenceIn(social), table.rules));
  },
});

const backUp = command({
  input: z.strictObject({ ...rollFields, to: idSchema }),
  by: ({ who }) => who,
  run(stage, { who, to, skill, modifiers }) {
    const { party, support } = running(stage, "social");
    if (who === to || !party.includes(who) || !party.includes(to))
      refuse("Support goes from one of the party to another.");
    if (support.some(({ from }) => from === who)) refuse("That character has already Supported in this round.");
    const part = { self: able(stage, who, true), check: { trait: skill, modifiers } };
    support.push({ from: who, to, bonus: supportTask(stage.table, part, false) });
  },
});

export const socialCommands = { startSocial, speak, backUp };
