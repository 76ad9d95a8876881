import type { ReactNode } from "react";
import { featureName } from "../../import/export/phrases.ts";
import type { Rules } from "../../rulebook/rules.ts";
import { asFeature, type FeatureList, withFeature, withoutEntry } from "../../systems/swade/builder/choices.ts";
import { creationFaults } from "../../systems/swade/builder/creation.ts";
import { hindrancePoints } from "../../systems/swade/builder/settings.ts";
import { ancestryOf, sameName } from "../../systems/swade/builder/traits.ts";
import { edges, hindrances, type KnownFeature } from "../../systems/swade/features/feature.ts";
import { powers } from "../../systems/swade/powers/power.ts";
import type { Feature, Sheet } from "../../systems/swade/sheet.ts";
import { ATTRIBUTES } from "../../systems/swade/trait.ts";
import { titleOf } from "../kit/index.ts";
import type { Bench } from "./hero.ts";
import { type Offer, Offers, Taken } from "./offers.tsx";

/** Something that the rules list, and the entry that it makes on a sheet. */
export interface Listed extends Pick<Offer, "name" | "group" | "about" | "takenFor"> {
  entry(takenFor?: string): Feature;
}

function listed(known: KnownFeature, sheet: Sheet): Listed {
  const skills = Object.keys(sheet.skills);
  const choices = {
    skill: skills,
    trait: [...ATTRIBUTES.map(titleOf), ...skills],
    weapon: sheet.weapons.map(({ name }) => name),
    word: [],
  };
  const { name, about, group, severity, takenFor } = known;
  return {
    name,
    about,
    group: severity ? (name.includes("(") ? undefined : titleOf(severity)) : group,
    takenFor: takenFor && { label: takenFor === "word" ? "What" : titleOf(takenFor), choices: choices[takenFor] },
    entry: (chosen) => asFeature(known, chosen),
  };
}

export const listedEdges = (sheet: Sheet, rules: Rules): Listed[] =>
  rules.entries(edges).map((edge) => listed(edge, sheet));

/** A pair such as Boost/Lower Trait is learnt as one power. */
export function listedPowers(rules: Rules): Listed[] {
  const found = new Map<string, Listed>();
  const all = rules.entries(powers);
  for (const { name: own, aliases = [], rank, cost, about = "" } of all) {
    const name = aliases.find((alias) => alias.includes("/") || all.some((power) => power.name === alias)) ?? own;
    const both = [found.get(name)?.about, about].filter(Boolean).join(" ");
    found.set(name, { name, about: both, group: `${titleOf(rank)} · ${cost} PP`, entry: () => ({ name }) });
  }
  return [...found.values()];
}

/** The faults that a change would bring. */
export function brought(sheet: Sheet, rules: Rules): (next: Sheet) => string[] {
  const already = creationFaults(sheet, rules);
  return (next) => creationFaults(next, rules).filter((fault) => !already.includes(fault));
}

function FeatureStep({
  list,
  options,
  sheet,
  rules,
  change,
}: Bench & { readonly list: FeatureList; readonly options: readonly Listed[] }): ReactNode {
  const faultsOf = brought(sheet, rules);
  const take = (feature: Feature): void => {
    const next = withFeature(sheet, list, feature, rules);
    change(next, faultsOf(next));
  };
  const inborn = (list !== "powers" && ancestryOf(sheet, rules)?.[list]) || [];
  const entries = sheet[list].map((feature, place) => ({
    name: featureName(feature),
    drop: !inborn.some((each) => sameName(each, feature)) && (() => change(withoutEntry(sheet, list, place, rules))),
  }));
  const offers = options.map((option) => ({
    ...option,
    faults: faultsOf(withFeature(sheet, list, option.entry(), rules)),
    take: (chosen?: string) => take(option.entry(chosen)),
  }));
  return (
    <>
      <Taken entries={entries} />
      <Offers
        label={list === "powers" ? list : titleOf(list)}
        offers={offers}
        onOwn={(name) => change(withFeature(sheet, list, { name }, rules))}
      />
    </>
  );
}

export function HindrancesStep(bench: Bench): ReactNode {
  const options = bench.rules.entries(hindrances).map((known) => listed(known, bench.sheet));
  return (
    <>
      <p className="muted">
        A Minor earns 1 point and a Major 2, up to {bench.rules.get(hindrancePoints)}. They are spent for you: 2 on a
        further Edge or attribute step, 1 on a skill point or more funds.
      </p>
      <FeatureStep
        {...bench}
        list="hindrances"
        options={options.sort((one, other) => one.name.localeCompare(other.name))}
      />
    </>
  );
}

export const EdgesStep = (bench: Bench): ReactNode => (
  <FeatureStep {...bench} list="edges" options={listedEdges(bench.sheet, bench.rules)} />
);

export function PowersStep(bench: Bench): ReactNode {
  return (
    <>
      <p className="muted">Powers come with an Arcane Background, which is an Edge. A hero with none can skip this.</p>
      <FeatureStep {...bench} list="powers" options={listedPowers(bench.rules)} />
    </>
  );
}
