import { Settings2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { signed } from "../../../chance/modifier.ts";
import { FATE_WORDS } from "../../../systems/swade/scenes/battle/army.ts";
import { resultWords } from "../../../systems/swade/scenes/table/readings.ts";
import type { Role } from "../../../systems/swade/scenes/table/stage.ts";
import type { Battle } from "../../../systems/swade/scenes/table/state.ts";
import { Badge, Button, IconButton, Panel, Stat, Stepper, Tokens } from "../../kit/index.ts";
import { bind, useDraft } from "../../trackers/draft.ts";
import { FormDialog } from "../../trackers/form-dialog.tsx";
import { Keyed, Verdict } from "../../trackers/scene-page.tsx";
import { nameOf, ownFigure, type Seen, send } from "../game.ts";
import { PartPanel, SkillRoll } from "../part.tsx";
import { RoleFields } from "../rolling.tsx";
import { BattleOutlook, WAR_SKILLS } from "./outlook.tsx";
import { FootingFields } from "./setup.tsx";

interface SideProps {
  readonly seen: Seen;
  readonly battle: Battle;
  readonly side: 0 | 1;
}

function ArmyDialog({ seen, battle, side, onClose }: SideProps & { onClose(): void }): ReactNode {
  const { name, tokens, advantage, resolve } = battle.armies[side];
  const [draft, change] = useDraft({ tokens, advantage, resolve, commander: undefined as Role | undefined });
  return (
    <FormDialog title={name} confirm="Save" onClose={onClose} onSubmit={() => send("adjustArmy", { side, ...draft })}>
      <div className="row bottom">
        <Stepper label="Force Tokens" min={1} max={20} {...bind(draft, change, "tokens")} />
        <FootingFields value={draft} change={change} />
      </div>
      <RoleFields
        seen={seen}
        label="New commander"
        value={draft.commander ?? battle.commanders[side]}
        onChange={(commander) => change({ commander })}
      />
    </FormDialog>
  );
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
        {over && <Verdict tone={battle.armies[0].fate ? "bad" : "great"}>{resultWords(battle, seen.rules)}</Verdict>}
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
        <ArmyDialog seen={seen} battle={battle} side={changing} onClose={() => setChanging(undefined)} />
      )}
      <div className="grid">
        {heroes.map(({ who, fought }) => {
          const self = !fought && ownFigure(seen, who);
          return (
            !over && (
              <PartPanel key={who} seen={seen} who={who} result={fought && <Badge>Has fought</Badge>}>
                {self && (
                  <SkillRoll
                    seen={seen}
                    self={self}
                    likely={WAR_SKILLS}
                    label="Fight"
                    onRoll={(skill) => send("fight", { who, skill })}
                  />
                )}
              </PartPanel>
            )
          );
        })}
      </div>
    </>
  );
}
