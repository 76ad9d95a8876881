import clsx from "clsx";
import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { plural } from "../../chance/story.ts";
import type { TaskChances } from "../../scenes/task-chances.ts";
import { goalOf, type TableTask, taskWords } from "../../scenes/task-table.ts";
import { isWon, MOST_ROUNDS } from "../../scenes/token-task.ts";
import { Button, Notice, Panel, Pips, percent, Stat, Tokens } from "../kit/index.ts";
import { useShowOdds } from "../play/show-odds.tsx";
import { TaskWorth } from "./fits.tsx";
import { Verdict } from "./scene-page.tsx";

interface TaskBoardProps {
  readonly task: Omit<TableTask, "stages"> & {
    readonly stages: readonly { readonly name: string; readonly tokens: number; readonly skills: readonly string[] }[];
  };
  /** How hard each stage is, in the system's terms. */
  readonly difficulties: readonly (string | false)[];
  readonly chances: TaskChances | undefined;
  readonly children: ReactNode;
}

/** The tokens, the rounds left, and the chance of still making it. */
export function TaskBoard({ task, difficulties, chances, children }: TaskBoardProps): ReactNode {
  const { stages, progress, rounds, turns, scored, over } = task;
  const left = over ? rounds - turns.round : rounds - turns.round + Number(turns.waiting.length > 0);
  const showOdds = useShowOdds() && !over;
  return (
    <Panel felt>
      {over && (
        <Verdict tone={isWon(goalOf(task), progress) ? "great" : scored ? "plain" : "bad"}>{taskWords(task)}</Verdict>
      )}
      <div className="tracker-board">
        <ol className="plain-list stack" aria-label="Stages">
          {stages.map(({ name, tokens, skills }, stage) => {
            const title = name || (stages.length > 1 ? `Stage ${stage + 1}` : "Task Tokens");
            const count = stage < progress.stage ? tokens : stage === progress.stage ? progress.tokens : 0;
            return (
              <li key={stage} className={clsx("stack tracker-stage", stage > progress.stage && "later")}>
                <div className="row">
                  <b>{title}</b>
                  <span className="muted small">
                    {[`${count} of ${tokens}`, difficulties[stage], skills.join(" or ")].filter(Boolean).join(" · ")}
                  </span>
                </div>
                <Tokens label={title} count={count} of={tokens} size={tokens > 24 ? 1.2 : 2.1} />
              </li>
            );
          })}
        </ol>
        <div className="stack">
          <div className="row spread">
            <Stat label="Round">{`${turns.round} of ${rounds}`}</Stat>
            <Pips label="Rounds left" count={left} of={rounds} tone="great" />
          </div>
          {showOdds && chances && <TaskWorth worth={chances.worth} scored={scored} />}
        </div>
      </div>
      {children}
    </Panel>
  );
}

/** What a Complication means, and which way the odds lean. */
export function ComplicationNotice({
  chances,
  scored,
}: {
  chances: TaskChances | undefined;
  scored: boolean;
}): ReactNode {
  const prospects = useShowOdds() ? chances?.prospects : undefined;
  const say = (worth: number): string => (scored ? plural(Number(worth.toFixed(1)), "token") : percent(worth));
  return (
    <Notice tone="bad">
      <b>Complication.</b> The roll is harder, and failing it fails the whole task.
      {prospects &&
        ` ${prospects.pass > prospects.roll ? "Passing" : "Rolling"} is the better bet: ${say(prospects.roll)} by rolling, ${say(prospects.pass)} by passing.`}
    </Notice>
  );
}

interface AdjustProps {
  readonly rounds: number;
  onAdjust(changes: { tokens?: number; rounds?: number }): void;
}

/** The GM's buttons for a token or a round, more or less. */
export function TaskAdjustments({ rounds, onAdjust }: AdjustProps): ReactNode {
  return [1, -1].flatMap((by) => {
    const look = { size: "small", icon: by > 0 ? Plus : Minus } as const;
    const verb = by > 0 ? "Add" : "Take";
    const allowed = rounds + by >= 1 && rounds + by <= MOST_ROUNDS;
    return [
      <Button key={`token ${by}`} {...look} onClick={() => onAdjust({ tokens: by })}>
        {verb} a token
      </Button>,
      <Button key={`round ${by}`} {...look} disabled={!allowed} onClick={() => onAdjust({ rounds: rounds + by })}>
        {verb} a round
      </Button>,
    ];
  });
}
