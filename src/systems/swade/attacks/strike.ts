import type { Modifier } from "../../../chance/modifier.ts";
import type { Deed } from "../../../rulebook/module.ts";
import type { Figure } from "../figure.ts";
import type { Weapon } from "../sheet.ts";
import type { Context } from "../situation.ts";
import { isMelee } from "../weapons.ts";
import type { AttackOptions } from "./options.ts";

/** An attack as it is declared. */
export interface Attack {
  readonly attacker: Figure;
  /** Several dice are shared out among them in order, and the first gets the best. */
  readonly targets: readonly Figure[];
  readonly weapon: Weapon;
  readonly options?: Partial<AttackOptions>;
  readonly modifiers?: readonly Modifier[];
  readonly damageModifiers?: readonly Modifier[];
  /** What a hit does to its target besides damage. */
  readonly deeds?: readonly Deed[];
  /** A Free Attack, which no stance or manoeuvre alters. */
  readonly plain?: boolean;
  /** Those whom a stray shot could hit. */
  readonly nearby?: readonly Figure[];
  readonly everyWound?: boolean;
}

/** An attack with what follows from its declaration. */
export interface Strike extends Attack {
  readonly options: Partial<AttackOptions>;
  readonly ranged: boolean;
  readonly wild: boolean;
  readonly context: Context;
}

export const isRanged = (weapon: Weapon, { range, inMelee }: Partial<AttackOptions>): boolean =>
  weapon.range !== undefined && (range !== undefined || inMelee === true || !isMelee(weapon));

export const coverOf = ({ cover = 0, coverEach }: Partial<AttackOptions>, place: number): number =>
  coverEach?.[place] ?? cover;
