import { type ReactNode, useState } from "react";
import type { Figure } from "../../systems/swade/figure.ts";
import { given } from "../../systems/swade/scenes/cast.ts";
import { bestSkill } from "../../systems/swade/scenes/table/outlook.ts";
import { Button, Panel } from "../kit/index.ts";
import { Chance } from "../trackers/scene-page.tsx";
import { isMine, nameOf, type Seen } from "./game.ts";
import { chanceAt, Marks, SkillSelect } from "./rolling.tsx";

interface PartProps {
  readonly seen: Seen;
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
  readonly seen: Seen;
  readonly self: Figure;
  /** The skills to start from. */
  readonly likely?: readonly string[];
  readonly modifier?: number;
  readonly label: string;
  onRoll(skill: string): void;
  /** More controls, beside the skill. */
  readonly children?: ReactNode;
}

export function SkillRoll({
  seen,
  self,
  likely = [],
  modifier = 0,
  label,
  onRoll,
  children,
}: SkillRollProps): ReactNode {
  const [skill, setSkill] = useState(() => bestSkill(self, likely));
  return (
    <div className="row bottom">
      <SkillSelect seen={seen} self={self} value={skill} onChange={setSkill} />
      {children}
      <Button variant="primary" onClick={() => onRoll(skill)}>
        {label}
        <Chance of={chanceAt(self, { trait: skill, modifiers: given(modifier) })} />
      </Button>
    </div>
  );
}
