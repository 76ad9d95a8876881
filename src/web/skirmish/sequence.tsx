import { Dices, FastForward } from "lucide-react";
import { type ReactNode, useState } from "react";
import { unitsAbout } from "../../systems/skirmish/muster.ts";
import { type Conditions, conditionsSchema } from "../../systems/skirmish/state.ts";
import { CAUSE_NAMES, STEP_NAMES, STEPS, type Step } from "../../systems/skirmish/terms.ts";
import { toggled } from "../kit/choices.tsx";
import { Button, Chip, Fold, Panel, SchemaForm, useShortcut } from "../kit/index.ts";
import { send, type WithForce } from "./game.ts";
import { ReportText } from "./report.tsx";

/** What each step is for, and the words on its button. */
const GUIDE: Readonly<Record<Step, readonly [string, string]>> = {
  casualties: [
    "Each fallen Extra rolls Vigor, and those left to the enemy try to evade capture.",
    "Roll for casualties",
  ],
  conditions: ["Say how things stand until the next game. All the rolls that follow depend on it.", "Carry on"],
  wounded: [
    "Of those who missed this game, the Lightly Wounded return and the Seriously Wounded roll again.",
    "Roll for the wounded",
  ],
  recovery: [
    "Wounded Wild Cards roll to heal. Evacuate any below first: with three Wounds they go by themselves.",
    "Roll for recovery",
  ],
  "level-ups": ["Choose each unit's level-up below. One that is not chosen now can be later.", "Carry on"],
  replacements: [
    "Each leader rolls for replacement credits. A negative total loses an Extra.",
    "Roll for replacements",
  ],
  ammunition: ["Each unit and Wild Card rolls for ammunition credits.", "Roll for ammunition"],
  spending: ["Spend the credits below, on replacements, ammunition and grenades.", "Carry on"],
  survival: ["A Survival roll spares the roller the check for supply, and each raise spares another.", "Roll Survival"],
  fatigue: ["Each of these rolls Vigor, or gains a level of Fatigue.", "Roll for Fatigue"],
};

function Track({ step }: { readonly step: Step }): ReactNode {
  return (
    <ol className="skirmish-track plain-list" aria-label="Between games">
      {STEPS.map((each, place) => (
        <li
          key={each}
          aria-current={each === step ? "step" : undefined}
          className={place < STEPS.indexOf(step) ? "done" : undefined}
        >
          {STEP_NAMES[each]}
        </li>
      ))}
    </ol>
  );
}

function Excuses({ force }: WithForce): ReactNode {
  const { spare = 0, excused = [], fed = [] } = force.battle ?? {};
  if (spare === 0) return null;
  return (
    <div className="row chips">
      <span className="eyebrow">Spare food for {spare}</span>
      {unitsAbout(force)
        .filter(({ id }) => !fed.includes(id))
        .map(({ id, name }) => (
          <Chip
            key={id}
            on={excused.includes(id)}
            onChange={() => send("excuse", { units: toggled(excused, id).slice(-spare) })}
          >
            {name}
          </Chip>
        ))}
    </div>
  );
}

const dueOf = ({ step, units, due }: WithForce["force"]): readonly string[] =>
  step === "fatigue"
    ? units.flatMap(({ name, checks }) =>
        checks.length > 0 ? `${name} (${checks.map((cause) => CAUSE_NAMES[cause]).join(", ")})` : [],
      )
    : due;

/** The guided sequence between games, with the after-action report as it grows. */
export function Sequence({ force, step }: WithForce & { readonly step: Step }): ReactNode {
  const [typed, setTyped] = useState<Partial<Conditions>>(force.conditions);
  const conditions = step === "conditions" ? typed : undefined;
  const [about, verb] = GUIDE[step];
  const next = (): unknown => send("next", { step, conditions });
  useShortcut("N", "Next step between games", next);
  const [report, due] = [force.reports.at(-1), dueOf(force)];
  return (
    <Panel title={`${report?.name}: what follows`}>
      <Track step={step} />
      <p>{about}</p>
      {due.length > 0 && <p className="muted">{due.join(" · ")}</p>}
      {step === "conditions" && <SchemaForm schema={conditionsSchema} value={typed} onChange={setTyped} />}
      {step === "fatigue" && <Excuses force={force} />}
      <div className="row">
        <Button variant="primary" icon={verb.startsWith("Roll") ? Dices : undefined} keys="N" onClick={next}>
          {verb}
        </Button>
        {step !== "casualties" && (
          <Button
            icon={FastForward}
            title="Make every roll that is left, take the level-ups and spend the credits"
            onClick={() => send("finish", { step, conditions, auto: true })}
          >
            Do the rest for me
          </Button>
        )}
      </div>
      {report && report.notes.length > 0 && (
        <Fold title="The latest results" open>
          <ReportText report={report} latestOnly />
        </Fold>
      )}
    </Panel>
  );
}
