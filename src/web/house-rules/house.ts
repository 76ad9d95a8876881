import { use, useMemo } from "react";
import type { System } from "../../rulebook/system.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { setRules, useTable } from "../connection/index.ts";
import { orRefused } from "../lab/refused.ts";
import { NO_RULES, systemsFor, systemsLoading } from "../lab/systems.ts";
import { settingsOf, withSettings } from "./campaign-rules.ts";

/** The campaign's rules, and what the House Rules screen needs to change them. */
export interface House {
  readonly rules: CampaignRules;
  readonly systems: readonly System[];
  /** The systems that this campaign plays by. */
  readonly played: readonly System[];
  /** These rules, with the table's settings overriding whichever modules are now on. */
  settled(rules: CampaignRules, settings?: Readonly<Record<string, unknown>>): CampaignRules;
  /** Says whether the table took them. */
  save(rules: CampaignRules): Promise<boolean>;
}

export function useHouse(): House {
  const systems = use(systemsLoading);
  const rules = useTable("rules") ?? NO_RULES;
  const system = useTable("system") ?? "swade";
  const played = useMemo(() => systemsFor(system, systems), [system, systems]);
  const settled: House["settled"] = (wanted, settings = settingsOf(wanted)) => {
    const result = orRefused(() => withSettings(wanted, systems, settings));
    // A conflict is left in, for whoever uses these rules to name.
    return "refused" in result ? wanted : result;
  };
  const save: House["save"] = async (wanted) => {
    const { on, modules } = settled(wanted);
    return (await setRules(on, modules)).ok;
  };
  return { rules, systems, played, settled, save };
}
