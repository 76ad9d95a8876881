import { ArrowRight, Download, Swords } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import type { Rules } from "../../rulebook/rules.ts";
import { overrule, replayed, reviewHero, startOf } from "../../systems/swade/builder/review.ts";
import { advancesOf } from "../../systems/swade/derived.ts";
import { Button, Menu, Page, Panel, Tabs, titleOf } from "../kit/index.ts";
import type { Entry } from "../library/entries.ts";
import { exportItems } from "../library/exporting.ts";
import { Preview } from "../library/preview.tsx";
import { putOnTable } from "../library/table-figures.ts";
import { AdvancesStep } from "./advances-step.tsx";
import { AncestryStep } from "./ancestry-step.tsx";
import { EdgesStep, HindrancesStep, PowersStep } from "./feature-steps.tsx";
import { GearStep } from "./gear-step.tsx";
import { type Bench, type Places, type Seated, useSaved } from "./hero.ts";
import { Purse, Tally } from "./tally.tsx";
import { TraitsStep } from "./traits-step.tsx";

const CREATION = {
  ancestry: AncestryStep,
  hindrances: HindrancesStep,
  traits: TraitsStep,
  edges: EdgesStep,
  powers: PowersStep,
};
const STEPS = { ...CREATION, gear: GearStep, advances: AdvancesStep, sheet: Preview };
type Step = keyof typeof STEPS;
const ORDER = Object.keys(STEPS) as Step[];

interface WorkbenchProps {
  readonly opened: Places;
  readonly entries: readonly Entry[];
  readonly seated: readonly Seated[];
  readonly rules: Rules;
}

export function Workbench({ opened, entries, seated, rules }: WorkbenchProps): ReactNode {
  const { sheet, atTable, store } = useSaved(opened, entries, seated);
  const [step, setStep] = useState<Step>(atTable || advancesOf(sheet) > 0 ? "advances" : "ancestry");
  const [, go] = useLocation();
  const review = useMemo(() => reviewHero(sheet, rules), [sheet, rules]);
  const start = useMemo(() => startOf(sheet, rules), [sheet, rules]);

  const change: Bench["change"] = (next, allowed = []) => void store(overrule(next, allowed, rules));
  // The choices of creation are made on her as she started, and her Advances are then spent again.
  const bench: Bench =
    step in CREATION
      ? { sheet: start, rules, change: (next, allowed) => change(replayed(sheet, next, rules), allowed) }
      : { sheet, rules, change };
  const Current: (bench: Bench) => ReactNode = STEPS[step];
  const next = ORDER[ORDER.indexOf(step) + 1];
  const fight = async (): Promise<void> => {
    if (atTable || (await putOnTable(sheet, "heroes"))) go("~/fight");
  };
  const actions = (
    <>
      <Menu label="Export" showLabel icon={Download} items={exportItems([sheet], rules)} />
      <Button icon={Swords} onClick={fight}>
        {atTable ? "Go to the fight" : "Put in the fight"}
      </Button>
    </>
  );
  const about = `${titleOf(sheet.rank ?? "novice")} ${sheet.ancestry ?? "hero"}. Each change is saved${atTable ? ", and the figure at the table follows" : " in the library"}.`;
  return (
    <Page title={sheet.name} about={about} actions={actions}>
      <div className="workbench">
        <Tally sheet={sheet} review={review} onOverrule={(fault) => change(sheet, [fault])} />
        <Panel>
          <Tabs label="Steps" options={ORDER} value={step} onChange={setStep}>
            {step in CREATION && sheet.history && (
              <p className="muted small">This is how {sheet.name} started. Later Advances follow any change.</p>
            )}
            {step !== "sheet" && step !== "advances" && <Purse points={review.points} />}
            <Current key={step} {...bench} />
            {next && (
              <div className="row next-step">
                <Button icon={ArrowRight} onClick={() => setStep(next)}>
                  Next: {titleOf(next)}
                </Button>
              </div>
            )}
          </Tabs>
        </Panel>
      </div>
    </Page>
  );
}
