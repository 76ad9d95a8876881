import { z } from "zod";
import type { Use } from "../../../../chance/chance.ts";
import { plainDie } from "../../../../chance/dice.ts";
import { sum, times } from "../../../../chance/lists.ts";
import { plural, verdict } from "../../../../chance/story.ts";
import { rollAndRead } from "../../../../chance/sum-roll.ts";

export const FULL_STRENGTH = 10;

export const FATES = ["retreats", "routed", "destroyed"] as const;
export type Fate = (typeof FATES)[number];

export const armySchema = z.strictObject({
  name: z.string(),
  /** The Force Tokens that it began with. */
  full: z.int().min(1),
  tokens: z.int().min(0),
  /** What its position and its plan add to the Battle roll. */
  advantage: z.int(),
  /** What fearless troops, walls, or having nowhere to run add to morale. */
  resolve: z.int(),
  /** What heroes have done to its Battle roll this round. */
  aid: z.int(),
  /** What they have done to its morale this round. */
  dread: z.int(),
  /** It has lost tokens this round. */
  bloodied: z.boolean(),
  fate: z.enum(FATES).optional(),
});

export type Army = z.output<typeof armySchema>;
export type Armies = [Army, Army];

export function muster(name: string, tokens: number, advantage = 0, resolve = 0): Army {
  return { name, full: tokens, tokens, advantage, resolve, aid: 0, dread: 0, bloodied: false };
}

/** The stronger side has ten tokens, and the other its share of that. */
export const forceTokens = (strength: number, other: number): number =>
  Math.max(1, Math.round((FULL_STRENGTH * strength) / Math.max(strength, other)));

export function loseTokens(use: Use, army: Army, tokens: number): void {
  const lost = Math.min(tokens, army.tokens);
  if (lost === 0) return;
  army.tokens -= lost;
  army.bloodied = true;
  use.story?.tell(army.name, verdict(`loses ${plural(lost, "Force Token")}`, "bad"), `: ${army.tokens} left`);
}

export const isDecided = (armies: readonly Army[]): boolean => armies.some(({ fate }) => fate);

export const victorOf = (armies: readonly Army[]): Army | undefined =>
  isDecided(armies) ? armies.find(({ fate }) => !fate) : undefined;

export function battleWords(armies: readonly Army[]): string {
  const victor = victorOf(armies);
  return victor ? `Victory to ${victor.name}` : "Neither side holds the field";
}

/** After the battle, a d6 for each lost token may bring it back. */
export function recoverLosses(use: Use, army: Army): void {
  const needed = army.fate === undefined ? 4 : army.fate === "retreats" ? 5 : 6;
  const lost = army.full - army.tokens;
  if (lost <= 0) return;
  const roll = { what: `${army.name}'s losses`, dice: [plainDie(6)], automatic: true };
  const reading = {
    key: `at least ${needed}`,
    read: (face: number) => Number(face >= needed),
    explain: () => undefined,
  };
  const back = sum(times(lost, () => rollAndRead(use, roll, reading)));
  army.tokens += back;
  use.story?.tell(
    army.name,
    verdict(`recovers ${back} of ${plural(lost, "lost token")}`, "good"),
    `, on ${needed} or more`,
  );
}
