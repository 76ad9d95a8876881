import { expose } from "comlink";
import { rulesOf } from "../../lab/fight/runner.ts";
import { type MagicStudy, studyMagic } from "../../lab/magic/study.ts";
import type { Module } from "../../rulebook/module.ts";

/** One seed, so that the page shows what the manual does. */
const SEED = 1;

async function run(wanted: readonly (string | Module)[], onStep: (study: MagicStudy) => void): Promise<void> {
  await studyMagic({ seed: SEED, modules: (await rulesOf(wanted)).modules, onStep });
}

export type Run = typeof run;

expose(run);
