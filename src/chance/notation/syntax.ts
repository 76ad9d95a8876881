import type { Die } from "../dice.ts";
import type { Modifier } from "../modifier.ts";

export const LIMITS = { characters: 1000, dice: 1000, sides: 10_000, depth: 32, number: 1e9 } as const;

/** The faces or totals from `least` to `most`. */
export interface Span {
  readonly least: number;
  readonly most: number;
}

export const within = (value: number, span: Span | undefined): boolean =>
  span !== undefined && value >= span.least && value <= span.most;

/** Faces that call for another roll. */
export interface Again extends Span {
  readonly once: boolean;
}

export interface Keep {
  readonly count: number;
  readonly highest: boolean;
}

export interface Dice {
  readonly kind: "dice";
  count: number;
  readonly sides: number;
  aces: boolean;
  /** It was written as a Wild Die. */
  readonly wild: boolean;
  /** It explodes in some other way than an Ace. */
  explode?: Again;
  reroll?: Again;
  keep?: Keep;
  /** The dice in this span are counted, not added up, less those in `failures`. */
  successes?: Span;
  failures?: Span;
  label?: string;
}

/** Dice that are simply added up. */
export const isSimple = (dice: Dice): boolean => !(dice.explode || dice.reroll || dice.keep || dice.successes);

export interface Group {
  readonly kind: "group";
  readonly items: readonly Expression[];
  readonly keep: Keep;
  /** It was written with `s` or `e`. */
  readonly savage?: boolean;
}

export type Operator = "+" | "-" | "*" | "/" | "%";
export type Rounding = "floor" | "ceil" | "round" | "abs";

export type Expression =
  | Dice
  | Group
  | { readonly kind: "number"; readonly value: number; label?: string }
  | {
      readonly kind: "operation";
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
      /** A division inside `floor` or the like keeps its fraction. */
      readonly exact: boolean;
    }
  | { readonly kind: "call"; readonly name: Rounding; readonly inner: Expression }
  | ({ readonly kind: "clamp"; readonly inner: Expression } & Span);

/** A leading minus is kept as a subtraction from 0. */
export const isNegation = (part: Expression): boolean =>
  part.kind === "operation" && part.operator === "-" && part.left.kind === "number" && part.left.value === 0;

/** What a roll is made against. With `margin`, it is a plain roll over or under, with no raises. */
export interface Aim {
  value?: number;
  step?: number;
  margin?: "over" | "under";
}

export interface TraitNotation {
  readonly kind: "trait";
  readonly count: number;
  readonly sides: number;
  /** 0 for an Extra. */
  readonly wildDie: number;
  readonly modifiers: readonly Modifier[];
  /** Dice that are added to the result, such as Conviction. */
  readonly bonus?: Expression;
  readonly target: { readonly value: number; readonly step: number };
}

export interface SumNotation {
  readonly kind: "sum";
  readonly expression: Expression;
  readonly aim: Aim;
  /** Every die and the flat modifier, when they are only added up, so that one called-out number can stand for them. */
  readonly pool?: { readonly dice: readonly Die[]; readonly modifier: number };
}

export type Roll = (TraitNotation | SumNotation) & {
  /** How it was understood, in one spelling. */
  readonly text: string;
  readonly label?: string;
};

export interface Notation {
  /** Every roll in order, with repeats written out. */
  readonly rolls: readonly Roll[];
  /** It starts with a command such as `/gmroll`. */
  readonly hidden: boolean;
}
