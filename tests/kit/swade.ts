import type { Use } from "../../src/chance/chance.ts";
import { policy } from "../../src/chance/choices.ts";
import { refuse } from "../../src/chance/refusal.ts";
import { playOnce } from "../../src/chance/script.ts";
import { lineText } from "../../src/chance/story.ts";
import { switchOn, usualRules } from "../../src/rulebook/rules.ts";
import { takeAction, whyNot } from "../../src/systems/swade/actions/action.ts";
import { Figure } from "../../src/systems/swade/figure.ts";
import { swade } from "../../src/systems/swade/index.ts";
import type { Sheet, Weapon } from "../../src/systems/swade/sheet.ts";
import { plainSheet } from "../../src/systems/swade/stand-in.ts";
import { freshState, type State } from "../../src/systems/swade/state.ts";
import { swadeGame } from "../../src/systems/swade/table/game.ts";
import { actionNamed } from "../../src/systems/swade/table/orders.ts";
import type { Placing } from "../../src/systems/swade/table/roster.ts";
import { TestTable } from "../../src/table/testing.ts";

export const SWORD: Weapon = { name: "Sword", damage: "Str+d6" };
export const PISTOL: Weapon = { name: "Pistol", damage: "2d6", range: [12, 24, 48], shots: 6 };
export const RIFLE: Weapon = { name: "Rifle", damage: "2d8", range: [24, 48, 96], rof: 3, shots: 30, twoHands: true };

type Given = Partial<Omit<Sheet, "attributes">> & Partial<Sheet["attributes"]> & { has?: string[] };

/** A sheet of d6 attributes, d8 fighting skills and a sword, with Parry and Toughness 5. `has` names Edges and the like. */
export function sheet({
  has = [],
  agility = "d6",
  smarts = "d6",
  spirit = "d6",
  strength = "d6",
  vigor = "d6",
  skills,
  ...rest
}: Given = {}) {
  return plainSheet("Someone", {
    attributes: { agility, smarts, spirit, strength, vigor },
    skills: skills ?? { Fighting: "d8", Shooting: "d8", Athletics: "d8" },
    weapons: [SWORD],
    edges: has.map((name) => ({ name })),
    ...rest,
  });
}

export const rulesWith = (...ids: string[]) => switchOn(ids, swade.modules ?? []);

let made = 0;

export const extra = (given: Given = {}, state: Partial<State> = {}, rules = usualRules) =>
  new Figure({ id: `figure ${made++}`, name: given.name ?? "Extra" }, sheet(given), freshState(state), rules);

export const hero = (given: Given = {}, state: Partial<State> = {}, rules = usualRules) =>
  extra({ name: "Hero", wildCard: true, ...given }, state, rules);

/** Answers by purpose, used up in order. The rest are the usual ones. */
type Answers = Record<string, string[]>;

/** Plays a rule with exactly these faces. */
export function play<T>(dice: number[], rule: (use: Use) => T, answers: Answers = {}) {
  const choices = policy(Object.fromEntries(Object.entries(answers).map(([what, list]) => [what, () => list.shift()])));
  const { result, story } = playOnce(rule, { dice, choices });
  return { result, log: story.lines.map(lineText).join("\n") };
}

/** Takes an action with exactly these faces, or refuses it. */
export function take(
  id: string,
  actor: Figure,
  targets: Figure | Figure[],
  dice: number[],
  options = {},
  answers?: Answers,
) {
  const declared = actionNamed(actor.rules, id);
  const act = { actor, targets: [targets].flat(), options: declared.options.parse(options), modifiers: [] };
  const reason = whyNot(declared, act);
  if (reason) refuse(reason);
  const { result, log } = play(dice, (use) => takeAction(use, declared, act), answers);
  return { ...result, log } as Record<string, boolean | undefined> & { log: string };
}

export const attack = (actor: Figure, targets: Figure | Figure[], dice: number[], options = {}, answers?: Answers) =>
  take("attack", actor, targets, dice, options, answers);

/** A table with only Savage Worlds on it. */
export function fightTable(seed = 1) {
  const t = new TestTable([swade], seed);
  const g = t.game(swadeGame);
  const piece = (id: string) => g.state.figures.find((each) => each.id === id) ?? refuse(`No figure ${id}`);
  const addAll = (given: Given, how: Placing = {}, cards?: string[]) => {
    g.send("add", { sheets: [sheet(given)], ...how }, { cards });
    return g.state.figures.slice(-(how.count ?? 1)).map(({ id }) => id);
  };
  return {
    t,
    g,
    piece,
    addAll,
    add: (given: Given, how?: Placing, cards?: string[]) => addAll(given, how, cards)[0] as string,
    addHero: (name: string, given: Given = {}) =>
      addAll({ name, wildCard: true, ...given }, { hero: true })[0] as string,
    stateOf: (id: string) => piece(id).state,
    /** The name of the first figure on the current card. */
    acting: () => piece(g.view().fight?.order.find(({ current }) => current)?.figures[0] ?? "").name,
  };
}
