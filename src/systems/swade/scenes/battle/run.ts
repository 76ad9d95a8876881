import type { Use } from "../../../../chance/chance.ts";
import { takeSteps } from "../../../../chance/explore.ts";
import { at } from "../../../../chance/lists.ts";
import { remembered } from "../../../../scenes/remembered.ts";
import type { Figure } from "../../figure.ts";
import type { Part } from "../cast.ts";
import { type Armies, isDecided } from "./army.ts";
import { clash, commandOf, type Pair } from "./clash.ts";
import { applyDeed, fightHeroically } from "./heroics.ts";

export interface Hero extends Part {
  readonly side: 0 | 1;
  /** It has already fought in the current round. */
  readonly fought?: boolean;
}

export interface BattleEnd {
  readonly armies: Armies;
  readonly rounds: number;
}

const copied = ([ours, theirs]: Armies): Armies => [{ ...ours }, { ...theirs }];

/** All that the rest of a round depends on. */
const keyOf = ([ours, theirs]: Armies): string =>
  [ours.tokens, theirs.tokens, ours.aid - theirs.aid, ours.dread, theirs.dread, ours.bloodied, theirs.bloodied].join();

/** Fights a battle to its end. Heroes come to each round as they are now, and take the +2 for a raise. */
export function runBattle(use: Use, start: Armies, commanders: Pair<Figure>, heroes: readonly Hero[]): BattleEnd {
  const command = commandOf(() => [commanders[0].copy(), commanders[1].copy()]);
  const deedOf = remembered(
    (use, { self, check }: Hero) => fightHeroically(use, { self: self.copy(), check }),
    (hero) => hero,
  );
  const endRound = remembered((use, before: Armies) => {
    const armies = copied(before);
    clash(use, armies, command);
    return armies;
  }, keyOf);
  const playRound = remembered(
    (use, [before, fighting]: [Armies, readonly Hero[]]) => {
      const { armies } = takeSteps(use, {
        start: { armies: before, next: 0 },
        done: ({ next }) => next === fighting.length,
        step(use, { armies, next }) {
          const [hero, after] = [at(fighting, next), copied(armies)];
          applyDeed(use, deedOf(use, hero), after, hero.side);
          return { armies: after, next: next + 1 };
        },
      });
      return endRound(use, armies);
    },
    ([armies, fighting]) => `${keyOf(armies)} ${fighting.length}`,
  );
  const waiting = heroes.filter(({ fought }) => !fought);
  return takeSteps(use, {
    start: { armies: start, rounds: 0 },
    done: ({ armies }) => isDecided(armies),
    step: (use, { armies, rounds }) => ({
      armies: playRound(use, [armies, rounds === 0 ? waiting : heroes]),
      rounds: rounds + 1,
    }),
  });
}
