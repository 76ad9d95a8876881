import { HandHelping } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at } from "../../../chance/lists.ts";
import { signed } from "../../../chance/modifier.ts";
import { taskChances } from "../../../scenes/task-chances.ts";
import { whoseTurn } from "../../../scenes/turns.ts";
import type { Figure } from "../../../systems/swade/figure.ts";
import { given } from "../../../systems/swade/scenes/cast.ts";
import { omenFor } from "../../../systems/swade/scenes/omens.ts";
import { bestSkill, taskSetup } from "../../../systems/swade/scenes/table/outlook.ts";
import { supportFor } from "../../../systems/swade/scenes/table/readings.ts";
import type { Task } from "../../../systems/swade/scenes/table/state.ts";
import { planTask, taskCheck } from "../../../systems/swade/scenes/task.ts";
import { Badge, Fold } from "../../kit/index.ts";
import { Choose } from "../../trackers/choose.tsx";
import { Keyed, TurnPanel } from "../../trackers/scene-page.tsx";
import { ComplicationNotice, TaskAdjustments, TaskBoard } from "../../trackers/task-board.tsx";
import { useLater } from "../../trackers/use-later.ts";
import { CardOrder, HoldMenu, NextRound } from "../cards.tsx";
import { isMine, knownFigure, nameOf, ownFigure, type Seen, send, standingOf } from "../game.ts";
import { chanceAt, Marks, SkillSelect, useModifier } from "../rolling.tsx";

function Rolls({ seen, task, self }: { seen: Seen; task: Task; self: Figure }): ReactNode {
  const { skills, modifier } = at(task.stages, task.progress.stage);
  const [skill, setSkill] = useState(() => bestSkill(self, skills));
  const [modifiers, modifierField] = useModifier();
  const roll = { who: self.id, skill, modifiers };
  const footing = { complicated: omenFor(task, self.id) === "club", support: supportFor(task, self.id) };
  const check = taskCheck({ trait: skill, modifiers: [...given(modifier), ...modifiers] }, footing);
  const others = task.order.filter((id) => id !== self.id);
  return (
    <div className="row bottom">
      <SkillSelect seen={seen} self={self} from={skills} value={skill} onChange={setSkill} />
      {modifierField}
      {!(task.solo && task.worked) && (
        <Keyed
          primary
          keys="A"
          about="Roll for tokens"
          chance={chanceAt(self, check)}
          onClick={() => send("attempt", roll)}
        >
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

export function TaskScene({ seen, task }: { readonly seen: Seen; readonly task: Task }): ReactNode {
  const current = task.over ? undefined : whoseTurn(task.turns);
  const self = ownFigure(seen, current);
  const complicated = omenFor(task, current) === "club" && !(task.solo && task.worked);
  const chances = useLater([task, standingOf(seen, task.order)], () => {
    const setup = task.over ? undefined : taskSetup(task, (id) => knownFigure(seen, id));
    const first = setup?.turns[0];
    // The two bets can be weighed only for a lead whose Support is all in.
    const decides = complicated && first?.parts[0]?.self.id === current && first?.supporters.length === 0;
    return setup && taskChances(planTask(setup), decides);
  });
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
      </TaskBoard>
      {current && (
        <TurnPanel name={nameOf(seen, current)} mine={isMine(seen, current)}>
          {complicated && <ComplicationNotice chances={chances} scored={task.scored} />}
          {self && (
            <Rolls key={`${current} ${task.turns.round} ${task.progress.stage}`} seen={seen} task={task} self={self} />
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
