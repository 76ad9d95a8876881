import type { Topic } from "../../rulebook/system.ts";
import { chaseComplications, chaseKinds } from "./chase/complications.ts";
import { hazardDamage } from "./hazard.ts";
import { quickDegrees } from "./quick/degrees.ts";
import * as settings from "./settings.ts";
import { taskDcs } from "./task/sizing.ts";

export const topics: readonly Topic[] = [
  {
    name: "Inspiration",
    about:
      "A long rest sets each hero's tokens afresh, and notable NPCs may have one or two. A token rerolls a check, attack, save or damage before the result is known, or with the DM's leave changes a detail of the story.",
    parameters: [settings.restInspiration, settings.rerollKeepsBetter, settings.peerAwards],
  },
  {
    name: "Exploding checks",
    about:
      "A 20 on an ability check adds another d20, again and again. With two dice, one is kept first. Attacks and saves do not explode.",
    parameters: [settings.explodingChecks],
  },
  { name: "Raises (5e)", about: "Each full 5 past the DC is a raise.", parameters: [settings.raiseStep] },
  {
    name: "Success at a cost",
    about:
      "The DM may count a total 1 to 5 short as a success, and put a Complication or another setback on the next turn.",
    parameters: [settings.costMargin],
  },
  {
    name: "Contest of Will",
    about:
      "Opposed checks, for an action or one attack. The higher total leaves the defender Distracted or Exposed at −2, or −3 when it is higher by 5, to the end of the defender's next turn.",
  },
  { name: "Distracted (5e)", about: "The penalty applies to ability checks, attack rolls and spell DCs." },
  { name: "Exposed", about: "The penalty applies to AC and saving throws." },
  {
    name: "Dramatic Task (5e)",
    about:
      "Each success and raise is a token, and a natural 1 loses one. Alone, the sizes are 4 in 3 rounds, 6 in 4 and 8 in 5. A group needs one a turn and 1 to 5 more. Spare tokens never carry into the next stage.",
    parameters: [taskDcs],
  },
  {
    name: "Spells and features in a task",
    about: "A fitting spell, item or limited feature is one token without a roll. A check can stretch it for more.",
  },
  {
    name: "Help and Ready in a task",
    about:
      "Help gives an ally advantage. Under a Complication the helper must pass the check, with disadvantage on an initiative below 5, and a natural 1 gives the ally −2. Ready moves a turn later in the round.",
  },
  {
    name: "Complication (5e task)",
    about:
      "Set by the DM, or brought by a low d20 after the turn before. The check takes a penalty and failing it fails the task, but the character may pass instead.",
    parameters: [settings.complicationPenalty],
  },
  {
    name: "Chase (5e)",
    about:
      "Groups move along a track of intervals. Range is the gap times the interval's length, and melee needs the same interval. It ends when a side is gone or stops, at a finish line, or after a set number of rounds.",
    parameters: [chaseKinds, settings.multiAction],
  },
  {
    name: "Change Position (5e)",
    about:
      "One check a turn moves one interval, or two with a raise. Each action or bonus action spent adds 5 for each whole interval of speed. The fastest runner has advantage, and +5 too if twice as fast. Dropping back one or two needs no roll.",
    parameters: [settings.positionDc],
  },
  {
    name: "Flee (5e)",
    about:
      "An action, two or more intervals from every foe. The DC drops by 5 for each interval past the second, to no less than 5.",
    parameters: [settings.fleeDc],
  },
  {
    name: "Shove (5e chase)",
    about:
      "An action and a contest on the same interval. A win moves the rival one interval, and a raise gives it a complication.",
  },
  {
    name: "Grapple and boarding",
    about:
      "An action and a contest on the same interval join two vessels. Posted defenders have Readied Actions unless there was a raise. The held vessel can only Change Position, at disadvantage against lines: a success frees it, and a raise moves it too.",
  },
  {
    name: "Falling behind",
    about:
      "A pursuer that ends its turn 2 intervals behind everyone (or, hunting alone, 4 behind the last quarry) checks against DC 5, and 5 more for each further interval, or loses the trail.",
  },
  {
    name: "Dash exhaustion",
    about:
      "Optional. After 3 + Constitution modifier Dashes, each needs a DC 10 Constitution check or adds a level of exhaustion. At 5 the runner drops out. Any rest clears these levels.",
    parameters: [settings.bonusDashTires],
  },
  {
    name: "Chase complications (5e)",
    about:
      "Placed on an interval, or brought by a low d20 after the turn before. Failing the check loses an interval, stalls, Distracts or hurts.",
    parameters: [chaseComplications],
  },
  {
    name: "Quick Encounter (5e)",
    about:
      "One check each. Successes and raises, less the size of the party, say how much each hero expends and what developments follow.",
    parameters: [quickDegrees, hazardDamage],
  },
];
