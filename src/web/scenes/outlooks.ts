import type { Distribution } from "../../chance/distribution.ts";
import { solve } from "../../chance/explore.ts";
import type { ChaseEnd } from "../../scenes/chase-run.ts";
import type { Forecast } from "../../scenes/forecast.ts";
import { forecast } from "../../scenes/forecast.ts";
import type { TaskChances } from "../../scenes/task-chances.ts";
import { taskChances } from "../../scenes/task-chances.ts";
import { whoseTurn } from "../../scenes/turns.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import type { Armies } from "../../systems/swade/scenes/battle/army.ts";
import { victorOf } from "../../systems/swade/scenes/battle/army.ts";
import { runBattle } from "../../systems/swade/scenes/battle/run.ts";
import { given, rankIn } from "../../systems/swade/scenes/cast.ts";
import type { Showing } from "../../systems/swade/scenes/quick.ts";
import { runQuick } from "../../systems/swade/scenes/quick.ts";
import { answerFor, argument, runSocial, speakingSkill } from "../../systems/swade/scenes/social.ts";
import { bestSkill, chaseForecast, taskSetup } from "../../systems/swade/scenes/table/outlook.ts";
import { successesIn, WAR_SKILLS } from "../../systems/swade/scenes/table/readings.ts";
import type { Role } from "../../systems/swade/scenes/table/stage.ts";
import type { Battle, Chase, Quick, Social, Task } from "../../systems/swade/scenes/table/state.ts";
import { planTask } from "../../systems/swade/scenes/task.ts";
import type { Answer } from "../../systems/swade/scenes/words.ts";
import type { Seen } from "./game.ts";
import { knownFigure } from "./game.ts";
import { roleFigure } from "./rolling.tsx";
// How a scene is likely to end. This is all of a running scene that needs the rules, and is loaded apart.

export function taskOdds(seen: Seen, task: Task, complicated: boolean): TaskChances | undefined {
  const setup = taskSetup(task, (id) => knownFigure(seen, id));
  const first = setup?.turns[0];
  // The two bets can be weighed only for a lead whose Support is all in.
  const decides = complicated && first?.parts[0]?.self.id === whoseTurn(task.turns) && first?.supporters.length === 0;
  return setup && taskChances(planTask(setup), decides);
}

export const chaseOdds = (seen: Seen, chase: Chase): Forecast<ChaseEnd> | undefined =>
  chaseForecast(chase, (id) => knownFigure(seen, id));

export function quickOdds(seen: Seen, quick: Pick<Quick, "parts" | "dangerous">): Distribution<Showing> | undefined {
  const { parts, dangerous } = quick;
  const left = parts.filter(({ rolled }) => !rolled);
  const rolls = left.flatMap(({ who, modifier }) => {
    const self = knownFigure(seen, who);
    return self
      ? { self: self.copy({ bennies: 0 }), check: { trait: bestSkill(self, []), modifiers: given(modifier) } }
      : [];
  });
  return rolls.length === left.length
    ? solve((use) => runQuick(use, rolls, dangerous, parts.length, successesIn(quick)))
    : undefined;
}

export function answerOdds(
  seen: Seen,
  terms: Pick<Social, "party" | "rival" | "topic" | "rounds">,
  opponent: Role,
  had: number,
): Forecast<Answer> | undefined {
  const [{ rules }, { party, topic, rounds }] = [seen, terms];
  const talent = (self: Figure): number => rankIn(self, speakingSkill(self, topic));
  const [speaker] = party
    .flatMap((id) => knownFigure(seen, id) ?? [])
    .sort((one, other) => talent(other) - talent(one));
  const other = roleFigure(seen, opponent);
  return (
    speaker &&
    other &&
    forecast((use) => answerFor(runSocial(use, rules, ...argument(speaker, other, terms, []), rounds, had), rules))
  );
}

/** The side that wins, or −1 when both break. */
export function battleOdds(
  seen: Seen,
  armies: Armies,
  commanders: readonly [Role, Role],
  heroes: Battle["heroes"],
): Forecast<number> | undefined {
  const [ours, theirs] = commanders.map((role) => roleFigure(seen, role));
  const parts = heroes.flatMap(({ who, side, fought }) => {
    const self = knownFigure(seen, who);
    return self && !self.state.incapacitated
      ? { self, side, fought, check: { trait: bestSkill(self, WAR_SKILLS) } }
      : [];
  });
  if (!ours || !theirs) return undefined;
  return forecast((use) => {
    const end = runBattle(use, armies, [ours, theirs], parts).armies;
    return victorOf(end) ? Number(end[0].fate !== undefined) : -1;
  });
}
