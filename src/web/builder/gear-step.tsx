import type { ReactNode } from "react";
import { withItem, withoutEntry, withoutShield } from "../../systems/swade/builder/choices.ts";
import { startOf } from "../../systems/swade/builder/review.ts";
import { loadLimit } from "../../systems/swade/burden.ts";
import { advancesOf } from "../../systems/swade/derived.ts";
import { gear, totalOf } from "../../systems/swade/gear/gear.ts";
import type { Item } from "../../systems/swade/gear/item.ts";
import { armorStats, shieldStats, weaponStats } from "../../systems/swade/gear/stats.ts";
import { standIn } from "../../systems/swade/stand-in.ts";
import { brought } from "./feature-steps.tsx";
import type { Bench } from "./hero.ts";
import { Offers, Taken } from "./offers.tsx";

function describe({ name, cost = 0, weight = 0, weapon, armor, shield }: Item): string {
  const stats = weapon
    ? weaponStats({ name, ...weapon })
    : armor
      ? armorStats({ name, ...armor })
      : shield && shieldStats({ name, ...shield });
  return [`Costs ${cost}`, `${weight} lb`, stats].filter(Boolean).join(" · ");
}

export function GearStep({ sheet, rules, change }: Bench): ReactNode {
  // Funds limit only what she starts with.
  const faultsOf = advancesOf(sheet) > 0 ? () => [] : brought(startOf(sheet, rules), rules);
  const offers = rules.entries(gear).map((item) => {
    const next = withItem(sheet, item, rules);
    const faults = faultsOf(next);
    return { name: item.name, group: item.group, about: describe(item), faults, take: () => change(next, faults) };
  });
  const entries = [
    ...(["weapons", "armors"] as const).flatMap((list) =>
      sheet[list].map(({ name, natural }, place) => ({
        name,
        drop: !natural && (() => change(withoutEntry(sheet, list, place, rules))),
      })),
    ),
    ...(sheet.shield ? [{ name: sheet.shield.name, drop: () => change(withoutShield(sheet, rules)) }] : []),
    ...sheet.gear.map((name, place) => ({ name, drop: () => change(withoutEntry(sheet, "gear", place, rules)) })),
  ];
  return (
    <>
      <p className="muted">
        Load: {totalOf(sheet, "weight", rules)} of {loadLimit(standIn(sheet, rules))} lb. Strength{" "}
        {sheet.attributes.strength}. The first melee weapon is the one in hand.
      </p>
      <Taken entries={entries} />
      <Offers label="gear" offers={offers} onOwn={(name) => change(withItem(sheet, { name }, rules))} />
    </>
  );
}
