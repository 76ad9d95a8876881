import "./skirmish.css";
import { ClipboardList } from "lucide-react";
import type { ReactNode } from "react";
import { STEP_NAMES } from "../../systems/skirmish/terms.ts";
import { Empty, Fold, Notice, Page, Panel } from "../kit/index.ts";
import { Credits } from "./credits.tsx";
import { useForce } from "./game.ts";
import { ReportText } from "./report.tsx";
import { UnitCard } from "./unit.tsx";

export default function SkirmishPhone(): ReactNode {
  const force = useForce();
  if (!force?.units.length)
    return (
      <Page title="Skirmish">
        <Empty icon={ClipboardList} title="No roster yet">
          When the GM musters a force, your Wild Card and the units in its command show here.
        </Empty>
      </Page>
    );
  const { step } = force;
  const report = force.reports.at(-1);
  const cards = (mine: boolean): ReactNode[] =>
    force.units
      .filter((unit) => unit.mine === mine)
      .map((unit) => <UnitCard key={unit.id} force={force} unit={unit} />);
  return (
    <Page title={force.name}>
      <Notice>
        {!step
          ? `Ready for game ${force.games + 1}.`
          : step === "battle"
            ? `In action: ${report?.name}.`
            : `Between games: ${STEP_NAMES[step]}.`}
      </Notice>
      <Credits force={force} />
      {cards(true)}
      {report && step !== "battle" && (
        <Panel title="After-action report">
          <ReportText report={report} />
        </Panel>
      )}
      {cards(false).length > 0 && (
        <Fold title="The rest of the force" open={cards(true).length === 0}>
          {cards(false)}
        </Fold>
      )}
    </Page>
  );
}
