import { z } from "zod";
import { times } from "../../../chance/lists.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { roundsSchema } from "../../../scenes/schemas.ts";
import { TASK_OUTCOME, taskFields, taskOutcome } from "../../../scenes/task-procedure.ts";
import { traitSchema } from "../trait.ts";
import { bareParts, extraField, given, modifierField, type Part, skillsField, someone } from "./cast.ts";
import { runQuick } from "./quick.ts";
import { answerFor, argument, runSocial } from "./social.ts";
import { planTask, type Seat } from "./task.ts";
import { SOCIAL_ROUNDS } from "./words.ts";

export const task = procedure({
  name: "task",
  about: "A Dramatic Task: gather tokens before the rounds run out, with a Complication on each Club",
  input: z.strictObject({
    skill: skillsField.describe("The skill of each character who rolls for tokens, in the order that they roll"),
    ...taskFields,
    support: z.array(traitSchema).max(6).optional().describe("The skill of each who Supports the first instead"),
    modifier: modifierField.describe("Added to each roll for tokens"),
    extra: extraField.describe("They are all Extras"),
  }),
  outcome: TASK_OUTCOME,
  examples: [
    { skill: ["d8"], rounds: 3, tokens: 4 },
    { skill: ["d10"], support: ["d6"], rounds: 3, tokens: 2, stages: [3], pass: "best" },
    { skill: ["d8", "d6"], rounds: 3, tokens: 8, scored: true, extra: true, modifier: -1, pass: "always" },
  ],
  run(use, input, rules) {
    const { skill, support = [], rounds, tokens, stages = [], modifier, extra, scored, pass } = input;
    const goal = [tokens, ...stages];
    const seat = (part: Part): Seat => ({ parts: goal.map(() => part) });
    const supporters = bareParts("Supporter", support, rules, 0, extra).map(seat);
    const round = bareParts("Character", skill, rules, modifier, extra).map((part, place) => ({
      ...seat(part),
      ...(place === 0 ? { supporters, opens: skill.length + support.length } : { supporters: [] }),
    }));
    const turns = times(rounds, () => round).flat();
    return taskOutcome(use, planTask({ goal, turns, scored, passing: pass, countsCards: true }), input, rules);
  },
});

export const quick = procedure({
  name: "quick",
  about: "A Quick Encounter: one roll each, won by a success or raise for each character",
  input: z.strictObject({
    skill: skillsField.describe("Each character's skill"),
    modifier: modifierField.describe("Added to each roll"),
    dangerous: z.boolean().default(false).describe("A failure Wounds, and a bare success bruises"),
    extra: extraField.describe("They are all Extras"),
  }),
  outcome: {
    won: "The party won through",
    successes: "Successes and raises, up to the size of the party",
    wounds: "The Wounds dealt to the whole party, before any Soak",
  },
  examples: [
    { skill: ["d8", "d8", "d6", "d4"], dangerous: true },
    { skill: ["d6", "d6"], modifier: -2, extra: true },
  ],
  run(use, { skill, modifier, dangerous, extra }, rules) {
    const { successes, wounds } = runQuick(use, bareParts("Character", skill, rules, modifier, extra), dangerous);
    return { won: successes >= skill.length, successes, wounds };
  },
});

export const social = procedure({
  name: "social",
  about: "A Social Conflict: rounds of Persuasion against a listener's Spirit or a rival's Persuasion",
  input: z.strictObject({
    persuasion: traitSchema.describe("The speaker's Persuasion, or the topic's skill if that is lower"),
    against: traitSchema.describe("The listener's Spirit, or the rival's Persuasion"),
    modifier: modifierField.describe("For the quality of the argument"),
    rounds: roundsSchema.default(SOCIAL_ROUNDS).describe("The rounds of argument"),
    againstExtra: extraField.describe("The opponent is an Extra"),
  }),
  outcome: {
    tokens: "Influence Tokens, up to the number that wins full agreement",
    answer: "refused, minimal, conditional or agreed",
  },
  examples: [
    { persuasion: "d8", against: "d6" },
    { persuasion: "d6", against: "d8", modifier: 2, rounds: 2, againstExtra: true },
  ],
  run(use, { persuasion, against, modifier, rounds, againstExtra }, rules) {
    const speaker = someone("Speaker", { Persuasion: persuasion }, rules);
    const opponent = someone("Opponent", { Spirit: against }, rules, againstExtra);
    const tokens = runSocial(
      use,
      rules,
      ...argument(speaker, opponent, { rival: false }, given(modifier, "argument")),
      rounds,
    );
    return { tokens, answer: answerFor(tokens, rules) };
  },
});
