import type { Use } from "../../../chance/chance.ts";
import { type Act, type Action, takeAction, whyNot } from "../../../systems/swade/actions/action.ts";
import { multiActionAction, runAction } from "../../../systems/swade/actions/stances.ts";
import { isCounted, roundsFor } from "../../../systems/swade/attacks/ammunition.ts";
import { FIRST_STRIKES } from "../../../systems/swade/features/words.ts";
import type { Figure } from "../../../systems/swade/figure.ts";
import type { Light } from "../../../systems/swade/light.ts";
import { paceOf, rollRun } from "../../../systems/swade/pace.ts";
import { castAction } from "../../../systems/swade/powers/cast-action.ts";
import { rungOf } from "../../../systems/swade/trait.ts";
import { endTurn, startTurn } from "../../../systems/swade/turn.ts";
import { mostActions, multiActionPenalty } from "../../../systems/swade/vocabulary/parameters.ts";
import { shotsOf } from "../../../systems/swade/weapons.ts";
import type { Piece } from "../../steps/piece.ts";
import type { Stage } from "../../steps/stage.ts";
import { Step } from "../../steps/step.ts";
import type { Habits } from "../encounter.ts";
import type { Kind } from "../troupe.ts";
import { Appraiser } from "./appraise.ts";
import { optionsOf } from "./circumstances.ts";
import type { Move } from "./move.ts";
import { movesOf } from "./repertoire.ts";
import type { Worth } from "./worth.ts";

/** Takes an action that tactics have found to be allowed. A fight that is played with faces makes sure. */
export function takeAllowed(
  use: Use,
  action: Action,
  actor: Figure,
  options: unknown = {},
  targets: readonly Figure[] = [],
): void {
  const act: Act = { actor, targets, options, modifiers: [] };
  const why = use.story && whyNot(action, act);
  if (why) throw new Error(`Tactics chose ${action.name} for ${actor.name}, which the table would refuse: ${why}`);
  takeAction(use, action, act);
}

const MOST_TARGETS = 8;

function isForte(self: Figure, { action, weapon, where, area, hinders }: Move): boolean {
  if (action === castAction) return !hinders;
  const fired = weapon !== undefined && where === "apart" && !area && weapon.skill !== "Athletics";
  return fired && rungOf(self.trait(weapon.skill ?? "Shooting")) >= rungOf(self.trait("Fighting"));
}

/** All that one kind of figure knows how to do, with a step for each. */
export class Player {
  readonly habits: Habits;
  readonly appraiser: Appraiser;
  readonly onFoes: readonly Move[];
  readonly onFriends: readonly Move[];
  readonly free: readonly Move[];
  readonly mostActions: number;
  readonly actionPenalty: number;
  readonly strikesFirst: boolean;
  /** It keeps its distance, being no better with a blade than with a shot or a power. */
  readonly shooter: boolean;
  /** It has a move that falls on a crowd. */
  readonly blasts: boolean;
  readonly startTurn: Step;
  readonly endTurn: Step;
  readonly pace: Step<number>;
  /** Gives the inches. */
  readonly run: Step<number>;
  /** By the number of actions. */
  readonly declare: readonly Step[];
  /** The best that it does to each kind of foe, in melee and apart, by that kind's id. */
  readonly blows: number[] = [];
  readonly shots: number[] = [];
  readonly #cheapest: Move | undefined;
  readonly #stage: Stage;
  readonly #light: Light | undefined;

  constructor(kind: Kind, habits: Habits, stage: Stage, worth: Worth, light: Light | undefined) {
    const moves = movesOf(kind, habits, stage);
    const counted = moves.filter(({ action }) => action.takes === "action");
    this.#stage = stage;
    this.#light = light;
    this.habits = habits;
    this.appraiser = new Appraiser(kind, worth, light);
    this.onFoes = counted.filter(({ aim, readies }) => aim === "foe" || readies);
    this.onFriends = counted.filter((move) => !this.onFoes.includes(move));
    this.free = moves.filter((move) => !counted.includes(move));
    this.mostActions = habits.multiActions ? Math.min(3, kind.figure.peek(mostActions).value) : 1;
    this.actionPenalty = kind.figure.peek(multiActionPenalty).value;
    this.shooter =
      habits.fights === "ranged" ||
      (habits.fights === "best" && this.onFoes.some((move) => isForte(kind.figure, move)));
    this.blasts = this.onFoes.some(({ area, hinders }) => area && !hinders);
    this.#cheapest = this.onFoes
      .filter(({ action, hinders, needs }) => action === castAction && !hinders && needs > 0)
      .sort((one, other) => one.needs - other.needs)[0];
    this.strikesFirst = kind.figure.sum(FIRST_STRIKES) > 0;
    this.startTurn = new Step(stage, startTurn);
    this.endTurn = new Step(stage, endTurn);
    this.pace = new Step(stage, (_, self) => paceOf(self));
    this.run = new Step(stage, (use, self) => {
      takeAllowed({ ...use, story: undefined }, runAction, self);
      return rollRun(use, self);
    });
    this.declare = [0, 1, 2, 3].map(
      (actions) => new Step(stage, (use, self) => takeAllowed(use, multiActionAction, self, { actions })),
    );
  }

  /** It cannot pay for any power that harms, and has a Benny to spare for more Power Points. */
  needsPoints({ spent, known }: Piece): boolean {
    const move = this.#cheapest;
    return (
      move !== undefined &&
      (spent[move.supply] ?? 0) + move.needs > move.capacity &&
      known.bennies >= Math.max(1, this.habits.keepBennies)
    );
  }

  /** Takes a move if the rules allow it. The cast is the actor, and then targets that are all of one kind. */
  attempt(move: Move, cast: readonly Piece[], circumstances: number): boolean {
    const [actor, target] = [cast[0] as Piece, cast[1]];
    const kind = target === undefined ? 0 : target.likeness + 1;
    const check = move.checks[kind]?.[cast.length] ?? this.#newCheck(move, kind, cast.length);
    if (!check.take(cast, 0)) return false;
    const place = circumstances * MOST_TARGETS + cast.length - 1;
    (move.steps[kind]?.[place] ?? this.#newStep(move, kind, place, circumstances)).take(cast);
    actor.used[move.tally] = (actor.used[move.tally] ?? 0) + 1;
    return true;
  }

  #newCheck(move: Move, kind: number, size: number): Step<boolean> {
    const options = optionsOf(move, 0, this.#light);
    move.checks[kind] ??= [];
    move.checks[kind][size] = new Step(
      this.#stage,
      (_, actor, ...others) =>
        !whyNot(move.action, { actor, targets: targetsOf(move, actor, others), options, modifiers: [] }),
    );
    return move.checks[kind][size];
  }

  #newStep(move: Move, kind: number, place: number, circumstances: number): Step {
    const options = optionsOf(move, circumstances, this.#light);
    const { weapon } = move;
    move.steps[kind] ??= [];
    move.steps[kind][place] = new Step(this.#stage, (use, actor, ...others) => {
      takeAllowed(use, move.action, actor, options, targetsOf(move, actor, others));
      // The rules count only what has to be reloaded, and the report wants arrows and knives too.
      if (weapon && options.range && !weapon.natural && !isCounted(actor, weapon))
        actor.spend(shotsOf(weapon), roundsFor(options));
    });
    return move.steps[kind][place];
  }
}

const targetsOf = ({ action }: Move, actor: Figure, others: Figure[]): Figure[] =>
  action.targets === "none" || others.length > 0 ? others : [actor];
