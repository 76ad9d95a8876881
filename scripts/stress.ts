// Kills the built server with SIGKILL, again and again, while the GM and three players send commands. Then checks that
// each command that was acknowledged is in the campaign exactly once. Usage: npm run stress -- [KILLS]
import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { lineText } from "../src/chance/story.ts";
import { CAMPAIGN_FORMAT, openFile, using } from "../src/server/store/format.ts";
import { FileJournal } from "../src/server/store/journal.ts";
import type { Message } from "../src/table/protocol.ts";
import { keyOf, Line } from "../tests/browser/kit/line.ts";
import { startServer } from "../tests/browser/kit/server.ts";

const KILLS = Number(process.argv[2] ?? 50);
const IN_FLIGHT = 4;
const data = mkdtempSync(join(tmpdir(), "wilddie-stress-"));

/** A client, which sends again after a crash whatever it had no answer to. Each message has a number of its own. */
interface Client {
  readonly device: string;
  readonly gm: boolean;
  readonly unanswered: Set<number>;
}

const clients: Client[] = [true, true, false, false, false].map((gm, place) => ({
  gm,
  device: `the device of client ${place}`,
  unanswered: new Set(),
}));
const acknowledged = new Set<number>();
let [sent, resent, minutes] = [0, 0, 0];

/** The GM's odd numbers move the clock by a minute, which changes the state. The rest are rolls that carry their number. */
const movesClock = ({ gm }: Client, number: number): boolean => gm && number % 2 === 1;

async function deliver(line: Line, client: Client, number: number): Promise<boolean> {
  const message: Message = movesClock(client, number)
    ? { type: "command", command: "swade/wait", input: { minutes: 1 } }
    : { type: "roll", notation: `"number ${number}" d6` };
  client.unanswered.add(number);
  const reply = await line.ask(message, `message ${number}`);
  if (!reply) return false;
  assert.ok(reply.ok, JSON.stringify(reply));
  client.unanswered.delete(number);
  if (movesClock(client, number)) minutes++;
  else acknowledged.add(number);
  return true;
}

async function keepSending(line: Line, client: Client): Promise<void> {
  while (await deliver(line, client, sent++));
}

try {
  let campaign = "";
  for (let life = 0; life <= KILLS; life++) {
    const server = await startServer(data, life);
    try {
      const key = keyOf(server.gmLink);
      if (life === 0) {
        const gm = await Line.open(server.port, key);
        campaign = String(await gm.say({ type: "new-campaign", name: "Stress", system: "swade" }));
        for (const { device } of clients.filter((each) => !each.gm)) await gm.seat(server.port, "Player", [], device);
      }
      const lines = await Promise.all(clients.map(({ gm, device }) => Line.open(server.port, gm ? key : "", device)));
      const work = clients.map(async (client, place) => {
        const line = lines[place] as Line;
        resent += client.unanswered.size;
        const again = await Promise.all([...client.unanswered].map((number) => deliver(line, client, number)));
        if (life < KILLS && again.every(Boolean))
          await Promise.all(Array.from({ length: IN_FLIGHT }, () => keepSending(line, client)));
      });
      const killing = life < KILLS && sleep(50 + Math.random() * 400).then(() => server.stop("SIGKILL"));
      await Promise.all([...work, killing]);
    } finally {
      await server.stop("SIGKILL");
    }
  }

  using(openFile(join(data, "campaigns", `${campaign}.sqlite`), CAMPAIGN_FORMAT), (file) => {
    file.verify();
    const journal = new FileJournal(file);
    const texts = journal.entries(sent * 2).map(({ lines }) => lines.map(lineText).join(" "));
    const logged = texts.flatMap((text) => /number (\d+)/.exec(text)?.[1] ?? []).map(Number);
    const inOrder = (numbers: Iterable<number>): number[] => [...numbers].sort((one, other) => one - other);
    assert.equal(acknowledged.size + minutes, sent, "Some commands were never acknowledged");
    assert.deepEqual(inOrder(logged), inOrder(acknowledged), "The log has lost or doubled a roll");
    assert.equal(
      (journal.state.games.swade as { clock: number }).clock,
      minutes * 60,
      "The clock has lost or doubled a move",
    );
  });
  console.log(`${KILLS} kills, ${sent} commands, ${resent} sent again: none lost, none applied twice.`);
} finally {
  rmSync(data, { recursive: true, force: true });
}
