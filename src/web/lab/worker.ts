import { expose } from "comlink";
import { loadSystems } from "../../systems/registry.ts";
import type { Encounter } from "../../systems/saga/lab/encounter.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { rulesInForce } from "../../table/rules-in-force.ts";
import { effectsOf } from "../house-rules/effects.ts";
import type { Asking } from "./address.ts";
import { findingsFor } from "./findings.ts";
import { orRefused } from "./refused.ts";

const loading = loadSystems();

const work = {
  async loaded() {
    await loading;
  },
  async findings(asking: Asking, campaign: CampaignRules) {
    const systems = await loading;
    return orRefused(() => findingsFor(asking, campaign, systems));
  },
  async sagaFights(encounter: Encounter | string, trials: number, campaign: CampaignRules) {
    const [systems, { fightOut }] = await Promise.all([loading, import("../saga-lab/work.ts")]);
    return orRefused(() => fightOut(encounter, trials, rulesInForce(campaign, systems)));
  },
  async effects(before: CampaignRules, after: CampaignRules) {
    const systems = await loading;
    return orRefused(() => effectsOf(before, after, systems));
  },
};

export type Work = typeof work;

expose(work);
