import { Settings2 } from "lucide-react";
import { lazy, type ReactNode, Suspense, useState } from "react";
import { signed } from "../../../chance/modifier.ts";
import type { Battle } from "../../../systems/swade/scenes/table/state.ts";
import { FATE_WORDS } from "../../../systems/swade/scenes/words.ts";
import { Badge, Button, IconButton, Panel, Stat, Tokens } from "../../kit/index.ts";
import { Keyed, Verdict } from "../../trackers/scene-page.tsx";
import { PartPanel, SkillRoll } from "../part.tsx";
import type { Shown } from "../shown.ts";
import { nameOf, plays, send } from "../shown.ts";
import { BattleOutlook } from "./outlook.tsx";

const ArmyDialog = lazy(() => import("./army-dialog.tsx"));

interface SideProps {
  readonly seen: Shown;
  readonly battle: Battle;
  readonly side: 0 | 1;
}

function ArmySide({ seen, battle, side, onChange }: SideProps & { onChange(): void }): ReactNode {
  const { name, tokens, full, advantage, aid, dread, fate } = battle.armies[side];
  return (
    <div className="stack tracker-stage">
      <div className="row">
        <b>{name}</b>
        <span className="muted small">led by {nameOf(seen, battle.commanders[side])}</span>
        {seen.isGm && !battle.over && (
          <IconButton size="small" icon={Settings2} label={`Change ${name}`} onClick={onChange} />
        )}
      </div>
      <Tokens
        label={`${name}’s Force Tokens`}
        count={tokens}
        of={full}
        colour={side === 0 ? "blue" : "red"}
        size={1.7}
      />
      <div className="row">
        {advantage !== 0 && <Badge>Position and plan {signed(advantage)}</Badge>}
        {aid !== 0 && <Badge tone={aid > 0 ? "good" : "bad"}>Heroes {signed(aid)}</Badge>}
        {dread !== 0 && <Badge tone="bad">Morale {signed(dread)}</Badge>}
        {fate && <Badge tone="bad">{FATE_WORDS[fate]}</Badge>}
      </div>
    </div>
  );
}

export function BattleScene({ seen, battle }: Omit<SideProps, "side">): ReactNode {
  const { heroes, over, recovered, round } = battle;
  const [changing, setChanging] = useState<0 | 1>();
  return (
    <>
      <Panel felt>
        {over && <Verdict tone={battle.armies[0].fate ? "bad" : "great"}>{seen.result}</Verdict>}
        <div className="row spread">
          <Stat label="Round">{round}</Stat>
          {seen.isGm && !over && (
            <Keyed primary keys="N" about="Roll Battle, and end the round" onClick={() => send("clashArmies", {})}>
              The armies meet
            </Keyed>
          )}
          {seen.isGm && over && !recovered && (
            <Button onClick={() => send("aftermath", {})}>Roll for the losses</Button>
          )}
        </div>
        <div className="tracker-armies">
          {([0, 1] as const).map((side) => (
            <ArmySide key={side} seen={seen} battle={battle} side={side} onChange={() => setChanging(side)} />
          ))}
        </div>
        {!over && <BattleOutlook seen={seen} {...battle} />}
      </Panel>
      {changing !== undefined && (
        <Suspense>
          <ArmyDialog battle={battle} side={changing} onClose={() => setChanging(undefined)} />
        </Suspense>
      )}
      <div className="grid">
        {heroes.map(({ who, fought }) => {
          const rolls = !fought && plays(seen, who);
          return (
            !over && (
              <PartPanel key={who} seen={seen} who={who} result={fought && <Badge>Has fought</Badge>}>
                {rolls && <SkillRoll who={who} label="Fight" onRoll={(skill) => send("fight", { who, skill })} />}
              </PartPanel>
            )
          );
        })}
      </div>
    </>
  );
}
