import type { Named } from "../../chance/story.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import type { State } from "../../systems/swade/state.ts";
import { figureId, type Known, type KnownStates } from "./known-states.ts";

/** A figure as a simulation keeps it, with running totals over every fight that it has been in. */
export class Piece implements Named {
  readonly index: number;
  readonly id: string;
  readonly name: string;
  readonly sheet: Sheet;
  /** The same for pieces that no rule or policy can tell apart, which so share their steps. */
  readonly likeness: number;
  stateId = 0;
  effectsId = 0;
  /** How much of each supply is gone, by the stage's number for it. Kept apart, as it would multiply the states. */
  readonly spent: number[] = [];
  /** All that was ever spent of each supply, whatever was regained. */
  readonly used: number[] = [];
  woundsTaken = 0;
  woundsDealt = 0;
  benniesSpent = 0;
  readonly #states: readonly Known[];
  readonly #effects: readonly Known[];

  constructor(
    index: number,
    name: string,
    sheet: Sheet,
    likeness: number,
    { states, effects }: Record<"states" | "effects", KnownStates>,
  ) {
    this.index = index;
    this.id = figureId(index);
    this.name = name;
    this.sheet = sheet;
    this.likeness = likeness;
    this.#states = states.all;
    this.#effects = effects.all;
  }

  get known(): Known {
    return this.#states[this.stateId] as Known;
  }

  /** The half of its state that is lists and tallies. */
  get effects(): Pick<State, "lasting" | "powers"> {
    return (this.#effects[this.effectsId] as Known).state;
  }

  /** Takes on a new state, and gives the Wounds that it brought. */
  become(stateId: number): number {
    const known = this.#states[stateId] as Known;
    const wounds = Math.max(0, known.harm - this.known.harm);
    this.woundsTaken += wounds;
    this.benniesSpent += Math.max(0, this.known.bennies - known.bennies);
    this.stateId = known.id;
    return wounds;
  }

  spend(supply: number, amount: number): void {
    this.spent[supply] = Math.max(0, (this.spent[supply] ?? 0) + amount);
    if (amount > 0) this.used[supply] = (this.used[supply] ?? 0) + amount;
  }
}
