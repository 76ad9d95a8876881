import { times } from "../../../chance/lists.ts";
import { type Action, whyNot } from "../../../systems/swade/actions/action.ts";
import { reloadAction } from "../../../systems/swade/actions/arms.ts";
import { attackAction } from "../../../systems/swade/actions/attack.ts";
import { stabilizeAction } from "../../../systems/swade/actions/care.ts";
import { addedActions } from "../../../systems/swade/actions/list.ts";
import { testAction } from "../../../systems/swade/actions/test.ts";
import { isCounted, roundsFor } from "../../../systems/swade/attacks/ammunition.ts";
import { FRENZY_DICE } from "../../../systems/swade/attacks/words.ts";
import { castAction } from "../../../systems/swade/powers/cast-action.ts";
import { arcanaOf } from "../../../systems/swade/powers/known.ts";
import { hasPool } from "../../../systems/swade/powers/pool.ts";
import { COVERED, castingsOpen, type OpenCasting } from "../../../systems/swade/powers/tactics.ts";
import { POWER_POINTS } from "../../../systems/swade/powers/words.ts";
import type { Weapon } from "../../../systems/swade/sheet.ts";
import { rungOf } from "../../../systems/swade/trait.ts";
import { recoilPenalty } from "../../../systems/swade/vocabulary/parameters.ts";
import { capacityOf, shotsOf } from "../../../systems/swade/weapons.ts";
import type { Stage } from "../../steps/stage.ts";
import type { Habits } from "../encounter.ts";
import type { Kind } from "../troupe.ts";
import { USES } from "../unused.ts";
import { type Declared, type Move, moveOf } from "./move.ts";
import { blowOf, shotsOpen } from "./weapons.ts";

/** How far words carry, and how far a house rule's action is taken to reach. */
const EARSHOT = 12;

/** A sheet does not say how many of a thrown weapon are carried. */
const THROWS = 2;

/** Roughly how much harder a Parry is than the usual target number. */
const AGAINST_PARRY = -2;

/** In soldiers: a whole pool of Power Points, a whole magazine, and one throw. */
const PRICE = { pool: 0.8, magazine: 0.15, throw: 0.05 };

/** Gathers the moves that one kind of figure knows. */
class Repertoire {
  readonly moves: Move[] = [];
  readonly #kind: Kind;
  readonly #habits: Habits;
  readonly #stage: Stage;

  constructor(kind: Kind, habits: Habits, stage: Stage) {
    this.#kind = kind;
    this.#habits = habits;
    this.#stage = stage;
  }

  add(declared: Declared): Move {
    const move = moveOf(declared, this.#stage.supply(USES + (declared.uses ?? "")));
    this.moves.push(move);
    return move;
  }

  allows(options: Readonly<Record<string, unknown>>): boolean {
    const { figure } = this.#kind;
    return !whyNot(attackAction, { actor: figure, targets: [figure.copy()], options, modifiers: [] });
  }

  addBlows(): void {
    const { figure } = this.#kind;
    const weapon = blowOf(figure);
    for (const wild of this.#habits.wildAttack ? [undefined, true] : [undefined]) {
      const blow = {
        action: attackAction,
        uses: weapon.name,
        weapon,
        where: "melee",
        options: { weapon: weapon.name, wild },
      } as const;
      const move = this.add(blow);
      const frenzy = { ...blow.options, frenzy: true };
      if (this.allows(frenzy))
        this.add({ ...blow, options: frenzy, like: { move, times: 1 + 0.6 * figure.sum(FRENZY_DICE), modifier: 0 } });
      const sweep = { ...blow.options, sweep: true };
      if (this.allows(sweep))
        this.add({ ...blow, options: sweep, targets: 4, like: { move, times: 1, modifier: weapon.twoHands ? 0 : -2 } });
    }
  }

  addShots(weapon: Weapon): void {
    const { figure } = this.#kind;
    const thrown = weapon.skill === "Athletics" && !weapon.natural && !weapon.shots;
    const capacity = isCounted(figure, weapon) ? capacityOf(weapon) : thrown ? THROWS : 0;
    const shot = (options: { rof?: number; doubleTap?: boolean; inMelee?: boolean }): Declared => ({
      action: attackAction,
      uses: weapon.name,
      weapon,
      options: { weapon: weapon.name, range: "short", ...options },
      where: options.inMelee ? "melee" : "apart",
      reach: weapon.range?.[2],
      covered: !weapon.template && !options.inMelee,
      area: weapon.template !== undefined,
      targets: weapon.template ? COVERED[weapon.template] : options.rof,
      supply: this.#stage.supply(shotsOf(weapon)),
      needs: capacity && roundsFor(options),
      capacity,
      price: thrown ? PRICE.throw : capacity > 1 ? (PRICE.magazine * roundsFor(options)) / capacity : 0,
    });
    const move = this.add(shot({}));
    const recoil = { move, times: 1, modifier: -figure.peek(recoilPenalty, { attack: "ranged", weapon }).value };
    const others = [
      ...times(5, (more) => ({ ...shot({ rof: 2 + more }), like: recoil })),
      shot({ doubleTap: true }),
      ...(thrown ? [] : [{ ...shot({ inMelee: true }), like: { move, times: 1, modifier: AGAINST_PARRY } }]),
    ];
    for (const other of others) if (this.allows(other.options ?? {})) this.add(other);
    if (isCounted(figure, weapon))
      this.add({ action: reloadAction, aim: "self", where: "apart", options: { weapon: weapon.name }, readies: move });
  }

  addTests(): void {
    const { figure } = this.#kind;
    const [trait] = ["Taunt", "Intimidation"]
      .filter((skill) => figure.trait(skill))
      .sort((one, other) => rungOf(figure.trait(other)) - rungOf(figure.trait(one)));
    if (!trait || figure.sheet.animal || (figure.trait(trait)?.sides ?? 0) < 6) return;
    for (const effect of ["vulnerable", "distracted"])
      this.add({
        action: testAction,
        options: testAction.options.parse({ trait, effect }),
        reach: EARSHOT,
        hinders: true,
      });
  }

  addCasting({ power, options, aim, purpose, range, targets, cost, missile, leaves }: OpenCasting): void {
    const { figure } = this.#kind;
    const pool = hasPool(figure) ? arcanaOf(figure).points : 0;
    const area = aim === "foe" && targets > 1 && !missile;
    const casting: Declared = {
      action: castAction,
      uses: power,
      options,
      aim,
      where: missile || area ? "apart" : "anywhere",
      reach: Math.max(1, range),
      targets: area ? targets : 1,
      area,
      covered: missile,
      hinders: purpose === "hinder",
      mends: purpose === "heal" || purpose === "relieve",
      pierces: Object.keys(options.with ?? {}).some((name) => /piercing/i.test(name)),
      leaves,
      supply: this.#stage.supply(POWER_POINTS),
      needs: pool && cost,
      capacity: pool,
      price: pool && (PRICE.pool * cost) / pool,
    };
    const move = this.add(casting);
    if (missile)
      this.add({
        ...casting,
        options: { ...options, inMelee: true },
        where: "melee",
        covered: false,
        like: { move, times: 1, modifier: AGAINST_PARRY },
      });
  }

  addAction(action: Action): void {
    const options = action.options.safeParse({});
    if (!options.success || action.takes === "event" || action.slow || action.suits?.(this.#kind.figure) === false)
      return;
    const aims =
      action.targets === "none"
        ? (["self"] as const)
        : action.aim === "ally"
          ? (["ally"] as const)
          : (["foe", "ally"] as const);
    for (const aim of aims) this.add({ action, options: options.data as Move["options"], aim, reach: EARSHOT });
  }
}

export function movesOf(kind: Kind, habits: Habits, stage: Stage): Move[] {
  const repertoire = new Repertoire(kind, habits, stage);
  repertoire.addBlows();
  for (const weapon of shotsOpen(kind.figure)) repertoire.addShots(weapon);
  if (habits.tests) repertoire.addTests();
  if (habits.powers) for (const casting of castingsOpen(kind.figure)) repertoire.addCasting(casting);
  if (kind.figure.trait("Healing"))
    repertoire.add({ action: stabilizeAction, aim: "ally", mends: true, options: stabilizeAction.options.parse({}) });
  for (const action of addedActions(stage.rules)) repertoire.addAction(action);
  return repertoire.moves;
}
