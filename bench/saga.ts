import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { forgetOdds } from "../src/chance/distribution.ts";
import { Adventure, action, type Encounter, odds, simulate } from "../src/systems/saga/index.ts";
import { atTable } from "../tests/browser/kit/index.ts";
import { timeClick } from "./kit/click.ts";
import { type Figure, median, timeCommand, timeWarm, took } from "./kit/measure.ts";

const FILE = fileURLToPath(new URL("../examples/saga/troll-bridge.yaml", import.meta.url));
const usual: Encounter = parse(readFileSync(FILE, "utf8"));
const CLICK_LIMIT = 100;

/** The Fate Deck cannot serve ten times the heroes, so the large fight has five times as many, and ten times the foes. */
const large: Encounter = {
  ...usual,
  heroes: usual.heroes.flatMap((hero) => Array(5).fill(hero)),
  foes: usual.foes.map((foe) => ({ ...foe, count: 10 * (foe.count ?? 1) })),
};

const SIZES = [
  ["3 heroes against 4", usual],
  ["15 heroes against 40", large],
] as const;

function exactOdds(): Figure[] {
  const cold = (work: () => unknown): number =>
    timeWarm(() => {
      forgetOdds();
      work();
    });
  const terms = { ability: 6, suit: "swords", card: "5-swords", difficulty: "hard" } as const;
  const game = new Adventure({ seed: 1 });
  const hero = game.addHero({ ...(usual.heroes[0] as Encounter["heroes"][number]), quests: 21 });
  const intent = { kind: "action", ability: "strength", difficulty: "hard", doubleTrumps: 2 } as const;
  return [
    took(
      "SAGA: exact odds of a trump, 9 trumps in the deck",
      cold(() => odds(action, terms)),
    ),
    took(
      "SAGA: the same with 36",
      cold(() => odds(action, { ...terms, doubleTrumps: 2 })),
    ),
    took(
      "SAGA: the chances of a hand of eight, 36 trumps",
      cold(() => game.chances(hero, intent)),
    ),
  ];
}

function fights(): Figure[] {
  return SIZES.map(([size, encounter]) =>
    took(`SAGA: one simulated fight, ${size}`, timeWarm(() => simulate(encounter, { trials: 50, seed: 1 })) / 100),
  );
}

/** From a click on a card until the frame that shows its result. */
function playingACard(size: string, { heroes, foes }: Encounter): Promise<Figure> {
  return atTable({ system: "saga" }, async (table) => {
    for (const hero of heroes) await table.send("saga/add-hero", hero);
    for (const foe of foes) await table.send("saga/add-npc", foe);
    await table.send("saga/start-fight", { range: 1 });
    const page = await table.gm("/saga");
    await page.locator("label", { hasText: "Action" }).click();
    const times: number[] = [];
    for (let click = 0; click < 15; click++) times.push(await timeClick(page, "button.saga-card", ".log"));
    return took(`SAGA: playing a card on the page, ${size}`, median(times), CLICK_LIMIT);
  });
}

export async function measure(): Promise<Figure[]> {
  const flags = "--ability 6 --suit swords --card 5-swords --difficulty hard --double-trumps 2".split(" ");
  const figures = [
    ...exactOdds(),
    ...fights(),
    took("`wilddie odds saga action`, 36 trumps", timeCommand(["odds", "saga", "action", ...flags])),
    took("`wilddie saga simulate`, 1,000 fights each way", timeCommand(["saga", "simulate", FILE, "--seed", "1"], 3)),
  ];
  for (const [size, encounter] of SIZES) figures.push(await playingACard(size, encounter));
  return figures;
}
