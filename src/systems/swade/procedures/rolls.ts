import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { takeAction } from "../actions/action.ts";
import { testAction } from "../actions/test.ts";
import { grappleAction } from "../actions/wrestling.ts";
import type { Figure } from "../figure.ts";
import { perInput, standIn } from "../stand-in.ts";
import { gamble as playHour } from "../trades/gambling.ts";
import { traitSchema } from "../trait.ts";
import { againstExtra, extra, modifier, sheetWith } from "./fields.ts";

const skill = traitSchema.describe("The Trait that is rolled");

const contest = z.strictObject({
  skill,
  against: traitSchema.describe("The Trait that resists it"),
  modifier,
  extra,
  againstExtra,
});

const CONTESTS = [
  { skill: "d8", against: "d6" },
  { skill: "d6", against: "d8", extra: true, againstExtra: true, modifier: 2 },
];

const rivalSheets = perInput((given: z.output<typeof contest>) => [
  sheetWith("Actor", given.skill, !given.extra, ["Athletics"]),
  sheetWith("Opponent", given.against, !given.againstExtra, ["Athletics"]),
]);

function rivals(
  given: z.output<typeof contest>,
  rules: Rules,
): { actor: Figure; targets: [Figure]; modifiers: { label: string; value: number }[] } {
  const [actor, target] = rivalSheets(given).map((sheet) => standIn(sheet, rules)) as [Figure, Figure];
  return { actor, targets: [target], modifiers: [{ label: "modifier", value: given.modifier }] };
}

export const test = procedure({
  name: "test",
  about: "A Test: a skill against the foe's linked attribute",
  input: contest,
  outcome: { success: "The foe is left Distracted or Vulnerable", shaken: "It is Shaken as well" },
  examples: CONTESTS,
  run(use, given, rules) {
    const act = { ...rivals(given, rules), options: { effect: "vulnerable", onRaise: "shaken", cover: 0 } };
    return { success: takeAction(use, testAction, act).success === true, shaken: act.targets[0].state.shaken };
  },
});

export const grapple = procedure({
  name: "grapple",
  about: "A grapple: Athletics against Athletics",
  input: contest.extend({
    entangled: z.boolean().default(false).describe("The foe is already Entangled, and so Vulnerable"),
  }),
  outcome: { grip: "The foe afterwards: free, entangled or bound" },
  examples: [...CONTESTS, { skill: "d8", against: "d8", entangled: true }],
  run(use, given, rules) {
    const act = { ...rivals(given, rules), options: { gangUp: 0 } };
    if (given.entangled) act.targets[0].state.grip = "entangled";
    takeAction(use, grappleAction, act);
    return { grip: act.targets[0].state.grip };
  },
});

const gamblerSheets = perInput((given: { skills: string[]; extras: boolean }) =>
  given.skills.map((die, place) => sheetWith(`Gambler ${place + 1}`, die, place === 0 || !given.extras, ["Gambling"])),
);

export const gamble = procedure({
  name: "gamble",
  about: "An hour of Gambling, as the first gambler fares",
  input: z.strictObject({
    skills: z.array(traitSchema).min(2).max(12).describe("Each gambler's Gambling"),
    stake: z.int().min(1).max(1_000_000).default(10).describe("What each point of difference is worth"),
    cheat: z.boolean().default(false).describe("The first gambler cheats, for +2"),
    extras: z.boolean().default(false).describe("The others are Extras"),
  }),
  outcome: {
    winnings: "What the first gambler wins, or loses if negative",
    caught: "The first gambler is caught cheating",
  },
  examples: [{ skills: ["d8", "d6"] }, { skills: ["d10", "d12"], cheat: true, extras: true, stake: 1 }],
  run(use, given, rules) {
    const gamblers = gamblerSheets(given).map((sheet, place) => ({
      self: standIn(sheet, rules),
      cheats: given.cheat && place === 0,
    }));
    const { won, caught } = at(playHour(use, gamblers, given.stake), 0);
    return { winnings: won, caught };
  },
});
