import type { House } from "./house.ts";
import type { Actor, CampaignState } from "./state.ts";

/** Someone, and the campaign as they find it. */
export interface Standing {
  readonly house: House;
  readonly state: CampaignState;
  readonly actor: Actor;
}
