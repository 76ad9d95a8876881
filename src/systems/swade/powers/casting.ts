import { z } from "zod";
import { sum } from "../../../chance/lists.ts";
import { suggestion } from "../../../chance/refusal.ts";
import { compileCondition, nameKey } from "../../../rulebook/condition.ts";
import { edges } from "../features/feature.ts";
import type { Figure } from "../figure.ts";
import { lightSchema } from "../light.ts";
import { RANKS } from "../sheet.ts";
import { ATTRIBUTES, capital } from "../trait.ts";
import { languageOf } from "../vocabulary/language.ts";
import { arcanaOf, type KnownPower } from "./known.ts";
import { type Power, type PowerModifier, powerModifiers } from "./power.ts";
import { changesTrappings, epicModifiers } from "./words.ts";

const name = z.string().min(1).max(200);

export const castOptions = z.strictObject({
  power: name.optional().describe("The power; the first on the sheet, when not given"),
  with: z.record(name, z.int().min(0).max(20)).default({}).describe("The level of each modifier, by name"),
  choice: name.optional().describe("The Trait, weapon or the like that the power asks for"),
  extras: z
    .record(name, z.int().min(-100).max(100))
    .default({})
    .describe("What the way of paying for powers offers, such as `short` or `sustained`"),
  points: z.int().min(0).max(100).default(0).describe("Further cost, for a modifier that the rules do not list"),
  trapping: z.string().max(60).optional().describe("The trapping, for a caster who can change it"),
  cover: z.int().min(0).max(8).default(0).describe("The penalty for cover, which hinders only a missile"),
  inMelee: z.boolean().default(false).describe("A missile at a foe in melee is rolled against Parry"),
  light: lightSchema,
});

export type CastOptions = z.output<typeof castOptions>;

export interface Taken {
  readonly modifier: PowerModifier;
  readonly level: number;
}

/** One power with all that is put on it, before any die is rolled. */
export interface Casting extends KnownPower {
  readonly caster: Figure;
  readonly options: CastOptions;
  readonly taken: readonly Taken[];
  /** In Power Points, with its modifiers and Limitations. */
  readonly cost: number;
  readonly modifierCount: number;
  readonly area: Power["area"];
  /** How many arcane dice are rolled. */
  readonly dice: number;
}

function suits(power: Power, { suits: needed, powers }: PowerModifier): boolean {
  if (powers && !powers.some((each) => nameKey(each) === nameKey(power.name))) return false;
  if (needed === "damage") return power.success?.damage !== undefined;
  if (needed === "foes") return power.aim === "foe";
  if (needed === "figures") return power.aim !== "place";
  if (needed === "range") return typeof power.range === "number";
  return needed !== "area" || [power, ...(power.modifiers ?? [])].some(({ area }) => area);
}

/** The modifiers that this caster can put on a power: its own, then the general ones. */
export function modifiersFor(self: Figure, { power, limitations }: KnownPower): PowerModifier[] {
  const own = power.modifiers ?? [];
  const general = self.rules.entries(powerModifiers).filter(({ name }) => !own.some((each) => each.name === name));
  return [...own, ...general].filter(
    (modifier) =>
      suits(power, modifier) &&
      !(modifier.suits === "range" && limitations.some((limit) => limit !== "aspect")) &&
      (!modifier.epic || self.peek(epicModifiers).value) &&
      (!modifier.trapping || self.peek(changesTrappings).value) &&
      (!modifier.when ||
        compileCondition(modifier.when, languageOf(self.rules))({ self, context: { power: power.name } })),
  );
}

export const costsOf = ({ cost }: PowerModifier): readonly number[] => (typeof cost === "number" ? [cost] : cost);

export const totalTaken = (taken: readonly Taken[], read: (modifier: PowerModifier) => number | undefined): number =>
  sum(taken.map(({ modifier, level }) => level * (read(modifier) ?? 0)));

/** What a power lets its caster pick from, given whom it is cast on. */
export function choicesFor(
  caster: Figure,
  { choice }: Power,
  target: Pick<Figure, "sheet"> = caster,
): readonly string[] {
  if (choice === "weapon") return [...new Set([...target.sheet.weapons.map((weapon) => weapon.name), "Unarmed"])];
  if (choice === "trait") {
    const attributes = ATTRIBUTES.map(capital);
    return [...new Set(["Fighting", "Shooting", ...attributes, ...Object.keys(target.sheet.skills)])];
  }
  if (choice !== "combatEdge") return choice ?? [];
  const rank = RANKS.indexOf(caster.sheet.rank ?? "seasoned");
  return caster.rules
    .entries(edges)
    .filter(
      ({ group, replaces, requires }) =>
        group === "Combat" && !replaces && RANKS.indexOf(requires?.rank ?? "novice") <= rank,
    )
    .map((edge) => edge.name);
}

function takenOf(caster: Figure, known: KnownPower, wanted: CastOptions["with"]): Taken[] | string {
  const levels = Object.entries(wanted).filter(([, level]) => level > 0);
  if (levels.length === 0) return [];
  const open = modifiersFor(caster, known);
  const taken: Taken[] = [];
  for (const [name, level] of levels) {
    const modifier = open.find((each) => nameKey(each.name) === nameKey(name));
    if (!modifier)
      return `${known.power.name} cannot take "${name}". ${suggestion(
        name,
        open.map((each) => each.name),
      )}`;
    if (level > costsOf(modifier).length)
      return `${modifier.name} goes no higher than level ${costsOf(modifier).length}.`;
    // A stat block that gives no Rank is the GM's to judge.
    const [needed = "novice", rank = "legendary"] = [modifier.ranks?.[level - 1], caster.sheet.rank];
    if (RANKS.indexOf(rank) < RANKS.indexOf(needed))
      return `${modifier.levels?.[level - 1] ?? modifier.name} takes a ${capital(needed)} caster.`;
    if (taken.some((each) => each.modifier === modifier)) return `${modifier.name} can be taken only once.`;
    taken.push({ modifier, level });
  }
  return taken.filter(({ modifier }) => modifier.area).length > 1 ? "Choose one template for the area." : taken;
}

/** Works a casting out, or says what is wrong with it. */
export function planCasting(caster: Figure, options: CastOptions, targets: number): Casting | string {
  const { powers } = arcanaOf(caster);
  const wanted = options.power;
  const known = wanted === undefined ? powers[0] : powers.find(({ power }) => nameKey(power.name) === nameKey(wanted));
  if (!known) {
    const names = powers.map(({ power }) => power.name);
    return names.length > 0
      ? `There is no power "${wanted}" on the sheet. ${suggestion(wanted ?? "", names)}`
      : "There are no powers on the sheet.";
  }
  const taken = takenOf(caster, known, options.with);
  if (typeof taken === "string") return taken;
  const { power, limitations } = known;
  const recipients = Math.max(0, targets - 1) * (power.recipientCost ?? 0);
  const added =
    sum(taken.map(({ modifier, level }) => costsOf(modifier)[level - 1] ?? 0)) + recipients + options.points;
  return {
    ...known,
    caster,
    options,
    trapping: (taken.some(({ modifier }) => modifier.trapping) && options.trapping) || known.trapping,
    taken,
    cost: Math.max(Math.min(1, power.cost), power.cost + added - limitations.length),
    modifierCount:
      taken.filter(({ modifier }) => !modifier.uncounted).length + Number(recipients > 0) + Number(options.points > 0),
    area: taken.find(({ modifier }) => modifier.area)?.modifier.area ?? power.area,
    dice: 1 + totalTaken(taken, ({ dice }) => dice),
  };
}

export const mostTargets = ({ power, area, dice, limitations }: Casting): number => {
  if (power.aim === "place" || power.aim === "self" || limitations.includes("self")) return 0;
  return area || power.recipientCost ? Number.POSITIVE_INFINITY : dice;
};

const CONE = 9;

/** In inches; 0 is touch. */
export function rangeOf({ caster, power, taken, limitations }: Casting): number {
  if (power.range === "cone") return CONE;
  if (typeof power.range !== "number" || limitations.some((limit) => limit !== "aspect")) return 0;
  const { sides = 4, bonus = 0 } = caster.trait("Smarts") ?? {};
  return power.range * (sides + Math.max(0, bonus)) * (1 + totalTaken(taken, ({ rangeTimes }) => rangeTimes));
}

export const extraOf = ({ options }: Casting, name: string): number =>
  Object.hasOwn(options.extras, name) ? (options.extras[name] as number) : 0;

export const isHasty = ({ taken }: Casting): boolean => taken.some(({ modifier }) => modifier.hasty);
