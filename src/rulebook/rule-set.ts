import type { Use } from "../chance/chance.ts";
import type { Modifier } from "../chance/modifier.ts";
import { refuse } from "../chance/refusal.ts";
import { compileCondition, type Holds } from "./condition.ts";
import type { Deed, Rule } from "./module.ts";
import type { Rules } from "./rules.ts";
import type { Language, Parameter, Word } from "./vocabulary.ts";

/** Anything that brings rules with it: a module, or an Edge on a figure's sheet. */
export interface Bearer {
  readonly name: string;
  readonly rules?: readonly Rule[];
}

interface Clause<Situation, Value> {
  readonly label: string;
  readonly holds: Holds<Situation>;
  readonly value: Value;
}

type Index<Situation, Value> = Map<string, Clause<Situation, Value>[]>;

const NONE: readonly Modifier[] = [];

/** The deeds that are being done now. A rule does not set itself off, so "a Wound deals a Wound" comes to an end. */
const underWay: (readonly Deed[])[] = [];
const MOST_CHAINED = 200;
let chained = 0;

function file<Situation, Value>(index: Index<Situation, Value>, name: string, clause: Clause<Situation, Value>): void {
  if (!index.get(name)?.push(clause)) index.set(name, [clause]);
}

/** The when/then rules that bear on one figure: the modules', then its own. A name that no rule mentions costs one lookup. */
export class RuleSet<Situation> {
  readonly #rules: Rules;
  readonly #language: Language<Situation>;
  readonly #adds: Index<Situation, number> = new Map();
  readonly #sets: Index<Situation, unknown> = new Map();
  readonly #deeds: Index<Situation, readonly Deed[]> = new Map();

  constructor(rules: Rules, language: Language<Situation>, bearers: readonly Bearer[] = []) {
    this.#rules = rules;
    this.#language = language;
    for (const bearer of [...rules.modules, ...bearers]) {
      for (const rule of bearer.rules ?? []) {
        const clause = { label: rule.label ?? bearer.name, holds: compileCondition(rule.when ?? {}, language) };
        for (const [stat, value] of Object.entries(rule.add ?? {})) file(this.#adds, stat, { ...clause, value });
        for (const [name, value] of Object.entries(rule.set ?? {})) file(this.#sets, name, { ...clause, value });
        if (rule.on) file(this.#deeds, rule.on, { ...clause, value: rule.do ?? [] });
      }
    }
  }

  modifiers(stat: Word, situation: Situation): readonly Modifier[] {
    const clauses = this.#adds.get(stat.name)?.filter(({ holds }) => holds(situation));
    for (const { label } of clauses ?? NONE) this.#rules.witness?.(label);
    return clauses?.map(({ label, value }) => ({ label, value })) ?? NONE;
  }

  /** A parameter's value here, and the rule that made it so, without counting that rule as having come into play. */
  peek<T>(parameter: Parameter<T>, situation: Situation): { readonly value: T; readonly label: string | undefined } {
    const clause = this.#sets.get(parameter.name)?.findLast(({ holds }) => holds(situation));
    return clause
      ? { value: clause.value as T, label: clause.label }
      : { value: this.#rules.peek(parameter), label: this.#rules.setter(parameter) };
  }

  get<T>(parameter: Parameter<T>, situation: Situation): T {
    const { value, label } = this.peek(parameter, situation);
    if (label) this.#rules.witness?.(label);
    return value;
  }

  /** Whether any rule waits for this moment, so that a roll can declare the facts that the moment needs. */
  awaits(moment: Word): boolean {
    return this.#deeds.has(moment.name);
  }

  /** Does what each rule says to do at this moment. */
  announce(use: Use, moment: Word, situation: Situation): void {
    for (const { label, holds, value } of this.#deeds.get(moment.name) ?? []) {
      if (underWay.includes(value) || !holds(situation)) continue;
      chained = underWay.length === 0 ? 1 : chained + 1;
      if (chained > MOST_CHAINED)
        refuse(`Rules set each other off past the limit of ${MOST_CHAINED} times, ${label} among them.`);
      this.#rules.witness?.(label);
      underWay.push(value);
      try {
        this.perform(use, value, situation, label);
      } finally {
        underWay.pop();
      }
    }
  }

  perform(use: Use, deeds: readonly Deed[], situation: Situation, source: string): void {
    const { effects, scopes } = this.#language;
    for (const [name, argument] of deeds.flatMap((deed) => Object.entries(deed))) {
      const scope = scopes.find((each) => each.name === name);
      if (scope) {
        const inner = scope.enter(situation);
        if (inner !== undefined) this.perform(use, [argument].flat() as Deed[], inner as Situation, source);
      } else {
        const effect =
          effects.find((each) => each.name === name) ??
          refuse(`${source} does "${name}", which is not a known effect.`);
        effect.apply(use, situation, argument, source);
      }
    }
  }
}
