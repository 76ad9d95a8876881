import type { Action } from "../../../systems/swade/actions/action.ts";
import type { Weapon } from "../../../systems/swade/sheet.ts";
import type { Step } from "../../steps/step.ts";

/** What a move is expected to do, in soldiers. */
export interface Appraisal {
  /** To each target: the harm to a foe, or the good to a friend. */
  readonly each: number;
  /** The same for how well the target is guarded, which matters as much as it is attacked. */
  readonly eachGuard: number;
  readonly own: number;
  readonly ownGuard: number;
}

/** One way to use one action, which tactics can weigh against the others. */
export interface Move {
  readonly action: Action;
  readonly options: Readonly<Record<string, unknown>>;
  readonly aim: "foe" | "ally" | "self";
  /** The weapon or power on the sheet that it uses. */
  readonly uses: string | undefined;
  readonly weapon: Weapon | undefined;
  /** It is done in melee; only out of it; or either way. */
  readonly where: "melee" | "apart" | "anywhere";
  /** In inches. */
  readonly reach: number;
  /** How many it falls on, given that many to choose from. */
  readonly targets: number;
  /** It falls on everyone under a template, so it is never aimed into a melee. */
  readonly area: boolean;
  /** Cover spoils it. */
  readonly covered: boolean;
  /** It only hinders, so it is wasted on a foe who is hindered already. */
  readonly hinders: boolean;
  /** It pays for Armor Piercing, which is wasted on a foe with no armour. */
  readonly pierces: boolean;
  /** The lasting effect that it leaves, which is not given twice. */
  readonly leaves: string | undefined;
  /** It is worth taking only on someone who is hurt. */
  readonly mends: boolean;
  /** It takes `needs` of a supply, of which there is `capacity`. */
  readonly supply: number;
  readonly needs: number;
  readonly capacity: number;
  /** What that is worth, in soldiers. */
  readonly price: number;
  /** It is appraised as so many of a simpler move, at this modifier. */
  readonly like: { readonly move: Move; readonly times: number; readonly modifier: number } | undefined;
  /** The move that this one makes possible again. */
  readonly readies: Move | undefined;
  /** By the target's kind, then by the circumstances. */
  readonly appraisals: Appraisal[][];
  readonly checks: Step<boolean>[][];
  readonly steps: Step[][];
  /** The number under which a figure's uses of it are counted. */
  readonly tally: number;
  /** The latest choice from which it was ruled out. */
  barredIn: number;
}

export type Declared = Pick<Move, "action"> & Partial<Move>;

/** Every move has the same shape, which keeps the loop over them quick. */
export const moveOf = (declared: Declared, tally: number): Move => ({
  action: declared.action,
  options: declared.options ?? {},
  aim: declared.aim ?? "foe",
  uses: declared.uses,
  weapon: declared.weapon,
  where: declared.where ?? "anywhere",
  reach: declared.reach ?? 1,
  targets: declared.targets ?? 1,
  area: declared.area ?? false,
  covered: declared.covered ?? false,
  hinders: declared.hinders ?? false,
  pierces: declared.pierces ?? false,
  leaves: declared.leaves,
  mends: declared.mends ?? false,
  supply: declared.supply ?? 0,
  needs: declared.needs ?? 0,
  capacity: declared.capacity ?? 0,
  price: declared.price ?? 0,
  like: declared.like,
  readies: declared.readies,
  appraisals: [],
  checks: [],
  steps: [],
  tally,
  barredIn: 0,
});
