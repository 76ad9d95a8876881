import type { Use } from "../../../chance/chance.ts";
import { plainDie } from "../../../chance/dice.ts";
import { totalOf } from "../../../chance/modifier.ts";
import { refuse } from "../../../chance/refusal.ts";
import { verdict } from "../../../chance/story.ts";
import { rollTotal } from "../../../chance/sum-roll.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type Combat, cappedFactor, type Fighter, factorsOf, isStruckAt, type Kind } from "./factors.ts";
import { both, opposite, RESULT_WORDS, type Result, SIDES, type Side, STRONGHOLD } from "./terms.ts";
import { type Clause, isOne, type Troop } from "./troop.ts";

export type Pair<T> = readonly [T, T];

/** Why the first of these cannot fight the second in this way. */
export function whyNot(kind: Kind, [first, second]: Pair<Troop>): string | undefined {
  if (kind === "close") return undefined;
  if (kind === "spell") return first.ranged === "spell" ? undefined : `${first.name} cannot cast a spell.`;
  if (first.ranged !== "shot") return `${first.name} cannot shoot.`;
  return kind === "exchange" && second.ranged !== "shot" ? `${second.name} cannot shoot back.` : undefined;
}

export function checkCombat({ kind, fighters }: Combat): void {
  const reason = whyNot(
    kind,
    both((side) => fighters[side].troop),
  );
  if (reason) refuse(`${reason} Choose another kind of combat.`);
  for (const { troop, secondRank, general } of fighters) {
    if (secondRank && !troop.ranks) refuse(`A second rank does not help ${troop.name}. Leave it out.`);
    if (general) checkGeneral(troop);
  }
}

export function checkGeneral({ name, neverGeneral }: Troop): void {
  if (neverGeneral) refuse(`${name} cannot be the general. Choose another stand.`);
}

function fits({ by, close, going, charged }: Clause, kind: Kind, loser: Fighter, winner: Fighter): boolean {
  if (by && !isOne(winner.troop, ...by)) return false;
  if (going && (going === "good") !== (loser.going === "good")) return false;
  return (!close || kind === "close") && (!charged || (loser.charged && kind === "close"));
}

function ignoresDefeat(kind: Kind, side: Side, loser: Fighter, winner: Fighter): boolean {
  if (!isStruckAt(kind, side)) return kind === "shot" || !isOne(winner.troop, "Magician", "God");
  return isOne(winner.troop, "Sneakers") && !loser.general && !isOne(loser.troop, STRONGHOLD, "Sneakers");
}

function isDeadlyTie({ kind, fighters: [one, other] }: Combat, total: number): boolean {
  const meets = (first: string, second: string): boolean => isOne(one.troop, first) && isOne(other.troop, second);
  return (
    kind === "close" &&
    total % 2 !== 0 &&
    (meets("Hero", "Hero") || meets("Paladin", "Magician") || meets("Magician", "Paladin"))
  );
}

/** What these totals do to one side's stand. */
export function resultFor(combat: Combat, totals: Pair<number>, side: Side): Result {
  const { kind, fighters } = combat;
  const [own, theirs, loser, winner] = [totals[side], totals[opposite(side)], fighters[side], fighters[opposite(side)]];
  if (own === theirs && isDeadlyTie(combat, own)) return "destroyed";
  if (own >= theirs || ignoresDefeat(kind, side, loser, winner)) return "holds";
  const doubled = 2 * own <= theirs;
  const clause = loser.troop[doubled ? "doubled" : "beaten"]?.find((each) => fits(each, kind, loser, winner));
  const result = clause?.result ?? (doubled ? "destroyed" : "recoils");
  return result === "recoils" && loser.blocked ? "destroyed" : result;
}

export interface Clash {
  readonly faces: [number, number];
  /** What the heroes with each stand added. */
  readonly heroes: [number, number];
  readonly totals: [number, number];
  readonly results: [Result, Result];
}

function marginWords(own: number, theirs: number): string {
  if (own === theirs) return `ties at ${own}`;
  return `is ${2 * own <= theirs ? "doubled" : "beaten"}, ${own} to ${theirs},`.replaceAll("-", "−");
}

/** The stands' opposed roll. `heroes` is what the heroes with each have added up to, and `miscasts` the caster's earlier 1s. */
export function rollStands(use: Use, combat: Combat, rules: Rules, heroes: Pair<number>, miscasts = 0): Clash {
  const { kind, fighters } = combat;
  const factors = both((side) => factorsOf(combat, side, rules, heroes[side]));
  const totals = both((side) =>
    rollTotal(use, {
      what: `the die of ${fighters[side].name}`,
      dice: [plainDie(6)],
      modifiers: factors[side],
      opening: () => fighters[side].name,
    }),
  );
  const faces = both((side) => totals[side] - totalOf(factors[side]));
  const results = both((side) => resultFor(combat, totals, side));
  for (const side of SIDES) {
    const [own, theirs, result] = [totals[side], totals[opposite(side)], results[side]];
    const words = verdict(RESULT_WORDS[result], result === "holds" ? undefined : "bad");
    if (own <= theirs) use.story?.tell(fighters[side].name, marginWords(own, theirs), "and", words);
  }
  if (kind === "spell" && faces[0] === 1 && miscasts > 0 && results[0] !== "destroyed") {
    results[0] = "ensorcelled";
    use.story?.tell(fighters[0].name, "has rolled a second 1, and", verdict(RESULT_WORDS.ensorcelled, "bad"));
  }
  return { faces, heroes: both((side) => cappedFactor(heroes[side])), totals, results };
}
