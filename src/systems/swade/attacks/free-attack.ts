import type { Use } from "../../../chance/chance.ts";
import { type Blow, makeAttack } from "../attack.ts";
import type { Figure } from "../figure.ts";
import { usualWeapon } from "../weapons.ts";

/** One plain blow with the usual weapon, which is no action. */
export const freeAttack = (use: Use, attacker: Figure, target: Figure, gangUp = 0): Blow =>
  makeAttack(use, { attacker, targets: [target], weapon: usualWeapon(attacker), options: { gangUp }, plain: true });
