import type { System } from "../../rulebook/system.ts";
import { drawBlood } from "./blood.ts";
import { drainModules } from "./module.ts";
import { cast, limits } from "./procedures.ts";
import { parameters, stats } from "./words.ts";

export const drain: System = {
  id: "drain",
  name: "Drain magic",
  procedures: [limits, cast],
  vocabulary: { parameters, stats, effects: [drawBlood] },
  modules: drainModules,
};
