import { expect, test } from "vitest";
import { randomSource, seeded } from "../src/chance/generator.ts";
import { Refusal } from "../src/chance/refusal.ts";
import { loadSystems } from "../src/systems/registry.ts";
import { alike, changesBetween, valueAt } from "../src/table/changes.ts";
import { MemoryJournal } from "../src/table/journal.ts";
import { newCampaign, THE_GM } from "../src/table/state.ts";
import { Table } from "../src/table/table.ts";
import { plainHash } from "../src/table/testing.ts";
import { RandomPlay } from "./kit/random-play.ts";
import { atDemo } from "./kit/served.ts";
import { loadScenes, SECRET, stage } from "./scenes/scene.ts";

// Twin tables differ only in their secrets, and are sent the same random messages. After each one whose public outcome
// is the same at both, all that a player or the TV is sent must be the same too. Any other is taken back.
// An outcome is what was rolled, asked and changed, and the terms told with `verdict`. RUNS=20 looks harder.

const RUNS = Number(process.env.RUNS ?? 2);
const MESSAGES = 90;
const [systems, scenes] = [await loadSystems(), await loadScenes()];

/** A table whose every die and card depends on its purpose alone, so that a foe's Ace does not shift a hero's roll. */
class Twin {
  rolls = [];
  messageId = "opening";

  constructor(scene, seed, differs) {
    const source = () => {
      const counts = new Map();
      const sourceFor = ({ what, who }, place) => {
        const key = `${this.messageId} ${what} ${who?.id} ${place}`;
        counts.set(key, (counts.get(key) ?? 0) + 1);
        if (place === 0) this.rolls.push(key);
        return randomSource(seeded(seed, Number.parseInt(plainHash(key + counts.get(key)).slice(1, 7), 36)));
      };
      return {
        roll: (request) => ({
          totals: request.dice.flatMap((die, place) => sourceFor(request, place).roll({ dice: [die] }).totals),
        }),
        draw(request) {
          const { draw } = sourceFor(request, 0);
          const lots = String(draw({ from: Array.from({ length: 1000 }, (_, lot) => lot) }));
          return request.from.toSorted((one, other) =>
            plainHash(lots + one + lots).localeCompare(plainHash(lots + other + lots)),
          )[0];
        },
      };
    };
    const fittings = { systems, version: "test", source, now: () => 0, hash: plainHash };
    this.table = new Table(fittings, new MemoryJournal(), newCampaign(scene.system));
    this.table.house.seats = stage(this.table, scene, differs);
  }

  get watchers() {
    return [this.table.actorOf(this.table.house.seats[0]), this.table.actorOf()];
  }

  attempt(work) {
    try {
      return { result: work() };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: error.message };
      throw error;
    }
  }

  /** Plays a message, and gives what happened as the people in the room would know it. */
  play(actor, id, message) {
    const { table } = this;
    const [before, logged] = [table.state, table.view(THE_GM).log];
    [this.rolls, this.messageId] = [[], id];
    const { refusal } = this.attempt(() => table.play(actor, id, message));
    const { log, pending } = table.view(THE_GM);
    const told = [...Object.values(log).filter((entry) => !(entry.id in logged)), ...pending];
    const verdicts = told.map(({ lines }) =>
      lines.map((line) => line.filter(({ kind }) => kind === "verdict").map(({ text }) => text)),
    );
    const asked = pending.map(({ question }) => [question.what, question.who?.id]);
    const changes = changesBetween(before.games, table.state.games);
    const revealed = table.figures(THE_GM).some(({ id: figure }) => {
      const [was, is] = [before, table.state].map(({ games }) => table.house.castOf(games).get(figure));
      return was && ["hidden", "alias", "open", "runBy", "claimable"].some((key) => was[key] !== is[key]);
    });
    const outcome = {
      refused: refusal !== undefined,
      rolls: this.rolls,
      verdicts,
      asked,
      paths: changes.map(({ path }) => path),
    };
    return { refusal, outcome, changes, revealed, kept: table.state !== before };
  }

  takeBack(id, message) {
    this.table.play(THE_GM, `${id} back`, { type: message.type === "undo" ? "redo" : "undo" });
  }
}

function expectNoSecretWords(twin, refusal, context) {
  const text = JSON.stringify([refusal, twin.watchers.map((watcher) => twin.table.view(watcher))]);
  const leak = text.indexOf(SECRET);
  if (leak >= 0) expect.fail(`${context} let out: ${text.slice(Math.max(0, leak - 200), leak + 60)}`);
}

function expectNothingUnseen({ table, watchers: [player] }, scene, logged, context) {
  const { games, log, pending } = table.view(player);
  const told = Object.values(log).filter(({ id }) => !(id in logged));
  // A card that is played and shuffled back in the same move has been seen.
  const text = JSON.stringify([games, pending, /shuffle/i.test(JSON.stringify(told)) ? [] : told]);
  const unseen = scene.unseen?.(table.state.games[scene.game]) ?? [];
  expect(
    unseen.filter((word) => text.includes(`"${word}"`)),
    context,
  ).toEqual([]);
}

function expectSameSights(twins, query, context) {
  twins[0].watchers.forEach((watcher) => {
    const [one, other] = twins.map((twin) => ({
      view: twin.table.view(watcher),
      answer: query && twin.attempt(() => twin.table.query(watcher, query.query, query.input)),
    }));
    const [text, otherText] = [one, other].map((sight) => JSON.stringify(sight));
    if (text !== otherText) expect(changesBetween(JSON.parse(text), JSON.parse(otherText)), context).toEqual([]);
  });
}

test("every game has a scene", () => {
  const games = systems.flatMap(({ games = [] }) => games.map(({ id }) => id));
  expect([...new Set(scenes.map(([, { game }]) => game))].sort()).toEqual(games.sort());
});

test.each(scenes)("%s: changing a secret changes nothing that a player is sent", (_, scene) => {
  let compared = 0;
  for (let seed = 1; seed <= RUNS; seed++) {
    const coin = new RandomPlay(seed);
    const twins = [new Twin(scene, seed), new Twin(scene, seed, () => seed === 1 || coin.oneIn(2))];
    const random = new RandomPlay(seed, twins[0].table, scene.game, scene.words);
    expect(twins[1].table.state).not.toEqual(twins[0].table.state);
    expectSameSights(twins, undefined, `seed ${seed}, the opening`);
    for (let count = 0; count < MESSAGES; count++) {
      const id = `message ${count}`;
      const [actor, message] = random.move(scene.often);
      const context = `seed ${seed}, ${actor.name}'s ${JSON.stringify(message).slice(0, 300)}`;
      if (message.type === "undo" && twins[0].table.view(THE_GM).undo !== twins[1].table.view(THE_GM).undo) continue;
      const logged = twins[0].table.view(twins[0].watchers[0]).log;
      const states = twins.map(({ table }) => table.state.games);
      const [one, other] = twins.map((twin) => twin.play(actor, id, message));
      // A value that was secret before may stay different. One that was the same at both is an outcome.
      const sameValues = () =>
        one.changes.every(
          ({ path, to }, place) =>
            alike(to, other.changes[place].to) ||
            (!alike(valueAt(states[0], path), valueAt(states[1], path)) &&
              to !== undefined &&
              one.changes[place].from !== undefined),
        );
      if (
        actor.id === "seat0" &&
        message.type === "command" &&
        one.outcome.rolls.length + other.outcome.rolls.length === 0
      )
        expect(other.refusal, context).toBe(one.refusal);
      if (!one.revealed) expectNoSecretWords(twins[0], actor.id === "seat0" && one.refusal, context);
      if (message.type === "command") expectNothingUnseen(twins[0], scene, logged, context);
      if (alike(one.outcome, other.outcome) && !one.revealed && sameValues()) {
        if (one.refusal) continue;
        compared++;
        expectSameSights(twins, random.query(), context);
      } else for (const [place, { kept }] of [one, other].entries()) if (kept) twins[place].takeBack(id, message);
    }
  }
  expect(compared).toBeGreaterThan(4 * RUNS);
});

test("a secret roll, a hidden figure and undone history put not one byte on a player's line", () =>
  atDemo(async (served) => {
    const [ann, tv] = [await served.gm.seat(served.port, "Ann", served.heroes.slice(0, 1)), await served.visit("tv")];
    const bob = await served.gm.seat(served.port, "Bob", []);
    const before = await ann.caughtUp();
    await tv.caughtUp();
    const heard = [];
    for (const { socket } of [ann, tv]) socket.on("message", (text) => heard.push(String(text)));
    const ogre = served.gm.view.table.figures.at(-1).id;
    await served.say({ type: "roll", notation: "s8", secret: true });
    await bob.say({ type: "roll", notation: "s8", secret: true });
    await served.say({
      type: "command",
      command: "swade/roll",
      input: { figure: served.heroes[0], trait: "Notice" },
      secret: true,
    });
    await served.say({ type: "command", command: "swade/set", input: { figures: [ogre], values: { wounds: 1 } } });
    await served.say({ type: "undo" });
    await served.say({ type: "shelve", kind: "character", items: [{ id: "a", value: 1 }] });
    await Promise.all([ann.caughtUp(), tv.caughtUp()]);
    expect(heard.filter((text) => text !== '{"type":"changes","changes":[]}')).toEqual([]);

    await served.say({ type: "command", command: "swade/addExtra", input: { name: "Mistake" } });
    await served.say({ type: "undo" });
    expect(await ann.caughtUp()).toEqual(before);
  }));
