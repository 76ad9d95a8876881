import { z } from "zod";
import { onBudget, TooMuchWork } from "../../../chance/budget.ts";
import { playing } from "../../../chance/chance.ts";
import { usualChoices } from "../../../chance/choices.ts";
import { randomSource, seeded } from "../../../chance/generator.ts";
import { at, times } from "../../../chance/lists.ts";
import { Refusal } from "../../../chance/refusal.ts";
import type { Shape } from "../../../rulebook/fields.ts";
import { queryFor } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { type Act, type Action, actionOdds, mostTargets, rehearse, whyNot } from "../actions/action.ts";
import { actionsOf } from "../actions/list.ts";
import { circumstancesOf } from "../features/circumstances.ts";
import { Figure } from "../figure.ts";
import { traitNames } from "../skill-roll.ts";
import { plainSheet } from "../stand-in.ts";
import { makeTrait, UNSKILLED } from "../trait.ts";
import {
  actionNamed,
  actOf,
  type Board,
  engage,
  type Order,
  orderSchema,
  placed,
  prefilled,
  targetsOf,
} from "./orders.ts";
import { idSchema, MOST_FIGURES } from "./state.ts";
import type { FigureView, SwadeView } from "./view.ts";

const query = queryFor<SwadeView>();

/** Doubles of what a viewer sees. A figure whose numbers are secret gets an average sheet, on which no odds rest. */
export function boardOf(view: SwadeView, rules: Rules): Board<FigureView> {
  return {
    pieces: view.figures.map((figure) => ({ ...figure, state: { ...figure.state } })),
    figure(piece) {
      const sheet = (piece.sheet && view.sheets[piece.sheet]) || plainSheet(piece.name, { wildCard: piece.wildCard });
      return new Figure(piece, sheet, piece.state, rules);
    },
  };
}

export interface ActionView
  extends Pick<Action, "id" | "name" | "about" | "targets" | "aim" | "takes" | "rare" | "results"> {
  /** As JSON Schema, with this figure's weapons and Traits as the choices. */
  readonly options: Shape;
}

const shapes = new WeakMap<Action, Shape>();

function actionView(declared: Action, self: Figure): ActionView {
  const { id, name, about, targets, aim, takes, rare, results } = declared;
  const shape = shapes.get(declared) ?? (z.toJSONSchema(declared.options, { io: "input" }) as Shape);
  shapes.set(declared, shape);
  const properties = { ...shape.properties };
  for (const [key, names] of Object.entries(declared.choices?.(self) ?? {}))
    if (names.length > 0) {
      const field: Shape & { firstIsUsual?: boolean } = properties[key] ?? {};
      properties[key] = { ...field, enum: names, ...(field.firstIsUsual && { default: names[0] }) };
    }
  return { id, name, about, targets, aim, takes, rare, results, options: { ...shape, properties } };
}

export interface TraitView {
  readonly name: string;
  /** As it stands now; "d4-2" when unskilled. Absent for a paper hero. */
  readonly die?: string;
}

function traitView(self: Figure, name: string): TraitView {
  if (self.sheet.paper) return { name };
  const trait = self.trait(name);
  return { name, die: trait ? makeTrait(trait) : UNSKILLED };
}

/** What a figure can do, what the GM can make happen to it (`takes` is "event"), and the Traits that it can roll. */
export const actions = query({
  input: z.strictObject({ figure: idSchema }),
  answer(view, { figure }, rules): { actions: ActionView[]; traits: TraitView[]; circumstances: string[] } {
    const board = boardOf(view, rules);
    const self = board.figure(placed(board, figure));
    const open = actionsOf(rules).filter(
      (each) => (each.suits?.(self) ?? true) && (view.gm || each.takes !== "event") && !(each.slow && view.fight),
    );
    return {
      actions: open.map((each) => actionView(each, self)),
      traits: traitNames(self).map((name) => traitView(self, name)),
      circumstances: circumstancesOf(self),
    };
  },
});

export interface Preview {
  readonly whyNot?: string;
  /** The chance of each result, for the first actor who can act. Absent when it rests on numbers that the viewer may not know. */
  readonly odds?: Readonly<Record<string, number>>;
  /** In place of odds, where a target's numbers are secret: the chance to hit, by what is supposed of it. */
  readonly guesses?: Readonly<Record<string, number>>;
  /** The odds are from a sample, as there are too many branches to count at the table. */
  readonly sampled?: boolean;
  readonly targets: readonly string[];
  readonly mostTargets: number;
  /** The options that the table works out, such as Gang Up, unless they are given. */
  readonly prefilled: Readonly<Record<string, unknown>>;
  /** The options that have no bearing here. */
  readonly omit: readonly string[];
  /** The highest value of a numeric option here, such as the Rate of Fire. */
  readonly highest?: Readonly<Record<string, number>>;
}

/** A few hundredths of a second. */
export const PREVIEW_WORK = 2e7;
const SAMPLES = 2000;

function oddsOf(declared: Action, act: Act): Pick<Preview, "odds" | "sampled"> {
  try {
    return { odds: onBudget(() => actionOdds(declared, act), PREVIEW_WORK) };
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
  }
  const use = { chance: playing(randomSource(seeded(1))), choices: usualChoices };
  const trials = times(Math.ceil(SAMPLES / Math.sqrt(act.targets.length + 1)), () => rehearse(use, declared, act));
  const share = (result: string): number => trials.filter((trial) => trial[result]).length / trials.length;
  return {
    odds: Object.fromEntries(Object.keys(declared.results).map((result) => [result, share(result)])),
    sampled: true,
  };
}

const LIKELY_PARRIES = [4, 6, 8, 10];
/** A stand-in with empty hands would be easier to hit than nearly any real foe. */
const SUPPOSED_ARMS = [{ name: "Weapon", damage: "Str+d6" }];

function guessesAt(declared: Action, act: Act): Preview["guesses"] {
  const hit = (parry: number): number => {
    const targets = act.targets.map(
      (each) => new Figure(each, { ...each.sheet, parry, weapons: SUPPOSED_ARMS }, each.state, each.rules),
    );
    return oddsOf(declared, { ...act, targets }).odds?.hit ?? 0;
  };
  if (!declared.melee?.(act)) return { "Hit an ordinary foe": hit(5) };
  return Object.fromEntries(LIKELY_PARRIES.map((parry) => [`Parry ${parry}`, hit(parry)]));
}

function preview(view: SwadeView, order: Order, rules: Rules): Preview {
  const [board, declared] = [boardOf(view, rules), actionNamed(rules, order.action)];
  const plans = order.actors
    .map((id) => placed(board, id))
    .map((piece) => ({ piece, targets: targetsOf(board, declared, order, piece) }));
  for (const { piece, targets } of plans) engage(board, declared, order, piece, targets);
  const actFor = ({ piece, targets }: (typeof plans)[number]): Act => actOf(board, declared, order, piece, targets);
  const plan = plans.find((each) => !whyNot(declared, actFor(each))) ?? at(plans, 0);
  const act = actFor(plan);
  const reason = whyNot(declared, act);
  const known = [plan.piece, ...plan.targets].every(({ sheet }) => sheet !== undefined);
  return {
    ...(reason ? { whyNot: reason } : known && Object.keys(declared.results).length > 0 && oddsOf(declared, act)),
    ...(!reason && !known && plan.piece.sheet && "hit" in declared.results && { guesses: guessesAt(declared, act) }),
    targets: plan.targets.map(({ id }) => id),
    mostTargets: Math.min(MOST_FIGURES, mostTargets(declared, act)),
    prefilled: prefilled(board, declared, plan.piece, plan.targets[0]),
    omit: declared.omit?.(act) ?? [],
    ...(declared.highest && { highest: declared.highest(act) }),
  };
}

/** For each order, as `act` takes it: whether it is allowed, and its odds. */
export const odds = query({
  input: z.strictObject({ acts: z.array(orderSchema).max(30) }),
  answer: (view, { acts }, rules): Preview[] =>
    acts.map((order) => {
      try {
        return preview(view, order, rules);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { whyNot: error.message, targets: [], mostTargets: 1, prefilled: {}, omit: [] };
      }
    }),
});
