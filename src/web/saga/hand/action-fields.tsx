import { type ReactNode, useId } from "react";
import { ABILITIES } from "../../../systems/saga/abilities.ts";
import { titled } from "../../../systems/saga/cards.ts";
import type { Intent, Of } from "../../../systems/saga/intents.ts";
import { ACTIONS } from "../../../systems/saga/roles.ts";
import { RUNGS } from "../../../systems/saga/setting.ts";
import type { Hero } from "../../../systems/saga/state.ts";
import { Fold, Select, Stepper, Switch, TextField } from "../../kit/index.ts";
import type { Viewing } from "../game.ts";

export type FreeAction = Of<Intent, "action">;

export const PLAIN_ACTION: FreeAction = { kind: "action", ability: "perception", difficulty: "average" };

export const tidied = (action: FreeAction): FreeAction => ({ ...action, what: action.what?.trim() || undefined });

/** A text field that suggests the actions that a role can name. */
export function ActionName(props: {
  readonly label: string;
  readonly value: string;
  readonly heroes?: readonly Hero[];
  onChange(value: string): void;
}): ReactNode {
  const { heroes, ...field } = props;
  const list = useId();
  const names = heroes?.flatMap(({ role, doubleTrumps }) => [
    ...(role ? [role.trump, role.anathema] : []),
    ...doubleTrumps,
  ]);
  return (
    <>
      <TextField className="grow saga-wide-field" list={list} maxLength={60} {...field} />
      <datalist id={list}>
        {[...new Set(names ?? ACTIONS)].map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}

interface ActionProps extends Viewing {
  readonly heroes: readonly Hero[];
  readonly value: FreeAction;
  onChange(action: FreeAction): void;
}

export function ActionFields({ view, heroes, value, onChange }: ActionProps): ReactNode {
  const change = (changes: Partial<FreeAction>): void => onChange({ ...value, ...changes });
  const rungs = RUNGS.map((rung) => ({ value: rung, label: `${titled(rung)} (${view.setting.ladder[rung]})` }));
  return (
    <>
      <div className="row bottom">
        <Select label="Ability" options={ABILITIES} value={value.ability} onChange={(ability) => change({ ability })} />
        <Select
          label="Difficulty"
          options={rungs}
          value={value.difficulty}
          onChange={(difficulty) => change({ difficulty })}
        />
        <ActionName
          label="What is tried (a role may bear on it)"
          heroes={heroes}
          value={value.what ?? ""}
          onChange={(what) => change({ what })}
        />
      </div>
      <Fold title="Opposed, or with double trumps">
        <div className="row bottom">
          <Switch
            label="Opposed"
            value={value.opposed !== undefined}
            onChange={(on) => change({ opposed: on ? 5 : undefined })}
          />
          {value.opposed !== undefined && (
            <Stepper
              label="By a score of"
              min={0}
              max={200}
              value={value.opposed}
              onChange={(opposed) => change({ opposed })}
            />
          )}
          <Stepper
            label="More double trumps"
            min={0}
            max={2}
            value={value.doubleTrumps ?? 0}
            onChange={(doubleTrumps) => change({ doubleTrumps })}
          />
        </div>
      </Fold>
    </>
  );
}
