import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { type Encounter, makeEncounter, readEncounter, simulate, withCount } from "wilddie/lab";
import { starterNamed } from "../src/systems/swade/starters/index.ts";
import {
  against,
  COMMAND,
  duration,
  type Figure,
  runNode,
  timeAsync,
  timeCommand,
  timeOnce,
  took,
} from "./kit/measure.ts";
import { plainLoop } from "./kit/plain-loop.ts";

const MANY = 5_000_000;

const example = (name: string): string => fileURLToPath(new URL(`../examples/${name}.yaml`, import.meta.url));
const read = (name: string): Promise<Encounter> => readEncounter(readFileSync(example(name), "utf8"));
const simulating = (name: string, ...flags: (string | number)[]): string[] => [
  "simulate",
  example(name),
  "--seed",
  "1",
  ...flags.map(String),
];

/** The times of two processes, one after the other. Each takes so long that one run is steady enough. */
const race = (ours: readonly string[], theirs: readonly string[]): [number, number] => [
  timeOnce(() => runNode(ours)),
  timeOnce(() => runNode(theirs)),
];

function memory(work: string, args: readonly string[]): Figure {
  const report = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const megabytes = Math.round(
    Number(
      runNode(["--import", report, COMMAND, ...args])
        .trim()
        .split("\n")
        .at(-1),
    ) / 1024,
  );
  return { work, figure: `${megabytes} MB`, target: "under 300 MB", met: megabytes < 300 };
}

async function plain(name: string): Promise<Figure[]> {
  const [ours, loop] = race(
    [COMMAND, ...simulating(name, "--trials", MANY, "--workers", 1)],
    plainLoop(await read(name), MANY),
  );
  const usual = timeCommand(simulating(name));
  return [
    against(`${name}: 5 million plain fights on one core, against the inline loop`, ours, loop, 2),
    against(
      `${name}: the same on two workers, against one`,
      timeCommand(simulating(name, "--trials", MANY, "--workers", 2), 1),
      ours,
      1.7,
    ),
    took(`${name}: the default run, whole command`, usual, 500),
    against(
      `${name}: the default run, against the rules run directly`,
      usual,
      timeCommand(simulating(name, "--direct"), 1),
      1,
    ),
  ];
}

/** What a figure's turn costs once the tables are warm, in a battle of so many a side. */
async function turnCost(count: number): Promise<number> {
  const side = (name: string, ...kinds: string[]) => ({
    name,
    members: kinds.map((kind) => ({ sheet: starterNamed(kind), count: count / 2 })),
  });
  const battle = makeEncounter({
    sides: [side("Guards", "Town Guard", "Bandit Archer"), side("Bandits", "Bandit", "Gunman")],
  });
  const trials = 20_000 / count;
  const { rounds } = await simulate(battle, { trials, seed: 1 });
  return (await timeAsync(() => simulate(battle, { trials, seed: 2 }), 3)) / (trials * rounds.mean * 2 * count);
}

async function smart(): Promise<Figure[]> {
  const trials = 5000;
  const [ours, loop] = race(
    [COMMAND, ...simulating("ambush", "--trials", trials, "--workers", 1)],
    plainLoop(await read("melee"), 1_000_000),
  );
  const [few, many] = [await turnCost(10), await turnCost(100)];
  const ambush = await read("ambush");
  await simulate(ambush, { seed: 1 });
  return [
    against(
      "smart, 4 against 8 with guns and powers: a fight, against the inline plain loop's",
      ours / trials,
      loop / 1_000_000,
      0.25,
    ),
    took("smart: the default run, whole command", timeCommand(simulating("ambush"), 3), 1000),
    took(
      "smart: one more foe, through the library with warm tables",
      await timeAsync(() => simulate(withCount(ambush, "Bandit", 5), { seed: 2 }), 1),
    ),
    took(
      "smart: balance, whole command",
      timeCommand(["balance", example("ambush"), "--vary", "Bandit", "--win", "75", "--seed", "1"], 1),
      5000,
    ),
    took("smart: a day of two fights, whole command", timeCommand(simulating("day"), 3)),
    {
      work: "smart: a figure's round at 100 a side, against 10 a side",
      figure: `${duration(many)} against ${duration(few)}`,
      target: "under twice",
      met: many < 2 * few,
    },
  ];
}

export async function measure(): Promise<Figure[]> {
  return [
    ...(await plain("duel")),
    ...(await plain("melee")),
    took(
      "the exact duel with 3 Bennies each, whole command",
      timeCommand(["simulate", example("duel"), "--exact"], 3),
      3000,
    ),
    memory("peak memory, 10,000 plain fights", simulating("melee", "--trials", 10_000)),
    memory(
      "peak memory, 10 million plain fights on two workers",
      simulating("melee", "--trials", 2 * MANY, "--workers", 2),
    ),
    memory("peak memory, 5,000 smart fights", simulating("ambush", "--trials", 5000, "--workers", 1)),
    ...(await smart()),
  ];
}
