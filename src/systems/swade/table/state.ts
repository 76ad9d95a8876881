import { z } from "zod";
import { CARDS } from "../cards.ts";
import { sheetSchema } from "../sheet.ts";
import { stateSchema } from "../state.ts";

export const MOST_FIGURES = 500;

/** The players' side. Any other name is a side of the GM's. */
export const HEROES = "heroes";
export const FOES = "foes";

export const idSchema = z.string().min(1).max(100).meta({ figure: true });
export const idsSchema = z.array(idSchema).min(1).max(MOST_FIGURES);
export const nameSchema = z.string().trim().min(1).max(200);

/** A figure as the table keeps it. */
export const pieceSchema = z.strictObject({
  id: idSchema,
  name: z.string(),
  /** Its key in `sheets`. */
  sheet: idSchema,
  side: z.string(),
  /** Like Extras have the same group, and so one card. */
  group: idSchema,
  /** What its group is called, where each of them has a name of its own. */
  unit: z.string().optional(),
  /** A player's character. */
  hero: z.boolean(),
  /** The figure on whose card it acts and whose player runs it: an ally's leader, or a mount's rider. */
  runBy: idSchema.optional(),
  /** It carries the figure that runs it. */
  ridden: z.boolean().optional(),
  /** The power that keeps it here. */
  summoned: z.strictObject({ caster: idSchema, key: z.int() }).optional(),
  hidden: z.boolean(),
  /** Players may know its numbers. */
  open: z.boolean(),
  alias: z.string().optional(),
  /** It is in the campaign, but sits out of fights. */
  benched: z.boolean(),
  /** The figure that it last acted against. */
  target: idSchema.optional(),
  /** Its last attack was in melee, so it counts towards Gang Up on that target. */
  engaged: z.boolean().optional(),
  /** Its turn has come, and the rolls that start it are still to be made. */
  due: z.boolean().optional(),
  state: stateSchema,
});

const card = z
  .int()
  .min(0)
  .max(CARDS.length - 1);

/** One place in the order: a group, and whoever acts on its card. */
export const turnSchema = z.strictObject({
  group: idSchema,
  /** A place in `CARDS`. Absent for a group that has held since an earlier round, or was surprised. */
  card: card.optional(),
  /** "held" has come off Hold, and carries on with a turn that it began earlier. */
  stage: z.enum(["waiting", "acting", "hold", "held", "done"]),
});

export const fightSchema = z.strictObject({
  round: z.int().min(1),
  /** The first of these that is neither done nor on Hold is acting now. */
  order: z.array(turnSchema),
  /** The sides that a Joker has already paid this round. */
  paid: z.array(z.string()),
});

export const tableSchema = z.strictObject({
  sheets: z.record(idSchema, sheetSchema),
  figures: z.array(pieceSchema).max(MOST_FIGURES),
  fight: fightSchema.optional(),
  /** The cards that have not been dealt, which carry over from one fight to the next. */
  deck: z.array(card),
  /** One that the players have seen, since the last shuffle. */
  jokerDealt: z.boolean(),
  gm: z.strictObject({ bennies: z.int().min(0) }),
  /** Seconds since the campaign began. */
  clock: z.int().min(0),
  /** How many game nights have started, and whether the last is still going. */
  nights: z.int().min(0),
  playing: z.boolean(),
  /** By hero, the awards that will be paid as the next night starts. */
  owed: z.record(idSchema, z.array(z.string())),
  /** The app rolls the recoveries of the GM's Extras without asking. */
  extrasRecoverUnasked: z.boolean(),
});

export type Piece = z.output<typeof pieceSchema>;
export type Turn = z.output<typeof turnSchema>;
export type Fight = z.output<typeof fightSchema>;
export type SwadeState = z.output<typeof tableSchema>;

export const fullDeck = (): number[] => CARDS.map((_, place) => place);

export const emptyTable = (): SwadeState => ({
  sheets: {},
  figures: [],
  deck: fullDeck(),
  jokerDealt: false,
  gm: { bennies: 0 },
  clock: 0,
  nights: 0,
  playing: false,
  owed: {},
  extrasRecoverUnasked: true,
});
