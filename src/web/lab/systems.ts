import type { System } from "../../rulebook/system.ts";
import { loadSystems } from "../../systems/registry.ts";
import type { CampaignRules } from "../../table/protocol.ts";

export const systemsLoading = loadSystems();

export const NO_RULES: CampaignRules = { on: [], modules: [] };

/** The systems whose rules go with this one's. All but two build on Savage Worlds. */
export function systemsFor(home: string, systems: readonly System[]): System[] {
  const family = (id: string): string => (id === "5e" || id === "saga" ? id : "swade");
  return systems.filter(({ id }) => family(id) === family(home));
}
