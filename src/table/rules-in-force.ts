import { type Rules, switchOn } from "../rulebook/rules.ts";
import type { System } from "../rulebook/system.ts";
import type { CampaignRules } from "./protocol.ts";

/** A campaign's own copy of a module comes before a shipped one of the same id. */
export function rulesInForce({ on, modules }: CampaignRules, systems: readonly System[]): Rules {
  return switchOn(on, [...modules, ...systems.flatMap((system) => system.modules ?? [])]);
}
