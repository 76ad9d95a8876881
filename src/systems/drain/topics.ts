import type { Topic } from "../../rulebook/system.ts";
import * as words from "./words.ts";

export const topics: readonly Topic[] = [
  {
    name: "Drain: Power Limit and Mod Limit",
    about:
      "The Power Limit is half the arcane die, less 2, and 1 more for each Rank above Novice. The Mod Limit is 1. Each Initiate adds 1 to both.",
    parameters: [words.initiateAddsPower, words.legendaryInitiates],
  },
  {
    name: "Drain: Controlled Magic",
    about:
      "Within both limits, the roll has no penalty. An Ace on the arcane die brings a level of Fatigue. A Critical Failure Shakes the caster and drops sustained powers.",
  },
  {
    name: "Drain: Wild Magic",
    about:
      "Past either limit, and up to twice the Power Limit, the roll has a penalty. An Ace on the arcane die brings a Wound. A 1 on it is backlash: Stunned, Wounded, and sustained powers drop.",
    parameters: [words.wildMagicPenalty, words.masteryPenalty, words.wildBacklashWounds, words.rerollsWildBacklash],
  },
  {
    name: "Drain: rerolling and resisting",
    about:
      "Drain follows the roll that is kept, and the caster chooses which. A Benny buys a roll of the arcane skill's attribute, and a success cancels the point.",
  },
  {
    name: "Drain: recovery",
    about:
      "No skill or power heals Drain. An hour's rest lifts a level of its Fatigue, and its Wounds wait for natural healing.",
  },
  {
    name: "Drain: sustaining",
    about:
      "A power that lasts for rounds can be cast as sustained. It then lasts until dropped, and each one is −1 to arcane rolls. A Sustaining Focus holds one for nothing.",
  },
  {
    name: "Drain: Careful Casting",
    about: "Outside a fight, Controlled Magic cast over some minutes resists its Drain with no Benny.",
    parameters: [words.carefulNeedsEdge],
  },
  {
    name: "Drain: Blood Magic",
    about:
      "Each Wound dealt with a melee weapon gives points to add to the Power Limit for one casting, by the end of the next turn. A weapon with ritual in its name or notes stores them.",
    parameters: [words.bloodPerWound],
  },
  {
    name: "Drain: domains, shallows and surges",
    about:
      "A toxic or home domain raises its caster's Power Limit. Astral shallows lower everyone's, and a surge raises everyone's.",
    parameters: [words.domainShift, words.astral, words.shallowsShift, words.surgeShift],
  },
];
