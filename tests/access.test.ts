import { once } from "node:events";
import { get } from "node:http";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { keyOf, Line } from "./browser/kit/line.ts";
import { atDemo } from "./kit/served.ts";

const PHONE = "a phone's own long secret";
const roll = { type: "roll", notation: "d6" };

async function status(port, headers, { path = "/", host = "127.0.0.1" } = {}) {
  const [response] = await once(get({ host, port, path, headers, agent: false }), "response");
  return response.resume().statusCode;
}

test("a wrong link is shown nothing, and a guest only the heroes' names", () =>
  atDemo(async (served) => {
    const stranger = await Line.open(served.port, "guess");
    expect(stranger.view).toEqual({ role: "stranger" });
    await expect(stranger.say({ type: "claim", name: "Eve", figures: [] })).rejects.toThrow(/does not open/);
    const guest = await served.visit("join");
    expect(Object.keys(guest.view)).toEqual(["role", "campaign", "claimable"]);
    expect(guest.view.claimable.map(({ id }) => id)).toEqual(served.heroes);
    await expect(guest.say(roll)).rejects.toThrow(/Claim a character/);
    const foe = served.gm.view.table.figures.at(-1).id;
    await expect(guest.say({ type: "claim", name: "Eve", figures: [foe] })).rejects.toThrow(/cannot be claimed/);
    expect(await status(served.port, {}, { path: `/api/campaigns/${served.campaign}` })).toBe(403);
  }));

test("a seat outlasts a restart and a revoked link, until the GM takes it away", () =>
  atDemo(async (served) => {
    const [hero] = served.heroes;
    const key = keyOf(served.gm.view.host.links[0].join);
    await served.gm.seat(served.port, "Ann", [hero], PHONE);
    const waiting = await served.visit("join");
    await served.say({ type: "renew-link", link: "join" });
    expect(await waiting.caughtUp()).toEqual({ role: "stranger" });
    await served.server.close();
    await served.start();
    const ann = await Line.open(served.port, key, PHONE);
    expect(ann.view.table.viewer.figures).toEqual([hero]);
    await served.say({ type: "unseat", seat: ann.view.seat.id });
    expect(await ann.caughtUp()).toEqual({ role: "stranger" });
    await expect(ann.say(roll)).rejects.toThrow(/does not open/);
  }));

test("a hero moves to a new phone, and the old one loses the seat", () =>
  atDemo(async (served) => {
    const old = await served.gm.seat(served.port, "Ann", served.heroes.slice(0, 1));
    await served.gm.seat(served.port, "Ann", served.heroes.slice(0, 1));
    expect((await old.caughtUp()).role).toBe("guest");
  }));

test("a TV watches and does nothing, and its link is for one campaign", () =>
  atDemo(async (served) => {
    const [tv, demo] = [await served.visit("tv"), served.campaign];
    expect(JSON.stringify(tv.view)).toContain("Bandit");
    expect(JSON.stringify(tv.view)).not.toContain("Ogre");
    await expect(tv.say(roll)).rejects.toThrow(/only for watching/);
    await served.say({ type: "new-campaign", name: "Other", system: "saga" });
    expect((await tv.caughtUp()).role).toBe("stranger");
    expect(await served.gm.ask(roll, "late", demo)).toMatchObject({ error: expect.stringMatching(/no longer open/) });
    await served.say({ type: "open-campaign", campaign: demo });
    expect((await tv.caughtUp()).role).toBe("tv");
    await served.say({ type: "renew-link", link: "tv" });
    expect((await tv.caughtUp()).role).toBe("stranger");
  }));

test("the GM's link can be replaced", () =>
  atDemo(async (served) => {
    const old = keyOf(served.server.host.gmLink);
    await served.server.close();
    await served.start({ newGmLink: true });
    expect([served.gm.view.role, (await Line.open(served.port, old)).view.role]).toEqual(["gm", "stranger"]);
  }));

test("another site cannot reach the table, by its own name or from its own page", () =>
  atDemo(async ({ port }) => {
    const own = [{}, { host: `localhost:${port}` }, { host: "table.test" }, { origin: "https://table.test" }];
    const others = [
      { host: "other.test" },
      { host: "localhost.other.test" },
      { origin: "null" },
      { origin: "http://127.0.0.1:1" },
    ];
    for (const headers of own) expect(await status(port, headers, { path: "/fight" })).toBe(200);
    for (const headers of others) {
      expect(await status(port, headers)).toBe(403);
      const [error] = await once(new WebSocket(`ws://127.0.0.1:${port}/api/socket`, { headers }), "error");
      expect(error.message).toMatch(/403/);
    }
  }));

// Only Linux answers on every loopback address, one of which stands in for the network here.
test.runIf(process.platform === "linux")(
  "the table is on loopback until the GM invites, and after a restart stays as it was",
  () => {
    const options = { publicUrl: undefined, lanAddresses: () => ["127.0.0.2"] };
    return atDemo(async (served) => {
      const reach = () => status(served.port, {}, { host: "127.0.0.2" }).catch(({ code }) => code);
      expect([await reach(), served.gm.view.host.links]).toEqual(["ECONNREFUSED", []]);
      await served.say({ type: "invite", open: true });
      await served.server.close();
      await served.start(options);
      expect(await reach()).toBe(200);
      const phone = new WebSocket(`ws://127.0.0.2:${served.port}/api/socket`);
      await once(phone, "open");
      await Promise.all([served.say({ type: "invite", open: false }), once(phone, "close")]);
      expect(await reach()).toBe("ECONNREFUSED");
    }, options);
  },
);

test("with no network, inviting says so", () =>
  atDemo((served) => expect(served.say({ type: "invite", open: true })).rejects.toThrow(/not on a network/)));

test("when the usual port is taken another is found, but a port that was asked for is refused", () =>
  atDemo(async (served) => {
    const squatter = createServer().listen(0, "127.0.0.1");
    await once(squatter, "listening");
    const { port } = squatter.address();
    served.server.host.shelf.remember({ port });
    await served.server.close();
    await expect(served.start({ port })).rejects.toThrow(/is taken/);
    await served.start({ port: undefined });
    expect(served.port).not.toBe(port);
    squatter.close();
  }));

test("a flood is refused past the limit and then cut off, while the others play on", () =>
  atDemo(async (served) => {
    const [eve, ann] = [await served.gm.seat(served.port, "Eve", []), await served.gm.seat(served.port, "Ann", [])];
    const flood = Promise.all(Array.from({ length: 5000 }, () => eve.ask(roll)));
    await ann.say(roll);
    const replies = await flood;
    await eve.closed;
    expect(replies.filter((reply) => reply?.ok).length).toBeLessThan(70);
    expect(replies.find((reply) => reply?.error).error).toMatch(/limit of 20 messages a second/);
    expect(await ann.ask({ ...roll, notation: " ".repeat(64_000) })).toBeUndefined();
    await served.say(roll);
  }));

test("rules given at the start are switched on in the campaign, once", () => {
  const options = { rules: [{ id: "grit", name: "Grit" }] };
  return atDemo(async (served) => {
    const { table } = served.gm.view;
    expect(table.rules).toMatchObject({ on: ["grit"], modules: options.rules });
    await served.server.close();
    await served.start(options);
    expect(served.gm.view.table).toEqual(table);
  }, options);
});
