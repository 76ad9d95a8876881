import { Minus, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { CONDITIONS, hasCondition } from "../../../systems/swade/conditions.ts";
import { Button, Chip, IconButton, Pips, Tokens, titleOf } from "../../kit/index.ts";
import { send } from "../game.ts";
import { type Group, idsOf } from "../lineup.ts";

const FATES = { incapacitated: "Incapacitated", bleeding: "Bleeding Out", dead: "Dead" } as const;
const FATIGUE_LEVELS = 2;

function Counter({ label, children }: { readonly label: string; readonly children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <span className="field-label">{label}</span>
      <div className="row">{children}</div>
    </div>
  );
}

/** The GM's hand on a figure's state. What is shown is the first figure's, and a change is made to all. */
export function ConditionControls({ chosen }: { readonly chosen: Group }): ReactNode {
  const [{ state, numbers }] = chosen;
  const figures = idsOf(chosen);
  const set = (values: Partial<typeof state>): unknown => send("set", { figures, values });
  const gain = (amount: number) => () => send("bennies", { to: figures, amount });
  return (
    <>
      <div className="row bottom">
        {Boolean(numbers?.wounds) && (
          <Counter label="Wounds">
            <Pips
              label="Wounds"
              count={state.wounds}
              of={numbers?.wounds ?? 0}
              onChange={(wounds) => set({ wounds })}
            />
          </Counter>
        )}
        <Counter label="Fatigue">
          <Pips
            label="Fatigue"
            tone="great"
            count={state.fatigue}
            of={FATIGUE_LEVELS}
            onChange={(fatigue) => set({ fatigue })}
          />
        </Counter>
        <Counter label="Bennies">
          <IconButton
            icon={Minus}
            size="small"
            label="Take a Benny"
            disabled={state.bennies === 0}
            onClick={gain(-1)}
          />
          <Tokens label="Bennies" count={state.bennies} size={1.5} />
          <IconButton icon={Plus} size="small" label="Give a Benny" onClick={gain(1)} />
        </Counter>
      </div>
      <fieldset className="row chips" aria-label="Conditions">
        {CONDITIONS.map((condition) => (
          <Chip
            key={condition}
            on={hasCondition(state, condition)}
            onChange={(on) => send("condition", { figures, condition, on })}
          >
            {titleOf(condition)}
          </Chip>
        ))}
        {Object.entries(FATES).map(([field, label]) => (
          <Chip
            key={field}
            on={state[field as keyof typeof FATES]}
            onChange={(on) => set({ [field]: on, ...(on && { incapacitated: true }) })}
          >
            {label}
          </Chip>
        ))}
        {chosen.length === 1 &&
          state.lasting.map(({ name, about }) => (
            <Button
              key={name}
              size="small"
              icon={X}
              title={about}
              aria-label={`End ${name}`}
              onClick={() => set({ lasting: state.lasting.filter((each) => each.name !== name) })}
            >
              {name}
            </Button>
          ))}
      </fieldset>
    </>
  );
}
