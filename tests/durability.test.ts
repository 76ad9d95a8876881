import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { listBackups, restoreBackup } from "../src/server/restore.ts";
import { Backups, worthKeeping } from "../src/server/store/backups.ts";
import { CAMPAIGN_FORMAT, openFile, using } from "../src/server/store/format.ts";
import { Sqlite } from "../src/server/store/sqlite.ts";
import { atDemo, Served } from "./kit/served.ts";

const roll = { type: "roll", notation: "s8" };
const cards = (served) => served.gm.view.host.campaigns;

function spoil(path, change) {
  const bytes = change(readFileSync(path));
  writeFileSync(path, bytes);
  return bytes;
}

test("a restart resumes in the middle of an action, with undo and redo as they were", () =>
  atDemo(async (served) => {
    await served.say({
      type: "command",
      command: "swade/damage",
      input: { figures: served.heroes.slice(0, 1), damage: "20" },
    });
    await served.say(roll);
    await served.say({ type: "undo" });
    const before = served.gm.view.table;
    expect(before.pending[0].question.what).toBe("soak");
    await served.server.close();
    await served.start();
    expect(served.gm.view.table).toEqual(before);
    await served.say({ type: "redo" });
    await served.say({ type: "answer", question: before.pending[0].question.id, answer: { option: "soak" } });
  }));

test("campaigns are renamed, duplicated, deleted and brought back", () =>
  atDemo(async (served) => {
    const [demo, { table }] = [served.campaign, served.gm.view];
    await served.gm.seat(served.port, "Ann", []);
    await served.say({ type: "rename-campaign", campaign: demo, name: "../<b>'; DROP\0" });
    const duplicate = { type: "duplicate-campaign", campaign: demo };
    const { result: copy } = await served.gm.ask(duplicate, "retried");
    await served.gm.ask(duplicate, "retried");
    await served.say({ type: "delete-campaign", campaign: demo });
    expect(served.gm.view.table).toBeUndefined();
    await served.server.close();
    await served.start();
    expect(cards(served).map(({ name, deleted }) => [name, deleted])).toEqual([
      ["../<b>'; DROP\0 (copy)", false],
      ["../<b>'; DROP\0", true],
    ]);
    await served.say({ type: "undelete-campaign", campaign: demo });
    for (const [campaign, seats] of [
      [copy, 0],
      [demo, 1],
    ]) {
      await served.say({ type: "open-campaign", campaign });
      expect(served.gm.view.table).toEqual(table);
      expect(served.gm.view.host.seats).toHaveLength(seats);
    }
  }));

test("an export holds the whole campaign and none of its links, and anything else is refused", () =>
  atDemo(async (served) => {
    const { table, host } = served.gm.view;
    const file = Buffer.from(await (await served.fetch(`campaigns/${served.campaign}`)).arrayBuffer());
    expect(gunzipSync(file).includes(host.tvKey)).toBe(false);
    const imported = async (bytes) => (await served.fetch("campaigns", bytes)).json();
    for (const bad of [
      Buffer.from("name: Red"),
      file.subarray(0, 900),
      gzipSync("{}"),
      gzipSync(gunzipSync(file).subarray(0, 9000)),
    ])
      expect((await imported(bad)).error).toMatch(/not a whole Wild Die campaign/);
    await served.say({ type: "open-campaign", campaign: (await imported(file)).result });
    expect(served.gm.view.table).toEqual(table);
    await served.say({ type: "undo" });
    expect(readdirSync(join(served.data, "campaigns")).filter((name) => name.includes("draft"))).toEqual([]);
  }));

test("the shelf is shared by all campaigns, takes large messages, and can be restored", () =>
  atDemo(async (served) => {
    const items = [
      { id: "__proto__", value: { notes: "x".repeat(200_000) } },
      { id: "b", value: 2 },
    ];
    const message = JSON.stringify({ id: "large", message: { type: "shelve", kind: "character", items } });
    expect(await (await served.fetch("message", message, "application/json")).json()).toEqual({ ok: true });
    await served.say({ type: "unshelve", kind: "character", ids: ["b"] });
    await served.say({ type: "new-campaign", name: "Other", system: "5e" });
    await served.server.close();
    spoil(join(served.data, "library.sqlite"), (bytes) => bytes.fill(0, 0, 50));
    await expect(served.start()).rejects.toThrow(/library.sqlite is damaged/);
    await restoreBackup(served.data, "library");
    await served.start();
    expect(await served.say({ type: "shelf", kind: "character" })).toEqual(items.slice(0, 1));
  }));

test.each([
  ["emptied", () => Buffer.alloc(0)],
  ["cut short", (bytes) => bytes.subarray(0, 10_000)],
  ["overwritten at its start", (bytes) => bytes.fill(7, 0, 200)],
  ["overwritten in the middle", (bytes) => bytes.fill(7, 8192, 20_000)],
  [
    "changed by one digit",
    (bytes) => Buffer.from(bytes.toString("latin1").replaceAll('"wounds":0', '"wounds":1'), "latin1"),
  ],
])("a file %s is reported, left as it is, and restored", (_, change) =>
  atDemo(async (served) => {
    const [id, { table }] = [served.campaign, served.gm.view];
    await served.server.close();
    const damaged = spoil(served.pathOf(id), change);
    await served.start();
    expect(cards(served)[0].problem).toMatch(/is damaged.*restore/s);
    await expect(served.say({ type: "open-campaign", campaign: id })).rejects.toThrow(/is damaged/);
    await served.server.close();
    const { replaced } = await restoreBackup(served.data, id);
    expect(readFileSync(/is now (.*)\.$/.exec(replaced)[1]).equals(damaged)).toBe(true);
    await served.start();
    expect(served.gm.view.table).toEqual(table);
  }),
);

test("a lost file is restored from the newest backup that is whole", () =>
  atDemo(async (served) => {
    const [id, { table }] = [served.campaign, served.gm.view];
    await served.server.host.backUp();
    await served.say(roll);
    await served.server.close();
    rmSync(served.pathOf(id));
    const [{ backups }] = await listBackups(served.data);
    spoil(new Backups(served.data, id).pathOf(backups[0].id), (bytes) => bytes.subarray(0, 5000));
    await expect(restoreBackup(served.data, "harrow")).rejects.toThrow(/no backup of "harrow"/);
    expect((await restoreBackup(served.data, "Ambush at Harrow Ford")).backup).toEqual(backups[1]);
    await served.start();
    expect(served.gm.view.table).toEqual(table);
  }));

test("restoring in the app keeps the seats, and the campaign that it replaces", () =>
  atDemo(async (served) => {
    const [campaign, { log }] = [served.campaign, served.gm.view.table];
    await served.server.host.backUp();
    const ann = await served.gm.seat(served.port, "Ann", []);
    await ann.say(roll);
    const [backup] = await served.say({ type: "backups", campaign });
    await served.say({ type: "restore-backup", campaign, backup: backup.id });
    expect(served.gm.view.table.log).toEqual(log);
    expect((await ann.caughtUp()).role).toBe("player");
    expect(cards(served)).toMatchObject([{ deleted: false }, { id: campaign, deleted: true }]);
  }));

test("rotation keeps the latest backups, and one from each recent day and week", () => {
  const hourly = Array.from({ length: 24 * 60 }, (_, hour) => ({ id: `${hour}`, at: Date.UTC(2030, 0, 2, 23 - hour) }));
  const kept = worthKeeping(hourly).map(({ id }) => Number(id));
  expect(kept).toEqual([0, 1, 2, 3, 4, 5, 24, 48, 72, 96, 120, 144, 168, 336, 504]);
});

test("a full disk refuses the command, loses nothing, and play goes on once there is room", () =>
  atDemo(async (served) => {
    const { file } = served.server.host.campaign;
    const before = served.gm.view.table;
    const large = { type: "command", command: "swade/addExtra", input: { count: 200 } };
    file.exec("PRAGMA max_page_count = 1");
    await expect(served.say(large)).rejects.toThrow(/disk is full/);
    expect(served.gm.view.table).toEqual(before);
    file.exec("PRAGMA max_page_count = 1000000");
    await served.say(large);
    await served.say({ type: "undo" });
    await served.server.close();
    await served.start();
    expect(served.gm.view.table.games).toEqual(before.games);
  }));

test("a second server on the same folder is refused, and so is a restore", () =>
  atDemo(async (served) => {
    const second = new Served();
    await expect(second.start({ data: served.data })).rejects.toThrow(/already running/);
    await expect(restoreBackup(served.data, served.campaign)).rejects.toThrow(/already running/);
    await second.remove();
    await served.say(roll);
  }));

test.each([
  ["format", (file) => file.exec("PRAGMA user_version = 99")],
  ["game", (file) => file.setFact("game/croquet", {})],
])("a campaign with a newer %s is left untouched", (_, change) =>
  atDemo(async (served) => {
    const path = served.pathOf(served.campaign);
    await served.server.close();
    using(new Sqlite(path), change);
    const bytes = readFileSync(path);
    await served.start();
    expect(cards(served)[0].problem).toMatch(/newer version/);
    await served.server.close();
    expect(readFileSync(path).equals(bytes)).toBe(true);
  }),
);

test("a migration is all or nothing, and the old file is kept", () =>
  atDemo(async (served) => {
    const path = served.pathOf(served.campaign);
    await served.server.close();
    const { migrations } = CAMPAIGN_FORMAT;
    const next = (...more) => ({ ...CAMPAIGN_FORMAT, migrations: [...migrations, ...more] });
    const rename = (file) => file.setFact("name", "Migrated");
    const nameIn = (at, format) => using(openFile(at, format), (file) => file.fact("name"));
    expect(() =>
      nameIn(
        path,
        next(rename, (file) => file.exec("nonsense")),
      ),
    ).toThrow();
    expect(nameIn(path, CAMPAIGN_FORMAT)).toMatch(/Ambush/);
    expect(nameIn(path, next(rename))).toBe("Migrated");
    expect(nameIn(`${path}.version-${migrations.length}`, CAMPAIGN_FORMAT)).toMatch(/Ambush/);
  }));
