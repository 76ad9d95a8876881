import type { z } from "zod";
import { generatorFor, randomSource } from "../../chance/generator.ts";
import { playOnce } from "../../chance/script.ts";
import { type Line, lineText } from "../../chance/story.ts";
import { checked } from "../../rulebook/input.ts";
import { type Rules, usualRules } from "../../rulebook/rules.ts";
import { type Improvement, improvementsOf } from "./between/level-ups.ts";
import { writeRoster } from "./csv/write.ts";
import { type Forecast, type ForecastOptions, forecast } from "./forecast.ts";
import { membersOf, unitOf } from "./muster.ts";
import { type Orders, orders } from "./orders/list.ts";
import type { Order } from "./orders/order.ts";
import { type WrittenReport, writeReport } from "./report.ts";
import { copyOf, emptyForce, type Force, forceSchema, type Unit } from "./state.ts";

export interface CampaignOptions {
  readonly rules?: Rules;
  readonly seed?: number;
  /** A force that was saved as JSON. */
  readonly force?: Force;
}

/** A campaign away from the table. An order is done whole or refused whole, and can be undone. */
export class Campaign {
  readonly rules: Rules;
  /** The latest order's explanation, as terms that can be drawn. */
  lines: readonly Line[] = [];
  readonly #source: ReturnType<typeof randomSource>;
  readonly #past: Force[] = [];
  #force: Force;
  #ids = 0;

  constructor({ rules = usualRules, seed, force }: CampaignOptions = {}) {
    this.rules = rules;
    this.#source = randomSource(generatorFor(seed));
    this.#force = force ? checked(forceSchema, force) : emptyForce();
  }

  static fromCsv(csv: string, options?: CampaignOptions): Campaign {
    const campaign = new Campaign(options);
    campaign.order("importRoster", { csv });
    return campaign;
  }

  /** All of the campaign, as plain JSON. */
  get force(): Force {
    return this.#force;
  }

  /** Gives an order, and returns its explanation. `dice` are faces rolled by hand, in the order that they are needed. */
  order<Name extends keyof Orders>(
    name: Name,
    input: z.input<Orders[Name]["input"]> = {} as never,
    { dice }: { readonly dice?: readonly number[] } = {},
  ): string[] {
    const { input: schema, run } = orders[name] as Order;
    const [valid, force] = [checked(schema, input), copyOf(this.#force)];
    const taken = new Set([...force.units, ...membersOf(force).map(({ soldier }) => soldier)].map(({ id }) => id));
    const newId = (): string => {
      while (taken.has(`#${++this.#ids}`));
      return `#${this.#ids}`;
    };
    this.lines = playOnce(
      (use) => run({ ...use, rules: this.rules, newId }, force, valid),
      { dice },
      this.#source,
    ).story.lines;
    this.#past.push(this.#force);
    this.#force = force;
    return this.lines.map(lineText);
  }

  /** Takes back the latest order, and says whether there was one. */
  undo(): boolean {
    const before = this.#past.pop();
    this.#force = before ?? this.#force;
    return before !== undefined;
  }

  unit(name: string): Unit {
    return unitOf(this.#force, name);
  }

  /** What a unit's next level-up could buy. */
  improvements(unit: string): Improvement[] {
    return improvementsOf(this.unit(unit), this.rules);
  }

  /** The after-action report of the latest game. */
  report(): WrittenReport | undefined {
    const latest = this.#force.reports.at(-1);
    return latest && writeReport(latest);
  }

  forecast(options?: ForecastOptions): Forecast {
    return forecast(this.#force, options, this.rules);
  }

  toCsv(): string {
    return writeRoster(this.#force);
  }
}
