import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { adjustmentFields, roundsSchema, taskTerms } from "../../../scenes/schemas.ts";
import { adjustTask as adjust, applyEffort, openingWords, setToWork } from "../../../scenes/task-table.ts";
import { NO_PROGRESS } from "../../../scenes/token-task.ts";
import { openRound, waitFor, whoseTurn } from "../../../scenes/turns.ts";
import { MOST_PARTY } from "../fields.ts";
import { hazardSchema } from "../hazard.ts";
import { dcSchema } from "../settings.ts";
import { findSkill, nameSchema } from "../sheet.ts";
import { attemptTask, giveHelp, HINDRANCE } from "../task/attempt.ts";
import {
  approachFields,
  bestSkill,
  command,
  findCharacter,
  findParty,
  idSchema,
  inInitiativeOrder,
  initiativeField,
  named,
  rollerOf,
  ruled,
  rulingFields,
  seated,
} from "./characters.ts";
import { clearStage, running } from "./scenes.ts";
import { endTaskTurn, helped, obstacleOf, taskTurn } from "./task-turn.ts";

const startTask = command({
  input: z.strictObject({
    ...taskTerms({ dc: dcSchema }),
    party: z.array(idSchema).min(1, "Choose at least one character.").max(MOST_PARTY),
    initiative: initiativeField,
    secretDc: z.boolean().default(false),
    hazard: hazardSchema.default(0),
    complicatedRounds: z.array(roundsSchema).max(20).default([]),
  }),
  run(table, state, { party, initiative, stages, ...rest }) {
    clearStage(table, state);
    table.story.tell(openingWords({ ...rest, stages }));
    const order = inInitiativeOrder(table, findParty(state, party), initiative).map(({ id }) => id);
    state.scene = {
      kind: "task",
      ...rest,
      stages: stages.map((stage) => ({
        ...stage,
        skills: stage.skills.map((name) => findSkill(name, table.rules).name),
      })),
      order,
      turns: openRound(1, order),
      progress: NO_PROGRESS,
      complicated: rest.complicatedRounds.includes(1),
      worked: false,
      helps: [],
      over: false,
    };
  },
});

const feature = z.string().trim().min(1, "Name the spell, item or feature.").max(80);

/** With a `feature`, the check stretches a spell or the like, whose own token comes on top. */
const attempt = command({
  input: z.strictObject({ who: idSchema, ...approachFields, ...rulingFields, feature: feature.optional() }),
  by: ({ who }) => who,
  run(table, state, input) {
    const { rules, story } = table;
    const { task, character } = taskTurn(state, input.who);
    const { skills } = at(task.stages, task.progress.stage);
    if (table.actor.role !== "gm" && skills.length > 0 && !skills.includes(findSkill(input.skill, rules).name))
      refuse(`This stage calls for ${skills.join(" or ")}. The DM can roll another skill for you.`);
    setToWork(task);
    if (input.feature) story.tell(named(character), `uses ${input.feature} for a token, and tries to stretch it`);
    const roller = seated(character, helped(ruled(rollerOf(character, input, rules), input), task.helps));
    const { tokens, ruined, atCost } = attemptTask(table, rules, roller, obstacleOf(task));
    task.helps = task.helps.filter(({ to }) => to !== character.id);
    applyEffort(table.story, task, { tokens: tokens + (input.feature ? 1 : 0), ruined });
    endTaskTurn(table, task, character, atCost);
  },
});

const useFeature = command({
  input: z.strictObject({ who: idSchema, feature }),
  by: ({ who }) => who,
  run(table, state, input) {
    const { task, character } = taskTurn(state, input.who);
    setToWork(task);
    table.story.tell(named(character), `uses ${input.feature}, with no roll`);
    applyEffort(table.story, task, { tokens: 1, ruined: false });
    endTaskTurn(table, task, character);
  },
});

const help = command({
  input: z.strictObject({ who: idSchema, to: idSchema, skill: nameSchema.optional(), ...rulingFields }),
  by: ({ who }) => who,
  run(table, state, input) {
    const { rules, story } = table;
    const { task, character } = taskTurn(state, input.who);
    const ally = findCharacter(state, input.to);
    if (ally === character || !task.order.includes(ally.id)) refuse("Help goes to someone else who is in the task.");
    const skill = input.skill ?? bestSkill(character, at(task.stages, task.progress.stage).skills, rules);
    const roller = seated(character, ruled(rollerOf(character, { skill }, rules), input));
    const aid = giveHelp(table, rules, roller, character.initiative ?? 0, obstacleOf(task));
    if (aid) task.helps.push({ from: character.id, to: ally.id, aid });
    story.tell(
      named(character),
      aid === "advantage" ? "Helps" : "fails to Help",
      named(ally),
      aid && [
        ":",
        aid === "advantage" ? verdict("advantage", "good") : verdict(`−${-HINDRANCE}`, "bad"),
        "on the next check",
      ],
    );
    endTaskTurn(table, task, character);
  },
});

const ready = command({
  input: z.strictObject({ who: idSchema, after: idSchema }),
  by: ({ who }) => who,
  run({ story }, state, { who, after }) {
    const { task, character } = taskTurn(state, who);
    waitFor(task.turns, after);
    task.helps = task.helps.filter(({ from }) => from !== whoseTurn(task.turns));
    story.tell(named(character), "Readies an action, to follow", named(findCharacter(state, after)));
  },
});

const pass = command({
  input: z.strictObject({ who: idSchema }),
  by: ({ who }) => who,
  run(table, state, { who }) {
    const { task, character } = taskTurn(state, who);
    table.story.tell(named(character), task.complicated ? "passes, rather than risk the Complication" : "passes");
    endTaskTurn(table, task, character);
  },
});

/** The DM's hand on a running task. */
const adjustTask = command({
  input: z.strictObject({
    complicated: z.boolean().optional(),
    ...adjustmentFields,
    dc: dcSchema.optional(),
  }),
  run(table, state, { complicated, dc, ...rest }) {
    const { story } = table;
    const task = running(state, "task");
    if (complicated !== undefined) {
      task.complicated = complicated;
      story.tell(complicated ? verdict("A Complication on this turn", "bad") : "The Complication is lifted");
    }
    if (dc !== undefined) {
      at(task.stages, task.progress.stage).dc = dc;
      story.tell(task.secretDc ? "The DM changes the DC" : `The DC is now ${dc}`);
    }
    adjust(story, task, rest);
  },
});

export const taskCommands = { startTask, attempt, useFeature, help, ready, pass, adjustTask };
