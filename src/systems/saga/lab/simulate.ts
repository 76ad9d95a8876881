import { z } from "zod";
import { playing, type Use } from "../../../chance/chance.ts";
import { usualChoices } from "../../../chance/choices.ts";
import { freshSeed, randomSource, seeded } from "../../../chance/generator.ts";
import { wilson } from "../../../chance/interval.ts";
import { type Line, Story } from "../../../chance/story.ts";
import { checked } from "../../../rulebook/input.ts";
import { type Rules, usualRules } from "../../../rulebook/rules.ts";
import { fightOf, winnerOf } from "../fight/field.ts";
import { nextTurn, startFight } from "../fight/turns.ts";
import { fullHand, woundsOf } from "../hero.ts";
import type { Side } from "../intents.ts";
import { isStanding, type Play } from "../scene.ts";
import type { Setting } from "../setting.ts";
import { freshState, type State } from "../state.ts";
import { addHero, addNpcs } from "../table/roster.ts";
import { settingOf } from "../vocabulary.ts";
import { drawCards } from "../wounds.ts";
import { type Encounter, encounterSchema } from "./encounter.ts";
import { answerCalls, foesTurn, heroesTurn } from "./tactics.ts";

export const MOST_ROUNDS = 200;
export const USUAL_TRIALS = 1000;

/** How one way of fighting turned out. */
export interface Outcome {
  readonly win: number;
  /** The 95% interval of `win`. */
  readonly low: number;
  readonly high: number;
  readonly loss: number;
  /** Neither side had fallen at the limit on rounds. */
  readonly draw: number;
  readonly rounds: number;
  /** Some hero was unconscious at some time. */
  readonly anyDown: number;
  /** For each hero, the cards missing at the end, and the chance of being unconscious then. */
  readonly heroes: readonly { readonly name: string; readonly wounds: number; readonly down: number }[];
}

export interface Simulation {
  readonly trials: number;
  readonly seed: number;
  readonly alone: Outcome;
  /** Absent when no foe is large enough to form a group against. */
  readonly grouped?: Outcome;
}

export interface SimulationOptions {
  readonly trials?: number;
  readonly seed?: number;
  readonly rules?: Rules;
}

const optionsSchema = z.object({ trials: z.int().min(1).max(1_000_000), seed: z.int() });

const useFor = (seed: number, trial: number): Use => ({
  chance: playing(randomSource(seeded(seed, trial))),
  choices: usualChoices,
});

/** An encounter's figures, checked once, from which each fight starts afresh. */
class Arena {
  readonly setting: Setting;
  readonly roster: State = freshState();
  readonly #encounter: z.output<typeof encounterSchema>;

  constructor(encounter: Encounter, rules: Rules) {
    this.#encounter = checked(encounterSchema, encounter);
    this.setting = settingOf(rules);
    let ids = 0;
    const session = { use: useFor(0, 0), state: this.roster, setting: this.setting, newId: () => String(ids++) };
    for (const sheet of this.#encounter.heroes) addHero(session, session.newId(), sheet);
    for (const entry of this.#encounter.foes) addNpcs(session, entry);
  }

  fight(use: Use, inGroups: boolean): { state: State; winner: Side | undefined; anyDown: boolean } {
    const heroes = this.roster.heroes.map((hero) => ({ ...hero, hand: [], spent: { ...hero.spent } }));
    const state: State = { ...freshState(), heroes, npcs: this.roster.npcs.map((npc) => ({ ...npc, open: true })) };
    const play: Play = { use, state, setting: this.setting };
    for (const hero of heroes) drawCards(play, hero, fullHand(this.setting, hero));
    startFight(play, { ...this.#encounter, heroes, foes: state.npcs });
    answerCalls(play);
    const fight = fightOf(state);
    let anyDown = false;
    while (!winnerOf(state) && (fight.round < MOST_ROUNDS || fight.turn === "heroes")) {
      nextTurn(play);
      if (fight.turn === "heroes") heroesTurn(play, inGroups);
      else foesTurn(play);
      anyDown ||= !heroes.every(isStanding);
    }
    return { state, winner: winnerOf(state), anyDown };
  }
}

function outcomeOf(arena: Arena, trials: number, seed: number, inGroups: boolean): Outcome {
  const counts = { heroes: 0, foes: 0, draw: 0, rounds: 0, anyDown: 0 };
  const heroes = arena.roster.heroes.map(({ name }) => ({ name, wounds: 0, down: 0 }));
  for (let trial = 0; trial < trials; trial++) {
    const { state, winner, anyDown } = arena.fight(useFor(seed, trial), inGroups);
    counts[winner ?? "draw"]++;
    counts.rounds += fightOf(state).round;
    counts.anyDown += Number(anyDown);
    state.heroes.forEach((hero, place) => {
      const tally = heroes[place] as (typeof heroes)[number];
      tally.wounds += woundsOf(arena.setting, hero);
      tally.down += Number(!isStanding(hero));
    });
  }
  return {
    win: counts.heroes / trials,
    ...wilson(counts.heroes, trials),
    loss: counts.foes / trials,
    draw: counts.draw / trials,
    rounds: counts.rounds / trials,
    anyDown: counts.anyDown / trials,
    heroes: heroes.map(({ name, wounds, down }) => ({ name, wounds: wounds / trials, down: down / trials })),
  };
}

/** Fights an encounter many times by the table's own rules: with every hero alone and, against a huge foe, in groups. */
export function simulate(encounter: Encounter, options: SimulationOptions = {}): Simulation {
  const { trials, seed } = checked(optionsSchema, {
    trials: options.trials ?? USUAL_TRIALS,
    seed: options.seed ?? freshSeed(),
  });
  const arena = new Arena(encounter, options.rules ?? usualRules);
  const { heroes, npcs } = arena.roster;
  const canGroup = heroes.length > 1 && npcs.some(({ scores }) => scores.physique >= arena.setting.groupPhysique);
  return {
    trials,
    seed,
    alone: outcomeOf(arena, trials, seed, false),
    ...(canGroup && { grouped: outcomeOf(arena, trials, seed, true) }),
  };
}

/** The first fight of a simulation with this seed, told card by card. */
export function tellFight(
  encounter: Encounter,
  seed: number,
  inGroups: boolean,
  rules: Rules = usualRules,
): readonly Line[] {
  const story = new Story();
  const { winner } = new Arena(encounter, rules).fight({ ...useFor(seed, 0), story }, inGroups);
  story.tell(winner ? `The ${winner} win.` : `After ${MOST_ROUNDS} rounds, it is a draw.`);
  return story.lines;
}
