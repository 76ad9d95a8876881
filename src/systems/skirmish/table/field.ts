import { z } from "zod";
import { at } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import { plural } from "../../../chance/story.ts";
import { commandFor, type Sitting } from "../../../rulebook/game.ts";
import type { Rules } from "../../../rulebook/rules.ts";
import { findItem } from "../../swade/gear/gear.ts";
import type { Sheet, Weapon } from "../../swade/sheet.ts";
import { inTally, type Lasting, withTally } from "../../swade/state.ts";
import { swadeGame } from "../../swade/table/game.ts";
import { figureOf, findPiece, pieceOf, sheetOf } from "../../swade/table/pieces.ts";
import { addFigures, removeFigures } from "../../swade/table/roster.ts";
import { HEROES, idSchema, type Piece, type SwadeState } from "../../swade/table/state.ts";
import { settle } from "../../swade/table/turns.ts";
import { leaveFight } from "../../swade/turn.ts";
import { isMelee, shotsOf } from "../../swade/weapons.ts";
import { die } from "../../swade/wounds.ts";
import { beginBattle, sentOf } from "../battle.ts";
import { keepState, stateOf } from "../figures.ts";
import { battleOf, isWildCard, type Member, playerOf, titled } from "../muster.ts";
import { check as checkFallen, detachmentOf, detachmentSchema, present } from "../orders/games.ts";
import { named, note } from "../report.ts";
import { addWildCard } from "../roster.ts";
import { type Force, nameSchema, type Unit } from "../state.ts";
import { AMMO_NAMES } from "../terms.ts";

const command = commandFor<Force>();

const isGrenade = ({ name }: Weapon): boolean => /grenade(?! launcher)/i.test(name);

/** A unit's sheet as it goes into a fight: with the grenades that it has, and nothing to shoot if it is Out. */
function armed({ name, sheet, ammo, grenades }: Unit, rules: Rules): Sheet {
  const grenade = sheet.weapons.find(isGrenade) ?? { name: "Grenade", ...findItem("Grenade", rules)?.weapon };
  const others = sheet.weapons.filter(
    (weapon) => !isGrenade(weapon) && (ammo !== "out" || isMelee(weapon) || weapon.natural),
  );
  return {
    ...sheet,
    name,
    weapons: grenades > 0 ? [...others, { ...grenade, shots: Math.min(1000, grenades), expendable: true }] : others,
  };
}

const AMMO = "Ammo: ";
const ammoOf = ({ ammo }: Unit): Lasting => ({
  name: `${AMMO}${AMMO_NAMES[ammo]}`,
  about: "The campaign keeps ammunition in levels, so shots are not counted.",
  rules: [{ set: { countsShots: false } }],
});

const grenadeOf = (fight: SwadeState, piece: Piece): Weapon | undefined =>
  sheetOf(fight, piece).weapons.find((weapon) => weapon.expendable && isGrenade(weapon));

function place(table: Sitting, fight: SwadeState, unit: Unit, members: readonly Member[]): void {
  const hero = isWildCard(unit);
  const pieces = addFigures(table, fight, armed(unit, table.rules), {
    count: members.length,
    hero,
    side: HEROES,
    benched: true,
  });
  pieces.forEach((piece, index) => {
    const member = at(members, index);
    const state = { ...stateOf(member), bennies: piece.state.bennies };
    state.lasting = [...state.lasting, ammoOf(unit)];
    const grenade = grenadeOf(fight, piece);
    if (grenade?.shots) {
      const share = Math.ceil((grenade.shots - index) / pieces.length);
      state.spent = withTally(state.spent, shotsOf(grenade), grenade.shots - share);
    }
    // The soldier's own id, so that a player keeps the same figure from one game to the next.
    const { id } = member.soldier;
    Object.assign(piece, { id, name: titled(member.soldier), group: hero ? id : unit.id, benched: false, state });
    if (!hero) piece.unit = unit.name;
  });
}

/** Starts a game as a fight on the table. */
export const deploy = command({
  input: detachmentSchema,
  run(table, force, input) {
    const fight = table.stateOf(swadeGame);
    const sent = detachmentOf(force, input);
    beginBattle(table, force, sent, input.name).onTable = true;
    for (const unit of new Set(sent.map((member) => member.unit)))
      place(
        table,
        fight,
        unit,
        sent.filter((member) => member.unit === unit),
      );
    for (const { unit, soldier } of sent) {
      const leader = isWildCard(unit) ? undefined : findPiece(fight, playerOf(force, unit));
      if (leader) pieceOf(fight, soldier.id).runBy = leader.id;
    }
    settle(table, fight);
  },
});

/** Reads what has become of a soldier's figure, and gives the grenades that it still has. */
function readBack(table: Sitting, fight: SwadeState, { unit, soldier }: Member, piece: Piece): number {
  leaveFight(table, figureOf(fight, table.rules, piece));
  const { state } = piece;
  const grenade = grenadeOf(fight, piece);
  const spent = grenade ? withTally(state.spent, shotsOf(grenade), 0) : state.spent;
  if (state.dead) soldier.status = "killed";
  else if (soldier.status === "fighting" && state.incapacitated && !soldier.state) soldier.status = "down";
  keepState(soldier, { ...state, spent, lasting: state.lasting.filter(({ name }) => !name.startsWith(AMMO)) });
  if (soldier.state) {
    // She keeps what she gained on the table, and gets back the weapons that she had nothing to fire from.
    const sheet = sheetOf(fight, piece);
    const issued = new Set(armed(unit, table.rules).weapons.map(({ name }) => name));
    const stowed = unit.sheet.weapons.filter((weapon) => isGrenade(weapon) || !issued.has(weapon.name));
    const order = (weapon: Weapon): number => unit.sheet.weapons.findIndex(({ name }) => name === weapon.name) >>> 0;
    const weapons = [...sheet.weapons.filter((weapon) => weapon !== grenade), ...stowed].sort(
      (one, other) => order(one) - order(other),
    );
    unit.sheet = { ...sheet, name: unit.name, wildCard: true, weapons };
  }
  return grenade ? Math.max(0, (grenade.shots ?? 0) - inTally(state.spent, shotsOf(grenade))) : 0;
}

/** Takes the force off the table, with its casualties marked and its result guessed, for the GM to confirm. */
export function bringBack(table: Sitting, force: Force): void {
  const { battle } = force;
  if (!battle?.onTable) return;
  const fight = table.stateOf(swadeGame);
  const sent = sentOf(force);
  const kept = new Map<Unit, number>();
  const standing = (piece: Piece): boolean => !piece.benched && !piece.state.incapacitated;
  battle.lost = !fight.figures.some((piece) => piece.side === HEROES && standing(piece));
  Object.assign(battle, { onTable: false, enemyHolds: battle.lost });
  for (const member of sent) {
    const piece = findPiece(fight, member.soldier.id);
    kept.set(member.unit, (kept.get(member.unit) ?? 0) + (piece ? readBack(table, fight, member, piece) : 0));
    if (piece || member.soldier.state || member.soldier.status !== "fighting") continue;
    member.soldier.status = "down";
    table.story.tell(named(member), "was taken off the table, and is marked as down");
  }
  if (battle.lost) battle.left = sent.flatMap(({ soldier }) => (soldier.status === "killed" ? [] : soldier.id));
  for (const [unit, left] of kept) {
    const used = Math.min(1000, unit.grenades) - left;
    if (used <= 0) continue;
    unit.grenades -= used;
    note(table, force, "casualties", unit, `used ${plural(used, "grenade")}`);
  }
  const quiet = { ...table, story: { lines: [], tell: () => undefined } };
  removeFigures(
    quiet,
    fight,
    battle.sent.filter((id) => findPiece(fight, id)),
  );
  table.story.tell(`${force.name} comes back to the roster, and waits for the game's result`);
  settle(table, fight);
}

export const recall = command({
  input: z.strictObject({}),
  run(table, force) {
    if (!battleOf(force).onTable) refuse("The force is not on the table.");
    bringBack(table, force);
  },
});

/** The casualty roll during a game, for a figure on the table too. */
export const check = command({
  input: checkFallen.input,
  run(table, force, input) {
    const { soldier } = present(force, input.soldier);
    const fight = battleOf(force).onTable ? table.stateOf(swadeGame) : undefined;
    const piece = fight && findPiece(fight, soldier.id);
    if (piece?.state.dead) refuse(`${titled(soldier)} is dead.`);
    if (piece?.state.incapacitated && soldier.status === "fighting" && !soldier.state) soldier.status = "down";
    checkFallen.run(table, force, input);
    if (!fight || !piece || soldier.status !== "killed") return;
    die(table, figureOf(fight, table.rules, piece));
    settle(table, fight);
  },
});

/** Moves a hero from the table to the roster, as she is and with her player. */
export const enlist = command({
  input: z.strictObject({ figure: idSchema, rank: nameSchema.optional() }),
  run(table, force, { figure, rank }) {
    const fight = table.stateOf(swadeGame);
    const piece = pieceOf(fight, figure);
    if (fight.fight || force.battle?.onTable) refuse("A hero can join the roster only between fights.");
    if (!piece.hero || piece.state.dead) refuse(`${piece.name} is not a living hero. Add others from their sheets.`);
    const unit = addWildCard(table, force, piece.name, sheetOf(fight, piece), rank);
    Object.assign(at(unit.soldiers, 0), {
      id: piece.id,
      state: piece.state,
      status: piece.state.incapacitated ? "down" : "fit",
    });
    removeFigures(table, fight, [figure]);
    table.story.tell(named(unit), "joins the roster");
    settle(table, fight);
  },
});
