import { uniformInt } from "pure-rand/distribution/uniformInt";
import { expect, test } from "vitest";
import { seeded } from "../src/chance/generator.ts";
import { at, times } from "../src/chance/lists.ts";
import { Refusal } from "../src/chance/refusal.ts";
import { lineText } from "../src/chance/story.ts";
import { fieldOf, type Shape } from "../src/rulebook/fields.ts";
import { type Rules, switchOn } from "../src/rulebook/rules.ts";
import { drain } from "../src/systems/drain/index.ts";
import { actionsOf } from "../src/systems/swade/actions/list.ts";
import { CARDS } from "../src/systems/swade/cards.ts";
import { CONDITIONS } from "../src/systems/swade/conditions.ts";
import { abilities, edges, hindrances } from "../src/systems/swade/features/feature.ts";
import { swade } from "../src/systems/swade/index.ts";
import { arcanaOf } from "../src/systems/swade/powers/known.ts";
import { powers } from "../src/systems/swade/powers/power.ts";
import { POWER_POINTS } from "../src/systems/swade/powers/words.ts";
import { starters } from "../src/systems/swade/starters/index.ts";
import { swadeGame } from "../src/systems/swade/table/game.ts";
import { actingOn, currentTurn, figuresOf } from "../src/systems/swade/table/pieces.ts";
import type { SwadeState } from "../src/systems/swade/table/state.ts";
import { capacityOf, shotsOf } from "../src/systems/swade/weapons.ts";
import { MOST_LOG_SHOWN } from "../src/table/log.ts";
import { TestTable } from "../src/table/testing.ts";

const FIGHTS = Number(process.env.FIGHTS ?? 200);
const MOVES = 30;
const MODULES = [...(swade.modules ?? []), ...(drain.modules ?? [])];

function dice(seed: number) {
  const generator = seeded(seed, 1);
  const below = (count: number) => uniformInt(generator, 0, count - 1);
  const pick = <T>(list: readonly T[]): T => at(list, below(list.length));
  return {
    below,
    pick,
    one: (odds: number) => below(odds) === 0,
    some: <T>(list: readonly T[], most: number) => [...new Set(times(1 + below(most), () => pick(list)))],
  };
}

type Dice = ReturnType<typeof dice>;

function randomRules(random: Dice): Rules {
  for (;;) {
    try {
      return switchOn(
        MODULES.filter(() => random.one(3)).map(({ id }) => id),
        MODULES,
      );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
}

function randomSheet({ pick, some }: Dice) {
  const sheet = pick(starters);
  const named = (list: readonly { name: string }[], most: number) => some(list, most).map(({ name }) => ({ name }));
  return {
    ...sheet,
    edges: [...sheet.edges, ...named([...edges.usual, ...hindrances.usual], 4)],
    abilities: [...sheet.abilities, ...named(abilities.usual, 1)],
    powers: sheet.powers.length > 0 ? [...sheet.powers, ...named(powers.usual, 4)] : [],
    gear: [...sheet.gear, pick(["Acid Flask", "Tanglefoot Bag", "Thunderstone", "Ether", "Giant Snake Venom"])],
  };
}

/** A value for about one option in six, and for most of those that name something on the sheet. */
function randomOptions(random: Dice, shape: Shape, names: Readonly<Record<string, readonly string[]>>) {
  const options: Record<string, unknown> = {};
  for (const [key, property] of Object.entries(shape.properties ?? {})) {
    const { kind, list, choices, least = 0, most = 3 } = fieldOf(key, property);
    if (names[key]?.length && !random.one(4)) options[key] = random.pick(names[key]);
    else if (list || !random.one(8)) continue;
    else if (kind === "flag") options[key] = true;
    else if (choices) options[key] = (kind === "number" ? Number : String)(random.pick(choices));
    else if (kind === "number") options[key] = least + random.below(Math.min(4, most - least + 1));
  }
  return options;
}

const shapes = new Map<string, Shape>();

function randomMove(random: Dice, state: SwadeState, rules: Rules): [string, unknown] {
  const { pick, some, one, below } = random;
  const ids = state.figures.map(({ id }) => id);
  const [figure, turn] = [pick(ids), currentTurn(state)];
  const onTurn = turn && !one(6) ? actingOn(state, turn.group) : [];
  const actor = at(figuresOf(state, rules, onTurn.length > 0 ? onTurn : [figure]), 0);
  const roll = below(20);
  if (roll < 11) {
    const open = actionsOf(rules).filter((each) => each.suits?.(actor) ?? true);
    const action = one(2) ? pick(open) : pick(open.filter(({ id }) => id === "attack" || id === "cast"));
    const shape = shapes.get(action.id) ?? (action.options.toJSONSchema({ io: "input" }) as Shape);
    shapes.set(action.id, shape);
    const names =
      action.id === "cast" ? { power: actor.sheet.powers.map(({ name }) => name) } : (action.choices?.(actor) ?? {});
    const actors = onTurn.length > 0 && one(2) ? onTurn.map(({ id }) => id) : [actor.id];
    return [
      "act",
      { action: action.id, actors, targets: some(ids, one(3) ? 3 : 1), options: randomOptions(random, shape, names) },
    ];
  }
  if (roll < 16) return state.fight ? ["next", {}] : ["startFight", one(3) ? { ambush: "foes" } : {}];
  return pick<[string, unknown]>([
    ["hold", { figure: actor.id }],
    [
      "interrupt",
      {
        figure:
          state.figures.find(({ group }) =>
            state.fight?.order.some((each) => each.group === group && each.stage === "hold"),
          )?.id ?? figure,
      },
    ],
    ["redraw", { figure }],
    ["deal", {}],
    ["endFight", {}],
    ["wait", { hours: 1 + below(200) }],
    ["addExtra", { count: 1 + below(3) }],
    ["remove", { figures: ids.length > 2 ? [figure] : [] }],
    ["mount", { rider: figure, mount: pick(ids) }],
    [
      "arrange",
      { figures: [figure], ...pick([{ hidden: true }, { benched: one(2) }, { runBy: pick(ids) }, { regroup: true }]) },
    ],
    ["condition", { figures: some(ids, 2), condition: pick(CONDITIONS), on: !one(3) }],
    ["damage", { figures: some(ids, 2), damage: "3d6" }],
    ["spend", { figure, on: pick(["unshake", "story"]) }],
    ["bennies", { to: pick(["gm", "heroes"]), amount: below(7) - 4 }],
    ["ask", { trait: "Notice" }],
    [pick(["startNight", "endNight"]), {}],
  ]);
}

function faultsOf(state: SwadeState, rules: Rules): string[] {
  const cards = [...state.deck, ...(state.fight?.order.flatMap(({ card }) => card ?? []) ?? [])];
  const faults = [
    new Set(cards).size < cards.length && "a card is doubled",
    state.gm.bennies < 0 && "the GM owes Bennies",
  ];
  for (const self of figuresOf(state, rules)) {
    faults.push(
      self.state.bennies < 0 && `${self.name} owes Bennies`,
      self.state.falling && `${self.name} has not rolled for Incapacitation`,
      self.state.dead && !self.state.incapacitated && `${self.name} is dead and standing`,
      self.spent(POWER_POINTS) > arcanaOf(self).points && `${self.name} owes Power Points`,
      ...self.sheet.weapons.map(
        (weapon) => self.spent(shotsOf(weapon)) > capacityOf(weapon) && `${weapon.name} owes shots`,
      ),
    );
  }
  return faults.filter((fault) => fault !== false);
}

/** The cards that are not in the deck, and that the log has not shown since the round of the last shuffle began. */
function lostCards(t: TestTable, { deck }: SwadeState): string[] {
  const lines = Object.values(t.view(undefined, MOST_LOG_SHOWN).log).flatMap((entry) =>
    entry.struck ? [] : entry.lines,
  );
  const shuffle = lines.findLastIndex((line) => lineText(line) === "The deck is shuffled");
  const round = lines.findLastIndex((line, place) => place < shuffle && lineText(line).startsWith("Round"));
  const shown = lines.slice(round + 1).flatMap((line) => line.map(({ card }) => card));
  return CARDS.filter((card, place) => !deck.includes(place) && !shown.includes(card));
}

/** Plays one fight, and gives how many of its moves were legal. */
function fight(seed: number): number {
  const random = dice(seed);
  const t = new TestTable([swade, drain], seed);
  const g = t.game(swadeGame);
  const rules = randomRules(random);
  t.rules(rules.modules.map(({ id }) => id));
  g.send("add", { sheets: times(2, () => randomSheet(random)), hero: true });
  g.send("add", { sheets: times(2, () => randomSheet(random)), count: 1 + random.below(2) });
  let legal = 0;
  for (let move = 0; move < MOVES; move++) {
    const [command, input] = move === 0 ? ["startFight", {}] : randomMove(random, g.state, rules);
    const logged = `fight ${seed}, move ${move}: ${command} ${JSON.stringify(input)}`;
    if (command === "act" && random.one(10)) g.query("odds", { acts: [input as { actors: string[] }] });
    try {
      t.play({ type: "command", command: `swade/${command}`, input });
      legal++;
    } catch (error) {
      // Nothing may stop a fight from going on.
      if (!(error instanceof Refusal) || command === "next") throw new Error(logged, { cause: error });
    }
    for (let asked = 0; asked < 50; asked++) {
      const waiting = Object.keys(t.table.state.pending).length > 0;
      if (!waiting && !random.one(4)) break;
      const { pending, offers } = t.view(undefined, 0);
      const question = pending[0]?.question ?? offers[0];
      if (!question) break;
      const answer = "options" in question ? { option: random.pick(question.options).id } : { auto: true as const };
      t.play({ type: "answer", question: question.id, answer });
    }
    const faults = faultsOf(g.state, rules);
    if (faults.length > 0) expect(faults, logged).toEqual([]);
  }
  expect(swadeGame.state.safeParse(g.state).error, `fight ${seed}`).toBeUndefined();
  expect(lostCards(t, g.state), `fight ${seed}`).toEqual([]);
  while (t.undo());
  expect(g.state ?? swadeGame.start()).toEqual(swadeGame.start());
  return legal;
}

test("random fights under random modules keep every card and count, and undo to the start", () => {
  const legal = times(FIGHTS, fight).reduce((total, count) => total + count);
  expect(legal).toBeGreaterThan((FIGHTS * MOVES) / 2);
}, 600_000);
