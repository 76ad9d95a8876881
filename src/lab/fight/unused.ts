import { nameKey } from "../../rulebook/condition.ts";
import { Rules } from "../../rulebook/rules.ts";
import { startingBennies } from "../../systems/swade/bennies.ts";
import { isAutomated, type Match, matchFeatures } from "../../systems/swade/features/matching.ts";
import { cardHabit } from "../../systems/swade/initiative.ts";
import { arcanaOf } from "../../systems/swade/powers/known.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import { usualWeapon } from "../../systems/swade/weapons.ts";
import type { Counts, MemberCounts } from "./counts.ts";
import { type Member, memberName } from "./encounter.ts";

/** Goes before the name of a weapon or a power, among a figure's supplies, to count its uses. */
export const USES = "uses of ";

/** What is on a sheet and played no part in any fight of a simulation. */
export interface Unused {
  readonly figure: string;
  readonly things: readonly string[];
}

export function unusedBy(
  member: Member,
  smart: boolean,
  own: readonly MemberCounts[],
  counts: Counts,
  given: Rules,
): Unused[] {
  const { sheet } = member;
  const rules = new Rules(given.modules);
  const self = standIn(sheet, rules);
  const met = new Set(Object.entries(counts.rules).flatMap(([label, { times }]) => (times > 0 ? label : [])));
  // These are settled as a fight is set out, before any step is counted.
  rules.witness = (label) => met.add(label);
  if (smart) cardHabit(self);
  if (member.bennies === undefined) startingBennies(self, false);

  const uses = own.flatMap(({ supplies }) =>
    Object.entries(supplies).flatMap(([name, times]) =>
      times > 0 && name.startsWith(USES) ? name.slice(USES.length) : [],
    ),
  );
  const used = new Set((smart ? uses : [usualWeapon(self).name]).map(nameKey));
  const powers = arcanaOf(self).powers.map(({ power }) => power.name);
  const counted = ({ feature, known }: Match): boolean => {
    if (!known) return [...sheet.weapons, ...sheet.armors].some(({ name }) => nameKey(name) === nameKey(feature.name));
    if (known.arcaneSkill || nameKey(known.name).startsWith("arcanebackground"))
      return powers.some((name) => used.has(nameKey(name)));
    const clauses = [...(known.rules ?? []), ...(known.followers ?? [])];
    if (met.has(known.name) || clauses.some(({ label }) => label && met.has(label))) return true;
    return isAutomated(known) && (clauses.length === 0 || known.derived !== undefined);
  };
  const things = [
    ...matchFeatures(sheet, rules).flatMap((match) => (counted(match) ? [] : match.feature.name)),
    ...[...powers, ...sheet.weapons.map(({ name }) => name)].filter((name) => !used.has(nameKey(name))),
    ...sheet.gear,
  ];
  return things.length > 0 ? [{ figure: memberName(member), things: [...new Set(things)] }] : [];
}
