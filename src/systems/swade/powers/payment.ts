import type { Use } from "../../../chance/chance.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import type { TraitResult } from "../../../chance/trait-result.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import type { Hook } from "../../../rulebook/vocabulary.ts";
import type { Figure } from "../figure.ts";
import type { Check } from "../roll.ts";
import type { Casting } from "./casting.ts";
import { powerPoints } from "./points.ts";

/** A number that the caster sets in a casting's `extras`. */
export interface Extra {
  readonly name: string;
  readonly label: string;
  readonly about: string;
  readonly most: number;
  readonly least?: number;
  /** It is a number to set, and not a switch. */
  readonly counted?: boolean;
  readonly rare?: boolean;
  /** It takes more time than a fight allows. */
  readonly slow?: boolean;
}

/** A number set against its bounds, for a screen to draw. */
export interface Gauge {
  readonly label: string;
  readonly value: number;
  /** Where it starts to be dangerous. */
  readonly limit: number;
  readonly limitLabel: string;
  readonly most: number;
}

export type Results = Partial<Record<string, boolean>>;

/** What one casting will be rolled at, and what comes of the roll. */
export interface Terms {
  /** A word or two for the log and the button, such as "3 Power Points". */
  readonly summary: string;
  /** How that came about, for those who may know the caster's numbers. */
  readonly detail?: string;
  readonly modifiers: readonly Modifier[];
  /** It risks more than a plain casting does. */
  readonly risky?: boolean;
  /** The power lasts until it is dropped, and the "free" one hinders no later casting. */
  readonly sustained?: "yes" | "free";
  check?(use: Use): Pick<Check, "observe" | "final" | "keep" | "pressing">;
  /** Charges for the roll that was kept, before the power takes effect. */
  charge(use: Use, roll: TraitResult): Results;
  /** What follows once the power has had its effect. */
  afterwards?(use: Use, roll: TraitResult): void;
}

/** A way of paying for powers. */
export interface Payment {
  readonly name: string;
  /** What `charge` can report besides backlash, with labels. */
  readonly results?: Readonly<Record<string, string>>;
  extras(casting: Casting): readonly Extra[];
  gauges(casting: Casting): readonly Gauge[];
  /** Why it cannot be paid for just now. This alone may look at supplies. */
  forbidden(casting: Casting): string | undefined;
  /** It is forbidden because it would kill the caster, which the GM may let it do. */
  fatal?(casting: Casting): boolean;
  terms(casting: Casting): Terms;
  /** A few words each on how a caster stands, for the screens. */
  standing?(self: Figure): readonly { readonly text: string; readonly bad?: boolean }[];
  /** What the powers that a figure keeps going do to its arcane rolls. */
  burden?(self: Figure): readonly Modifier[];
}

/** Where a module puts its own way of paying, in place of Power Points. It also sets `usesPowerPoints` to false. */
export const payment: Hook<Payment> = { name: "payment for powers" };

const known = new WeakMap<Rules, Payment>();

export function paymentOf(rules: Rules): Payment {
  const way = known.get(rules) ?? rules.hooks(payment).at(-1) ?? powerPoints;
  known.set(rules, way);
  return way;
}
