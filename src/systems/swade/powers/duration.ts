import type { Use } from "../../../chance/chance.ts";
import { plural } from "../../../chance/story.ts";
import type { Figure } from "../figure.ts";
import { MINUTE, ROUND, spanText } from "../spans.ts";
import { type ActivePower, dropPowers } from "./active.ts";
import { hasPool, pointsLeft, pointsText, spendPoints } from "./pool.ts";
import type { Power } from "./power.ts";
import { durationTimes } from "./words.ts";

export const hasDuration = ({ rounds, minutes }: Power): boolean => rounds !== undefined || minutes !== undefined;

/** In rounds: the caster's own turns in a fight, and the clock's outside one. */
export const durationOf = (self: Figure, { rounds, minutes = 0 }: Power): number =>
  (rounds ?? (minutes * MINUTE) / ROUND) * self.setting(durationTimes);

export function timeLeft({ rounds, sustained }: Pick<ActivePower, "rounds" | "sustained">): string {
  if (sustained) return "sustained";
  return rounds * ROUND < 2 * MINUTE ? plural(rounds, "round") : spanText(rounds * ROUND);
}

export const upkeepOf = ({ targets }: ActivePower): number => Math.max(1, targets);

/** Pays for one more of a power's durations. */
export function maintain(use: Use, self: Figure, power: ActivePower): void {
  const renewed = { ...power, rounds: power.rounds + power.duration };
  self.state.powers = self.state.powers.map((each) => (each.key === power.key ? renewed : each));
  use.story?.tell(self, `maintains ${power.name}: ${timeLeft(renewed)} left`);
  spendPoints(use, self, upkeepOf(power));
}

function offersUpkeep(use: Use, self: Figure, power: ActivePower): boolean {
  if (use.choices.ignoresOffers || !hasPool(self) || pointsLeft(self) < upkeepOf(power)) return false;
  const answer = use.choices.choose({
    what: "maintain",
    who: self,
    options: ["end", "maintain"],
    usual: "end",
    facts: { cost: upkeepOf(power), power: power.name },
    offer: "pressing",
    describe: () => ({
      prompt: `${power.name} is running out. Keep it going for ${pointsText(upkeepOf(power))}?`,
      labels: { end: "Let it end", maintain: `Maintain ${power.name}` },
    }),
  });
  return answer === "maintain";
}

/** Takes rounds off a caster's powers. At the end of a turn, one that runs out can be maintained. */
export function runPowers(use: Use, self: Figure, rounds?: number): void {
  const { state } = self;
  if (state.powers.every(({ sustained }) => sustained)) return;
  state.powers = state.powers.map((power) =>
    power.sustained ? power : { ...power, rounds: Math.max(0, power.rounds - (rounds ?? 1)) },
  );
  const isOver = (power: ActivePower): boolean => !power.sustained && power.rounds === 0;
  if (rounds === undefined)
    for (const power of state.powers) if (isOver(power) && offersUpkeep(use, self, power)) maintain(use, self, power);
  dropPowers(use, self, isOver);
}
