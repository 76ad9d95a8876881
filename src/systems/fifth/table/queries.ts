import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { totalOf } from "../../../chance/modifier.ts";
import { queryFor } from "../../../rulebook/game.ts";
import { helmOf } from "../../../scenes/chase-table.ts";
import { gapToFoe } from "../../../scenes/chase-track.ts";
import { SETBACK_WORDS } from "../chase/complications.ts";
import { dcToFlee, driverOf, type Exertion, FLEE_GAP, positionRoller } from "../chase/manoeuvres.ts";
import type { Runner } from "../chase/state.ts";
import type { Roller } from "../check.ts";
import { multiAction } from "../settings.ts";
import { underComplication } from "../task/attempt.ts";
import { approachFields, bestSkill, bonusOf, idSchema, rollerOf, ruled, rulingFields } from "./characters.ts";
import { chanceAgainst, skillNames } from "./outlook.ts";
import { isOver } from "./readings.ts";
import { helped } from "./task-turn.ts";
import type { FifthView } from "./view.ts";

const query = queryFor<FifthView>();

/** A character's check in a task or a Quick Encounter: with the skill given, or else the one planned, or else its best. */
export const check = query({
  input: z.strictObject({
    who: idSchema,
    ...approachFields,
    skill: approachFields.skill.optional(),
    anySkill: z.boolean().default(false).describe("List the skills that the stage does not call for too"),
    ...rulingFields,
  }),
  answer({ scene, characters }, { who, anySkill, ...given }, rules) {
    const character = characters.find(({ id }) => id === who);
    if (!character || !scene || scene.kind === "chase" || isOver(scene)) return null;
    const part = scene.kind === "quick" ? scene.parts.find((each) => each.who === who) : undefined;
    const stage = scene.kind === "task" ? at(scene.stages, scene.progress.stage) : undefined;
    const [called, dc] = [stage?.skills ?? [], (stage ?? part)?.dc];
    const skill = given.skill ?? part?.skill ?? bestSkill(character, called, rules);
    const own = ruled(rollerOf(character, { skill, ability: given.ability ?? part?.ability }, rules), given);
    const roller = scene.kind === "task" ? underComplication(helped(own, scene.helps), scene.complicated, rules) : own;
    const open = new Set(called.length > 0 && !anySkill ? called : [...called, ...skillNames(rules)]);
    return {
      skill,
      skills: [...open].map((each) => ({ skill: each, bonus: bonusOf(character, each, rules) })),
      bonus: totalOf(roller.modifiers),
      chance: dc && chanceAgainst(roller, { value: dc, blunders: scene.kind === "task" }, rules),
    };
  },
});

/** What a runner can do this turn, and the chance of each. */
export const manoeuvres = query({
  input: z.strictObject({ runner: idSchema, ...rulingFields }),
  answer({ scene: chase, characters }, { runner: id, ...ruling }, rules) {
    if (chase?.kind !== "chase") return null;
    const { course, used } = chase;
    const runner = course.runners.find((each) => each.id === id);
    const helm = characters.find((each) => each.id === helmOf(chase, id));
    if (!runner || !helm) return null;
    const running = { course, roller: (_: Runner, skill: string) => ruled(rollerOf(helm, { skill }, rules), ruling) };
    const against = (roller: Roller, dc: number): { dc: number; bonus: number; chance: number } => ({
      dc,
      bonus: totalOf(roller.modifiers),
      chance: chanceAgainst(roller, { value: dc }, rules),
    });
    const met = chase.complications.find((each) => each.runner === id)?.complication;
    const skill = met?.skill ?? runner.skill;
    const hasAction = !used.action || rules.get(multiAction);
    const open = { free: true, action: hasAction, bonus: runner.bonusDash, both: runner.bonusDash && hasAction };
    const gap = gapToFoe(course.runners, runner);
    return {
      complication: met && {
        name: met.name,
        skill,
        setback: SETBACK_WORDS[met.setback],
        ...against(driverOf(running, runner, skill), met.dc),
      },
      hasAction,
      positions: (Object.keys(open) as Exertion[])
        .filter((exertion) => open[exertion])
        .map((exertion) => ({ exertion, ...against(positionRoller(running, runner, exertion), course.dc) })),
      flee: gap >= FLEE_GAP ? against(driverOf(running, runner), dcToFlee(gap, rules)) : undefined,
    };
  },
});
