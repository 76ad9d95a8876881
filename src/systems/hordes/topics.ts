import type { Topic } from "../../rulebook/system.ts";
import { boundMinutes, mayBeRash, pipCosts, rankBonus, shakenLasts, tacticalFactors } from "./settings.ts";

export const topics: readonly Topic[] = [
  {
    name: "Hordes battle",
    about:
      "Armies of stands take alternate bounds. One loses with its stronghold, or with its general or half its AP if it has lost more AP than the enemy.",
    parameters: [boundMinutes],
  },
  {
    name: "PIPs",
    about:
      "Each bound, a command rolls a d6 for the moves that it can make. Its general's Battle roll adds −2 on a Critical Failure, −1 on a failure, and +1 for each of two raises. No Benny rerolls the d6.",
    parameters: [pipCosts],
  },
  {
    name: "Council of war",
    about:
      "Advisers Support the general's Battle roll: +1 for a success, +2 with a raise, −2 for a Critical Failure, and at most +4.",
  },
  {
    name: "Stands in combat",
    about:
      "Each rolls a d6 and adds its combat and tactical factors. The lower total usually recoils, and is usually destroyed if it is half the other or less.",
    parameters: [tacticalFactors],
  },
  {
    name: "Leading or accompanying a stand",
    about:
      "A leader's skill roll gives the stand −2, −1, 0, +1 or +2, and a companion's +1 with two raises; together, −2 to +2. A failure is 3d6 damage to the hero, and a Critical Failure 4d6.",
    parameters: [rankBonus, mayBeRash],
  },
  {
    name: "Survival roll and capture",
    about:
      "When a stand recoils, or at −4 is destroyed, its heroes roll. A raise is unhurt, a success 2d6 damage, a failure 3d6 and a second roll to escape, and a Critical Failure 4d6 and capture.",
    parameters: [shakenLasts],
  },
  {
    name: "Command Value",
    about: "For wargames that rate commanders so: 5 without Battle, then 6 for a d4 up to 10 for a d12.",
  },
];
