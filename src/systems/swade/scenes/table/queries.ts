import { z } from "zod";
import { chanceOf } from "../../../../chance/distribution.ts";
import { solve } from "../../../../chance/explore.ts";
import { at } from "../../../../chance/lists.ts";
import { correctable } from "../../../../rulebook/correctable.ts";
import { queryFor } from "../../../../rulebook/game.ts";
import { helmOf } from "../../../../scenes/chase-table.ts";
import { gapToFoe } from "../../../../scenes/chase-track.ts";
import type { Figure } from "../../figure.ts";
import { type Check, rollFor } from "../../roll.ts";
import { skills } from "../../skills.ts";
import { swadeGame } from "../../table/game.ts";
import { idSchema, nameSchema } from "../../table/state.ts";
import { ATTRIBUTES, capital, makeTrait, UNSKILLED } from "../../trait.ts";
import { given, withModifiers } from "../cast.ts";
import { COMPLICATIONS, complicationCheck, FLEE_GAP, fleeCheck, positionCheck } from "../chase/manoeuvres.ts";
import { groundOf } from "../chase/run.ts";
import { omenFor } from "../omens.ts";
import { speakingSkill } from "../social.ts";
import { taskCheck } from "../task.ts";
import { bestSkill, doublesIn } from "./outlook.ts";
import { groundAt, multiAction, supportFor, WAR_SKILLS } from "./readings.ts";
import type { Scene } from "./state.ts";
import type { ScenesView } from "./view.ts";

const query = queryFor<ScenesView>();

const chanceAt = (self: Figure, check: Check): number =>
  chanceOf(
    solve((use) => rollFor(use, self.copy(), { ...check, target: { upTo: 1 } }).successes),
    (successes) => successes > 0,
  );

/** The scene's skills come first, then the figure's own, then those that it would roll unskilled. */
function skillsOpen(self: Figure, called: readonly string[], isGm: boolean): { skill: string; die: string }[] {
  const listed = self.rules.entries(skills).map(({ name }) => name);
  const others = [...Object.keys(self.sheet.skills).sort(), ...ATTRIBUTES.map(capital), ...listed.sort()];
  return [...new Set(called.length > 0 && !isGm ? called : [...called, ...others])].map((skill) => {
    const trait = self.trait(skill);
    return { skill, die: trait ? makeTrait(trait) : UNSKILLED };
  });
}

function inScene(scene: Scene, who: string, check: Check): Check {
  if (scene.kind === "quick")
    return withModifiers(check, given(scene.parts.find((part) => part.who === who)?.modifier ?? 0));
  if (scene.kind !== "task") return check;
  const footing = { complicated: omenFor(scene, who) === "club", support: supportFor(scene, who) };
  return taskCheck(withModifiers(check, given(at(scene.stages, scene.progress.stage).modifier)), footing);
}

/** The skills that a figure can roll in this scene, and its chance with the one given, or else its best. */
export const roll = query({
  input: z.strictObject({ who: idSchema, skill: nameSchema.optional(), modifiers: correctable }),
  answer(view, { who, modifiers, ...chosen }, rules, viewOf) {
    const [{ scene }, table] = [view, viewOf(swadeGame)];
    const self = doublesIn(view, table, rules)(who);
    if (!self || !scene || scene.over) return null;
    const called = scene.kind === "task" ? at(scene.stages, scene.progress.stage).skills : [];
    const skill = chosen.skill ?? bestSkill(self, scene.kind === "battle" ? WAR_SKILLS : called);
    return {
      skill,
      skills: skillsOpen(self, called, table.gm !== undefined),
      chance: chanceAt(self, inScene(scene, who, { trait: skill, modifiers })),
      speaks: speakingSkill(self, scene.kind === "social" ? scene.topic : undefined),
    };
  },
});

/** A runner's chances this turn. `flee` is absent when the gap is too small. */
export const manoeuvres = query({
  input: z.strictObject({ runner: idSchema, action: z.boolean().default(false), modifiers: correctable }),
  answer(view, { runner: id, action, modifiers }, rules, viewOf) {
    const chase = view.scene;
    if (chase?.kind !== "chase") return null;
    const { runners } = chase;
    const runner = runners.find((each) => each.id === id);
    const self = doublesIn(view, viewOf(swadeGame), rules)(helmOf(chase, id));
    if (!runner || !self) return null;
    const [acting, ground] = [[...multiAction(chase), ...modifiers], groundOf(groundAt(chase, runner.at))];
    return {
      complication: { ...COMPLICATIONS[ground], chance: chanceAt(self, complicationCheck(runner, ground, modifiers)) },
      position: chanceAt(self, positionCheck(runners, runner, action, action ? acting : modifiers)),
      flee: gapToFoe(runners, runner) >= FLEE_GAP ? chanceAt(self, fleeCheck(runners, runner, acting)) : undefined,
    };
  },
});
