import { z } from "zod";
import { at, times } from "../../../chance/lists.ts";
import { refuse } from "../../../chance/refusal.ts";
import type { Sitting } from "../../../rulebook/game.ts";
import { startingBennies } from "../bennies.ts";
import { damageSchema } from "../damage-dice.ts";
import { type Sheet, sheetSchema } from "../sheet.ts";
import { genericExtra, paperHero } from "../stand-in.ts";
import { freshState } from "../state.ts";
import { traitSchema } from "../trait.ts";
import { command, figureOf, pieceOf } from "./pieces.ts";
import { FOES, HEROES, idSchema, idsSchema, MOST_FIGURES, nameSchema, type Piece, type SwadeState } from "./state.ts";
import { settle } from "./turns.ts";

const placing = z.strictObject({
  count: z.int().min(1).max(MOST_FIGURES).default(1),
  hero: z.boolean().default(false).describe("A player's character"),
  side: nameSchema.optional().describe('"heroes" for a hero or an ally, and otherwise "foes", when not given'),
  runBy: idSchema.optional().describe("The figure on whose card they act"),
  hidden: z.boolean().default(false),
  open: z.boolean().optional().describe("Players may know their numbers; so on the heroes' side, when not given"),
  benched: z.boolean().default(false),
});

export type Placing = z.input<typeof placing>;

/** The name itself for a lone first figure, and otherwise the next free numbers. */
function namesFor(state: SwadeState, name: string, count: number): string[] {
  const taken = new Set(state.figures.map((piece) => piece.name));
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name];
  let number = Number(taken.has(name));
  return times(count, () => {
    do number++;
    while (taken.has(`${name} ${number}`));
    return `${name} ${number}`;
  });
}

/** Puts figures of one sheet on the table. Extras share a card, and each Wild Card has its own. Follow it with `settle`. */
export function addFigures(table: Sitting, state: SwadeState, sheet: Sheet, how: Placing = {}): Piece[] {
  const { count, hero, hidden, benched, ...given } = placing.parse(how);
  if (state.figures.length + count > MOST_FIGURES)
    refuse(`That is past the limit of ${MOST_FIGURES} figures. Remove some first.`);
  const leader = given.runBy === undefined ? undefined : pieceOf(state, given.runBy);
  const side = given.side ?? leader?.side ?? (hero ? HEROES : FOES);
  const [key, group] = [table.newId(), table.newId()];
  state.sheets[key] = hero && !sheet.wildCard ? { ...sheet, wildCard: true } : sheet;
  const pieces = namesFor(state, sheet.name, count).map((name) => {
    const id = table.newId();
    state.figures.push({
      id,
      name,
      sheet: key,
      side,
      group: sheet.wildCard || hero ? id : group,
      hero,
      ...(leader && { runBy: leader.runBy ?? leader.id }),
      hidden,
      open: given.open ?? side === HEROES,
      benched,
      state: freshState(),
    });
    const piece = pieceOf(state, id);
    const self = figureOf(state, table.rules, piece);
    self.state.bennies = startingBennies(self, hero);
    return piece;
  });
  const joins = `${count > 1 ? `and ${count - 1} more join` : "joins"} the ${state.fight ? "fight" : "table"}`;
  if (!benched) table.story.tell(figureOf(state, table.rules, at(pieces, 0)), joins);
  return pieces;
}

function dropUnusedSheets(state: SwadeState): void {
  const used = new Set(state.figures.map(({ sheet }) => sheet));
  for (const key of Object.keys(state.sheets)) if (!used.has(key)) delete state.sheets[key];
}

/** Takes figures off the table. Follow it with `settle`. */
export function removeFigures(table: Sitting, state: SwadeState, ids: readonly string[]): void {
  for (const id of ids) table.story.tell(figureOf(state, table.rules, id), "leaves the table");
  state.figures = state.figures.filter(({ id }) => !ids.includes(id));
  for (const piece of state.figures) {
    if (piece.target && ids.includes(piece.target)) delete piece.target;
    if (piece.runBy && ids.includes(piece.runBy)) {
      delete piece.runBy;
      delete piece.ridden;
    }
  }
  for (const id of ids) delete state.owed[id];
  dropUnusedSheets(state);
}

/** Gives figures a new sheet. Others who shared the old one keep it. */
export function giveSheet(table: Sitting, state: SwadeState, pieces: readonly Piece[], sheet: Sheet): void {
  const key = table.newId();
  state.sheets[key] = sheet;
  for (const piece of pieces) {
    if (piece.name === state.sheets[piece.sheet]?.name) piece.name = sheet.name;
    piece.sheet = key;
  }
  dropUnusedSheets(state);
}

export const add = command({
  input: placing.extend({ sheets: z.array(sheetSchema).min(1).max(MOST_FIGURES) }),
  run(table, state, { sheets, ...how }) {
    for (const sheet of sheets) addFigures(table, state, sheet, how);
    settle(table, state);
  },
});

const number = z.int().min(0).max(100).optional();

export const addExtra = command({
  input: placing.extend({
    name: nameSchema.default("Extra"),
    die: traitSchema.default("d6").describe("Its attributes and fighting skills"),
    parry: number,
    toughness: number,
    damage: damageSchema.optional(),
    wildCard: z.boolean().default(false),
  }),
  run(table, state, { name, die, parry, toughness, damage, wildCard, ...how }) {
    addFigures(table, state, genericExtra(name, { die, parry, toughness, damage, wildCard }), how);
    settle(table, state);
  },
});

/** A hero whose sheet is on paper. Its player is asked for each number the first time that it matters. */
export const addHero = command({
  input: z.strictObject({ name: nameSchema }),
  run(table, state, { name }) {
    addFigures(table, state, paperHero(name), { hero: true });
    settle(table, state);
  },
});

export const remove = command({
  input: z.strictObject({ figures: idsSchema }),
  run(table, state, { figures }) {
    removeFigures(table, state, [...new Set(figures)]);
    settle(table, state);
  },
});

export const replaceSheet = command({
  input: z.strictObject({ figures: idsSchema, sheet: sheetSchema }),
  run(table, state, { figures, sheet }) {
    const pieces = figures.map((id) => pieceOf(state, id));
    giveSheet(table, state, pieces, sheet);
    for (const { id, name } of pieces) table.story.tell({ id, name }, "has a new sheet");
    settle(table, state);
  },
});
