import { z } from "zod";
import { times } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { procedure } from "../../../rulebook/procedure.ts";
import { makeAttack } from "../attack.ts";
import { roundsFor } from "../attacks/ammunition.ts";
import { RANGES, type Range } from "../attacks/options.ts";
import { damageSchema, parseDamage } from "../damage-dice.ts";
import { perInput, plainSheet, standIn } from "../stand-in.ts";
import { traitSchema } from "../trait.ts";
import { checkArmor, extra, modifier, protection, sheetWith } from "./fields.ts";

const input = z.strictObject({
  skill: traitSchema.describe("The shooter's Shooting"),
  damage: damageSchema.describe("The damage, such as 2d8"),
  ...protection,
  rof: z
    .int()
    .min(1)
    .max(6)
    .default(1)
    .meta({ examples: [1, 2, 3, 4] })
    .describe("The Rate of Fire, with Recoil above 1"),
  range: z
    .enum(Object.keys(RANGES) as Range[])
    .default("short")
    .describe("The range"),
  cover: z.literal([0, 2, 4, 6, 8]).default(0).describe("The penalty for cover"),
  aim: z.boolean().default(false).describe("The shooter spent the last turn Aiming"),
  spread: z.boolean().default(false).describe("Each shot is at a different Extra, and not all at one Wild Card"),
  modifier,
  extra,
});

const sidesOf = perInput(({ skill, damage, toughness, armor, ap, rof, spread, extra }: z.output<typeof input>) => {
  if (parseDamage(damage).strength) refuse(`Write the Strength in ${damage} as a die, as in d8+d6.`);
  checkArmor(armor, toughness);
  return {
    weapon: { name: damage, damage, ap, rof, range: [12, 24, 48] as [number, number, number] },
    shooter: sheetWith("Shooter", skill, !extra, ["Shooting"]),
    targets: times(spread ? rof : 1, (place) =>
      plainSheet(spread ? `Target ${place + 1}` : "Target", { wildCard: !spread, toughness, armor }),
    ),
  };
});

export const shoot = procedure({
  name: "shoot",
  about: "A ranged attack, with Rate of Fire, range, cover and Aim",
  input,
  outcome: {
    hit: "At least one shot hits",
    shaken: "How many targets are left Shaken, and standing",
    wounds: "The Wounds that are dealt to a Wild Card, up to four",
    out: "How many targets are Incapacitated",
    rounds: "The ammunition that is used",
  },
  examples: [
    { skill: "d8", damage: "2d8", toughness: 7, rof: 3 },
    {
      skill: "d6",
      damage: "2d6",
      toughness: 5,
      rof: 2,
      spread: true,
      extra: true,
      range: "medium",
      cover: 2,
      aim: true,
    },
  ],
  run(use, given, rules) {
    const { rof, range, cover } = given;
    const { weapon, shooter, ...sides } = sidesOf(given);
    const targets = sides.targets.map((sheet) => standIn(sheet, rules));
    const attacker = standIn(shooter, rules, { stance: given.aim ? "aimed" : "none" });
    const modifiers = [{ label: "modifier", value: given.modifier }];
    const { hit, wounds } = makeAttack(use, { attacker, targets, weapon, options: { rof, range, cover }, modifiers });
    return {
      hit,
      shaken: targets.filter(({ state }) => state.shaken && !state.incapacitated).length,
      wounds: given.spread ? undefined : Math.min(4, wounds),
      out: targets.filter(({ state }) => state.incapacitated).length,
      rounds: roundsFor({ rof }),
    };
  },
});
