import { z } from "zod";
import type { Module } from "../../rulebook/module.ts";
import { parameter } from "../../rulebook/vocabulary.ts";

export const rankBonus = parameter({
  name: "hordesRankBonus",
  about: "What each Rank above Novice adds to a hero's rolls in a Hordes battle",
  schema: z.int().min(0).max(4),
  usual: 0,
});

export const mayBeRash = parameter({
  name: "hordesRash",
  about: "A hero in a Hordes battle may trade tactical factors against the survival roll",
  schema: z.boolean(),
  usual: false,
});

export const shakenLasts = parameter({
  name: "hordesShaken",
  about: "In a Hordes battle, Shaken is ignored, or lasts a bound",
  schema: z.enum(["ignored", "bound"]),
  usual: "ignored" as "ignored" | "bound",
});

export const boundMinutes = parameter({
  name: "hordesBoundMinutes",
  about: "How far a bound of a Hordes battle moves the campaign's clock",
  schema: z.int().min(0).max(240),
  usual: 15,
});

const factor = z.int().min(-6).max(6);

export const tacticalFactors = parameter({
  name: "hordesFactors",
  about: "The tactical factors of a stand in a Hordes battle",
  schema: z.strictObject({
    general: factor,
    uphill: factor,
    secondRank: factor,
    cover: factor,
    warded: factor,
    overlap: factor,
    aided: factor,
    badGoing: factor,
    stronghold: factor,
  }),
  usual: {
    general: 1,
    uphill: 1,
    secondRank: 1,
    cover: 2,
    warded: 2,
    overlap: -1,
    aided: -1,
    badGoing: -2,
    stronghold: -2,
  },
});

const cost = z.int().min(0).max(12);

export const pipCosts = parameter({
  name: "hordesPipCosts",
  about: "The PIPs for a spell, freeing the ensorcelled, summoning, and replacing a horde",
  schema: z.strictObject({ spell: cost, free: cost, summon: cost, replace: cost }),
  usual: { spell: 2, free: 6, summon: 6, replace: 1 },
});

export const parameters = [rankBonus, mayBeRash, shakenLasts, boundMinutes, tacticalFactors, pipCosts];

export const hordesModules: readonly Module[] = [
  {
    id: "hordes-rank",
    name: "Hordes: Rank counts",
    about: "A hero adds 1 for each Rank above Novice to every roll in a Hordes battle.",
    set: { [rankBonus.name]: 1 },
  },
  {
    id: "hordes-rash",
    name: "Hordes: rash or cautious",
    about: "A hero may add up to 2 to the stand's factor and take as much off the survival roll, or the reverse.",
    set: { [mayBeRash.name]: true },
  },
  {
    id: "hordes-shaken",
    name: "Hordes: Shaken lasts a bound",
    about: "A Shaken hero recovers with Spirit or a Benny in their next bound, or is at −1 until it ends.",
    set: { [shakenLasts.name]: "bound" },
  },
];
