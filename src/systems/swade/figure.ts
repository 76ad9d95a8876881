import type { Use } from "../../chance/chance.ts";
import { type Modifier, totalOf } from "../../chance/modifier.ts";
import type { Named } from "../../chance/story.ts";
import type { Deed } from "../../rulebook/module.ts";
import type { RuleSet } from "../../rulebook/rule-set.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Parameter, Word } from "../../rulebook/vocabulary.ts";
import { type Profile, profileOf } from "./profile.ts";
import type { Sheet } from "./sheet.ts";
import type { Context, Situation } from "./situation.ts";
import { afterSpending, inTally, type Lasting, type State } from "./state.ts";
import { stepTrait, type Trait } from "./trait.ts";
import { DIE_STEPS } from "./vocabulary/stats.ts";

const NOTHING: Context = {};

/** Bennies that are not a figure's own: the GM's pool. */
export interface Purse {
  bennies: number;
}

/** Someone in a fight, as the rules meet them: a sheet that stays and a state that changes in place. */
export class Figure implements Named {
  readonly id: string;
  readonly name: string;
  readonly sheet: Sheet;
  readonly state: State;
  readonly rules: Rules;
  readonly purse: Purse | undefined;
  readonly #profile: Profile;

  constructor({ id, name }: Named, sheet: Sheet, state: State, rules: Rules, purse?: Purse) {
    this.id = id;
    this.name = name;
    this.sheet = sheet;
    this.state = state;
    this.rules = rules;
    this.purse = purse;
    this.#profile = profileOf(sheet, rules);
  }

  /** A double to try things on, which leaves this figure and the GM's pool as they are. */
  copy(changes?: Partial<State>): Figure {
    return new Figure(this, this.sheet, { ...this.state, ...changes }, this.rules);
  }

  /** Its lasting effects, for a rule that wants only what they say of one word, or whether one has this name. */
  lastingOn(_word: string): readonly Lasting[] {
    return this.state.lasting;
  }

  #rulesOn({ name }: Word): RuleSet<Situation> {
    return this.#profile.ruleSet(this.lastingOn(name));
  }

  /** Whether any rule waits for this moment, so that a roll can declare the facts that the moment needs. */
  awaits(moment: Word): boolean {
    return this.#rulesOn(moment).awaits(moment);
  }

  /** An attribute or a skill as the sheet gives it. */
  printed(name: string): Trait | undefined {
    return this.#profile.trait(name);
  }

  /** An attribute or a skill as it stands now; nothing, for a skill that the figure lacks. */
  trait(name: string, printed = this.printed(name)): Trait | undefined {
    const steps = this.sum(DIE_STEPS, { trait: name });
    if (steps === 0) return printed;
    if (printed) return stepTrait(printed, steps);
    return steps > 0 ? stepTrait({ sides: 4, bonus: 0 }, steps - 1) : undefined;
  }

  modifiers(stat: Word, context: Context = NOTHING): readonly Modifier[] {
    return this.#rulesOn(stat).modifiers(stat, { self: this, context });
  }

  sum(stat: Word, context?: Context): number {
    return totalOf(this.modifiers(stat, context));
  }

  setting<T>(parameter: Parameter<T>, context: Context = NOTHING): T {
    return this.#rulesOn(parameter).get(parameter, { self: this, context });
  }

  /** A setting and the rule that changed it, for one that comes into play only if it turns out to matter. */
  peek<T>(parameter: Parameter<T>, context: Context = NOTHING): { value: T; label: string | undefined } {
    return this.#rulesOn(parameter).peek(parameter, { self: this, context });
  }

  announce(use: Use, moment: Word, context: Context = NOTHING): void {
    this.#rulesOn(moment).announce(use, moment, { self: this, context });
  }

  perform(use: Use, deeds: readonly Deed[], source: string, context: Context = NOTHING): void {
    this.#profile.ruleSet([]).perform(use, deeds, { self: this, context }, source);
  }

  /** How much of a supply is gone. Ask when deciding whether an action is allowed, and not in the action itself. */
  spent(supply: string): number {
    return inTally(this.state.spent, supply);
  }

  /** Spends a supply, or regains it when the amount is negative. */
  spend(supply: string, amount: number): void {
    this.state.spent = afterSpending(this.state.spent, supply, amount);
  }
}
