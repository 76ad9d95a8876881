import { z } from "zod";
import { refuse } from "../../../../chance/refusal.ts";
import type { Command, Sitting } from "../../../../rulebook/game.ts";
import { refuseOver, sceneOf } from "../../../../scenes/records.ts";
import { Figure } from "../../figure.ts";
import { settleFalling } from "../../incapacitation.ts";
import { freshState } from "../../state.ts";
import { swadeGame } from "../../table/game.ts";
import { figureOf, findPiece, pieceOf } from "../../table/pieces.ts";
import { HEROES, idSchema, nameSchema, type SwadeState } from "../../table/state.ts";
import { settle } from "../../table/turns.ts";
import { traitSchema } from "../../trait.ts";
import { standInSheet } from "../cast.ts";
import type { Scene, ScenesState } from "./state.ts";

/** A scene's command in play, with the figures and the deck that it shares with fights. */
export interface Stage {
  readonly table: Sitting;
  readonly state: ScenesState;
  readonly swade: SwadeState;
}

export function figure({ table, state, swade }: Stage, id: string | undefined): Figure {
  const standIn = state.standIns.find((each) => each.id === id);
  if (standIn) return new Figure(standIn, standIn.sheet, standIn.state, table.rules, swade.gm);
  return figureOf(swade, table.rules, id ?? "");
}

/** A figure may be taken off the table in the middle of a scene. */
export const isPresent = ({ state, swade }: Stage, id: string): boolean =>
  state.standIns.some((each) => each.id === id) || findPiece(swade, id) !== undefined;

export const nameOf = (stage: Stage, id: string): Figure | string =>
  isPresent(stage, id) ? figure(stage, id) : "Someone who has left";

export function command<Schema extends z.ZodType>(
  declared: Omit<Command<ScenesState, Schema>, "run"> & { run(stage: Stage, input: z.output<Schema>): void },
): Command<ScenesState, Schema> {
  return {
    ...declared,
    run(table, state, input) {
      const stage = { table, state, swade: table.stateOf(swadeGame) };
      declared.run(stage, input);
      for (const { id } of state.standIns.filter((each) => each.state.falling)) settleFalling(table, figure(stage, id));
      settle(table, stage.swade);
    },
  };
}

export function running<Kind extends Scene["kind"]>({ state }: Stage, kind: Kind): Extract<Scene, { kind: Kind }> {
  const scene = sceneOf(state, kind);
  return scene.over ? refuseOver(scene) : scene;
}

/** A figure at the table, or someone made up on the spot, who has one die for everything. */
export const roleSchema = z.union([
  idSchema,
  z.strictObject({ name: nameSchema, die: traitSchema.default("d6"), wildCard: z.boolean().default(false) }),
]);

export type Role = z.output<typeof roleSchema>;

export function bringIntoView(table: Sitting, swade: SwadeState, id: string): void {
  const piece = pieceOf(swade, id);
  if (piece.hidden || (piece.benched && piece.side !== HEROES)) {
    Object.assign(piece, { hidden: false, benched: false });
    table.story.tell(figureOf(swade, table.rules, piece), "comes into view");
  }
}

/** Brings each into the scene, where the players will see them, and gives their ids. */
export function cast({ table, state, swade }: Stage, roles: readonly Role[]): string[] {
  const ids = roles.map((role) => {
    if (typeof role !== "string") {
      const [id, sheet] = [table.newId(), standInSheet(role, table.rules)];
      state.standIns.push({ id, name: role.name, sheet, state: freshState() });
      return id;
    }
    bringIntoView(table, swade, role);
    return role;
  });
  return new Set(ids).size < ids.length
    ? refuse("A figure is listed twice. Each can take only one place in a scene.")
    : ids;
}

/** The figure, if it can roll. One who is Shaken can still take a free action. */
export function able(stage: Stage, id: string | undefined, free = false): Figure {
  const self = figure(stage, id);
  const { incapacitated, stunned, shaken } = self.state;
  const why = (incapacitated && "Incapacitated") || (stunned && "Stunned") || (shaken && !free && "Shaken");
  return why
    ? refuse(
        `${stage.table.actor.role === "gm" ? self.name : "That figure"} is ${why}, and cannot act. Pass, or recover first.`,
      )
    : self;
}
