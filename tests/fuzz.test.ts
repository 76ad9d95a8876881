import fc from "fast-check";
import { afterEach, expect, test, vi } from "vitest";
import { Refusal } from "../src/chance/refusal.ts";
import { loadSystems } from "../src/systems/registry.ts";
import { asJson, isTree, withChanges } from "../src/table/changes.ts";
import { messageSchema } from "../src/table/messages.ts";
import { THE_GM } from "../src/table/state.ts";
import { TestTable } from "../src/table/testing.ts";
import { Line } from "./browser/kit/line.ts";
import { RandomPlay } from "./kit/random-play.ts";
import { atDemo } from "./kit/served.ts";
import { loadScenes, stage } from "./scenes/scene.ts";

const RUNS = Number(process.env.RUNS ?? 1);
const [systems, scenes] = [await loadSystems(), await loadScenes()];

const ODD = [
  null,
  true,
  0,
  -1,
  1.5,
  1e308,
  2 ** 53,
  "",
  " ",
  "__proto__",
  "constructor",
  "toString",
  "\0",
  "\ud800",
  "../x",
  "'; --",
  "<img onerror=x>",
  "x".repeat(300),
  [],
  [[]],
  [null],
  {},
  { length: 1 },
];

const pathsIn = (value, path = []) =>
  isTree(value)
    ? Object.entries(value).flatMap(([key, inner]) => [[...path, key], ...pathsIn(inner, [...path, key])])
    : [];

/** A copy with one value, at any depth, taken out or replaced by an odd one. */
function mangled(random, value) {
  const path = random.pick(pathsIn(value));
  return path ? withChanges(value, [{ path, from: 0, to: random.pick([undefined, ...ODD]) }]) : value;
}

afterEach(() => vi.restoreAllMocks());

test.each(scenes)("%s: any command is played or refused, and undoing them all restores the start", (_, scene) => {
  for (let seed = 1; seed <= RUNS; seed++) {
    const t = new TestTable(systems, seed, scene.system);
    const { table } = t;
    const start = table.state;
    table.house.seats = stage(table, scene);
    const random = new RandomPlay(seed, table, scene.game, scene.words);
    const attempt = (sent, work) => {
      try {
        work();
      } catch (error) {
        if (!(error instanceof Refusal))
          throw new Error(`seed ${seed}: ${JSON.stringify(sent).slice(0, 400)}`, { cause: error });
      }
    };
    for (let count = 0; count < 120; count++) {
      const [actor, move] = random.move(scene.often);
      const message = move.input && random.oneIn(3) ? { ...move, input: mangled(random, move.input) } : move;
      attempt(message, () => table.play(actor, `fuzz ${count}`, message));
      const query = random.oneIn(4) && random.query();
      if (query) query.input = mangled(random, query.input);
      if (query) attempt(query, () => table.query(actor, query.query, query.input));
      table.view(actor);
    }
    expect(table.house.checked(asJson(table.state.games))).toEqual(table.state.games);
    while (t.undo());
    expect(JSON.stringify(table.state)).toBe(JSON.stringify(start));
  }
});

test("whatever a connection sends, the server answers or hangs up, and a player changes nothing of the GM's", () =>
  atDemo(async (served) => {
    const faults = vi.spyOn(console, "error");
    const { host } = served.server;
    const campaign = served.campaign;
    const device = "the phone that is fuzzed";
    const seat = (await served.gm.seat(served.port, "Eve", [], device)).view.seat.id;
    const random = new RandomPlay(1, host.campaign.table, "swade");
    const fields = {
      command: "swade/addExtra",
      input: { count: 1 },
      query: "swade/actions",
      notation: "s8",
      question: "x",
      answer: { faces: [1] },
      action: "x",
      rolls: { x: { total: 3 } },
      game: "swade",
      path: ["gm", "bennies"],
      value: 1,
      on: ["own"],
      modules: [{ id: "own", name: "Own", set: {}, rules: [] }],
      dice: "app",
      name: "Fuzz",
      figures: [],
      seat: "x",
      open: false,
      link: "tv",
      system: "swade",
      campaign,
      backup: "x",
      kind: "character",
      items: [{ id: "a", value: {} }],
      ids: ["a"],
    };
    const sound = messageSchema.options.map(({ shape }) => ({
      type: shape.type.value,
      ...Object.fromEntries(Object.entries(fields).filter(([key]) => key in shape)),
    }));
    const messages = (count) => Array.from({ length: count * RUNS }, () => mangled(random, random.pick(sound)));

    // These go straight to the hub, as a player's socket would take half a minute over them.
    const { games, rules, settings } = host.campaign.table.state;
    const visitors = [
      host.identify({ key: "", device }),
      ...["tv", "guest", "stranger"].map((role) => ({ role, id: role })),
    ];
    for (const [id, message] of [...sound, ...messages(600)].entries())
      await served.server.hub.handle(
        { visitor: random.pick(visitors), moreLog: () => {} },
        { id: String(id), message },
      );
    expect(host.campaign.table.state).toMatchObject({ games, rules, settings });
    expect([host.campaigns.cards.length, host.shelf.items("character")]).toEqual([1, []]);
    expect(host.campaign.access.seats).toMatchObject([{ id: seat, figures: [] }]);

    for (const message of [...messages(400), ...fc.sample(fc.jsonValue(), { seed: 1, numRuns: 50 })])
      expect(await served.gm.ask(message)).toHaveProperty("ok");
    const deep = `{"id":"deep","message":{"type":"shelve","kind":"a","items":[{"id":"a","value":${"[".repeat(30_000)}${"]".repeat(30_000)}}]}}`;
    served.gm.socket.send(deep);

    for (const bytes of fc.sample(fc.oneof(fc.uint8Array(), fc.json()), { seed: 1, numRuns: 15 })) {
      const line = await Line.open(served.port, "", "the phone that sends noise");
      line.socket.send(bytes);
      await line.closed;
    }
    await served.say({ type: "open-campaign", campaign });
    expect(host.campaign.table.view(THE_GM).figures.length).toBeGreaterThan(11);
    expect(faults.mock.calls).toEqual([]);
  }));
