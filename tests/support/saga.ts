import { byAbility } from "../../src/systems/saga/abilities.ts";
import { callOn } from "../../src/systems/saga/calls.ts";
import { Adventure, type HeroSheet, type Intent, type NpcSheet } from "../../src/systems/saga/index.ts";
import type { FoeMove } from "../../src/systems/saga/intents.ts";
import { planFor } from "../../src/systems/saga/play.ts";

/** A hero with 6C in everything and a hand of four. */
export const sheet = (name: string, more: Partial<HeroSheet> = {}): HeroSheet => ({
  name,
  ...byAbility(() => "6C"),
  quests: 4,
  ...more,
});

/** Its four scores differ, so that a test can tell which one opposed. */
export const ogre = (more: Partial<NpcSheet> = {}): NpcSheet => ({
  name: "Ogre",
  coordination: 5,
  physique: 9,
  intellect: 3,
  essence: 4,
  ...more,
});

type Ability = Parameters<typeof planFor>[0]["ability"];

/** An adventure whose figures go by name, and whose heroes always hold the card that a test wants. */
export class Rehearsal extends Adventure {
  constructor(heroes: HeroSheet[], foes: NpcSheet[] = [], options: ConstructorParameters<typeof Adventure>[0] = {}) {
    super({ seed: 1, ...options });
    for (const hero of heroes) this.addHero(hero);
    for (const foe of foes) this.addNpc(foe);
    for (const figure of [...this.state.heroes, ...this.state.npcs]) figure.id = figure.name;
  }

  /** Starts a fight, and goes on to the heroes' first turn. */
  fight(range = 0): this {
    this.do("start-fight", { range });
    return this.next();
  }

  next(turns = 1): this {
    for (let turn = 0; turn < turns; turn++) this.do("next-turn", {});
    return this;
  }

  plan(hero: string, intent?: Intent, ability?: Ability) {
    return planFor({ scene: this.state, setting: this.setting, hero: this.hero(hero), ability }, intent);
  }

  /** Such as "Agility v Essence". */
  contest(hero: string, intent?: Intent, ability?: Ability): string {
    const { test } = this.plan(hero, intent, ability);
    return `${test.ability?.label} v ${test.difficulty[1]?.label}`;
  }

  #swap(card: string, from: string[], place: number): void {
    const piles = [this.state.deck, this.state.discards, ...this.state.heroes.map(({ hand }) => hand)];
    const pile = piles.find((each) => each.includes(card)) as string[];
    pile[pile.indexOf(card)] = from[place] as string;
    from[place] = card;
  }

  play(hero: string, card: string, intent?: Intent, more: { turned?: string[]; ability?: Ability } = {}): string[] {
    const { turned = [], ability } = more;
    this.#swap(card, this.hero(hero).hand, 0);
    turned.forEach((each, place) => {
      this.#swap(each, this.state.deck, place);
    });
    const replacement = this.plan(hero, intent, ability).costsCard ? [] : this.state.deck.slice(-1);
    return this.do("play", { hero, card, intent, ability }, [...turned, ...replacement]);
  }

  foe(foe: string, move: FoeMove): string[] {
    return this.do("foe", { foe, move });
  }

  npc(id: string) {
    return this.state.npcs.find((npc) => npc.id === id) as (typeof this.state.npcs)[number];
  }

  call(hero: string) {
    return callOn(this.state, this.hero(hero));
  }

  bands(): Record<string, number | undefined> {
    return Object.fromEntries([...this.state.heroes, ...this.state.npcs].map(({ id, place }) => [id, place?.band]));
  }
}
