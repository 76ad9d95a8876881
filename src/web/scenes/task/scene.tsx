import { HandHelping } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signed } from "../../../chance/modifier.ts";
import { whoseTurn } from "../../../scenes/turns.ts";
import { omenFor } from "../../../systems/swade/scenes/omens.ts";
import { supportFor } from "../../../systems/swade/scenes/table/readings.ts";
import type { Task } from "../../../systems/swade/scenes/table/state.ts";
import { Badge, Fold } from "../../kit/index.ts";
import { Choose } from "../../trackers/choose.tsx";
import { AskForOutlook, useOutlook } from "../../trackers/outlook.tsx";
import { Keyed, TurnPanel } from "../../trackers/scene-page.tsx";
import { ComplicationNotice, TaskAdjustments, TaskBoard } from "../../trackers/task-board.tsx";
import { CardOrder, HoldMenu, NextRound } from "../cards.tsx";
import { Marks, SkillSelect, useModifier } from "../controls.tsx";
import type { Shown } from "../shown.ts";
import { isMine, nameOf, plays, send, standingOf, useAnswer } from "../shown.ts";

function Rolls({ seen, task, who }: { seen: Shown; task: Task; who: string }): ReactNode {
  const [skill, setSkill] = useState<string>();
  const [modifiers, modifierField] = useModifier();
  const answer = useAnswer("roll", { who, skill, modifiers });
  if (!answer) return null;
  const roll = { who, skill: skill ?? answer.skill, modifiers };
  const others = task.order.filter((id) => id !== who);
  return (
    <div className="row bottom">
      <SkillSelect of={answer} value={skill} onChange={setSkill} />
      {modifierField}
      {!(task.solo && task.worked) && (
        <Keyed primary keys="A" about="Roll for tokens" chance={answer.chance} onClick={() => send("attempt", roll)}>
          Roll for tokens
        </Keyed>
      )}
      <Choose
        label="Support"
        icon={HandHelping}
        items={others.map((to) => ({ label: nameOf(seen, to), onSelect: () => send("support", { ...roll, to }) }))}
      />
    </div>
  );
}

export function TaskScene({ seen, task }: { readonly seen: Shown; readonly task: Task }): ReactNode {
  const current = task.over ? undefined : whoseTurn(task.turns);
  const complicated = omenFor(task, current) === "club" && !(task.solo && task.worked);
  const chances = useOutlook(
    [task, standingOf(seen, task.order)],
    !task.over && (async (rules) => (await import("../outlooks.ts")).taskOdds({ ...seen, rules }, task, complicated)),
  );
  const placeOf = (id: string) => ({
    name: nameOf(seen, id),
    notes: (
      <>
        <Marks seen={seen} id={id} />
        {supportFor(task, id) !== 0 && <Badge tone="good">Support {signed(supportFor(task, id))}</Badge>}
      </>
    ),
  });
  return (
    <>
      <TaskBoard
        task={task}
        chances={chances}
        difficulties={task.stages.map(({ modifier }) => modifier !== 0 && signed(modifier))}
      >
        <CardOrder seen={seen} scene={task} placeOf={placeOf} leaderOf={(id) => id} />
        {!task.over && <AskForOutlook />}
      </TaskBoard>
      {current && (
        <TurnPanel name={nameOf(seen, current)} mine={isMine(seen, current)}>
          {complicated && <ComplicationNotice chances={chances} scored={task.scored} />}
          {plays(seen, current) && (
            <Rolls
              key={`${current} ${task.turns.round} ${task.progress.stage}`}
              seen={seen}
              task={task}
              who={current}
            />
          )}
          {isMine(seen, current) && (
            <div className="row">
              <HoldMenu scene={task} nameOf={(id) => nameOf(seen, id)} />
              <Keyed keys="N" about="Pass the turn" onClick={() => send("pass", { who: current })}>
                Pass
              </Keyed>
            </div>
          )}
          {seen.isGm && (
            <Fold title="Change the task">
              <div className="row">
                <TaskAdjustments rounds={task.rounds} onAdjust={(changes) => send("adjustTask", changes)} />
              </div>
            </Fold>
          )}
        </TurnPanel>
      )}
      <NextRound seen={seen} scene={task} />
    </>
  );
}
