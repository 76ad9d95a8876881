import { usualChoices } from "../../chance/choices.ts";
import { nameKey } from "../../rulebook/condition.ts";
import type { Rules } from "../../rulebook/rules.ts";
import type { Figure } from "../../systems/swade/figure.ts";
import { takeCard } from "../../systems/swade/initiative.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import type { Piece } from "../steps/piece.ts";
import { QuickStep } from "../steps/quick-step.ts";
import { type Method, Stage } from "../steps/stage.ts";
import { type CastRule, Step } from "../steps/step.ts";
import type { Habits } from "./encounter.ts";
import { smartChoices } from "./smart/policy.ts";

/** Figures that the rules and the tactics cannot tell apart, and which so share their steps. */
export interface Kind {
  readonly id: number;
  readonly sheet: Sheet;
  /** Absent under plain tactics. */
  readonly habits: Habits | undefined;
  /** One of them, unhurt, to read its sheet by. */
  readonly figure: Figure;
  readonly takeJoker: QuickStep;
  readonly takeOtherCard: QuickStep;
}

/** A stage with every kind of figure that has been on it. What it has learnt serves any encounter under its rules. */
export class Troupe {
  readonly stage: Stage;
  readonly #kinds = new Map<string, Kind>();
  readonly #kept = new Map<string, unknown>();
  readonly #ruleText: string;

  /** One for `plain` tactics serves no others, as it never looks at what a Benny could buy. */
  constructor(rules: Rules, method: Method, plain: boolean) {
    this.stage = new Stage(rules, method, plain ? usualChoices : smartChoices);
    this.#ruleText = nameKey(JSON.stringify(rules.modules.map(({ rules, content }) => [rules, content])));
  }

  kindOf(sheet: Sheet, habits: Habits | undefined): Kind {
    // A name matters only if some rule might test it.
    const key = JSON.stringify([this.#ruleText.includes(nameKey(sheet.name)) ? sheet : { ...sheet, name: "" }, habits]);
    const kind = this.#kinds.get(key) ?? {
      id: this.#kinds.size,
      sheet,
      habits,
      figure: standIn(sheet, this.stage.rules),
      takeJoker: new QuickStep(this.stage, (use, self) => takeCard(use, self, true)),
      takeOtherCard: new QuickStep(this.stage, (use, self) => takeCard(use, self, false)),
    };
    this.#kinds.set(key, kind);
    return kind;
  }

  /** Takes a step that is too rare to keep at hand. `name` describes the rule in full, with all that it closes over. */
  take<Result>(name: string, cast: readonly Piece[], rule: CastRule<Result>): Result {
    const key = `${name} ${cast.map((piece) => `${piece.likeness}:${cast.indexOf(piece)}`)}`;
    return this.keep(key, () => new Step(this.stage, rule)).take(cast);
  }

  /** The thing that `key` describes in full, made once. */
  keep<T>(key: string, make: () => T): T {
    if (!this.#kept.has(key)) this.#kept.set(key, make());
    return this.#kept.get(key) as T;
  }
}
