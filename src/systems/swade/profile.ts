import { nameKey } from "../../rulebook/condition.ts";
import { type Bearer, RuleSet } from "../../rulebook/rule-set.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { featuresOf } from "./features/matching.ts";
import { perSheet } from "./per-sheet.ts";
import type { Sheet } from "./sheet.ts";
import type { Situation } from "./situation.ts";
import { broaderDie } from "./skills.ts";
import type { Lasting } from "./state.ts";
import { parseTrait, type Trait } from "./trait.ts";
import { languageOf } from "./vocabulary/language.ts";

/** What follows from a sheet under a set of rules, worked out once for all the figures that share it. */
export class Profile {
  readonly #rules: Rules;
  readonly #sheet: Sheet;
  readonly #features: readonly Bearer[];
  readonly #usual: RuleSet<Situation>;
  readonly #changed = new WeakMap<readonly Lasting[], RuleSet<Situation>>();
  readonly #traits = new Map<string, Trait | undefined>();

  constructor(sheet: Sheet, rules: Rules) {
    this.#rules = rules;
    this.#sheet = sheet;
    this.#features = featuresOf(sheet, rules);
    this.#usual = new RuleSet(rules, languageOf(rules), this.#features);
  }

  ruleSet(lasting: readonly Lasting[]): RuleSet<Situation> {
    if (lasting.length === 0) return this.#usual;
    let ruleSet = this.#changed.get(lasting);
    if (!ruleSet) {
      ruleSet = new RuleSet(this.#rules, languageOf(this.#rules), [...this.#features, ...lasting]);
      this.#changed.set(lasting, ruleSet);
    }
    return ruleSet;
  }

  /** An attribute or a skill as printed, if the sheet has it. */
  trait(name: string): Trait | undefined {
    if (!this.#traits.has(name)) {
      const { attributes, skills } = this.#sheet;
      const printed = Object.entries({ ...skills, ...attributes }).find(([each]) => nameKey(each) === nameKey(name));
      const die = printed?.[1] ?? broaderDie(this.#rules, skills, name);
      this.#traits.set(name, die === undefined ? undefined : parseTrait(die));
    }
    return this.#traits.get(name);
  }
}

export const profileOf = perSheet((sheet, rules) => new Profile(sheet, rules));
