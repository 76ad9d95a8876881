import { expose } from "comlink";
import type { Encounter } from "../../lab/fight/encounter.ts";
import { solveDuel } from "../../lab/fight/exact-duel.ts";
import { type Job, rulesOf, runJob } from "../../lab/fight/runner.ts";
import { sampleFights } from "../../lab/fight/sample-fights.ts";

const work = {
  runJob,
  samples: async (encounter: Encounter, modules: Job["modules"], seed: number) =>
    sampleFights(encounter, { seed, rules: await rulesOf(modules) }),
  solve: async (encounter: Encounter, modules: Job["modules"]) => solveDuel(encounter, await rulesOf(modules)),
};

export type FightWork = typeof work;

expose(work);
