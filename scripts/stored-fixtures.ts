// Writes a stored campaign for each scene in tests/scenes/ that has none in this format. It never replaces one: every
// later version must open the old files as they are.
import { createWriteStream, existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { Refusal } from "../src/chance/refusal.ts";
import { Campaigns } from "../src/server/campaigns.ts";
import { equipmentFor } from "../src/server/server.ts";
import { CAMPAIGN_FORMAT } from "../src/server/store/format.ts";
import { lockFolder } from "../src/server/store/lock.ts";
import { newCampaign, THE_GM } from "../src/table/state.ts";
import type { Table } from "../src/table/table.ts";
import { RandomPlay } from "../tests/kit/random-play.ts";
import { loadScenes, type Scene, stage } from "../tests/scenes/scene.ts";

const FIXTURES = new URL("../tests/fixtures/stored/", import.meta.url);
const MOVES = 25;

/** Plays on from the opening, and stops with a roll waiting and a step to redo. */
function playOn(table: Table, scene: Scene): void {
  table.house.seats = stage(table, scene);
  const random = new RandomPlay(1, table, scene.game, scene.words);
  for (let count = 0; count < MOVES; count++) {
    const [actor, message] = random.move(scene.often);
    try {
      const aside = message.type === "command" && !scene.often.some((name) => message.command.endsWith(`/${name}`));
      if (!aside) table.play(actor, `move ${count}`, message);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  table.play(THE_GM, "by hand", { type: "roll", notation: "s8+1", dice: "hand" });
  table.play(THE_GM, "secret", { type: "roll", notation: "2d6!", secret: true });
  table.play(THE_GM, "undo", { type: "undo" });
}

const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
lockFolder(folder)();
mkdirSync(FIXTURES, { recursive: true });
const campaigns = new Campaigns(folder, await equipmentFor(1));
for (const [name, scene] of await loadScenes()) {
  const file = `${name}.v${CAMPAIGN_FORMAT.migrations.length}.wilddie`;
  if (existsSync(new URL(file, FIXTURES))) continue;
  const id = await campaigns.create(name, newCampaign(scene.system), name);
  playOn(campaigns.switchTo(id).table, scene);
  await pipeline(await campaigns.exported(id), createWriteStream(new URL(file, FIXTURES)));
  console.log(`Wrote ${file}`);
}
campaigns.close();
rmSync(folder, { recursive: true });
