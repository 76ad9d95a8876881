import type { z } from "zod";
import { playing, type Source } from "../../chance/chance.ts";
import { usualChoices } from "../../chance/choices.ts";
import { generatorFor, randomSource } from "../../chance/generator.ts";
import { Script } from "../../chance/script.ts";
import { lineText, Story } from "../../chance/story.ts";
import { checked } from "../../rulebook/input.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import type { Ability } from "./abilities.ts";
import { type Prospect, prospectOf } from "./action.ts";
import { type Intent, intentSchema } from "./intents.ts";
import { planFor } from "./play.ts";
import { heroOf } from "./scene.ts";
import type { Setting } from "./setting.ts";
import type { HeroSheet, NpcSheet } from "./sheets.ts";
import { freshState, type Hero, type State } from "./state.ts";
import type { SagaCommand } from "./table/command.ts";
import { sagaGame } from "./table/game.ts";
import { outlookOf } from "./table/view.ts";
import { settingOf } from "./vocabulary.ts";

type Commands = typeof sagaGame.commands;

export interface AdventureOptions {
  readonly seed?: number;
  readonly rules?: Rules;
  /** A state that an earlier adventure reached, to carry on from. */
  readonly state?: State;
}

/** The whole game without a server: the table's own commands, on a state in memory. */
export class Adventure {
  /** Plain JSON. A command that is refused leaves it as it was. */
  state: State;
  readonly log: string[] = [];
  readonly setting: Setting;
  readonly #source: Source;

  constructor({ seed, rules = usualRules, state }: AdventureOptions = {}) {
    this.state = state ? checked(sagaGame.state, state) : freshState();
    this.setting = settingOf(rules);
    this.#source = randomSource(generatorFor(seed));
  }

  /** Gives a command, and returns its explanation. `cards` are those turned from a real deck, in order. */
  do<Name extends keyof Commands>(
    name: Name,
    input: z.input<Commands[Name]["input"]>,
    cards?: readonly string[],
  ): string[] {
    const command = sagaGame.commands[name] as SagaCommand;
    const [state, story, script] = [structuredClone(this.state), new Story(), new Script({ cards }, this.#source)];
    const use = { chance: playing(script), choices: usualChoices, story };
    const taken = new Set([...state.heroes, ...state.npcs, ...state.drafts].map(({ id }) => id));
    let number = taken.size;
    const newId = (): string => (taken.has(`figure-${++number}`) ? newId() : `figure-${number}`);
    command.apply({ use, state, setting: this.setting, newId }, checked(command.input, input));
    script.finish();
    this.state = state;
    const lines = story.lines.map(lineText);
    this.log.push(...lines);
    return lines;
  }

  /** Returns the new hero's id. */
  addHero(sheet: HeroSheet, hand?: readonly string[]): string {
    this.do("add-hero", sheet, hand);
    return this.state.heroes.at(-1)?.id as string;
  }

  /** Returns the new NPC's id. */
  addNpc(sheet: NpcSheet): string {
    this.do("add-npc", sheet);
    return this.state.npcs.at(-1)?.id as string;
  }

  hero(id: string): Hero {
    return heroOf(this.state, id);
  }

  /** Each card's exact chance for an action, or for what is asked of the hero, as far as their player can know it. */
  chances(id: string, intent?: Intent, ability?: Ability): Prospect[] {
    const { state, setting } = this;
    const hero = this.hero(id);
    const { test } = planFor({ scene: state, setting, hero, ability }, intent && checked(intentSchema, intent));
    const outlook = outlookOf({ deckSize: state.deck.length, discards: state.discards }, [hero]);
    return hero.hand.map((card) => prospectOf(test, card, outlook));
  }
}
