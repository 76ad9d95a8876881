import fc from "fast-check";
import { expect, test } from "vitest";
import { ogre, sheet } from "../../../../tests/support/saga.ts";
import { Refusal } from "../../../chance/refusal.ts";
import { TestTable } from "../../../table/testing.ts";
import { prospectOf } from "../action.ts";
import { addresseeOf } from "../calls.ts";
import { FATE_DECK } from "../cards.ts";
import { fullHand } from "../hero.ts";
import { Adventure, type Intent, saga, sagaGame } from "../index.ts";
import { planFor } from "../play.ts";
import { heroOf } from "../scene.ts";
import { outlookOf } from "./view.ts";

const pick = <T>(list: readonly T[], roll: number) => list[roll % list.length] as T;

/** One command of any kind, made from three numbers. Many are illegal where they fall. */
function randomCommand(game: Adventure, [kind, who, which]: readonly [number, number, number]): void {
  const { heroes, npcs, calls, fight } = game.state;
  const [hero, other, foe] = [pick(heroes, who), pick(heroes, which), pick(npcs, which)];
  const way = pick(["forward", "back"] as const, which >> 2);
  const manoeuvre = (target: string) =>
    ({
      kind: "manoeuvre",
      manoeuvre: pick(
        [
          { move: "self", way },
          { move: "side", way },
          { move: "opponent", way, target },
          { move: "close", target },
          { move: "break", target },
        ] as const,
        which >> 3,
      ),
    }) as const;
  const play = (intent?: Intent, { id, hand } = hero) =>
    game.do("play", { hero: id, card: pick(hand, which) ?? "1-moons", intent });
  const call = calls[0];
  if (call && kind % 8 > 0) {
    if (call.kind === "shift") game.do("shift", { call: call.id, way });
    else if (call.kind === "spread")
      game.do("spread", { call: call.id, shares: call.among.map((_, place) => (place ? 0 : call.damage)) });
    else play(undefined, addresseeOf(game.state, call));
    return;
  }
  const spell = { kind: "spell", art: "mysticism", invocation: 4, range: 4, duration: 1, area: 1, effect: 2 } as const;
  const foes = [
    () => game.do("foe", { foe: foe.id, move: { kind: "attack", target: hero.id, unarmed: which % 5 === 0 } }),
    () => game.do("foe", { foe: foe.id, move: manoeuvre(hero.id) }),
    () => game.do("foe", { foe: foe.id, move: { kind: "spell", art: "sorcery", targets: [hero.id], damage: 3 } }),
  ];
  const ours = [
    () => play({ kind: "attack", target: foe.id }),
    () => play(manoeuvre(foe.id)),
    () => play({ kind: "group", with: [other.id] }),
    () => play({ ...spell, spheres: ["healing"], does: "healing", targets: [other.id] }),
  ];
  const turn = fight?.turn === "foes" ? foes : ours;
  const any = [
    () => play({ kind: "action", ability: "strength", difficulty: "hard", doubleTrumps: 2 }),
    () => play({ kind: "change-range", way }),
    () => play({ kind: "first-aid", patient: other.id }),
    () => game.do("wound", { figure: pick([hero, foe], who >> 2).id, damage: 1 + (which % 12), trump: "agility" }),
    () => game.do("heal", { figure: hero.id, amount: 2 }),
    () => game.do("oracle", {}),
    () => game.do("rest", { hours: 30 }),
    () => game.do("complete-quest", {}),
    () => game.do("edit-hero", { hero: hero.id, sheet: sheet("Changed", { quests: which % 25 }) }),
    () => game.do("set-hand", { hero: hero.id, cards: [pick(FATE_DECK, which)] }),
    () => game.do("place", { figure: pick([hero, foe], who >> 2).id, band: pick([null, 0, 1], which >> 2) }),
    () => (heroes.length > 2 ? game.do("remove", { figure: hero.id }) : game.addHero(sheet("New"))),
    () => game.do(which % 3 ? "end-fight" : "reshuffle", {}),
  ];
  const advance = () =>
    fight
      ? game.do("next-turn", {})
      : game.do("start-fight", { range: which % 2, ambush: pick(["heroes", "foes", undefined] as const, who) });
  pick([pick(turn, kind >> 3), pick(turn, kind >> 3), pick(turn, kind >> 3), pick(any, kind >> 3), advance], kind)();
}

test("all 82 cards are accounted for, whatever is played", () => {
  const roll = fc.noBias(fc.nat(100_000));
  const log: string[] = [];
  fc.assert(
    fc.property(
      fc.nat(),
      fc.array(fc.tuple(roll, roll, roll), { minLength: 200, maxLength: 200 }),
      (seed, commands) => {
        const game = new Adventure({ seed });
        for (const name of ["Ann", "Bo", "Cy"])
          game.addHero(
            sheet(name, { quests: 21, spirit: "9A", spheres: ["healing"], weapons: ["Mace", "Sling"], role: "Knight" }),
          );
        for (const physique of [8, 18]) game.addNpc(ogre({ physique, reach: 1 }));
        for (const command of commands) {
          try {
            randomCommand(game, command);
          } catch (error) {
            if (!(error instanceof Refusal)) throw error;
          }
          const { deck, discards, heroes } = game.state;
          expect([...deck, ...discards, ...heroes.flatMap(({ hand }) => hand)].sort().join()).toBe(
            FATE_DECK.toSorted().join(),
          );
          expect(heroes.every((hero) => hero.hand.length <= fullHand(game.setting, hero))).toBe(true);
        }
        sagaGame.state.parse(game.state);
        log.push(...game.log);
      },
    ),
    { seed: 1, numRuns: 25 },
  );
  for (const reached of [
    /shuffled/,
    /spreads/,
    /unconscious/,
    /personal range\./,
    /gets back/,
    /mishap/,
    /leaves the table/,
  ])
    expect(
      log.some((line) => reached.test(line)),
      String(reached),
    ).toBe(true);
});

function seated(foe = ogre(), boCards = ["1-swords", "2-swords", "3-swords", "4-swords"]) {
  const table = new TestTable([saga], 1, "saga");
  const game = table.game(sagaGame);
  game.send("add-hero", sheet("Ann"), { cards: ["5-swords", "6-moons", "7-dragons", "8-orbs"] });
  game.send("add-hero", sheet("Bo"), { cards: boCards });
  game.send("add-npc", foe);
  const [ann, bo, target] = [...game.state.heroes, ...game.state.npcs].map(({ id }) => id) as [string, string, string];
  game.send("start-fight", { range: 0 });
  game.send("next-turn", {});
  game.send("add-npc", ogre({ name: "Lurker" }));
  return { table, game, ann, bo, strike: { kind: "attack", target } as const };
}

test("what a player is sent does not depend on other hands, or on a veiled foe's numbers", () => {
  const sent = (...given: Parameters<typeof seated>) => {
    const { table, game, ann, strike } = seated(...given);
    game.send("play", { hero: ann, card: "5-swords", intent: strike }, { as: [ann], cards: ["10-dragons", "1-orbs"] });
    return JSON.stringify(table.view([ann]));
  };
  const one = sent(ogre({ open: false, physique: 14 }));
  const other = ogre({ open: false, physique: 13, coordination: 2, intellect: 9, armour: "light", weapon: "heavy" });
  expect(sent(other, ["1-helms", "2-helms", "3-helms", "4-helms"])).toBe(one);
  expect(one).toMatch(/still stands/);
  expect(one).not.toMatch(/Lurker/);
});

test("a card's chance is reckoned from the cards that its player cannot see", () => {
  const { game, ann, strike } = seated(ogre({ physique: 7 }));
  const view = game.view([ann]);
  const hero = heroOf(view, ann);
  const { test: attack } = planFor({ scene: view, setting: view.setting, hero }, strike);
  const chances = hero.hand.map((card) => prospectOf(attack, card, outlookOf(view, [hero])).success);
  // The 5 of Swords fails only on one of the eight 1s that end the chain, out of 78 unseen cards.
  expect(chances[0]).toBeCloseTo(70 / 78, 12);
  expect(chances.slice(1)).toEqual([0, 1, 1]);
});

test("only the player who must answer is called on", () => {
  const { game, ann, bo } = seated();
  game.send("wound", { figure: bo, damage: 3 });
  expect([game.view([ann]).called, game.view([bo]).called]).toEqual([false, true]);
});

test("a player acts for their own hero alone", () => {
  const { game, ann, bo, strike } = seated();
  expect(() => game.send("play", { hero: bo, card: "1-swords", intent: strike }, { as: [ann] })).toThrow(Refusal);
  expect(() => game.send("set-hand", { hero: ann, cards: ["9-swords"] }, { as: [ann] })).toThrow(Refusal);
});

test("a real deck's cards are asked for, a modifier can follow, and it all undoes", () => {
  const { table, game, ann, strike } = seated();
  const before = structuredClone(game.state);
  table.play({ type: "settings", cards: "hand" });
  game.send("play", { hero: ann, card: "5-swords", intent: strike });
  for (const card of ["2-moons", "9-hearts"]) table.answer({ card });
  expect([game.state.npcs[0]?.harm, game.state.heroes[0]?.hand.at(-1)]).toEqual([0, "9-hearts"]);
  table.correct([{ label: "high ground", value: 2 }]);
  expect(game.state.npcs[0]?.harm).toBe(2 + 2);
  while (game.state.discards.length > 0) table.undo();
  expect(game.state).toEqual(before);
});
