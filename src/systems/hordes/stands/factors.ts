import { z } from "zod";
import { at, clamp } from "../../../chance/lists.ts";
import type { Modifier } from "../../../chance/modifier.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { tacticalFactors } from "../settings.ts";
import { opposite, type Side } from "./terms.ts";
import type { Troop } from "./troop.ts";

export const KINDS = ["close", "shot", "exchange", "spell"] as const;

/** Close combat, a shot with no return fire, shots both ways, or a spell. The first stand shoots or casts. */
export type Kind = (typeof KINDS)[number];

const flag = z.boolean().default(false);

/** What the GM sees on the tabletop around one stand. */
export const footingSchema = z.strictObject({
  going: z
    .enum(["good", "bad", "woods"])
    .default("good")
    .describe("Its ground; woods, or a built-up area, is bad going that gives cover"),
  uphill: flag.describe("It is uphill, or holds a riverbank"),
  overlaps: z
    .int()
    .min(0)
    .max(4)
    .default(0)
    .describe("Its flanks that are overlapped, and the enemies on its flank or rear"),
  aided: z.int().min(0).max(2).default(0).describe("The further enemy stands that aid the shot or spell at it"),
  warded: flag.describe("It is bespelled across water, or near a cleric or paladin"),
  nearStronghold: flag.describe("It is bespelled near its own stronghold"),
  charged: flag.describe("It charged in this bound"),
  blocked: flag.describe("It has no room to recoil"),
  modifier: z.int().min(-10).max(10).default(0).describe("Any other tactical factor"),
});

export type Footing = z.output<typeof footingSchema>;

export interface Fighter extends Footing {
  readonly name: string;
  readonly troop: Troop;
  readonly general: boolean;
  readonly secondRank: boolean;
}

export interface Combat {
  readonly kind: Kind;
  readonly fighters: readonly [Fighter, Fighter];
}

/** Whether anything is aimed at this side's stand. One that only shoots or casts is out of reach. */
export const isStruckAt = (kind: Kind, side: Side): boolean => side === 1 || kind === "close" || kind === "exchange";

export const hasSecondRank = (kind: Kind, { troop, secondRank, going }: Fighter): boolean =>
  kind === "close" && secondRank && troop.ranks === true && going === "good";

function isHindered({ troop, going }: Fighter, enemy: Fighter): boolean {
  if (troop.rough) return false;
  if (going !== "good") return true;
  return troop.class === "mounted" ? enemy.going !== "good" : troop.class === "aerial" && enemy.going === "woods";
}

const MOST_FROM_HEROES = 2;

/** Heroes' factors on one stand add up, within limits. */
export const cappedFactor = (total: number): number => clamp(total, -MOST_FROM_HEROES, MOST_FROM_HEROES);

/** All that a stand adds to its die. */
export function factorsOf({ kind, fighters }: Combat, side: Side, rules: Rules, heroes = 0): Modifier[] {
  const [own, enemy, worth] = [fighters[side], at(fighters, opposite(side)), rules.get(tacticalFactors)];
  const [close, struck] = [kind === "close", isStruckAt(kind, side)];
  const bespelled = kind === "spell" && struck;
  const rows: [label: string, value: number, times: number | boolean][] = [
    [own.troop.name, enemy.troop.class === "foot" ? own.troop.foot : own.troop.mounted, true],
    ["general", worth.general, own.general && struck],
    ["uphill", worth.uphill, close && own.uphill && enemy.troop.class !== "aerial"],
    ["second rank", worth.secondRank, hasSecondRank(kind, own)],
    ["cover", worth.cover, !close && struck && own.going === "woods"],
    ["warded", worth.warded, bespelled && own.warded],
    ["overlapped", worth.overlap, close && own.overlaps],
    ["aided enemy", worth.aided, !close && struck && own.aided],
    ["bad going", worth.badGoing, close && isHindered(own, enemy)],
    ["near the stronghold", worth.stronghold, kind === "spell" && !struck && enemy.nearStronghold],
    ["other", own.modifier, true],
    ["heroes", cappedFactor(heroes), true],
  ];
  return rows
    .map(([label, value, times]) => ({ label, value: value * Number(times) }))
    .filter(({ value }) => value !== 0);
}
