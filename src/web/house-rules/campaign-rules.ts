import type { Module } from "../../rulebook/module.ts";
import type { System } from "../../rulebook/system.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";

/** The campaign's own module that holds what was changed under Settings. */
export const SETTINGS_ID = "table-settings";

export const settingsOf = ({ modules }: CampaignRules): Readonly<Record<string, unknown>> =>
  modules.find(({ id }) => id === SETTINGS_ID)?.set ?? {};

export const switched = (rules: CampaignRules, id: string, on: boolean): CampaignRules => ({
  ...rules,
  on: [...rules.on.filter((other) => other !== id), ...(on ? [id] : [])],
});

export const without = (rules: CampaignRules, id: string): CampaignRules => ({
  ...switched(rules, id, false),
  modules: rules.modules.filter((module) => module.id !== id),
});

/** The rules with this module on, in the place of the one that had the id `was`. */
export function including(rules: CampaignRules, module: Module, was = module.id): CampaignRules {
  const place = rules.modules.findIndex(({ id }) => id === was);
  const modules = place < 0 ? [...rules.modules, module] : rules.modules.with(place, module);
  return switched({ ...switched(rules, was, false), modules }, module.id, true);
}

/** The rules with these settings, which override any module that sets the same things. */
export function withSettings(rules: CampaignRules, systems: readonly System[], set = settingsOf(rules)): CampaignRules {
  const rest = without(rules, SETTINGS_ID);
  if (Object.keys(set).length === 0) return rest;
  const overridden = rulesInForce(rest, systems).modules.filter((module) =>
    Object.keys(module.set ?? {}).some((name) => name in set),
  );
  return including(rest, { id: SETTINGS_ID, name: "Table settings", extends: overridden.map(({ id }) => id), set });
}
