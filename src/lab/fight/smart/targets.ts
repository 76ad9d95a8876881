import type { Fighter } from "../fighter.ts";
import type { Move } from "./move.ts";
import type { Player } from "./player.ts";

/** A figure looks at the few foes across from it, so a turn costs the same in a battle as in a brawl. */
const FOES_LOOKED_AT = 8;
const MOST_ATTACKERS = 6;

/** How far apart two figures can be and still share a template, in inches. */
const TOGETHER = 2;

export const distanceBetween = (one: Fighter, other: Fighter): number => Math.abs(one.position - other.position);

export const isEngaged = (self: Fighter): boolean => self.attackers > 0 || self.target?.standing === true;

function bestOf(player: Player, foe: Fighter, melee: boolean): number {
  let best = 0;
  for (const move of player.onFoes) {
    if (move.readies || move.like || (move.where === "melee") !== melee || move.hinders) continue;
    const { each, own, ownGuard } = player.appraiser.of(move, foe.kind, 0);
    best = Math.max(best, each + own + ownGuard);
  }
  (melee ? player.blows : player.shots)[foe.kind.id] = best;
  return best;
}

/** The best that a figure does to this kind of foe in melee, and apart, on an even footing. */
export const blowOn = (player: Player, foe: Fighter): number => player.blows[foe.kind.id] ?? bestOf(player, foe, true);
const shotOn = (player: Player, foe: Fighter): number => player.shots[foe.kind.id] ?? bestOf(player, foe, false);

function appealOf(player: Player, self: Fighter, foe: Fighter): number {
  const distance = distanceBetween(self, foe);
  const { state } = foe.known;
  const near = 1 / (1 + Math.max(0, distance - 1) / 24);
  if (player.habits.targets === "nearest") return near / (1 + foe.attackers / 100);
  if (player.habits.targets !== "best")
    return near * (foe.worth / (1 + state.wounds)) ** (player.habits.targets === "weakest" ? -1 : 1);
  const hurt = (state.shaken ? 1.3 : 1) * (1 + state.wounds / 4) * (state.vulnerable > 0 ? 1.3 : 1);
  const caught = player.blasts && !isEngaged(foe) ? (1 + Math.min(3, foe.group.standing)) / 2 : 1;
  const shot = self.attackers > 0 ? 0 : (shotOn(player, foe) * caught) / (1 + foe.cover / 2);
  // A second attacker gains by Gang Up, a crowd gets in its own way, and those at the back are screened.
  const crowd = foe.attackers === 0 ? 1 : foe.attackers < 3 ? 1.1 : 2 / foe.attackers;
  const blow =
    foe.attackers >= MOST_ATTACKERS && foe.target !== self
      ? 0
      : blowOn(player, foe) * crowd * (foe.atBack && distance > 1 ? 0.6 : 1);
  // Of two that are much alike, each takes the one across from it.
  const across = foe.rank === self.rank % foe.side.fighters.length ? 1.25 : 1;
  return (0.001 + (player.shooter && shot > 0 ? shot : Math.max(shot, blow))) * hurt * near * across;
}

/** Whom to go for: the foe that it is fighting, else one that is fighting it, else the most tempting in view. */
export function chooseFoe(player: Player, self: Fighter): Fighter | undefined {
  if (self.target?.standing) return self.target;
  const { foes, fighters } = self.side;
  let best: Fighter | undefined;
  let most = 0;
  let toSee = self.attackers > 0 ? self.attackers : FOES_LOOKED_AT;
  let place = foes.length > FOES_LOOKED_AT ? Math.floor((self.rank * foes.length) / fighters.length) : 0;
  for (let step = 0; step < foes.length && toSee > 0; step++) {
    const foe = foes[place] as Fighter;
    place = place + 1 < foes.length ? place + 1 : 0;
    if (!foe.standing || (self.attackers > 0 && foe.target !== self)) continue;
    toSee--;
    const appeal = appealOf(player, self, foe);
    if (appeal <= most) continue;
    best = foe;
    most = appeal;
  }
  return best;
}

export const hasRoom = (foe: Fighter): boolean => foe.attackers < MOST_ATTACKERS;

/** Counts the others of the target's group on whom a move also falls, and adds them to `cast`. */
export function othersWith(self: Fighter, target: Fighter, move: Move, cast?: Fighter[]): number {
  let count = 0;
  for (const other of target.group.fighters) {
    if (count + 1 === move.targets) break;
    if (other === target || !other.standing) continue;
    if (
      move.where === "melee"
        ? other.target !== self
        : distanceBetween(other, target) > TOGETHER || (move.area && isEngaged(other))
    )
      continue;
    count++;
    cast?.push(other);
  }
  return count;
}
