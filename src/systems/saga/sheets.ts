import { z } from "zod";
import { refuse, suggestion } from "../../chance/refusal.ts";
import { plural } from "../../chance/story.ts";
import { nameKey } from "../../rulebook/condition.ts";
import { ABILITIES, type Ability, byAbility, type Code } from "./abilities.ts";
import { titled } from "./cards.ts";
import { contactsOf } from "./contacts.ts";
import { damageBand, defenceBand } from "./damage.ts";
import { hasExpertise } from "./expertise.ts";
import { type Item, type ItemKind, WEIGHTS, weightName } from "./gear.ts";
import { spheresOf } from "./hero.ts";
import type { Setting } from "./setting.ts";
import { ART_NAMES, ARTS, SPHERES } from "./spell.ts";
import type { Hero, Npc } from "./state.ts";
import { amount, itemSchema, nameSchema, roleSchema, weightSchema } from "./vocabulary.ts";

const RATING = /^(\d{1,2})\s*([ABCDX])$/i;
const RATING_HELP = "give the score and its code (A, B, C, D or X), such as 8A.";
const rating = z.string({ error: RATING_HELP }).trim().regex(RATING, RATING_HELP);
const item = z.union([nameSchema, itemSchema]);
const words = z.string().trim().max(200);

/** The part of a sheet that its player chooses. Gear and roles are named from the lists, or given in full. */
export const outfitSchema = z.strictObject({
  nature: words.optional(),
  demeanour: words.optional(),
  role: z.union([nameSchema, roleSchema]).nullish(),
  allies: z.array(words).max(10).optional(),
  enemies: z.array(words).max(10).optional(),
  weapons: z.array(item).max(10).optional(),
  offHand: item.nullish(),
  armour: item.nullish(),
  shield: item.nullish(),
  spheres: z.array(nameSchema).max(20).optional(),
});

export const heroSheetSchema = z.strictObject({
  name: nameSchema,
  ...byAbility(() => rating),
  quests: amount,
  wealth: amount.optional(),
  bonuses: z.partialRecord(z.enum(ABILITIES), z.int().min(-20).max(20)).optional(),
  doubleTrumps: z.array(nameSchema).max(10).optional(),
  ...outfitSchema.shape,
});

export const npcSheetSchema = z.strictObject({
  name: nameSchema,
  coordination: amount,
  physique: amount.min(1),
  intellect: amount,
  essence: amount,
  /** The class of its weapon and armour, for a creature of its size. */
  weapon: weightSchema.default("medium"),
  armour: z.enum(["none", ...WEIGHTS]).default("none"),
  /** In place of the middle of house rule 8's band. A defence may be written as printed, with its minus. */
  damage: amount.optional(),
  defence: z.int().min(-200).max(200).optional(),
  reach: z.int().min(0).max(3).default(0),
  open: z.boolean().default(true),
});

export type HeroSheet = z.output<typeof heroSheetSchema>;
export type NpcSheet = z.input<typeof npcSheetSchema>;

function named<Entry extends { readonly name: string }>(
  list: readonly Entry[],
  given: string | Entry,
  what: string,
): Entry {
  if (typeof given !== "string") return given;
  const key = (name: string): string => nameKey(name).replace("armor", "armour");
  const names = list.map(({ name }) => name);
  return (
    list.find(({ name }) => key(name) === key(given)) ??
    refuse(`There is no ${what} "${given}". ${suggestion(given, names)}`)
  );
}

function itemOf({ gear }: Setting, given: string | Item, what: string, ...kinds: ItemKind[]): Item {
  const fits = ({ kind }: Item): boolean => kinds.includes(kind);
  const found = named(gear.filter(fits), given, what);
  return fits(found) ? found : refuse(`${found.name} is not a kind of ${what}.`);
}

function checkOutfit(setting: Setting, hero: Hero): void {
  const { name, codes, offHand } = hero;
  for (const [kind, many, given] of [
    ["ally", "allies", hero.allies],
    ["enemy", "enemies", hero.enemies],
  ] as const) {
    const most = contactsOf(codes.presence, kind).length;
    if (given.length > most)
      refuse(`Presence code ${codes.presence} gives ${name} ${plural(most, kind, many)} (house rule 1).`);
  }
  if (offHand && hero.shield) refuse(`${name}'s off hand holds a shield or a weapon, not both (house rule 3).`);
  if (offHand && !hasExpertise(codes, "off-hand", offHand.weight))
    refuse(
      `Agility code ${codes.agility} does not allow a ${weightName(offHand.weight)} weapon in the off hand (house rule 3).`,
    );
  for (const art of ART_NAMES) {
    const { ability } = ARTS[art];
    const most = setting.schoolsByCode[codes[ability]];
    if (spheresOf(hero, art).length > most)
      refuse(
        `${titled(ability)} code ${codes[ability]} gives ${name} ${plural(most, "school or sphere", "schools or spheres")} of ${art}.`,
      );
  }
}

const sphereOf = (given: string): string =>
  named(
    SPHERES.map((name) => ({ name })),
    given,
    "school or sphere",
  ).name;

/** A hero with no cards in hand yet. It refuses what their codes do not allow. */
export function heroFrom(setting: Setting, id: string, sheet: HeroSheet): Hero {
  const part = (ability: Ability, place: number): string => RATING.exec(sheet[ability])?.[place] ?? "";
  const hero: Hero = {
    id,
    name: sheet.name,
    scores: byAbility((ability) => Number(part(ability, 1))),
    codes: byAbility((ability) => part(ability, 2).toUpperCase() as Code),
    bonuses: sheet.bonuses ?? {},
    quests: sheet.quests,
    wealth: sheet.wealth ?? 0,
    nature: sheet.nature ?? "",
    demeanour: sheet.demeanour ?? "",
    role: sheet.role ? named(setting.roles, sheet.role, "role") : null,
    doubleTrumps: sheet.doubleTrumps ?? [],
    allies: sheet.allies ?? [],
    enemies: sheet.enemies ?? [],
    weapons: (sheet.weapons ?? []).map((weapon) => itemOf(setting, weapon, "weapon", "melee", "missile", "thrown")),
    offHand: sheet.offHand ? itemOf(setting, sheet.offHand, "melee weapon", "melee") : null,
    armour: sheet.armour ? itemOf(setting, sheet.armour, "armour", "armour") : null,
    shield: sheet.shield ? itemOf(setting, sheet.shield, "shield", "shield") : null,
    spheres: [...new Set(sheet.spheres?.map(sphereOf))],
    hand: [],
    spent: { sorcery: 0, mysticism: 0 },
    harm: 0,
    dead: false,
    tended: false,
    rested: 0,
    place: null,
  };
  checkOutfit(setting, hero);
  return hero;
}

/** A printed NPC's own ratings belong to the base game, so they start at the middle of house rule 8's bands. */
export function npcFrom(id: string, sheet: z.output<typeof npcSheetSchema>): Npc {
  const { name, coordination, physique, intellect, essence, weapon, armour, reach, open } = sheet;
  return {
    id,
    name,
    scores: { coordination, physique, intellect, essence },
    weapon,
    armour,
    damage: sheet.damage ?? damageBand(physique, weapon).middle,
    defence: Math.abs(sheet.defence ?? defenceBand(physique, armour).middle),
    reach,
    harm: 0,
    open,
    hidden: true,
    place: null,
  };
}
