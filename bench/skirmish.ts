import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Campaign } from "wilddie/skirmish";
import { times } from "../src/chance/lists.ts";
import { atTable } from "../tests/browser/kit/index.ts";
import { timeClick } from "./kit/click.ts";
import { type Figure, median, timeCommand, timeWarm, took } from "./kit/measure.ts";

const platoon = readFileSync(new URL("../examples/skirmish/platoon.csv", import.meta.url), "utf8");
const [head, ...rows] = platoon.trim().split("\n");
const CLICK_LIMIT = 100;

const copies = times(10, (copy) => rows.map((row) => row.replace(/Squad|Team|Volkova|Dorosh/g, `$& ${copy + 1}`)));

const SIZES = [
  ["21 soldiers", platoon],
  ["210 soldiers", [head, ...copies.flat()].join("\n")],
] as const;

function playGame(csv: string): () => void {
  const campaign = Campaign.fromCsv(csv, { seed: 1 });
  const down = campaign.force.units.flatMap(({ sheet, soldiers }) =>
    sheet.wildCard ? [] : soldiers.slice(1, 3).map(({ id }) => id),
  );
  return () => {
    campaign.order("send");
    campaign.order("result", { lost: true, down, left: down });
    campaign.order("finish", { conditions: { supply: "out" }, auto: true });
    times(3, () => campaign.undo());
  };
}

function markingACasualty(size: string, csv: string): Promise<Figure> {
  return atTable({ system: "swade" }, async (table) => {
    await table.send("skirmish/importRoster", { csv });
    await table.send("skirmish/send");
    const page = await table.gm("/skirmish");
    const clicks: number[] = [];
    for (let click = 0; click < 15; click++)
      clicks.push(await timeClick(page, "button[aria-label='Belik: Down']", ".log"));
    return took(`Skirmish: marking a casualty on the page, ${size}`, median(clicks), CLICK_LIMIT);
  });
}

export async function measure(): Promise<Figure[]> {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
  const file = join(folder, "roster.csv");
  const figures: Figure[] = [];
  for (const [size, csv] of SIZES) {
    writeFileSync(file, csv);
    figures.push(
      took(
        `Skirmish: reading a roster, ${size}`,
        timeWarm(() => Campaign.fromCsv(csv)),
      ),
      took(`Skirmish: a game and all that follows it, ${size}`, timeWarm(playGame(csv))),
      took(
        `\`wilddie skirmish forecast\`, 500 campaigns of ten battles, ${size}`,
        timeCommand(["skirmish", "forecast", file, "--seed", "1"], 3),
      ),
      await markingACasualty(size, csv),
    );
  }
  rmSync(folder, { recursive: true });
  return figures;
}
