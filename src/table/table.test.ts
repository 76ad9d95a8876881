import { describe, expect, test } from "vitest";
import { z } from "zod";
import { acingDie } from "../chance/dice.ts";
import { drawCard } from "../chance/draw.ts";
import { refuse } from "../chance/refusal.ts";
import { rollAgainst } from "../chance/sum-roll.ts";
import { rollTrait } from "../chance/trait-roll.ts";
import { correctable } from "../rulebook/correctable.ts";
import { commandFor, game, plays } from "../rulebook/game.ts";
import { MemoryJournal } from "./journal.ts";
import { THE_GM } from "./state.ts";
import { Table } from "./table.ts";
import { TestTable } from "./testing.ts";

const command = commandFor();
const named = (state, id) => ({ id, ...(state.figures[id] ?? refuse(`${id} is gone.`)) });

function check(table, state, id, modifiers, target) {
  const who = named(state, id);
  const roll = () => rollTrait(table, { what: "Skill", who, sides: 8, modifiers, target }).successes;
  const successes = roll();
  const choice = table.choices.choose({
    what: "reroll",
    who,
    options: ["keep", "reroll"],
    usual: "keep",
    offer: successes ? "quiet" : "pressing",
    describe: () => ({ prompt: "Reroll?", labels: {} }),
  });
  if (choice === "keep") return successes;
  state.figures[id].luck -= 1;
  return roll();
}

const figure = z.strictObject({
  name: z.string(),
  wounds: z.int().min(0).max(9).default(0),
  luck: z.int().default(3),
  parry: z.int().default(5),
  claimable: z.boolean().optional(),
  hidden: z.boolean().optional(),
  alias: z.string().optional(),
});

const duel = game({
  id: "duel",
  state: z.strictObject({ figures: z.record(z.string(), figure), hand: z.array(z.string()) }),
  start: () => ({
    figures: {
      red: { name: "Red", claimable: true },
      gabe: { name: "Gabe", claimable: true },
      orc: { name: "Grishnak", alias: "An orc" },
      ghost: { name: "Ghost", hidden: true },
    },
    hand: [],
  }),
  figures: (state) => Object.keys(state.figures).map((id) => named(state, id)),
  view: (state, viewer) => Object.keys(state.figures).filter((id) => plays(viewer, id)),
  commands: {
    hit: command({
      input: z.strictObject({ by: z.string(), at: z.array(z.string()), modifiers: correctable }),
      by: ({ by }) => by,
      run(table, state, { by, at, modifiers }) {
        for (const id of at) {
          const who = named(state, id);
          const successes = check(table, state, by, modifiers, { value: who.parry, label: "Parry", secretOf: id });
          if (successes === 0) continue;
          const dice = [acingDie(6), ...(successes > 1 ? [{ ...acingDie(6), role: "raise" }] : [])];
          const wounds = rollAgainst(table, { what: "damage", who: named(state, by), dice }, { value: 4 });
          const describe = () => ({ prompt: `Soak ${wounds} from ${state.figures[by].name}?`, labels: {} });
          const soak = { what: "soak", who, options: ["soak", "take"], usual: "take", describe };
          if (wounds > 0 && !(who.claimable && table.choices.choose(soak) === "soak"))
            state.figures[id].wounds += wounds;
        }
      },
    }),
    notice: command({ input: z.string(), by: (id) => id, run: (table, state, id) => check(table, state, id) }),
    ask: command({
      input: z.array(z.string()),
      run: (table, _, ids) => ids.map((id) => table.start("notice", id)),
    }),
    remove: command({ input: z.string(), run: (_, state, id) => delete state.figures[id] }),
    draw: command({
      input: z.object({}),
      run: (table, { hand }) =>
        hand.push(drawCard(table, { what: "a card", from: ["a", "b"].filter((card) => !hand.includes(card)) })),
    }),
  },
});

const systems = [{ id: "duel", name: "Duel", procedures: [], games: [duel], modules: [{ id: "grit", name: "Grit" }] }];

function setUp() {
  const t = new TestTable(systems);
  const g = t.game(duel);
  const hit = (by, at, script) => g.send("hit", { by, at: [at].flat() }, script);
  return { t, g, hit, wounds: (id) => g.state.figures[id].wounds };
}

describe("questions", () => {
  test("damage waits for the Soak, which only its player and the GM are asked", () => {
    const { t, hit, wounds } = setUp();
    t.seat(["red"]);
    t.seat(["gabe"]);
    hit("orc", "red", { dice: [5, 4] });
    expect(wounds("red")).toBe(0);
    expect(t.questions(["red"])).toMatchObject([{ prompt: "Soak 1 from An orc?", player: "Player 1" }]);
    expect(t.view(["gabe"]).pending).toEqual([expect.not.objectContaining({ question: expect.anything() })]);
    const answer = { type: "answer", question: t.questions()[0].id, answer: { option: "take" } };
    expect(() => t.play(answer, { as: ["gabe"] })).toThrow(/settled already/);
    t.play(answer, { as: ["red"], dice: [] });
    expect(wounds("red")).toBe(1);
    expect(() => t.play(answer)).toThrow(/settled already/);
  });

  test("several wait at once, and each is applied to the table as it then stands", () => {
    const { t, hit, wounds } = setUp();
    hit("orc", "red", { dice: [5, 4] });
    hit("gabe", "red", { dice: [5, 5] });
    expect(() => hit("orc", "red")).toThrow(/started already/);
    expect(t.questions()).toHaveLength(2);
    t.settle();
    expect(wounds("red")).toBe(2);
  });

  test("a roll that the GM calls for waits for each seated player, and both keep their offers", () => {
    const { t, g } = setUp();
    t.seat(["red"]);
    t.seat(["gabe"], "hand");
    g.send("ask", ["red", "gabe", "orc"], { dice: [7] });
    expect(t.questions().map(({ mode }) => mode)).toEqual(["app", "hand"]);
    t.answer({ total: 5 }, { as: ["gabe"] });
    t.answer({ auto: true }, { as: ["red"], dice: [6] });
    for (const id of ["gabe", "red"]) {
      const [offer] = t.view([id]).offers;
      t.play({ type: "answer", question: offer.id, answer: { option: "reroll" } }, { as: [id] });
      t.settle();
      expect(g.state.figures[id].luck).toBe(2);
    }
  });

  test("a failed roll waits for a seated player, and for no one else", () => {
    const { t, hit } = setUp();
    t.seat(["red"]);
    hit("gabe", "orc", { dice: [2] });
    expect(t.questions()).toEqual([]);
    hit("red", "orc", { dice: [2] });
    expect(t.questions(["red"])).toMatchObject([{ what: "reroll" }]);
    expect(t.view(["red"]).pending[0].cancellable).toBe(false);
  });

  test("a command may not change a result that is waiting, but the GM can cancel or overrule it", () => {
    const { t, g, hit } = setUp();
    hit("orc", "red", { dice: [5, 4] });
    expect(() => g.send("remove", "orc")).toThrow(/waiting for an answer/);
    g.send("remove", "ghost");
    t.play({ type: "overrule", game: "duel", path: ["figures", "red", "parry"], value: 6 });
    expect(t.questions()).toEqual([]);
    t.undo();
    t.play({ type: "cancel", action: t.view().pending[0].id });
    expect(t.view().pending).toEqual([]);
  });

  test("cards from a real deck are asked of the GM", () => {
    const { t, g } = setUp();
    t.play({ type: "settings", cards: "hand" });
    g.send("draw", {});
    t.answer({ card: "b" });
    g.send("draw", {});
    expect(() => t.answer({ card: "b" })).toThrow(/not in the deck/);
    t.answer({ auto: true });
    expect(g.state.hand).toEqual(["b", "a"]);
  });

  test("after a change of rules or of version, a waiting action keeps its dice and asks its decisions again", () => {
    const { t, hit } = setUp();
    hit("orc", ["red", "gabe"], { dice: [5, 4] });
    t.answer("soak", { dice: [5, 4] });
    const upgraded = new Table({ ...t.table.house.fittings, version: "next" }, new MemoryJournal(), t.table.state);
    expect(upgraded.view(THE_GM).pending[0].question.who.name).toBe("Red");
    t.play({ type: "rules", on: ["grit"] }, { dice: [] });
    expect(t.questions()[0].who.name).toBe("Red");
    expect(t.log().at(-1)).toMatch(/rules have changed/);
  });
});

describe("corrections", () => {
  test("a modifier turns a hit into a raise, and only the raise die is asked for", () => {
    const { t, hit, wounds } = setUp();
    t.play({ type: "settings", dice: "hand" });
    hit("red", "orc");
    t.answer({ faces: [7] });
    t.answer({ faces: [5] });
    t.correct([{ label: "Gang Up", value: 2 }]);
    expect(t.questions()).toMatchObject([{ dice: [{ role: "raise" }] }]);
    t.answer({ faces: [4] });
    expect(wounds("orc")).toBe(2);
    expect(t.log(["red"])).toHaveLength(2);
    t.correct([]);
    t.correct([{ label: "Gang Up", value: 2 }]);
    expect([t.questions(), wounds("orc")]).toEqual([[], 2]);
  });

  test("a changed face asks again a decision that it changes", () => {
    const { t, hit } = setUp();
    hit("orc", "red", { dice: [5, 4], answers: { soak: "take" } });
    const [{ action, rolls }] = t.view().correctable;
    t.play({ type: "correct", action, rolls: { [rolls[1].id]: { faces: [6, 3] } } });
    expect(t.questions()).toMatchObject([{ prompt: "Soak 2 from Grishnak?" }]);
  });

  test("a reroll takes new dice, and leaves later rolls theirs", () => {
    const { t, g, hit, wounds } = setUp();
    hit("red", ["orc", "ghost"], { dice: [2, 6, 5] });
    t.play({ type: "answer", question: t.view().offers[0].id, answer: { option: "reroll" } }, { dice: [3] });
    expect([wounds("orc"), wounds("ghost"), g.state.figures.red.luck]).toEqual([0, 1, 2]);
  });

  test("a free roll leaves the latest action open, and another change closes it", () => {
    const { t, g, hit } = setUp();
    hit("red", "orc", { dice: [5, 4] });
    const [{ action }] = t.view().correctable;
    t.play({ type: "roll", notation: "d6" });
    t.play({ type: "correct", action, modifiers: [] });
    g.send("draw", {});
    expect(() => t.play({ type: "correct", action, modifiers: [] })).toThrow(/Only the latest/);
  });
});

describe("history", () => {
  test("undo and redo pass through every step, and players never see what was undone", () => {
    const { t, hit } = setUp();
    const states = [t.table.state];
    const moves = [
      () => hit("orc", "red", { dice: [5, 4] }) ?? t.answer("take"),
      () => t.correct([{ label: "Dark", value: -4 }]),
      () => t.play({ type: "overrule", game: "duel", path: ["figures", "red", "luck"], value: 9 }),
      () => t.rules(["grit"]),
    ];
    for (const move of moves) states.push(move() ?? t.table.state);
    const told = t.log(["red"]);
    for (const state of states.toReversed().slice(1)) expect(t.undo() && t.table.state).toEqual(state);
    expect([t.undo(), t.log(["red"])]).toEqual([false, []]);
    for (const state of states.slice(1)) expect(t.redo() ?? t.table.state).toEqual(state);
    expect(t.log(["red"])).toEqual(told);
    expect(t.log()).toContain("Overruled figures › Red › luck: 3 → 9");
  });

  test("a message is applied once, however often it is sent", () => {
    const { t, g } = setUp();
    for (let time = 0; time < 3; time++) t.table.play(THE_GM, "once", { type: "command", command: "duel/draw" });
    expect(g.state.hand).toHaveLength(1);
  });

  test.each([
    [["figures", "red", "wounds"], 10, /out of bounds/],
    [["figures", "red", "wounds"], "many", /out of bounds/],
    [["figures", "__proto__", "wounds"], 1, /no value/],
    [["hand", "length"], 5, /no value/],
  ])("an overrule of %j to %j is refused", (path, value, message) => {
    expect(() => setUp().t.play({ type: "overrule", game: "duel", path, value })).toThrow(message);
  });
});

describe("players", () => {
  test("act only for their own figures", () => {
    const { t, g, hit } = setUp();
    expect(() => hit("gabe", "orc", { as: ["red"] })).toThrow(/your own characters/);
    expect(() => g.send("remove", "orc", { as: ["red"] })).toThrow(/Only the GM/);
    expect(() => t.play({ type: "undo" }, { as: ["red"] })).toThrow(/Only the GM/);
  });

  test("cannot act on a view from before the GM acted for them", () => {
    const { t, hit } = setUp();
    t.seat(["red"]);
    const notice = (seen) =>
      t.play({ type: "command", command: "duel/notice", input: "red", seen }, { as: ["red"], dice: [5] });
    const before = t.view(["red"]).versions;
    hit("red", "orc", { dice: [5, 1] });
    expect(() => notice(before)).toThrow(/just acted/);
    notice(t.view(["red"]).versions);
  });

  test("read aliases, and no hidden figure, foe's number or secret roll", () => {
    const { t, hit } = setUp();
    hit("red", "orc", { dice: [4] });
    hit("orc", "red", { dice: [4] });
    hit("ghost", "red", { dice: [4] });
    t.play({ type: "roll", notation: "d6", secret: true });
    t.play({ type: "roll", notation: "/gmroll d6" }, { as: ["gabe"] });
    expect(t.log(["red"])).toEqual(["Red rolls Skill: d8 [4] = 4: failure", "An orc rolls Skill: failure"]);
    expect(t.log(["gabe"])).toHaveLength(3);
    expect(t.log()).toHaveLength(5);
  });
});
