import { z } from "zod";
import { ABILITIES } from "./abilities.ts";
import { RUNGS } from "./setting.ts";
import { ART_NAMES } from "./spell.ts";
import { amount, nameSchema } from "./vocabulary.ts";

export const idSchema = z.string().max(100);
export const sideSchema = z.enum(["heroes", "foes"]);
export const abilitySchema = z.enum(ABILITIES);
export const stepSchema = z.int().min(1).max(5);
/** As the one who moves sees it: the sides start facing each other. */
export const waySchema = z.enum(["forward", "back"]);

const ids = z.array(idSchema).max(500);
const art = z.enum(ART_NAMES);

export const freeActionSchema = z.strictObject({
  kind: z.literal("action"),
  /** Its name, which a role's double trump or anathema may match. */
  what: nameSchema.optional(),
  ability: abilitySchema,
  difficulty: z.enum(RUNGS),
  /** The opposing ability's score. */
  opposed: amount.optional(),
  /** Double trumps that the sheet does not show. */
  doubleTrumps: z.int().min(0).max(2).optional(),
});

/** Move oneself, an opponent, or everyone with the Leader; or close to personal range, or break from it. */
const manoeuvre = z.discriminatedUnion("move", [
  z.strictObject({ move: z.enum(["self", "side"]), way: waySchema }),
  z.strictObject({ move: z.literal("opponent"), target: idSchema, way: waySchema }),
  z.strictObject({ move: z.enum(["close", "break"]), target: idSchema }),
]);

const manoeuvring = z.strictObject({ kind: z.literal("manoeuvre"), manoeuvre });

/** What a hero sets out to do. */
export const intentSchema = z.discriminatedUnion("kind", [
  freeActionSchema,
  manoeuvring,
  z.strictObject({ kind: z.literal("attack"), target: idSchema, weapon: nameSchema.optional() }),
  z.strictObject({ kind: z.literal("group"), with: ids }),
  z.strictObject({ kind: z.literal("change-range"), way: waySchema, alone: z.boolean().optional() }),
  z.strictObject({ kind: z.literal("first-aid"), patient: idSchema }),
  z.strictObject({
    kind: z.literal("spell"),
    name: nameSchema.optional(),
    art,
    spheres: z.array(nameSchema).min(1, "choose a school or sphere.").max(11),
    invocation: stepSchema,
    range: stepSchema,
    duration: stepSchema,
    area: stepSchema,
    effect: stepSchema,
    /** What the area is measured in; people, when absent. */
    over: z.enum(["people", "place", "time"]).optional(),
    does: z.enum(["damage", "healing", "other"]),
    targets: ids,
    /** The points put into a spell whose target's resistance is not known. */
    commit: z.int().min(1).max(10_000).optional(),
  }),
]);

/** What an NPC sets out to do. A hero then plays a card against it. */
export const foeMoveSchema = z.discriminatedUnion("kind", [
  manoeuvring,
  z.strictObject({ kind: z.literal("attack"), target: idSchema, unarmed: z.boolean().optional() }),
  z.strictObject({ kind: z.literal("spell"), art, targets: ids.min(1), damage: amount }),
  z.strictObject({ kind: z.literal("change-range"), way: waySchema }),
]);

const base = { id: z.int() };
const wound = { ...base, hero: idSchema, damage: z.int(), ability: abilitySchema.nullable() };

/** Something that the game is waiting for: a card from a hero, or a choice. */
export const callSchema = z.discriminatedUnion("kind", [
  z.object({ ...base, kind: z.literal("action"), hero: idSchema, action: freeActionSchema }),
  z.object({
    ...base,
    kind: z.literal("avoid"),
    hero: idSchema,
    foe: idSchema,
    missile: z.boolean(),
    unarmed: z.boolean(),
  }),
  z.object({ ...base, kind: z.literal("resist-spell"), hero: idSchema, foe: idSchema, art, damage: z.int() }),
  z.object({ ...base, kind: z.literal("resist"), foe: idSchema, manoeuvre }),
  z.object({ ...base, kind: z.literal("maintain-range"), way: waySchema }),
  z.object({ ...base, kind: z.literal("surprise"), ambushers: sideSchema }),
  z.object({ ...wound, kind: z.literal("pay") }),
  z.object({ ...wound, kind: z.literal("spread"), among: ids }),
  z.object({ ...base, kind: z.literal("shift"), figures: ids }),
]);

export type Side = z.output<typeof sideSchema>;
export type Way = z.output<typeof waySchema>;
export type Manoeuvre = z.output<typeof manoeuvre>;
export type Intent = z.output<typeof intentSchema>;
export type FoeMove = z.output<typeof foeMoveSchema>;
export type Call = z.output<typeof callSchema>;
export type Of<Union extends { kind: string }, Kind extends Union["kind"]> = Extract<Union, { kind: Kind }>;
