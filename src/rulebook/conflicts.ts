import { refuse } from "../chance/refusal.ts";
import { nameKey } from "./condition.ts";
import type { Module } from "./module.ts";

interface Claim {
  readonly module: Module;
  readonly what: string;
  readonly value: string;
}

/** JSON with its keys in order, as the order in which they were typed means nothing. */
const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, inner) =>
    inner?.constructor === Object
      ? Object.fromEntries(Object.entries(inner).sort(([one], [other]) => (one < other ? -1 : 1)))
      : inner,
  );

/** Everything that a module fixes, keyed so that two modules' claims on one thing meet. */
function claimsOf(module: Module): [string, Claim][] {
  const claim = (key: string, what: string, value: unknown): [string, Claim] => [
    key,
    { module, what, value: canonical(value) },
  ];
  return [
    ...[{ set: module.set, when: undefined }, ...(module.rules ?? [])].flatMap(({ set = {}, when }) =>
      Object.entries(set).map(([name, value]) => claim(`${name} ${canonical(when ?? {})}`, name, value)),
    ),
    ...Object.entries(module.content ?? {}).flatMap(([section, entries]) =>
      entries.map((entry) => claim(`${section} ${nameKey(entry.name)}`, `"${entry.name}" in ${section}`, entry)),
    ),
  ];
}

/** Refuses modules that set one thing differently, unless a module that extends them says which way it goes. */
export function refuseConflicts(ancestors: ReadonlyMap<Module, ReadonlySet<Module>>): void {
  const standing = new Map<string, Claim[]>();
  for (const [module, extended] of ancestors) {
    const rival = [...ancestors.keys()].find(({ id }) => module.excludes?.includes(id));
    if (rival) refuse(`The rule modules "${module.id}" and "${rival.id}" conflict. Switch one of them off.`);
    for (const [key, claim] of claimsOf(module)) {
      const others = (standing.get(key) ?? []).filter(
        (other) => other.module !== module && !extended.has(other.module),
      );
      standing.set(key, [...others, claim]);
    }
  }
  for (const [first, ...rest] of standing.values()) {
    const other = rest.find(({ value }) => value !== first?.value);
    if (!first || !other) continue;
    refuse(
      `The rule modules "${first.module.id}" and "${other.module.id}" conflict: they set ${first.what} differently. ` +
        "Switch one off, or have one extend the other.",
    );
  }
}
