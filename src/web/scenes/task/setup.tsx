import { type ReactNode, useState } from "react";
import { at } from "../../../chance/lists.ts";
import { plural } from "../../../chance/story.ts";
import { fitChance } from "../../../scenes/design.ts";
import { atAGlance } from "../../../scenes/forecast.ts";
import { taskChances } from "../../../scenes/task-chances.ts";
import { TaskOutlook } from "../../../scenes/task-run.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  MOST_ROUNDS,
  MOST_STAGES,
  MOST_TOKENS,
  NO_PROGRESS,
  SOLO_TASKS,
  sharedOut,
} from "../../../scenes/token-task.ts";
import { openRound } from "../../../scenes/turns.ts";
import { taskSetup } from "../../../systems/swade/scenes/table/outlook.ts";
import type { Task } from "../../../systems/swade/scenes/table/state.ts";
import { planTask } from "../../../systems/swade/scenes/task.ts";
import { MultiChoice, Segmented, Stepper, Switch, TextField } from "../../kit/index.ts";
import { bind, typed, useDraft } from "../../trackers/draft.ts";
import { Fits, TaskWorth, USUAL_WANT } from "../../trackers/fits.tsx";
import { Picks, Rows } from "../../trackers/rows.tsx";
import { Setup } from "../../trackers/scene-page.tsx";
import { useLater } from "../../trackers/use-later.ts";
import { knownFigure, type Seen } from "../game.ts";
import { skillOptions } from "../rolling.tsx";
import { heroesOf, partyOptions, send, standingOf } from "../shown.ts";

interface Draft extends Pick<Task, "name" | "stages" | "rounds" | "scored" | "solo"> {
  readonly party: string[];
  /** Absent once the GM has set the numbers by hand. */
  readonly difficulty: Difficulty | undefined;
}

/** One lead has the usual sizes. Several need a token each for each round. */
function sized(draft: Draft): Draft {
  const { difficulty, solo, party, stages } = draft;
  if (!difficulty) return draft;
  const { tokens, rounds } = SOLO_TASKS[difficulty];
  return { ...draft, rounds, stages: sharedOut(solo || party.length < 2 ? tokens : party.length * rounds, stages) };
}

export function TaskSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [want, setWant] = useState(USUAL_WANT);
  const [given, change] = useDraft<Draft>({
    name: "",
    party: heroesOf(seen).map(({ id }) => id),
    solo: true,
    scored: false,
    difficulty: "easy",
    rounds: 3,
    stages: [{ name: "", tokens: 1, modifier: 0, skills: [] }],
  });
  const draft = sized(given);
  const { name, difficulty: _, ...terms } = draft;
  const { party, stages, scored } = terms;
  const byHand = (changes: Partial<Draft>): void => change({ ...terms, ...changes, difficulty: undefined });
  const found = useLater([terms, want, standingOf(seen, party)], () => {
    const start = {
      order: party,
      turns: openRound(1, party),
      progress: NO_PROGRESS,
      worked: false,
      hand: [],
      support: [],
    };
    const setup = taskSetup({ ...terms, ...start }, (id) => knownFigure(seen, id));
    if (!setup) return undefined;
    const chanceWith = (tokens: number): number =>
      new TaskOutlook(planTask({ ...setup, goal: setup.goal.with(-1, tokens) })).worth();
    const worth = taskChances(planTask(setup), false)?.worth;
    return {
      worth,
      fit:
        scored || worth === undefined
          ? undefined
          : atAGlance(() => fitChance(1, 3 * setup.turns.length + 3, want / 100, chanceWith), 8),
    };
  });
  const setTokens = (tokens: number): void =>
    byHand({ stages: stages.with(-1, { ...at(stages, stages.length - 1), tokens }) });
  const outlook = found && (
    <>
      <TaskWorth worth={found.worth} scored={scored} />
      {found.fit && (
        <Fits
          want={want}
          onWant={setWant}
          fits={[
            {
              fit: found.fit,
              words: (tokens) => `${stages.length > 1 ? "End with" : "Ask for"} ${plural(tokens, "token")}`,
              apply: setTokens,
            },
          ]}
        />
      )}
      <p className="muted small">About this, with each hero’s best skill, wise passing, and no Bennies.</p>
    </>
  );
  const retokened = (changed: Draft["stages"]): boolean =>
    changed.length === stages.length && changed.some(({ tokens }, place) => tokens !== stages[place]?.tokens);
  return (
    <Setup start="Start the task" outlook={outlook} onStart={() => send("startTask", { ...terms, name: typed(name) })}>
      <TextField label="Name" placeholder="Dramatic Task" maxLength={80} {...bind(draft, change, "name")} />
      <MultiChoice label="Who takes part" options={partyOptions(seen)} {...bind(draft, change, "party")} />
      <div className="row bottom">
        <Segmented<Difficulty | undefined>
          label="Size"
          options={DIFFICULTIES.map((value) => ({ value, label: plural(SOLO_TASKS[value].rounds, "round") }))}
          {...bind(draft, change, "difficulty")}
        />
        <Stepper
          label="Rounds"
          min={1}
          max={MOST_ROUNDS}
          value={draft.rounds}
          onChange={(rounds) => byHand({ rounds })}
        />
        <Switch label="One leads, and the others Support" {...bind(draft, change, "solo")} />
      </div>
      <Rows
        noun="Stage"
        value={stages}
        onChange={(stages) => (retokened(stages) ? byHand : change)({ stages })}
        least={1}
        most={MOST_STAGES}
        another={() => ({ name: "", tokens: 3, modifier: 0, skills: [] })}
      >
        {(stage, set) => (
          <>
            {stages.length > 1 && <TextField label="Goal" maxLength={80} {...bind(stage, set, "name")} />}
            <Stepper label="Tokens" min={1} max={MOST_TOKENS} {...bind(stage, set, "tokens")} />
            <Stepper label="Modifier" signed min={-20} max={20} {...bind(stage, set, "modifier")} />
            <Picks label="Skills" none="Any that fits" options={skillOptions(seen)} {...bind(stage, set, "skills")} />
          </>
        )}
      </Rows>
      <Switch
        label="Every token counts"
        hint="Such as people saved, in place of a win or a loss"
        {...bind(draft, change, "scored")}
      />
    </Setup>
  );
}
