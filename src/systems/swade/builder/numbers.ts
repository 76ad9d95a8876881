import { sum } from "../../../chance/lists.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { parryFrom, torsoArmor, toughnessFrom } from "../derived.ts";
import type { KnownFeature } from "../features/feature.ts";
import { featuresOf } from "../features/matching.ts";
import type { Sheet } from "../sheet.ts";
import { makeTrait, parseTrait, rungOf } from "../trait.ts";
import { isMelee } from "../weapons.ts";
import { ancestryOf, dieAt, dieOf } from "./traits.ts";

type Derived = keyof NonNullable<KnownFeature["derived"]>;

/** What a sheet's ancestry, Edges and Hindrances add to each of its numbers. */
export function bonuses(sheet: Sheet, rules: Rules): (number: Derived) => number {
  const features = featuresOf(sheet, rules);
  const sources: Partial<Record<Derived, number>>[] = [ancestryOf(sheet, rules) ?? {}, ...features].map(
    ({ derived }: Pick<KnownFeature, "derived">) => derived ?? {},
  );
  // Several Arcane Backgrounds share the largest of their pools.
  const pools = features.flatMap(({ arcaneSkill, derived }) => (arcaneSkill ? (derived?.powerPoints ?? 0) : []));
  return (number) =>
    sum(sources.map((source) => source[number] ?? 0)) -
    (number === "powerPoints" ? sum(pools) - Math.max(0, ...pools) : 0);
}

/** The printed numbers as the rules would have them. The running die is in steps from d4. */
export function workedOut(
  sheet: Sheet,
  rules: Rules,
): Record<"pace" | "running" | "parry" | "toughness" | "armor" | "size" | "powerPoints", number> {
  const bonus = bonuses(sheet, rules);
  const armor = torsoArmor(sheet.armors);
  return {
    pace: 6 + bonus("pace"),
    running: 1 + bonus("runningDie"),
    parry:
      parryFrom(dieOf(sheet, "Fighting")) +
      (sheet.shield?.parry ?? 0) +
      (sheet.weapons.find(isMelee)?.parry ?? 0) +
      bonus("parry"),
    toughness: toughnessFrom(sheet.attributes.vigor) + armor + bonus("size") + bonus("toughness"),
    armor,
    size: bonus("size"),
    powerPoints: bonus("powerPoints"),
  };
}

/**
 * A changed sheet with its printed numbers brought along. They move by the difference that the change makes, so that
 * whatever the GM or another book has counted into them stays there.
 */
export function recounted(before: Sheet, after: Sheet, rules: Rules): Sheet {
  const [was, now] = [workedOut(before, rules), workedOut(after, rules)];
  const moved = (number: keyof typeof was, printed: number): number => printed + now[number] - was[number];
  const { runningDie = "d6", powerPoints = 0, ...rest } = after;
  const steps = moved("running", rungOf(parseTrait(runningDie)));
  const running =
    now.running === was.running ? runningDie : steps < 0 ? makeTrait({ sides: 4, bonus: steps }) : dieAt(steps);
  const points = moved("powerPoints", after.powerPoints === undefined ? was.powerPoints : powerPoints);
  return {
    ...rest,
    pace: Math.max(0, moved("pace", after.pace)),
    parry: Math.max(0, moved("parry", after.parry)),
    toughness: Math.max(0, moved("toughness", after.toughness)),
    armor: Math.max(0, moved("armor", after.armor)),
    size: moved("size", after.size),
    ...(running !== "d6" && { runningDie: running }),
    ...(points > 0 && { powerPoints: points }),
  };
}
