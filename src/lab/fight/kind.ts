import { nameKey } from "../../rulebook/condition.ts";
import { takeCard } from "../../systems/swade/initiative.ts";
import type { Sheet } from "../../systems/swade/sheet.ts";
import { QuickStep } from "../steps/quick-step.ts";
import type { Stage } from "../steps/stage.ts";
import type { Habits } from "./encounter.ts";

/** Figures that the rules and the tactics cannot tell apart, and which so share their steps. */
export interface Kind {
  readonly id: number;
  readonly sheet: Sheet;
  /** Absent under plain tactics. */
  readonly habits: Habits | undefined;
  readonly takeJoker: QuickStep;
  readonly takeOtherCard: QuickStep;
}

export class Kinds {
  readonly #stage: Stage;
  readonly #known = new Map<string, Kind>();
  readonly #ruleText: string;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#ruleText = nameKey(JSON.stringify(stage.rules.modules.map(({ rules, content }) => [rules, content])));
  }

  of(sheet: Sheet, habits: Habits | undefined): Kind {
    // A name matters only if some rule might test it.
    const key = JSON.stringify([this.#ruleText.includes(nameKey(sheet.name)) ? sheet : { ...sheet, name: "" }, habits]);
    const kind = this.#known.get(key) ?? {
      id: this.#known.size,
      sheet,
      habits,
      takeJoker: new QuickStep(this.#stage, (use, self) => takeCard(use, self, true)),
      takeOtherCard: new QuickStep(this.#stage, (use, self) => takeCard(use, self, false)),
    };
    this.#known.set(key, kind);
    return kind;
  }
}
