import { Play } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Rules } from "../../rulebook/rules.ts";
import { type ArmyList, costArmy, type Entry, MOST_COMMANDS, readyArmies } from "../../systems/hordes/stands/army.ts";
import { SIDES, type Side } from "../../systems/hordes/stands/terms.ts";
import { troopTypes } from "../../systems/hordes/stands/troops.ts";
import { Badge, Button, Fold, Panel, Segmented, Select, TextField } from "../kit/index.ts";
import { bind, typed, useDraft } from "../trackers/draft.ts";
import { Rows } from "../trackers/rows.tsx";
import { send } from "./game.ts";
import { OptionalRules } from "./options.tsx";
import { StandsFields } from "./stands-fields.tsx";
import { TroopIcon } from "./troops.tsx";

const BLADES: Entry = { troop: "Blades", count: 1, general: false };
const newCommand = (): ArmyList["commands"][number] => ({ stands: [{ ...BLADES, general: true }] });

function Summary({ stands, rules }: { readonly stands: readonly Entry[]; readonly rules: Rules }): ReactNode {
  const army = costArmy(
    stands.filter(({ troop }) => rules.find(troopTypes, troop)),
    rules,
  );
  const counts = new Map<string, number>();
  for (const { troop, count } of army.stands) counts.set(troop, (counts.get(troop) ?? 0) + count);
  return (
    <div className="row">
      <b>{army.ap} AP</b>
      {[...counts].map(([troop, count]) => (
        <Badge key={troop}>
          <TroopIcon troop={troop} size={14} /> {count} {troop}
        </Badge>
      ))}
      {army.faults.map((fault) => (
        <span key={fault} className="muted small">
          {fault}
        </span>
      ))}
    </div>
  );
}

interface ArmyProps {
  readonly title: string;
  readonly rules: Rules;
  readonly choices: readonly ArmyList[];
  readonly value: ArmyList;
  onChange(army: ArmyList): void;
}

function ArmyForm({ title, rules, choices, value, onChange }: ArmyProps): ReactNode {
  return (
    <Panel title={title}>
      <div className="row bottom">
        <TextField label="Called" maxLength={80} value={value.name} onChange={(name) => onChange({ ...value, name })} />
        <Select
          label="Start from"
          options={choices.map(({ name }, place) => ({ value: place, label: name }))}
          value={choices.findIndex(({ commands }) => commands === value.commands)}
          onChange={(place) => onChange(choices[place] ?? value)}
        />
      </div>
      {value.commands.map(({ stands }, place) => (
        <Summary key={place} stands={stands} rules={rules} />
      ))}
      <Fold title="Change the stands">
        <Rows
          noun="Command"
          least={1}
          most={MOST_COMMANDS}
          another={newCommand}
          value={value.commands}
          onChange={(commands) => onChange({ ...value, commands })}
        >
          {({ stands }, changeCommand) => (
            <div className="grow">
              <Rows
                noun="Group"
                least={1}
                most={100}
                another={() => BLADES}
                value={stands}
                onChange={(rows) => changeCommand({ stands: rows })}
              >
                {(entry, change) => <StandsFields rules={rules} value={entry} change={change} />}
              </Rows>
            </div>
          )}
        </Rows>
      </Fold>
    </Panel>
  );
}

export function Setup({ rules, lists }: { readonly rules: Rules; readonly lists: readonly ArmyList[] }): ReactNode {
  const [choices] = useState(() => [
    ...lists,
    ...readyArmies().filter(({ name }) => !lists.some((list) => list.name === name)),
    { name: "A new army", commands: [newCommand()] },
  ]);
  const [draft, change] = useDraft({ name: "", first: 0 as Side, armies: choices.slice(0, 2) as [ArmyList, ArmyList] });
  const { name, first, armies } = draft;
  return (
    <>
      <div className="hordes-muster">
        {SIDES.map((side) => (
          <ArmyForm
            key={side}
            title={side === 0 ? "The heroes’ army" : "The enemy"}
            rules={rules}
            choices={choices}
            value={armies[side]}
            onChange={(army) => change({ armies: side === 0 ? [army, armies[1]] : [armies[0], army] })}
          />
        ))}
      </div>
      <Panel felt>
        <div className="row bottom spread">
          <div className="row bottom">
            <TextField label="Name of the battle" maxLength={80} {...bind(draft, change, "name")} />
            <Segmented
              label="First bound"
              options={SIDES.map((side) => ({ value: side, label: armies[side].name || "Unnamed" }))}
              {...bind(draft, change, "first")}
            />
          </div>
          <Button
            variant="primary"
            size="large"
            icon={Play}
            onClick={() => send("start", { name: typed(name), first, armies })}
          >
            Take the field
          </Button>
        </div>
      </Panel>
      <Panel title="Optional rules">
        <OptionalRules />
      </Panel>
    </>
  );
}
