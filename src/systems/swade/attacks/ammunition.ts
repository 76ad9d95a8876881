import { at } from "../../../chance/lists.ts";
import { plural } from "../../../chance/story.ts";
import type { Figure } from "../figure.ts";
import type { Weapon } from "../sheet.ts";
import { capacityOf, shotsOf } from "../weapons.ts";
import type { AttackOptions } from "./options.ts";
import { countsShots } from "./words.ts";

/** The rounds that each Rate of Fire uses. */
const ROUNDS = [1, 5, 10, 20, 40, 50];

export const roundsFor = ({ rof = 1, doubleTap, bothBarrels }: Partial<AttackOptions>): number =>
  at(ROUNDS, rof - 1) + (doubleTap || bothBarrels ? 1 : 0);

export const isCounted = (self: Figure, weapon: Weapon): boolean =>
  capacityOf(weapon) > 0 && (weapon.expendable || self.setting(countsShots));

export const shotsLeft = (self: Figure, weapon: Weapon): number =>
  Math.max(0, capacityOf(weapon) - self.spent(shotsOf(weapon)));

export function whyNoShots(self: Figure, weapon: Weapon, rounds: number): string | undefined {
  if (!isCounted(self, weapon)) return undefined;
  const left = shotsLeft(self, weapon);
  if (left >= rounds) return undefined;
  if (weapon.expendable) return `${self.name} has no ${weapon.name} left.`;
  if (left === 0) return `${weapon.name} is empty. Reload it first.`;
  return `That takes ${plural(rounds, "shot")}, and ${weapon.name} has ${left}. Fire fewer, or reload.`;
}

export function spendShots(self: Figure, weapon: Weapon, rounds: number): void {
  if (isCounted(self, weapon)) self.spend(shotsOf(weapon), rounds);
}
