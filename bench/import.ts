import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { times } from "../src/chance/lists.ts";
import { exportCharacters, importCharacters } from "../src/import/index.ts";
import { usualRules } from "../src/rulebook/rules.ts";
import { reviewHero, withAdvance } from "../src/systems/swade/builder/index.ts";
import { starterNamed, starters } from "../src/systems/swade/starters/index.ts";
import { atTable, button } from "../tests/browser/kit/index.ts";
import { type Figure, timeAsync, timeCommand, timeOnce, timeWarm, took } from "./kit/measure.ts";

const marsh = readFileSync(new URL("../examples/characters/marsh.md", import.meta.url), "utf8");

/** Plain and Markdown blocks in turn, each with a name of its own. */
function bestiary(count: number): string {
  const blocks = [...starters.map((sheet) => exportCharacters([sheet], "text")), ...marsh.split(/^(?=## )/m).slice(1)];
  return times(count, (place) => (blocks[place % blocks.length] as string).replace(/\w+/, `$&${place}`)).join("\n");
}

function throughLibrary(): Figure[] {
  const sheets = times(1000, (place) => starterNamed(starters[place % starters.length]?.name ?? ""));
  const yaml = exportCharacters(sheets, "yaml");
  const [thousand, tenThousand] = [bestiary(1000), bestiary(10_000)];
  const veteran = times(40, () => ({ skills: ["Notice"] })).reduce(
    (sheet, advance) => withAdvance(sheet, advance, usualRules),
    starterNamed("Tam Quill"),
  );
  return [
    took(
      "Import 1,000 stat blocks, cold",
      timeOnce(() => importCharacters(thousand)),
      1000,
    ),
    took(
      "Import 10,000 stat blocks",
      timeOnce(() => importCharacters(tenThousand)),
      10_000,
    ),
    took(
      "Import 1,000 characters from YAML",
      timeOnce(() => importCharacters(yaml)),
    ),
    took(
      "Export 1,000 stat blocks",
      timeOnce(() => exportCharacters(sheets, "text")),
    ),
    took(
      "Check a hero with 40 Advances",
      timeWarm(() => reviewHero(veteran, usualRules)),
    ),
  ];
}

function throughCommand(): Figure[] {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-bench-"));
  const figures = [1, 1000, 10_000].map((count) => {
    const file = join(folder, `${count}.txt`);
    writeFileSync(file, bestiary(count));
    return took(
      `wilddie import --json, ${count.toLocaleString("en")} in the file`,
      timeCommand(["import", file, "--json"], 3),
    );
  });
  rmSync(folder, { recursive: true });
  return figures;
}

const throughPage = (): Promise<Figure[]> =>
  atTable({ system: "swade" }, async (table) => {
    const page = await table.gm("/library");
    const figures: Figure[] = [];
    for (const count of [100, 1000]) {
      await button(page, "Import").click();
      const file = { name: "bestiary.txt", mimeType: "text/plain", buffer: Buffer.from(bestiary(count)) };
      const ms = await timeAsync(async () => {
        await page.getByLabel(/drop files/).setInputFiles(file);
        await button(page, `Import ${count} characters`).click();
        await page.getByRole("dialog").waitFor({ state: "hidden" });
      }, 1);
      figures.push(took(`Drop ${count.toLocaleString("en")} stat blocks on the page, and keep them`, ms));
    }
    return figures;
  });

export const measure = async (): Promise<Figure[]> => [
  ...throughLibrary(),
  ...throughCommand(),
  ...(await throughPage()),
];
