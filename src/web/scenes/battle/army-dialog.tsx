import type { ReactNode } from "react";
import type { Role } from "../../../systems/swade/scenes/table/stage.ts";
import type { Battle } from "../../../systems/swade/scenes/table/state.ts";
import { Stepper } from "../../kit/index.ts";
import { bind, useDraft } from "../../trackers/draft.ts";
import { FormDialog } from "../../trackers/form-dialog.tsx";
import { useSeen } from "../game.ts";
import { RoleFields } from "../rolling.tsx";
import { send } from "../shown.ts";
import { FootingFields } from "./setup.tsx";

export default function ArmyDialog({
  battle,
  side,
  onClose,
}: {
  battle: Battle;
  side: 0 | 1;
  onClose(): void;
}): ReactNode {
  const seen = useSeen();
  const { name, tokens, advantage, resolve } = battle.armies[side];
  const [draft, change] = useDraft({ tokens, advantage, resolve, commander: undefined as Role | undefined });
  if (!seen) return null;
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
