import { createReadStream, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { Campaigns } from "../src/server/campaigns.ts";
import { equipmentFor } from "../src/server/server.ts";
import { CAMPAIGN_FORMAT } from "../src/server/store/format.ts";
import { FileJournal } from "../src/server/store/journal.ts";
import { lockFolder } from "../src/server/store/lock.ts";
import { THE_GM } from "../src/table/state.ts";
import { loadScenes } from "./scenes/scene.ts";

// If one of these fails after a change to a game's state, give the new field a default, or add a migration.

const FIXTURES = new URL("fixtures/stored/", import.meta.url);
const files = readdirSync(FIXTURES);
const folder = mkdtempSync(join(tmpdir(), "wilddie-"));
lockFolder(folder)();
const campaigns = new Campaigns(folder, await equipmentFor(1));

afterAll(() => {
  campaigns.close();
  rmSync(folder, { recursive: true });
});

test('every scene is stored in the present format ("npm run fixtures" adds those that are not)', async () => {
  for (const [name] of await loadScenes())
    expect(files).toContain(`${name}.v${CAMPAIGN_FORMAT.migrations.length}.wilddie`);
});

test.each(files)("%s opens whole, with its log, its waiting roll and all its history", async (name) => {
  const { table, file } = campaigns.switchTo(await campaigns.imported(createReadStream(new URL(name, FIXTURES))));
  const stored = new FileJournal(file);
  const opened = table.state;
  expect(opened.games).toMatchObject(stored.state.games);
  expect(Object.keys(table.view(THE_GM, 5000).log)).toEqual(stored.entries(5000).map(({ id }) => id));

  let messages = 0;
  const play = (message) => table.play(THE_GM, `test ${messages++}`, message);
  while (table.view(THE_GM).undo !== null) play({ type: "undo" });
  const steps = messages;
  expect(table.figures(THE_GM)).toEqual([]);
  for (let step = 0; step < steps; step++) {
    play({ type: "redo" });
    table.view(table.actorOf());
  }
  expect(table.state).toEqual(opened);

  const { question } = table.view(THE_GM).pending.findLast((each) => each.question.dice?.[0].sides === 8);
  play({ type: "answer", question: question.id, answer: { faces: [8, 3, 2] } });
  expect(JSON.stringify(Object.values(table.view(THE_GM).log).at(-1))).toContain('"text":"12"');
});
