import { z } from "zod";
import { sum } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { type Rules, usualRules } from "../../../rulebook/rules.ts";
import { troopNamed } from "./troops.ts";

export const MOST_STANDS = 500;
const USUAL_AP = 24;
const COSTLY = 3;

export const labelSchema = z.string().trim().min(1).max(80);

/** So many stands of one type. */
export const entrySchema = z.strictObject({
  troop: labelSchema,
  count: z.int().min(1).max(100).default(1),
  name: labelSchema.optional().describe("What they are called; their type, when absent"),
  general: z.boolean().default(false).describe("The first of them is the general's"),
});

export const commandListSchema = z.strictObject({
  name: labelSchema.optional(),
  stands: z.array(entrySchema).max(MOST_STANDS).default([]),
});

export const MOST_COMMANDS = 12;

export const armyListSchema = z.strictObject({
  name: labelSchema,
  commands: z.array(commandListSchema).min(1).max(MOST_COMMANDS),
});

export type Entry = z.output<typeof entrySchema>;
export type ArmyList = z.output<typeof armyListSchema>;

/** Reads such as "4 Spears", "2x riders" and "Hero general". */
export function parseEntry(text: string): Entry {
  const [, count = "1", troop = "", general] =
    /^(?:(\d+) ?[x×]? ?)?(.*?)( \(?general\)?)?$/i.exec(text.trim().replace(/\s+/g, " ")) ?? [];
  const read = entrySchema.safeParse({ troop, count: Number(count), general: general !== undefined });
  return read.data ?? refuse(`"${text}" is not 1 to 100 stands. Write such as "4 Spears" or "Hero general".`);
}

/** Where a command departs from the usual army. It can be played all the same. */
export function faultsOf(stands: readonly { readonly ap: number; readonly general?: boolean }[]): string[] {
  const costs = stands.map(({ ap }) => ap);
  const [total, costly] = [sum(costs), sum(costs.filter((ap) => ap >= COSTLY))];
  const generals = stands.filter(({ general }) => general).length;
  return [
    total > USUAL_AP && `${total} AP is over the usual ${USUAL_AP}.`,
    2 * costly > Math.max(total, USUAL_AP) &&
      `${costly} AP is on stands costing ${COSTLY} or more, and at most half may be.`,
    generals === 0 && "No stand is the general's.",
    generals > 1 && "Only one stand can be the general's.",
  ].filter((fault) => fault !== false);
}

export interface Costing {
  readonly stands: readonly {
    readonly troop: string;
    readonly count: number;
    readonly ap: number;
    readonly general: boolean;
  }[];
  readonly ap: number;
  /** The loss at which it can be defeated. */
  readonly breaksAt: number;
  readonly faults: readonly string[];
}

export function costArmy(entries: readonly Entry[], rules: Rules = usualRules): Costing {
  const typed = entries.map((entry) => ({ ...entry, type: troopNamed(rules, entry.troop) }));
  const stands = typed.map(({ type, count, general }) => ({ troop: type.name, count, ap: count * type.ap, general }));
  const each = typed.flatMap(({ type, count, general }) =>
    Array.from({ length: count }, (_, place) => ({ ap: type.ap, general: general && place === 0 })),
  );
  const unfit = typed.flatMap(({ type, general }) =>
    general && type.neverGeneral ? `${type.name} cannot be the general.` : [],
  );
  const ap = sum(stands.map((entry) => entry.ap));
  return { stands, ap, breaksAt: Math.ceil(ap / 2), faults: [...faultsOf(each), ...unfit] };
}

const ready = (name: string, stands: string): ArmyList => ({
  name,
  commands: [{ stands: stands.split(",").map(parseEntry) }],
});

export const readyArmies = (): ArmyList[] => [
  ready("Border levy", "Knights general, 2 Knights, 4 Spears, 2 Blades, 2 Shooters, Riders, Stronghold"),
  ready("Goblin host", "Warband general, 3 Warband, Behemoth, 2 Beasts, 2 Shooters, 4 Hordes"),
  ready("Barrow legion", "Magician general, 3 Blades, 2 Riders, 2 Flyers, 6 Hordes"),
  ready("Wardens of the wood", "Hero general, Cleric, 4 Shooters, 2 Riders, Sneakers, 2 Lurkers"),
];
