import { type ReactNode, useState } from "react";
import { at, times } from "../../../chance/lists.ts";
import { plural } from "../../../chance/story.ts";
import { atAGlance } from "../../../scenes/forecast.ts";
import { taskChances } from "../../../scenes/task-chances.ts";
import {
  DIFFICULTIES,
  type Difficulty,
  MOST_ROUNDS,
  MOST_STAGES,
  MOST_TOKENS,
  sharedOut,
} from "../../../scenes/token-task.ts";
import { fitTask } from "../../../systems/fifth/design.ts";
import { partyTier } from "../../../systems/fifth/sheet.ts";
import { taskSetup, unstarted } from "../../../systems/fifth/table/outlook.ts";
import { planTask } from "../../../systems/fifth/task/plan.ts";
import { groupTask, soloTask } from "../../../systems/fifth/task/sizing.ts";
import { Fold, MultiChoice, Segmented, Stepper, Switch, TextField } from "../../kit/index.ts";
import { bind, type Change, typed, useDraft } from "../../trackers/draft.ts";
import { Fits, TaskWorth, USUAL_WANT } from "../../trackers/fits.tsx";
import { Picks, Rows } from "../../trackers/rows.tsx";
import { Setup } from "../../trackers/scene-page.tsx";
import { useLater } from "../../trackers/use-later.ts";
import type { Seen } from "../game.ts";
import { type Initiative, InitiativeFields, initiativeInput } from "../initiative.tsx";
import { HAZARDS, skillOptions } from "../rolling.tsx";
import { characterOf, heroesOf, optionsOf, send } from "../shown.ts";

interface Stage {
  readonly name: string;
  readonly tokens: number;
  readonly dc: number;
  readonly skills: string[];
}

interface Draft {
  readonly name: string;
  readonly party: string[];
  readonly solo: boolean;
  /** Absent once the DM has set the numbers by hand. */
  readonly difficulty: Difficulty | undefined;
  readonly rounds: number;
  readonly stages: Stage[];
  readonly hazard: number;
  readonly complicatedRounds: number[];
  readonly scored: boolean;
  readonly secretDc: boolean;
  readonly initiative: Initiative;
}

/** The draft with the numbers that its difficulty gives this party, the tokens shared out among its stages. */
function sized(draft: Draft, seen: Seen): Draft {
  const { party, difficulty, solo, stages } = draft;
  if (!difficulty) return draft;
  const tier = partyTier(party.flatMap((id) => characterOf(seen, id)?.sheet ?? []));
  const { dc, rounds, tokens } =
    solo || party.length < 2
      ? soloTask(tier, difficulty, seen.rules)
      : groupTask(tier, difficulty, party.length, draft.rounds, seen.rules);
  return { ...draft, rounds, stages: sharedOut(tokens, stages).map((stage) => ({ ...stage, dc })) };
}

function Outlook({ seen, draft, change }: { seen: Seen; draft: Draft; change: Change<Draft> }): ReactNode {
  const [want, setWant] = useState(USUAL_WANT);
  const { stages, rounds, scored, solo, hazard, complicatedRounds, party } = draft;
  const terms = {
    stages: stages.map((stage) => ({ ...stage, name: "" })),
    rounds,
    scored,
    solo,
    hazard,
    complicatedRounds,
    order: party,
  };
  const found = useLater([terms, want, seen.characters], () => {
    const setup = taskSetup(unstarted(terms), seen.characters, seen.rules);
    const worth = setup && taskChances(planTask(setup, seen.rules), false)?.worth;
    const fitted = setup && worth !== undefined && !scored;
    return { worth, design: fitted ? atAGlance(() => fitTask(setup, want / 100, seen.rules), 8) : undefined };
  });
  if (party.length === 0) return <p>Choose who takes part.</p>;
  if (!found) return null;
  const setStages = (changed: Stage[]): void => change({ rounds, stages: changed, difficulty: undefined });
  const shiftDcs = (dc: number): void =>
    setStages(stages.map((stage) => ({ ...stage, dc: Math.max(1, stage.dc + dc - at(stages, 0).dc) })));
  const setTokens = (tokens: number): void => setStages(stages.with(-1, { ...at(stages, stages.length - 1), tokens }));
  return (
    <>
      <TaskWorth worth={found.worth} scored={scored} />
      {found.design && (
        <Fits
          want={want}
          onWant={setWant}
          fits={[
            { fit: found.design.dc, words: (dc) => `Use DC ${dc}`, apply: shiftDcs },
            {
              fit: found.design.tokens,
              words: (tokens) => `${stages.length > 1 ? "End with" : "Ask for"} ${plural(tokens, "token")}`,
              apply: setTokens,
            },
          ]}
        />
      )}
      <p className="muted small">With each hero’s best skill, wise passing, and no Help, spells or Inspiration.</p>
    </>
  );
}

export function TaskSetup({ seen }: { readonly seen: Seen }): ReactNode {
  const [given, change] = useDraft<Draft>({
    name: "",
    party: heroesOf(seen).map(({ id }) => id),
    solo: false,
    difficulty: "easy",
    rounds: 3,
    stages: [{ name: "", tokens: 1, dc: 1, skills: [] }],
    hazard: 0,
    complicatedRounds: [],
    scored: false,
    secretDc: false,
    initiative: undefined,
  });
  const draft = sized(given, seen);
  const { name, difficulty, initiative, ...terms } = draft;
  const preset = draft.solo || draft.party.length < 2;
  const byHand = (changes: Partial<Draft>): void => change({ ...terms, ...changes, difficulty: undefined });
  const setStages = (stages: Stage[]): void => {
    const numbers = (list: Stage[]): string => list.map(({ tokens, dc }) => [tokens, dc]).join();
    if (stages.length === draft.stages.length && numbers(stages) !== numbers(draft.stages)) byHand({ stages });
    else change({ stages });
  };
  const start = (): unknown =>
    send("startTask", { ...terms, name: typed(name), initiative: initiativeInput(seen, initiative, draft.party) });
  return (
    <Setup start="Start the task" onStart={start} outlook={<Outlook seen={seen} draft={draft} change={change} />}>
      <TextField label="Name" placeholder="Dramatic Task" maxLength={80} {...bind(draft, change, "name")} />
      <MultiChoice label="Who takes part" options={optionsOf(seen.faces)} {...bind(draft, change, "party")} />
      <div className="row bottom">
        <Segmented<Difficulty | undefined>
          label="Difficulty"
          options={DIFFICULTIES}
          {...bind(draft, change, "difficulty")}
        />
        <Stepper
          label="Rounds"
          min={1}
          max={MOST_ROUNDS}
          value={draft.rounds}
          onChange={(rounds) => (preset ? byHand : change)({ rounds })}
        />
        <Switch label="Only one can work on it each round" {...bind(draft, change, "solo")} />
      </div>
      <Rows
        noun="Stage"
        value={draft.stages}
        onChange={setStages}
        least={1}
        most={MOST_STAGES}
        another={() => ({ name: "", tokens: 3, dc: at(draft.stages, 0).dc, skills: [] })}
      >
        {(stage, set) => (
          <>
            {draft.stages.length > 1 && <TextField label="Goal" maxLength={80} {...bind(stage, set, "name")} />}
            <Stepper label="Tokens" min={1} max={MOST_TOKENS} {...bind(stage, set, "tokens")} />
            <Stepper label="DC" min={1} max={100} {...bind(stage, set, "dc")} />
            <Picks
              label="Skills"
              none="Any that fits"
              options={skillOptions(seen.rules)}
              {...bind(stage, set, "skills")}
            />
          </>
        )}
      </Rows>
      <div className="row bottom">
        <Segmented label="Complications, on a d20" options={HAZARDS} {...bind(draft, change, "hazard")} />
        <MultiChoice
          label="Rounds that open with one"
          options={times(draft.rounds, (round) => round + 1)}
          {...bind(draft, change, "complicatedRounds")}
        />
      </div>
      <Fold title="Scoring, secrecy and initiative">
        <Switch
          label="Every token counts"
          hint="Such as people saved, in place of a win or a loss"
          {...bind(draft, change, "scored")}
        />
        <Switch label="Keep the DC from the players" {...bind(draft, change, "secretDc")} />
        <InitiativeFields seen={seen} ids={draft.party} {...bind(draft, change, "initiative")} />
      </Fold>
    </Setup>
  );
}
