import { seeded } from "../../chance/generator.ts";
import { at, sum, times } from "../../chance/lists.ts";
import type { Stage } from "../steps/stage.ts";
import type { Counts, FightCounts, MemberCounts } from "./counts.ts";
import { type Encounter, fightsOf, MOST_ROUNDS } from "./encounter.ts";
import type { Fight } from "./fight.ts";
import type { Fighter, Group } from "./fighter.ts";
import { muster } from "./muster.ts";
import { carryOver } from "./rest.ts";
import type { Troupe } from "./troupe.ts";

/** Each block of trials has its own stream from the seed, so it does not matter who runs which. */
export const BLOCK = 200;

/** An encounter set out on a stage, ready to be played any number of times. */
export class Simulation {
  readonly stage: Stage;
  readonly fights: readonly Fight[];
  /** The party as it stood in the last fight that it reached. */
  party: readonly Fighter[];
  won = false;
  #counts: Counts;
  readonly #hasWildCard: boolean;

  constructor(encounter: Encounter, troupe: Troupe) {
    this.stage = troupe.stage;
    this.fights = fightsOf(encounter).map((plan) => muster(troupe, plan));
    this.party = at(at(this.fights, 0).sides, 0).fighters;
    this.#hasWildCard = this.party.some(({ sheet }) => sheet.wildCard);
    this.#counts = this.#noCounts();
  }

  play(seed: number, block: number, trials: number): void {
    this.stage.drawFrom(seeded(seed, block));
    for (const fight of this.fights) fight.deck.renew();
    for (let trial = 0; trial < trials; trial++) this.#playTrial();
  }

  #playTrial(): void {
    const counts = this.#counts;
    this.stage.trial++;
    counts.trials++;
    for (let place = 0; place < this.fights.length; place++) {
      const fight = this.fights[place] as Fight;
      for (const fighter of fight.fighters) fighter.reset();
      if (place > 0) carryOver(this.party, fight);
      this.party = at(fight.sides, 0).fighters;
      const winner = fight.play();
      const tally = counts.fights[place] as FightCounts;
      tally.fought++;
      (tally.rounds[fight.round] as number)++;
      if (winner >= 0) (tally.wins[winner] as number)++;
      for (const foe of at(fight.sides, 0).foes) foe.countFate();
      this.won = winner === 0;
      if (!this.won) break;
    }
    let drops = 0;
    let dies = 0;
    for (const fighter of this.party) {
      fighter.countFate();
      if (this.#hasWildCard && !fighter.sheet.wildCard) continue;
      drops |= Number(fighter.fell);
      dies |= Number(fighter.known.dead);
    }
    counts.heroDrops += drops;
    counts.heroDies += dies;
  }

  #noCounts(): Counts {
    const fights = this.fights.map(({ sides }) => ({
      fought: 0,
      wins: sides.map(() => 0),
      rounds: times(MOST_ROUNDS + 1, () => 0),
      members: [],
    }));
    return { trials: 0, heroDrops: 0, heroDies: 0, fights, rules: {} };
  }

  /** All that has been counted since this was last called. */
  takeCounts(): Counts {
    const { fights, ...counts } = this.#counts;
    const rules = Object.fromEntries(
      [...this.stage.mentions].map(([label, { times, trials }]) => [label, { times, trials }]),
    );
    const members = this.fights.map(({ groups }) => groups.map((group) => this.#countsOf(group)));
    this.#counts = this.#noCounts();
    for (const mention of this.stage.mentions.values()) mention.times = mention.trials = 0;
    for (const fighter of this.fights.flatMap(({ fighters }) => fighters)) fighter.forgetTotals();
    return { ...counts, rules, fights: fights.map((fight, place) => ({ ...fight, members: at(members, place) })) };
  }

  #countsOf({ fighters }: Group): MemberCounts {
    const total = (read: (fighter: Fighter) => number): number => sum(fighters.map(read));
    return {
      drops: total((fighter) => fighter.drops),
      deaths: total((fighter) => fighter.deaths),
      flights: total((fighter) => fighter.flights),
      woundsTaken: total((fighter) => fighter.woundsTaken),
      woundsDealt: total((fighter) => fighter.woundsDealt),
      bennies: total((fighter) => fighter.benniesSpent),
      supplies: Object.fromEntries(
        this.stage.supplies.map((name, supply) => [name, total(({ used }) => used[supply] ?? 0)]),
      ),
    };
  }
}
