import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Entry } from "../../systems/hordes/stands/army.ts";
import { commandName, commandsOf } from "../../systems/hordes/table/readings.ts";
import type { ArmyCommand, Stand } from "../../systems/hordes/table/state.ts";
import { Button, Select, Switch, TextField } from "../kit/index.ts";
import { bind, typed, useDraft } from "../trackers/draft.ts";
import { FormDialog } from "../trackers/form-dialog.tsx";
import { type RuledWar, send } from "./game.ts";
import { StandsFields } from "./stands-fields.tsx";

type Props = RuledWar & { onClose(): void };

export function AddStandsDialog({
  seen,
  battle,
  command,
  onClose,
}: Props & { readonly command: ArmyCommand }): ReactNode {
  const [entry, change] = useDraft<Entry>({ troop: "Blades", count: 1, general: false });
  return (
    <FormDialog
      title={`Add stands to ${commandName(battle, command)}`}
      confirm="Add"
      onClose={onClose}
      onSubmit={() => send("addStands", { ...entry, name: typed(entry.name ?? ""), command: command.id })}
    >
      <div className="row bottom">
        <StandsFields rules={seen.rules} value={entry} change={change} />
      </div>
      <TextField
        label="Called"
        hint="Their type, if left blank"
        maxLength={80}
        value={entry.name ?? ""}
        onChange={(name) => change({ name })}
      />
    </FormDialog>
  );
}

export function StandDialog({ battle, stand, onClose }: Props & { readonly stand: Stand }): ReactNode {
  const [draft, change] = useDraft({ name: stand.name, command: stand.command, general: stand.general });
  const commands = commandsOf(battle, stand.side).map(({ id, name }) => ({ value: id, label: name }));
  return (
    <FormDialog
      title={stand.name}
      confirm="Save"
      onClose={onClose}
      onSubmit={() => send("changeStand", { ...draft, name: typed(draft.name), stand: stand.id })}
    >
      <TextField label="Called" maxLength={80} {...bind(draft, change, "name")} />
      {commands.length > 1 && <Select label="Command" options={commands} {...bind(draft, change, "command")} />}
      <Switch label="It is the general’s stand" {...bind(draft, change, "general")} />
      <div>
        <Button variant="danger" size="small" icon={Trash2} onClick={() => send("removeStand", { stand: stand.id })}>
          Strike it from the army
        </Button>
      </div>
    </FormDialog>
  );
}
