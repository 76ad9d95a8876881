import { aftermath, combat, odds, readyArmies, Wargame } from "wilddie/hordes";
import { times } from "../src/chance/lists.ts";
import { starterNamed } from "../src/systems/swade/starters/index.ts";
import { atTable } from "../tests/browser/kit/index.ts";
import { timeClick } from "./kit/click.ts";
import { type Figure, median, timeCommand, timeWarm, took } from "./kit/measure.ts";

const CLICK_LIMIT = 100;
const SIZES = [
  ["26 stands", 1],
  ["260 stands", 10],
] as const;

type Setup = ConstructorParameters<typeof Wargame>[0];

function setupOf(commands: number): Setup {
  const armies = readyArmies().map((army) => ({ ...army, commands: times(commands, () => army.commands).flat() }));
  return { armies: armies.slice(0, 2) as Setup["armies"] };
}

function combatOdds(): Figure[] {
  return [1, 10].map((count) => {
    const heroes = times(count, () => "d8");
    const input = { troop: "Blades", enemy: "Warband", leader: "d10", enemyLeader: "d8", heroes, enemyHeroes: heroes };
    return took(
      `Hordes: exact odds of a combat, ${count + 1} heroes a side`,
      timeWarm(() => odds(combat, input)),
    );
  });
}

/** A hero leads each general's stand. */
function aBound(size: string, commands: number): Figure {
  const war = new Wargame(setupOf(commands), { seed: 1 });
  for (const { id, side } of war.battle.stands.filter(({ general }) => general))
    war.addHero(starterNamed("Brenna Holt"), { side, stand: id, leading: true });
  return took(
    `Hordes: starting a bound, ${size}`,
    timeWarm(() => war.do("nextBound", {})),
  );
}

function onThePage(size: string, commands: number): Promise<Figure[]> {
  return atTable({ system: "swade" }, async (table) => {
    await table.send("hordes/start", setupOf(commands));
    const page = await table.gm("/hordes");
    await page.locator("button.hordes-side-1").first().click();
    const [picks, bounds]: [number[], number[]] = [[], []];
    for (let click = 0; click < 9; click++)
      picks.push(await timeClick(page, "button.hordes-side-0:not(.picked)", ".hordes-between"));
    for (let click = 0; click < 9; click++) bounds.push(await timeClick(page, ".hordes-field button:has(kbd)", ".log"));
    return [
      took(`Hordes: choosing a stand and seeing the odds, ${size}`, median(picks), CLICK_LIMIT),
      took(`Hordes: the next bound on the page, ${size}`, median(bounds), CLICK_LIMIT),
    ];
  });
}

export async function measure(): Promise<Figure[]> {
  const survivor = { skill: "d8", destroyed: true, toughness: 7, bennies: 1 };
  const figures = [
    ...combatOdds(),
    took(
      "Hordes: exact odds of survival, with damage and a Benny",
      timeWarm(() => odds(aftermath, survivor)),
    ),
    ...SIZES.map(([size, commands]) => aBound(size, commands)),
    took(
      "`wilddie odds hordes combat`",
      timeCommand("odds hordes combat --troop blades --enemy warband --leader d8".split(" ")),
    ),
  ];
  for (const [size, commands] of SIZES) figures.push(...(await onThePage(size, commands)));
  return figures;
}
