import { expose } from "comlink";
import { loadSystems } from "../../systems/registry.ts";
import type { CampaignRules } from "../../table/protocol.ts";
import { effectsOf } from "../house-rules/effects.ts";
import type { Asking } from "./address.ts";
import { findingsFor } from "./findings.ts";
import { orRefused } from "./refused.ts";

const loading = loadSystems();

const work = {
  async findings(asking: Asking, campaign: CampaignRules) {
    const systems = await loading;
    return orRefused(() => findingsFor(asking, campaign, systems));
  },
  async effects(before: CampaignRules, after: CampaignRules) {
    const systems = await loading;
    return orRefused(() => effectsOf(before, after, systems));
  },
};

export type Work = typeof work;

expose(work);
