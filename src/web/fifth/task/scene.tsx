import { Clock, HandHelping, Sparkles, TriangleAlert } from "lucide-react";
import { type ReactNode, useState } from "react";
import { at } from "../../../chance/lists.ts";
import { signed } from "../../../chance/modifier.ts";
import { whoseTurn } from "../../../scenes/turns.ts";
import type { Character } from "../../../systems/fifth/table/state.ts";
import type { FifthView, TaskView } from "../../../systems/fifth/table/view.ts";
import { Badge, Button, Chip, Dialog, Fold, Stepper, TextField } from "../../kit/index.ts";
import { OtherRolls } from "../../party/other-rolls.tsx";
import { Choose } from "../../trackers/choose.tsx";
import { Lineup } from "../../trackers/lineup.tsx";
import { AskForOutlook, useOutlook } from "../../trackers/outlook.tsx";
import { Keyed, TurnPanel, useIsGm } from "../../trackers/scene-page.tsx";
import { ComplicationNotice, TaskAdjustments, TaskBoard } from "../../trackers/task-board.tsx";
import { Marks, RulingFields, SkillChoice, useRulings } from "../controls.tsx";
import { nameOf, ownCharacter, send, useAnswer } from "../shown.ts";

interface FeatureProps {
  readonly skill: string;
  onUse(feature: string, stretch: boolean): void;
  onClose(): void;
}

function FeatureDialog({ skill, onUse, onClose }: FeatureProps): ReactNode {
  const [feature, setFeature] = useState("");
  const use = (stretch: boolean): void => {
    onUse(feature.trim() || "a spell or feature", stretch);
    onClose();
  };
  const footer = (
    <>
      <Button onClick={() => use(true)}>Stretch it with {skill}</Button>
      <Button variant="primary" onClick={() => use(false)}>
        Take one token
      </Button>
    </>
  );
  return (
    <Dialog title="A spell, item or feature" onClose={onClose} footer={footer}>
      <TextField label="What is used" placeholder="Feather Fall" maxLength={80} value={feature} onChange={setFeature} />
      <p className="muted">It is worth one token with no roll. A check can stretch it for more.</p>
    </Dialog>
  );
}

function Turn({ seen, task, character }: { seen: FifthView; task: TaskView; character: Character }): ReactNode {
  const [picked, pick] = useState<string>();
  const [featuring, setFeaturing] = useState(false);
  const [rulings, isGm, who] = [useRulings(), useIsGm(), character.id];
  const { ruling, ability } = rulings;
  const check = useAnswer("check", { who, skill: picked, ability, anySkill: isGm, ...ruling });
  if (!check) return null;
  const skill = picked ?? check.skill;
  const attempt = (feature?: string): unknown => send("attempt", { who, skill, ability, feature, ...ruling });
  const free = !(task.solo && task.worked);
  const others = (ids: readonly string[], onSelect: (id: string) => void) =>
    ids.filter((id) => id !== who).map((id) => ({ label: nameOf(seen, id), onSelect: () => onSelect(id) }));
  return (
    <>
      <div className="row bottom">
        <SkillChoice of={check} value={skill} onChange={pick} />
        {free && (
          <Keyed primary keys="A" about="Roll for tokens" chance={check.chance} onClick={() => attempt()}>
            Roll {signed(check.bonus)}
          </Keyed>
        )}
      </div>
      <div className="row">
        <Choose
          label="Help"
          icon={HandHelping}
          items={others(task.order, (to) => send("help", { who, to, skill, ...ruling }))}
        />
        <Choose
          label="Ready, to follow"
          icon={Clock}
          items={others(task.turns.waiting, (after) => send("ready", { who, after }))}
        />
        {free && (
          <Button icon={Sparkles} onClick={() => setFeaturing(true)}>
            Spell or feature
          </Button>
        )}
        <OtherRolls seen={seen} character={character} />
        <Keyed keys="N" about="Pass the turn" onClick={() => send("pass", { who })}>
          Pass
        </Keyed>
      </div>
      <RulingFields rulings={rulings} pairing />
      {featuring && (
        <FeatureDialog
          skill={skill}
          onUse={(feature, stretch) => (stretch ? attempt(feature) : send("useFeature", { who, feature }))}
          onClose={() => setFeaturing(false)}
        />
      )}
    </>
  );
}

function Adjustments({ task }: { readonly task: TaskView }): ReactNode {
  const stage = at(task.stages, task.progress.stage);
  const [dc, setDc] = useState(stage.dc ?? 10);
  return (
    <Fold title="Change the task">
      <div className="row">
        <Chip
          icon={TriangleAlert}
          on={task.complicated}
          onChange={(complicated) => send("adjustTask", { complicated })}
        >
          Complication now
        </Chip>
        <TaskAdjustments rounds={task.rounds} onAdjust={(changes) => send("adjustTask", changes)} />
      </div>
      <div className="row bottom">
        <Stepper label="New DC" min={1} max={100} value={dc} onChange={setDc} />
        <Button disabled={dc === stage.dc} onClick={() => send("adjustTask", { dc })}>
          Set the DC
        </Button>
      </div>
    </Fold>
  );
}

export function TaskScene({ seen, task }: { readonly seen: FifthView; readonly task: TaskView }): ReactNode {
  const isGm = useIsGm();
  const current = task.over ? undefined : whoseTurn(task.turns);
  const character = ownCharacter(seen, current);
  const chances = useOutlook(
    [task, seen.characters],
    !task.over && (async (rules) => (await import("../outlooks.ts")).taskOdds({ ...seen, rules }, task)),
  );
  const notesOf = (id: string): ReactNode => (
    <>
      <Marks seen={seen} id={id} />
      {task.helps
        .filter(({ to }) => to === id)
        .map(({ from, aid }) => (
          <Badge key={from} tone={aid === "advantage" ? "good" : "bad"}>
            {aid === "advantage" ? "Helped" : "Hindered"}
          </Badge>
        ))}
    </>
  );
  return (
    <>
      <TaskBoard
        task={task}
        chances={chances}
        difficulties={task.stages.map(({ dc }) => dc !== undefined && `DC ${dc}`)}
      >
        <Lineup
          turns={task.turns}
          over={task.over}
          placeOf={(id) => ({ name: nameOf(seen, id), notes: notesOf(id) })}
        />
        {!task.over && !task.secretDc && <AskForOutlook />}
      </TaskBoard>
      {current && (
        <TurnPanel name={nameOf(seen, current)} mine={character !== undefined}>
          {task.complicated && <ComplicationNotice chances={chances} scored={task.scored} />}
          {character && (
            <Turn
              key={`${current} ${task.turns.round} ${task.progress.stage}`}
              seen={seen}
              task={task}
              character={character}
            />
          )}
          {isGm && <Adjustments task={task} />}
        </TurnPanel>
      )}
    </>
  );
}
