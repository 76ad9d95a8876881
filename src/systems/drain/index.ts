import type { z } from "zod";
import type { PlayOptions } from "../../chance/script.ts";
import { type Odds, type OddsOptions, type Played, playProcedure, solveProcedure } from "../../rulebook/procedure.ts";
import type { System } from "../../rulebook/system.ts";
import { drawBlood } from "./blood.ts";
import { drainModules } from "./module.ts";
import { cast, limits } from "./procedures.ts";
import { topics } from "./topics.ts";
import { parameters, stats } from "./words.ts";

export { drainModule } from "./module.ts";
export { cast, limits };

export type Caster = z.input<typeof limits.input>;
export type Casting = z.input<typeof cast.input>;
export type CastOutcome = ReturnType<typeof cast.run>;

/** A caster's Power Limit and Mod Limit, and the most that Wild Magic can cost. */
export const drainLimits = (caster: Caster, options?: OddsOptions): ReturnType<typeof limits.run> =>
  playProcedure(limits, caster, options).outcome;

/** Plays one casting. */
export const drainCast = (casting: Casting, options?: PlayOptions & OddsOptions): Played<CastOutcome> =>
  playProcedure(cast, casting, options);

/** The exact odds of one casting. */
export const drainOdds = (casting: Casting, options?: OddsOptions): Odds<CastOutcome> =>
  solveProcedure(cast, casting, options);

export const drain: System = {
  id: "drain",
  name: "Drain magic",
  procedures: [limits, cast],
  vocabulary: { parameters, stats, effects: [drawBlood] },
  modules: drainModules,
  topics,
};
