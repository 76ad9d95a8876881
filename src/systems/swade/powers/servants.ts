import type { Sheet } from "../sheet.ts";
import { genericExtra } from "../stand-in.ts";
import { makeTrait, parseTrait, stepTrait } from "../trait.ts";
import type { ActivePower } from "./active.ts";
import type { Casting } from "./casting.ts";

/** Notes on the power what it has called, in the words of its modifiers, for the table to set out. */
export function callServant({ caster: { state }, taken }: Casting, active: ActivePower, raise: boolean): void {
  const calls = taken.map(({ modifier, level }) => modifier.levels?.[level - 1] ?? modifier.name);
  if (raise) calls.push("Resilient");
  state.powers = state.powers.map((each) => (each === active ? { ...each, calls } : each));
}

const ATTENDANT = { name: "Attendant", die: "d4", parry: 4, toughness: 4, armor: 0 };
const GUARDS = [
  { name: "Bodyguard", die: "d6", parry: 5, toughness: 7, armor: 2 },
  { name: "Sentinel", die: "d10", parry: 7, toughness: 13, armor: 4 },
];

function servantOf(calls: readonly string[]): Sheet {
  const { name, armor, ...numbers } = GUARDS.find((guard) => calls.includes(guard.name)) ?? ATTENDANT;
  return { ...genericExtra(name, numbers), armor, weapons: [{ name: "Weapon", damage: `Str+${numbers.die}` }] };
}

function mirrorOf(caster: Sheet, power: string): Sheet {
  const lesser = (die: string): string => (parseTrait(die).sides > 4 ? makeTrait(stepTrait(parseTrait(die), -1)) : die);
  return {
    ...caster,
    name: "Mirror Self",
    wildCard: false,
    bennies: 0,
    skills: Object.fromEntries(Object.entries(caster.skills).map(([skill, die]) => [skill, lesser(die)])),
    powers: caster.powers.filter(({ name }) => name !== power),
  };
}

export function servantSheet(caster: Sheet, { name, calls = [] }: ActivePower): Sheet {
  const sheet = calls.includes("Mirror Self") ? mirrorOf(caster, name) : servantOf(calls);
  const gifts = ["Resilient", "Flight"].filter((gift) => calls.includes(gift));
  const claws = calls.includes("Claws") ? [{ name: "Claws", damage: "Str+d6", natural: true }] : [];
  return {
    ...sheet,
    abilities: [...sheet.abilities, ...gifts.map((gift) => ({ name: gift }))],
    weapons: [...claws, ...sheet.weapons],
  };
}
