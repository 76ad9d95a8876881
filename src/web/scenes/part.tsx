import { type ReactNode, useState } from "react";
import { Button, Panel } from "../kit/index.ts";
import { Chance } from "../trackers/scene-page.tsx";
import { Marks, SkillSelect } from "./controls.tsx";
import type { Shown } from "./shown.ts";
import { isMine, nameOf, useAnswer } from "./shown.ts";

interface PartProps {
  readonly seen: Shown;
  readonly who: string;
  /** How their roll went, once it is made. */
  readonly result?: ReactNode;
  readonly children?: ReactNode;
}

/** One character's place in a scene that has no turn order. */
export function PartPanel({ seen, who, result, children }: PartProps): ReactNode {
  return (
    <Panel
      title={nameOf(seen, who)}
      actions={result}
      className={!result && isMine(seen, who) ? "tracker-mine" : undefined}
    >
      <div className="row">
        <Marks seen={seen} id={who} />
      </div>
      {children}
    </Panel>
  );
}

interface SkillRollProps {
  readonly who: string;
  readonly label: string;
  onRoll(skill: string): void;
  /** More controls, beside the skill. */
  readonly children?: ReactNode;
}

export function SkillRoll({ who, label, onRoll, children }: SkillRollProps): ReactNode {
  const [skill, setSkill] = useState<string>();
  const roll = useAnswer("roll", { who, skill });
  if (!roll) return null;
  return (
    <div className="row bottom">
      <SkillSelect of={roll} value={skill} onChange={setSkill} />
      {children}
      <Button variant="primary" onClick={() => onRoll(skill ?? roll.skill)}>
        {label}
        <Chance of={roll.chance} />
      </Button>
    </div>
  );
}
