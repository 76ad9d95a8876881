import { type ReactNode, useMemo } from "react";
import { compareEncounter, type EncounterComparison } from "../../lab/fight/compare.ts";
import type { Encounter } from "../../lab/fight/encounter.ts";
import { comparisonTable, rulesTable } from "../../lab/fight/report-text.ts";
import type { System } from "../../rulebook/system.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { MultiChoice } from "../kit/index.ts";
import { TextTable } from "./text-table.tsx";
import { EARLY_TRIALS, type Job, Running, useRun } from "./use-run.tsx";

interface ComparingProps {
  readonly encounter: Encounter;
  readonly campaign: CampaignRules;
  readonly systems: readonly System[];
  readonly versus: readonly string[];
  onChange(versus: string[]): void;
}

const FIGHTING_SYSTEMS = ["swade", "drain"];

/** The encounter without some modules and with them, whether or not the campaign has them on. */
export function Comparing({ encounter, campaign, systems, versus, onChange }: ComparingProps): ReactNode {
  const shipped = systems.flatMap(({ id, modules = [] }) => (FIGHTING_SYSTEMS.includes(id) ? modules : []));
  const modules = [...campaign.modules, ...shipped.filter(({ id }) => !campaign.modules.some((own) => own.id === id))];
  const job = useMemo((): Job<EncounterComparison> | undefined => {
    const on = campaign.on.filter((id) => !versus.includes(id));
    if (versus.length === 0) return undefined;
    return async (options, show) => {
      const rules = rulesInForce({ ...campaign, on }, systems);
      const variant = rulesInForce({ ...campaign, on: [...on, ...versus] }, systems);
      // The full run has nothing to show until both of its halves are played.
      const early = await compareEncounter(encounter, variant, {
        ...options,
        rules,
        trials: EARLY_TRIALS,
        onProgress: undefined,
      });
      show(early);
      return options.signal?.aborted ? early : compareEncounter(encounter, variant, { ...options, rules });
    };
  }, [encounter, campaign, systems, versus]);
  const run = useRun(job);
  return (
    <div className="stack">
      <div className="no-print">
        <MultiChoice
          label="With and without"
          options={modules.map(({ id, name, about }) => ({ value: id, label: name, hint: about }))}
          value={[...versus]}
          onChange={onChange}
        />
      </div>
      {job ? (
        <Running run={run}>
          {(result) => (
            <>
              <p className="muted small">
                From {result.base.trials.toLocaleString("en")} fights without and{" "}
                {result.variant.trials.toLocaleString("en")} with.
                {result.base.trials <= EARLY_TRIALS && " This is only a first guess."}
              </p>
              <TextTable label="What the rules change" cells={comparisonTable(result)} />
              <h3>How often each rule came into play</h3>
              <TextTable label="How often each rule came into play" cells={rulesTable(result.inPlay)} />
            </>
          )}
        </Running>
      ) : (
        <p className="muted">
          Pick a rule to see what it does to this encounter. Your own are written on the House Rules screen.
        </p>
      )}
    </div>
  );
}
