import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { randomSource, seeded } from "../src/chance/generator.ts";
import { at } from "../src/chance/lists.ts";
import { Campaigns } from "../src/server/campaigns.ts";
import { lockFolder } from "../src/server/store/lock.ts";
import { loadSystems } from "../src/systems/registry.ts";
import { playDemo } from "../src/table/demo.ts";
import type { Play, TableView } from "../src/table/protocol.ts";
import { newCampaign, THE_GM } from "../src/table/state.ts";
import { keyOf, Line } from "../tests/browser/kit/line.ts";
import { startServer } from "../tests/browser/kit/server.ts";
import { duration, type Figure, median, timeOnce, took } from "./kit/measure.ts";

const LONG_LOG = 100_000;

/** The first hero attacks a bandit. */
function attack({ figures }: TableView): Play {
  const input = { actors: [at(figures, 0).id], targets: [at(figures, 5).id] };
  return { type: "command", command: "swade/act", input };
}

/** A seated phone gone wrong, which connects ten times a second and sends 500 rolls each time. */
const FLOOD = `
  const { port, device } = require("node:worker_threads").workerData;
  setInterval(() => {
    const socket = new (require("ws"))("ws://127.0.0.1:" + port + "/api/socket");
    socket.on("error", () => {}).on("open", () => {
      socket.send(JSON.stringify({ key: "", device }));
      const roll = JSON.stringify({ id: String(Math.random()), message: { type: "roll", notation: "d6", secret: true } });
      for (let count = 0; count < 500; count++) socket.send(roll);
    });
  }, 100);`;

const outOfTurn: Play = { type: "command", command: "swade/endFight" };

async function inFolder<T>(use: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "wilddie-bench-"));
  return use(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

/** The 95th percentile of the time from sending an attack to the last of 8 clients having its result. */
function reach({ extras = 0, flood = false }): Promise<number> {
  return inFolder(async (folder) => {
    const server = await startServer(folder, 1);
    const gm = await Line.open(server.port, keyOf(server.gmLink));
    await gm.say({ type: "demo-campaign" });
    await gm.say(outOfTurn);
    if (extras) await gm.say({ type: "command", command: "swade/addExtra", input: { count: extras } });
    const view = gm.view.table as TableView;
    const lines = [gm];
    for (let place = 0; place < 7; place++)
      lines.push(await gm.seat(server.port, "Player", place < 4 ? [at(view.figures, place).id] : []));

    const device = "the device that floods";
    (await gm.seat(server.port, "Flood", [], device)).close();
    const flooder = flood && new Worker(FLOOD, { eval: true, workerData: { port: server.port, device } });

    const times: number[] = [];
    for (let run = 0; run < 400; run++) {
      const start = performance.now();
      const arrived = Promise.all(lines.map(({ socket }) => once(socket, "message"))).then(() => performance.now());
      await gm.say(attack(view));
      times.push((await arrived) - start);
      await gm.say({ type: "undo" });
      await Promise.all(lines.map((line) => line.caughtUp()));
    }
    if (flooder) await flooder.terminate();
    await server.stop();
    return at(
      times.slice(100).sort((one, other) => one - other),
      285,
    );
  });
}

/** Repeats a campaign's real history under new ids, behind the present, until its log is this long. */
const lengthened = (entries: number): string => `
  CREATE TEMP TABLE counted AS WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < ${entries})
    SELECT n, 'x' || hex(randomblob(8)) AS id, 1 + n % (SELECT count(*) FROM entries) AS entry FROM up;
  INSERT INTO entries SELECT -n, counted.id, NULL, json_set(body, '$.id', counted.id) FROM counted JOIN entries ON seq = entry;
  INSERT INTO steps SELECT -n, (SELECT body FROM steps ORDER BY seq DESC LIMIT 1) FROM counted;
  INSERT INTO messages SELECT id FROM counted;`;

/** Opening, an attack and its undo, each with the GM's view, for a new campaign and a long one in turn. */
function lengthOfLog(): Promise<Figure[]> {
  return inFolder(async (folder) => {
    lockFolder(folder)();
    // Both campaigns get the same dice, since a hit is more work than a miss.
    let run = 0;
    const campaigns = new Campaigns(folder, { systems: await loadSystems(), source: () => randomSource(seeded(run)) });
    const ids: string[] = [];
    for (const entries of [0, LONG_LOG]) {
      ids.push(await campaigns.create("Bench", newCampaign("swade"), String(entries)));
      const { table, file } = campaigns.switchTo(at(ids, ids.length - 1));
      playDemo(table);
      table.play(THE_GM, "out", outOfTurn);
      table.play(THE_GM, "attack", attack(table.view(THE_GM)));
      if (entries) file.exec(lengthened(entries));
    }
    const times = ids.map(() => [[], [], []] as number[][]);
    for (; run < 31; run++)
      ids.forEach((id, place) => {
        campaigns.close();
        let view: TableView;
        const play = (message: Play): void => campaigns.open?.table.play(THE_GM, `${message.type} ${run}`, message);
        const steps = [() => campaigns.switchTo(id), () => play(attack(view)), () => play({ type: "undo" })];
        steps.forEach((step, kind) => {
          const ms = timeOnce(() => {
            step();
            view = campaigns.open?.table.view(THE_GM) as TableView;
          });
          at(at(times, place), kind).push(ms);
        });
      });
    campaigns.close();
    return ["open", "a command", "an undo"].map((work, kind) => {
      const [short, long] = times.map((each) => median(at(each, kind))) as [number, number];
      return {
        work: `100,000 log entries against a new campaign: ${work}`,
        figure: `${duration(long)} against ${duration(short)}: ${(long / short).toFixed(1)}×`,
        target: "under 2×",
        met: long < 2 * short,
      };
    });
  });
}

export async function measure(): Promise<Figure[]> {
  return [
    took("An attack reaches 8 clients, 12 figures (95th percentile)", await reach({}), 20),
    took("The same while a ninth floods", await reach({ flood: true }), 20),
    took("The same with 120 figures", await reach({ extras: 108 })),
    ...(await lengthOfLog()),
  ];
}
