import type { Rules } from "../../rulebook/rules.ts";
import type { fifthGame } from "../../systems/fifth/table/game.ts";
import type { Character } from "../../systems/fifth/table/state.ts";
import type { Face, FifthView } from "../../systems/fifth/table/view.ts";
import { sender, useGame } from "../connection/index.ts";
import { useRules } from "../connection/rules.ts";

export const send = sender<typeof fifthGame>("5e");

/** The campaign as this viewer sees it, with its rules. */
export interface Seen extends FifthView {
  readonly rules: Rules;
}

export function useSeen(): Seen | undefined {
  const [view, rules] = [useGame<typeof fifthGame>("5e"), useRules()];
  return view && rules && { ...view, rules };
}

export const faceOf = ({ faces }: Seen, id: string | undefined): Face | undefined =>
  faces.find((face) => face.id === id);

export const nameOf = (seen: Seen, id: string | undefined): string => faceOf(seen, id)?.name ?? "Someone";

/** A character whose numbers the viewer may know. */
export const characterOf = ({ characters }: Seen, id: string | undefined): Character | undefined =>
  characters.find((character) => character.id === id);

/** A character whom the viewer plays. */
export const ownCharacter = (seen: Seen, id: string | undefined): Character | undefined =>
  faceOf(seen, id)?.mine ? characterOf(seen, id) : undefined;

export const heroesOf = ({ characters }: Seen): Character[] => characters.filter(({ sheet }) => !sheet.npc);

export const optionsOf = (faces: readonly Face[]): { value: string; label: string }[] =>
  faces.map(({ id, name }) => ({ value: id, label: name }));
